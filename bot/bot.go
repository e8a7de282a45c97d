// Package bot is the way in from Discord. It keeps a discordgo session connected,
// registers /hanoi, and turns interactions into requests and replies into messages.
//
// No token reaches the log: discordgo's own logging is off, and errors leave
// this package's REST client without their URL or the body of the response.
package bot

import (
	"context"
	"log/slog"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"hanoi/internal/command"
)

// Options are what a bot needs to run.
type Options struct {
	Token         string
	APIURL        string // without a version
	Shard, Shards int
	HealthAddr    string // where to serve /healthz, if anywhere

	GuildID       string                     // the one server to register in, or "" for all
	FormerGuildID string                     // GuildID as it was at the last registration
	Registered    func(guildID string) error // is told what to pass as FormerGuildID next time

	Service *command.Service
	Log     *slog.Logger
}

// timing holds every interval, so that tests can shorten them.
type timing struct {
	deferAfter  time.Duration // from an interaction's arrival until it is deferred
	uploadUntil time.Duration // until an upload gives way to a defer
	answerBy    time.Duration // until Discord stops waiting
	call        time.Duration // for one call; four times as long with a file
	retry       time.Duration // before a call's second try, doubling after
	ban         time.Duration // of silence after a ban that names no end, doubling after
	drain       time.Duration // for the replies in flight at shutdown

	open        time.Duration // for the gateway to say READY or RESUMED
	reconnect   time.Duration // before the second attempt, doubling after
	identifyGap time.Duration
	stable      time.Duration // a session that lasted this long is not flapping
}

var standardTiming = timing{
	deferAfter: 1500 * time.Millisecond, uploadUntil: 2200 * time.Millisecond, answerBy: 3 * time.Second,
	call: 10 * time.Second, retry: 150 * time.Millisecond, ban: time.Second, drain: 8 * time.Second,
	open: 12 * time.Second, reconnect: 250 * time.Millisecond, identifyGap: 5500 * time.Millisecond, stable: time.Minute,
}

type bot struct {
	Options
	timing    timing
	api       *api
	work      *workload
	connected atomic.Bool
	strays    sync.Map // the servers where a leftover /hanoi has been seen
}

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
	base, err := url.Parse(o.APIURL)
	if err != nil {
		return nil, withoutURL(err)
	}
	return &bot{Options: o, timing: t, api: newAPI(base, t), work: newWorkload()}, nil
}

func (b *bot) run(ctx context.Context) error {
	if b.HealthAddr != "" {
		stop, err := b.serveHealth()
		if err != nil {
			return err
		}
		defer stop()
	}
	group, ctx := errgroup.WithContext(ctx)
	tried := make(chan struct{})
	group.Go(func() error { return b.stayRegistered(ctx, sync.OnceFunc(func() { close(tried) })) })
	group.Go(func() error {
		select {
		case <-tried:
			return b.stayConnected(ctx)
		case <-ctx.Done():
			return nil
		}
	})
	err := group.Wait()
	if left := b.work.drain(b.timing.drain); left > 0 {
		b.Log.Warn("stopped with replies unsent", "replies", left)
	}
	b.api.transport.next.CloseIdleConnections()
	return err
}

// sleep reports whether d passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
