package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is one identify and the connections that resume it.
type session struct {
	*discordgo.Session
	ready     chan struct{}           // READY or RESUMED has come
	resumeURL atomic.Pointer[url.URL] // set by READY
	live      atomic.Bool             // events are new, and not replayed from an outage
	failed    int                     // resumes in a row
}

// stayConnected is the supervisor. discordgo's own reconnecting is off.
func (b *bot) stayConnected(ctx context.Context) error {
	var s *session
	var identified time.Time
	for failures := 0; ; failures++ {
		var opened time.Time
		var err error
		identifies := s == nil
		if identifies {
			err = b.awaitIdentify(ctx, identified)
		}
		longest := 30 * time.Second
		if err == nil {
			if identifies {
				s = b.newSession()
			}
			opened, err = b.connect(ctx, s)
			if identifies {
				// At this pace a gateway that takes every identify and drops it gets fewer than 1,000 a day.
				identified, longest = cmp.Or(opened, time.Now()), 2*time.Minute
			}
		}
		if ctx.Err() != nil {
			return nil
		} else if err = b.explain(err); isFatal(err) {
			return err
		}
		if s != nil && !s.resumable(err, opened) {
			s = nil
		}
		if !opened.IsZero() && time.Since(opened) > b.timing.stable {
			failures = 0
		} else if !opened.IsZero() && s != nil { // resumes are not rationed, and presses wait for them
			failures = min(failures, 3)
		}
		pause := b.timing.backoff(failures, longest, err)
		b.Log.Warn("not connected to Discord", "error", err, "resume", s != nil, "retry_in", pause.Round(time.Millisecond))
		if s != nil {
			_ = s.CloseWithCode(websocket.CloseServiceRestart) // the link is cut already; this readies the session for Open
		}
		if !sleep(ctx, pause) {
			return nil
		}
	}
}

// awaitIdentify returns when Discord allows another identify. Passing the daily limit would reset the bot's token.
func (b *bot) awaitIdentify(ctx context.Context, last time.Time) error {
	for wait := b.timing.identifyGap - time.Since(last); sleep(ctx, wait); {
		var gateway discordgo.GatewayBotResponse
		if err := b.ask(ctx, http.MethodGet, discordgo.EndpointGatewayBot, nil, &gateway); err != nil {
			return err
		}
		limit := gateway.SessionStartLimit
		if limit.Total == 0 || limit.Remaining >= b.Shards { // every shard may be about to use one
			return nil
		}
		wait = max(time.Duration(limit.ResetAfter)*time.Millisecond, b.timing.identifyGap)
		b.Log.Warn("today's identifies are used up; waiting for Discord to allow more", "wait", wait.Round(time.Second))
	}
	return ctx.Err()
}

func (b *bot) newSession() *session {
	d, _ := discordgo.New("Bot " + b.Token) // never fails
	d.Client = &http.Client{Transport: b.api.transport, Timeout: b.timing.open}
	d.ShardID, d.ShardCount = b.Shard, b.Shards
	d.Identify.Intents = discordgo.IntentsNone
	d.StateEnabled, d.ShouldReconnectOnError, d.LogLevel = false, false, silent
	d.Compress = false  // the link reads the frames
	d.SyncEvents = true // presses keep their order; the handler must not block
	s := &session{Session: d, ready: make(chan struct{}, 1)}
	d.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		switch e.Type {
		case "INTERACTION_CREATE":
			b.receive(e.RawData, !s.live.Load())
		case "READY":
			var ready struct {
				URL string `json:"resume_gateway_url"`
			}
			_ = json.Unmarshal(e.RawData, &ready) // without the address, resume at the usual one
			address, _ := url.Parse(ready.URL)
			s.resumeURL.Store(cmp.Or(address, new(url.URL)))
			fallthrough
		case "RESUMED":
			s.live.Store(true)
			select {
			case s.ready <- struct{}{}:
			default:
			}
		}
	})
	return s
}

// connect holds one connection until it ends. It returns when that became ready, if it did.
func (b *bot) connect(ctx context.Context, s *session) (opened time.Time, err error) {
	linked, cut := context.WithCancelCause(context.WithoutCancel(ctx))
	defer cut(nil)
	select {
	case <-s.ready: // left from a connection that ended as it opened
	default:
	}
	s.live.Store(false)
	s.Dialer = linkDialer(linked, cut, s.resumeURL.Load())
	returned := make(chan struct{})
	go func() {
		defer close(returned)
		if err := s.Open(); err != nil {
			cut(withoutURL(err))
		}
	}()
	timeout := time.AfterFunc(b.timing.open, func() { cut(errSilent) })
	defer timeout.Stop()
	defer b.connected.Store(false)
	for {
		select {
		case <-s.ready:
			timeout.Stop()
			opened = time.Now()
			b.connected.Store(true)
			b.Log.Info("connected to Discord", "shard", fmt.Sprintf("%d/%d", b.Shard, b.Shards))
		case <-linked.Done():
			select {
			case <-returned:
			case <-ctx.Done():
			}
			return opened, context.Cause(linked)
		case <-ctx.Done():
			if !opened.IsZero() { // a normal close shows the bot as offline at once
				go func() { _ = s.Close() }()
				sleep(linked, time.Second/2)
			}
			return opened, ctx.Err()
		}
	}
}

// resumable reports whether the next connection should resume, after one that ended with err.
func (s *session) resumable(err error, opened time.Time) bool {
	const badSequence, timedOut closeCode = 4007, 4009
	if s.failed++; !opened.IsZero() {
		s.failed = 0
	}
	return s.resumeURL.Load() != nil && s.failed < 3 && !errors.Is(err, errInvalid) && !errors.Is(err, badSequence) && !errors.Is(err, timedOut)
}

// explain makes the final close codes fatal.
func (b *bot) explain(err error) error {
	switch code, _ := errors.AsType[closeCode](err); code {
	case 4004:
		return errBadToken + " (close code 4004)"
	case 4010:
		return fatal(fmt.Sprintf("Discord rejects shard %d/%d: correct DISCORD_SHARD (close code 4010)", b.Shard, b.Shards))
	case 4011:
		return fatal("the bot is in too many servers for its shards: run more processes, each with its own DISCORD_SHARD (close code 4011)")
	case 4012:
		return fatal("Discord no longer accepts this version of its API: upgrade hanoi (close code 4012)")
	case 4013, 4014:
		return fatal(fmt.Sprintf("Discord rejects the intents, though hanoi asks for none: check the Bot page of the developer portal and any proxy in DISCORD_API_URL (close code %d)", int(code)))
	default:
		return err
	}
}
