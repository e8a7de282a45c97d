// Package bot is this program's way in from Discord. It registers /hanoi, turns
// interactions into requests and replies into messages, and decides when each is sent.
//
// It is for this program only, and its names may change in any release. The library is [hanoi/solver].
package bot

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"hanoi/bot/internal/gateway"
	"hanoi/bot/internal/rest"
	"hanoi/internal/chat"
	"hanoi/internal/ident"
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

	Router    *chat.Router
	OpenGames func() int
	Log       *slog.Logger
}

// timing holds every interval, so that tests can shorten them.
type timing struct {
	deferAfter  time.Duration // from an interaction's arrival until it is deferred
	uploadUntil time.Duration // until an upload gives way to a defer
	answerBy    time.Duration // until Discord stops waiting
	hung        time.Duration // until a first answer that has had no response is sent again
	overtake    time.Duration // until the next update of a message stops waiting for the last
	postPause   time.Duration // between two edits of a post
	drain       time.Duration // for the replies in flight at shutdown

	rest    rest.Timing
	gateway gateway.Timing
}

var standardTiming = timing{
	deferAfter:  1500 * time.Millisecond,
	uploadUntil: 2200 * time.Millisecond,
	answerBy:    3 * time.Second,
	hung:        time.Second,
	overtake:    1500 * time.Millisecond,
	postPause:   time.Second,
	drain:       8 * time.Second,

	rest: rest.Timing{Call: 10 * time.Second, Retry: 150 * time.Millisecond, Ban: time.Second, Ping: 4 * time.Second},
	gateway: gateway.Timing{
		Open:        12 * time.Second,
		Reconnect:   250 * time.Millisecond,
		IdentifyGap: 5500 * time.Millisecond,
		Stable:      time.Minute,
	},
}

type bot struct {
	Options
	timing    timing
	api       *rest.Client
	shards    *gateway.Shards
	registrar *registrar
	metrics   *measures

	// serving outlasts the context of Run by the time that the replies in flight are given.
	serving context.Context

	arrivals atomic.Uint64
	seenMu   sync.Mutex
	seen     *recent[ident.ID, struct{}]
	clock    clock
	work     *workload
	lanes    queues[lane]
	postings queues[ident.ID] // by board
	painters *painters
	posts    posts
}

// interactionsRemembered is how far back a repeated interaction is recognised.
const interactionsRemembered = 16 << 10

// Run serves Discord until ctx ends, finishes the replies in flight, and returns
// nil. It waits out every fault that can pass, so an error says what the host must fix.
func Run(ctx context.Context, o Options) error {
	b, err := newBot(o, standardTiming)
	if err != nil {
		return err
	}
	return b.run(ctx)
}

func newBot(o Options, t timing) (*bot, error) {
	api, err := rest.New(o.APIURL, o.Token, t.rest, o.Log)
	if err != nil {
		return nil, err
	}
	b := &bot{
		Options:   o,
		timing:    t,
		api:       api,
		registrar: &registrar{Options: o, api: api, firstPause: t.gateway.Reconnect},
		seen:      newRecent[ident.ID, struct{}](interactionsRemembered),
		work:      newWorkload(),
		painters:  newPainters(),
	}
	b.metrics = newMeasures(b)
	b.shards = gateway.New(gateway.Options{
		Token:     o.Token,
		AllShards: o.AllShards,
		Shard:     o.Shard,
		Shards:    o.Shards,
		API:       api,
		Timing:    t.gateway,
		Log:       o.Log,
		Receive:   b.receive,
	})
	return b, nil
}

func (b *bot) run(ctx context.Context) error {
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
	err := b.registerAndConnect(ctx)
	unsent := b.work.drain(b.timing.drain)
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
