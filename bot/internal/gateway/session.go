package gateway

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"hanoi/bot/internal/rest"
)

// A session is one identify and the connections that resume it.
type session struct {
	discord *discordgo.Session
	receive func(interaction []byte, replayed bool)

	current     atomic.Pointer[connection]
	resumeURL   atomic.Pointer[url.URL] // set by READY
	failedOpens int                     // in a row
}

// A connection is one attempt to open a session, and what follows if that works.
type connection struct {
	discord *discordgo.Session
	life    context.Context // ends when the connection does, with the cause
	cut     context.CancelCauseFunc

	opening      context.Context // ends with READY or RESUMED
	setReady     context.CancelFunc
	openReturned chan struct{}
}

func newSession(o Options) *session {
	d, _ := discordgo.New("Bot " + o.Token) // never fails
	d.Client = &http.Client{Transport: o.API.Transport(), Timeout: o.Timing.Open}
	d.ShardID = o.Shard
	d.ShardCount = o.Shards
	d.Identify.Intents = discordgo.IntentsNone
	d.StateEnabled = false
	d.ShouldReconnectOnError = false
	d.LogLevel = rest.Silent
	d.Compress = false  // the link reads the frames
	d.SyncEvents = true // presses keep their order
	s := &session{discord: d, receive: o.Receive}
	d.AddHandler(s.onEvent)
	return s
}

func (s *session) onEvent(_ *discordgo.Session, event *discordgo.Event) {
	c := s.current.Load()
	switch event.Type {
	case "INTERACTION_CREATE":
		isReplayed := c.opening.Err() == nil
		s.receive(event.RawData, isReplayed)
	case "READY":
		s.resumeURL.Store(resumeURL(event.RawData))
		c.setReady()
	case "RESUMED":
		c.setReady()
	}
}

// resumeURL returns the address that READY names, or an empty one, which stands for the usual address.
func resumeURL(ready []byte) *url.URL {
	var fields struct {
		URL string `json:"resume_gateway_url"`
	}
	_ = json.Unmarshal(ready, &fields) // discordgo has decoded it once already
	address, err := url.Parse(fields.URL)
	if err != nil {
		return &url.URL{}
	}
	return address
}

// canResumeAfter reports whether the next connection should resume this session.
func (s *session) canResumeAfter(cause error) bool {
	const mostFailedOpens = 3
	wasReady := s.resumeURL.Load() != nil
	return wasReady && s.failedOpens < mostFailedOpens && !endsTheSession(cause)
}

// release makes discordgo ready to open the session again. The link is cut already, so it sends nothing.
// A pause must follow: discordgo's own goroutines also close the session, and must not hit the next connection.
func (s *session) release() { _ = s.discord.CloseWithCode(websocket.CloseServiceRestart) }

// open identifies or resumes, and returns once the gateway has said that it is ready.
// discordgo's Open has no time-out, and can return before that.
func (s *session) open(ctx context.Context, limit time.Duration) (*connection, error) {
	c := &connection{discord: s.discord, openReturned: make(chan struct{})}
	c.life, c.cut = context.WithCancelCause(context.WithoutCancel(ctx))
	c.opening, c.setReady = context.WithCancel(context.Background())
	s.current.Store(c)
	s.discord.Dialer = linkDialer(c.life, c.cut, s.resumeURL.Load())
	go func() {
		defer close(c.openReturned)
		if err := s.discord.Open(); err != nil {
			c.cut(rest.WithoutURL(err))
		}
	}()

	select {
	case <-c.opening.Done():
		s.failedOpens = 0
		return c, nil
	case <-c.life.Done():
	case <-time.After(limit):
		c.cut(errSilent)
	case <-ctx.Done():
		c.cut(ctx.Err())
	}
	s.failedOpens++
	return nil, c.cause(ctx)
}

// wait returns why the connection ended. If ctx ends first, it closes the connection.
func (c *connection) wait(ctx context.Context) error {
	const forGoodbye = 500 * time.Millisecond
	select {
	case <-c.life.Done():
	case <-ctx.Done():
		// A normal close shows the bot as offline at once. discordgo's Close then sleeps for a second.
		go func() { _ = c.discord.Close() }()
		_ = rest.Sleep(c.life, forGoodbye)
		c.cut(ctx.Err())
	}
	return c.cause(ctx)
}

// cause returns why the link was cut, once discordgo has noticed.
func (c *connection) cause(ctx context.Context) error {
	select {
	case <-c.openReturned:
	case <-ctx.Done():
	}
	return context.Cause(c.life)
}
