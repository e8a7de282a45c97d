// Package bot is this program's way in from Discord. It registers /hanoi, turns
// interactions into requests and replies into messages, and decides when each is sent.
//
//	interaction -> dispatch -> handler -> respond -> Discord
//	                                  \-> live ----/
//
// An interaction is a command, a press or a filled-in form. Its token lets the bot edit its answer and send
// follow-ups for 15 minutes. The bot has no other way to write in a channel, and saves no token.
//
// Say that Ann, Bob and Cat tap moves on one board. Package dispatch lets their handlers run in that order, and each
// turn ends before its reply meets the network. Package live has respond send Ann's board, while Bob's waits so that
// an old board cannot land on a new one. Cat's board then replaces Bob's, since it shows his move too.
// serve.go has these steps in order. A change stays, whatever becomes of its answer, and the next board shows it.
//
// It is for this program only, and its names may change in any release. The library is [hanoi/solver].
package bot

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/gateway"
	"hanoi/bot/internal/live"
	"hanoi/bot/internal/respond"
	"hanoi/bot/internal/rest"
	"hanoi/internal/chat"
)

// Options are what a bot needs to run.
type Options struct {
	Token         string
	APIURL        string // without a version
	AllShards     bool   // run every shard, and not just the one that follows
	Shard, Shards int
	HealthAddr    string // where to serve /healthz and /metrics, if anywhere

	GuildID       string                     // the one server to register in, or "" for all
	FormerGuildID string                     // GuildID as it was at the last registration
	Registered    func(guildID string) error // is told what to pass as FormerGuildID next time

	Router      *chat.Router
	OpenGames   func() int
	SaveTrouble func() error // says why changes cannot be saved, if they cannot
	Log         *slog.Logger
}

// timing holds the intervals that tests on a real network shorten.
type timing struct {
	drain   time.Duration // for the replies in flight at shutdown
	rest    rest.Timing
	gateway gateway.Timing
}

var standardTiming = timing{
	drain: 8 * time.Second,
	rest:  rest.Timing{Call: 10 * time.Second, Retry: 150 * time.Millisecond, Ban: time.Second, Ping: 4 * time.Second},
	gateway: gateway.Timing{
		Open:        12 * time.Second,
		Reconnect:   250 * time.Millisecond,
		IdentifyGap: 5500 * time.Millisecond,
		Stable:      time.Minute,
	},
}

// A bot joins the parts, and starts and stops them. None of them knows of it.
type bot struct {
	Options
	drainFor  time.Duration
	api       *rest.Client
	shards    *gateway.Shards
	registrar *registrar
	metrics   *measures
	server    *server

	// serving outlasts the context of Run by the time that the replies in flight are given.
	serving context.Context
}

// Run serves Discord until ctx ends, finishes the replies in flight, and returns
// nil. It waits out every fault that can pass, so an error says what the host must fix.
func Run(ctx context.Context, o Options) error {
	b, err := newBot(o, standardTiming)
	if err != nil {
		return err
	}
	return b.serveDuring(ctx, b.registerAndConnect)
}

func newBot(o Options, t timing) (*bot, error) {
	api, err := rest.New(o.APIURL, o.Token, t.rest, o.Log)
	if err != nil {
		return nil, err
	}
	b := &bot{Options: o, drainFor: t.drain, api: api}
	b.registrar = &registrar{Options: o, api: api, firstPause: t.gateway.Reconnect}
	b.metrics = newMeasures(o.OpenGames, func() gateway.Status { return b.shards.Status() })
	dispatcher := dispatch.New()
	b.server = &server{
		api:        api,
		router:     o.Router,
		dispatcher: dispatcher,
		responder:  &respond.Responder{API: api, CommandID: b.registrar.commandID},
		deliverer: &deliverer{
			boards: live.NewBoards(b.metrics.boardLag.UpdateDuration),
			posts:  live.NewPosts(dispatcher.Workload.Extend, o.Log),
		},
		log:      o.Log,
		metrics:  b.metrics,
		finished: b.registrar.removeStray,
	}
	b.shards = gateway.New(gateway.Options{
		Token:     o.Token,
		AllShards: o.AllShards,
		Shard:     o.Shard,
		Shards:    o.Shards,
		API:       api,
		Timing:    t.gateway,
		Log:       o.Log,
		Receive:   func(raw []byte, replayed bool) { b.server.receive(b.serving, raw, replayed) },
	})
	return b, nil
}

// serveDuring answers the interactions that come in while connect runs, and then finishes the replies in flight.
func (b *bot) serveDuring(ctx context.Context, connect func(context.Context) error) error {
	if b.HealthAddr != "" {
		stop, err := b.serveHealth()
		if err != nil {
			return err
		}
		defer stop()
	}
	serving, stopServing := context.WithCancel(context.WithoutCancel(ctx))
	defer stopServing()
	b.serving = serving
	err := connect(ctx)
	unsent := b.server.dispatcher.Workload.Drain(b.drainFor)
	if unsent > 0 {
		b.Log.Warn("stopped with replies unsent", "replies", unsent)
	}
	b.api.CloseIdle()
	return explain(err)
}

// registerAndConnect connects after the first attempt to register, so that a bot
// that was registered before can serve while Discord refuses a new registration.
func (b *bot) registerAndConnect(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	connect := sync.OnceFunc(func() {
		group.Go(func() error { return b.shards.Run(ctx) })
	})
	group.Go(func() error { return b.registrar.run(ctx, connect) })
	return group.Wait()
}
