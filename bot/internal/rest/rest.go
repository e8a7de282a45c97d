// Package rest makes one call to Discord's REST API, with its retries. It goes
// through discordgo, and around that library's own retrying and rate limiting.
//
// No token leaves this package in an error or a log: errors lose their URL and the body of the response.
package rest

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
)

// apiVersion is the one that Discord's docs describe. discordgo has built its routes for version 9,
// so the transport rewrites them. Only for the gateway does it read its variable at run time.
const apiVersion = "10"

func init() { discordgo.APIVersion = apiVersion }

// Tries is how often a call is made at most.
const Tries = 4

// Timing holds the client's intervals.
type Timing struct {
	Call  time.Duration // for one try; longer with a large file
	Retry time.Duration // before a call's second try, doubling after
	Ban   time.Duration // of silence after a ban that names no end, doubling after
	Ping  time.Duration // of silence on an HTTP/2 connection before it is tested, and then half of that for the answer
}

// A Client is safe for concurrent use.
type Client struct {
	token     string
	timing    Timing
	log       *slog.Logger
	transport *transport
	http      *http.Client
}

// New returns a client that sends discordgo's routes to the API at address, which has no version.
func New(address, token string, timing Timing, log *slog.Logger) (*Client, error) {
	const (
		idleConnections = 512  // Go's default of 2 would connect anew for most calls of a burst
		mostConnections = 1024 // without HTTP/2 each call has its own, which costs memory
	)
	base, err := url.Parse(address)
	if err != nil {
		return nil, WithoutURL(err)
	}
	network := http.DefaultTransport.(*http.Transport).Clone()
	network.MaxIdleConns = idleConnections
	network.MaxIdleConnsPerHost = idleConnections
	network.MaxConnsPerHost = mostConnections
	// All calls share one HTTP/2 connection, and without pings Go would go on using a dead one for minutes.
	network.HTTP2 = &http.HTTP2Config{SendPingTimeout: timing.Ping, PingTimeout: timing.Ping / 2}
	t := &transport{base: base, network: network, firstBan: timing.Ban}
	return &Client{token: token, timing: timing, log: log, transport: t, http: &http.Client{Transport: t}}, nil
}

// Transport returns the way to the API, for the call that a discordgo session makes by itself.
func (c *Client) Transport() http.RoundTripper { return c.transport }

// IsBanned reports whether calls are being held back because of a ban.
func (c *Client) IsBanned() bool { return c.transport.banLeft() > 0 }

// CloseIdle closes the connections that no call is using.
func (c *Client) CloseIdle() { c.transport.network.CloseIdleConnections() }

// A Call is one request.
type Call struct {
	Name        string // for the log, since the URL may hold a token
	Method, URL string
	Body        any // for encoding/json
	Files       []File

	Until    time.Time     // no try begins later
	Deadline time.Time     // if set, no try goes on longer; it is not before Until
	FirstTry time.Duration // if set, the first try is given up this soon, to leave time for another
	Once     bool          // doing it twice would show twice, so it is repeated only when it was surely not done

	asBot bool // else the URL holds an interaction's token
}

// Do makes a call, trying again after a rate limit or a fault that may pass.
func (c *Client) Do(ctx context.Context, call Call) ([]byte, error) {
	mayBeDone := false
	for try := 1; ; try++ {
		began := time.Now()
		response, err := c.try(ctx, call, c.limit(call, try))
		if c.log.Enabled(ctx, slog.LevelDebug) {
			c.log.Debug("call to Discord", "call", call.Name, "try", try, "duration", time.Since(began), "error", err)
		}
		anEarlierTryArrived := mayBeDone && MeaningOf(err) == AlreadyAnswered
		if err == nil || anEarlierTryArrived {
			return response, nil
		}
		if refusal, refused := errors.AsType[*Error](err); refused {
			refusal.mayBeDone = mayBeDone
		}
		mayBeDone = !IsSurelyNotDone(err)

		pause := Backoff(c.timing.Retry, c.timing.Call, try-1, err)
		hasTime := try < Tries && time.Until(call.Until) >= pause
		if !hasTime || !call.mayBeRepeatedAfter(err) {
			return nil, err
		}
		if Sleep(ctx, pause) != nil {
			return nil, err
		}
	}
}

// limit returns how long a try may take.
func (c *Client) limit(call Call, try int) time.Duration {
	const bytesPerExtraCall = 3 << 20 // so the largest file gets four times as long as none
	limit := c.timing.Call
	for _, file := range call.Files {
		limit += c.timing.Call * time.Duration(len(file.Data)/bytesPerExtraCall)
	}
	if try == 1 && call.FirstTry > 0 {
		limit = call.FirstTry
	}
	if !call.Deadline.IsZero() {
		limit = min(limit, time.Until(call.Deadline))
	}
	return limit
}

func (call Call) mayBeRepeatedAfter(err error) bool {
	meaning := MeaningOf(err)
	return meaning == TooSoon || (meaning == Unanswered && !call.Once)
}

// AsBot makes a call with the bot's token, and decodes the response into out.
func (c *Client) AsBot(ctx context.Context, call Call, out any) error {
	const retryFor = 3 * time.Second // callers have slower retries of their own
	call.asBot = true
	call.Until = time.Now().Add(retryFor)
	response, err := c.Do(ctx, call)
	if HasStatus(err, http.StatusUnauthorized) {
		return ErrBadToken
	}
	if err != nil {
		return err
	}
	return json.Unmarshal(response, out)
}
