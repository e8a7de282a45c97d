// Package gateway keeps a bot connected to Discord's gateway. discordgo speaks the
// protocol, with its own reconnecting off. This package decides when to connect,
// and shields discordgo from the frames that it mishandles.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"hanoi/bot/internal/rest"
)

// Timing holds the intervals of connecting.
type Timing struct {
	Open        time.Duration // for the gateway to say READY or RESUMED
	Reconnect   time.Duration // before the second attempt, doubling after
	IdentifyGap time.Duration
	Stable      time.Duration // a connection that lasted this long is not flapping
}

// Options are what shards need.
type Options struct {
	Token         string
	AllShards     bool // run as many as Discord recommends, and not just one
	Shard, Shards int
	API           *rest.Client
	Timing        Timing
	Log           *slog.Logger

	// Receive is given each interaction, in its shard's order, and must not block.
	// One that is replayed was held up by an outage.
	Receive func(interaction []byte, replayed bool)
}

// The longest pauses between attempts.
const (
	longestPause = 30 * time.Second
	// At this pace, a gateway that takes every identify and drops it gets fewer than the 1,000 a day that reset the token.
	longestIdentifyPause = 2 * time.Minute
)

// A supervisor holds one shard's connection.
type supervisor struct {
	Options
	pacer     *pacer
	connected atomic.Bool

	session  *session // nil if there is none to resume
	failures int      // since the last stable connection
}

// run connects again after each loss. It returns nil when ctx ends, or else a cause that connecting again cannot mend.
func (s *supervisor) run(ctx context.Context) error {
	for ctx.Err() == nil {
		former := s.session
		c, cause := s.open(ctx)
		if cause == nil {
			cause = s.serve(ctx, c)
		}
		if ctx.Err() != nil {
			return nil
		}
		code, _ := errors.AsType[CloseCode](cause)
		if code.isFinal() || errors.Is(cause, rest.ErrBadToken) {
			return cause
		}
		usedIdentify := s.session != former
		s.regroup(ctx, cause, usedIdentify)
	}
	return nil
}

// open resumes the last session, or identifies if there is none.
func (s *supervisor) open(ctx context.Context) (c *connection, err error) {
	if s.session != nil {
		s.Log.Debug("resuming", "shard", s.name())
		return s.session.open(ctx, s.Timing.Open)
	}
	err = s.pacer.identify(ctx, s.Shard, s.Shards, func() error {
		s.Log.Debug("identifying", "shard", s.name())
		s.session = newSession(s.Options)
		c, err = s.session.open(ctx, s.Timing.Open)
		return err
	})
	return c, err
}

// serve returns why a connection has ended.
func (s *supervisor) serve(ctx context.Context, c *connection) (cause error) {
	const mostFailuresBeforeResume = 3 // resumes are not rationed, and presses wait for them
	opened := time.Now()
	s.connected.Store(true)
	s.Log.Info("connected to Discord", "shard", s.name())
	cause = c.wait(ctx)
	s.connected.Store(false)
	switch {
	case time.Since(opened) > s.Timing.Stable:
		s.failures = 0
	case s.session.canResumeAfter(cause):
		s.failures = min(s.failures, mostFailuresBeforeResume)
	}
	return cause
}

// regroup decides whether the session can be resumed, and pauses before the next attempt.
func (s *supervisor) regroup(ctx context.Context, cause error, usedIdentify bool) {
	longest := longestPause
	if usedIdentify {
		longest = longestIdentifyPause
	}
	pause := rest.Backoff(s.Timing.Reconnect, longest, s.failures, cause)
	s.failures++
	canResume := s.session != nil && s.session.canResumeAfter(cause)
	s.Log.Warn("not connected to Discord",
		"shard", s.name(), "error", cause, "resume", canResume, "retry_in", pause.Round(time.Millisecond))
	if canResume {
		s.session.release()
	} else {
		s.session = nil
	}
	_ = rest.Sleep(ctx, pause) // run sees that ctx has ended
}

func (s *supervisor) name() string { return fmt.Sprintf("%d/%d", s.Shard, s.Shards) }
