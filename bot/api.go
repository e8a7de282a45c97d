package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"mime"
	"net/http"
	"net/url"
	"path"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"hanoi/internal/command"
)

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"
	tries     = 4
	silent    = -1 // as discordgo's log level
)

// api makes REST calls.
type api struct {
	transport *transport
	client    *http.Client
	timing    timing
}

func newAPI(base *url.URL, t timing) *api {
	next := http.DefaultTransport.(*http.Transport).Clone()
	next.MaxIdleConns, next.MaxIdleConnsPerHost = 256, 256
	tr := &transport{base: base, next: next, ban: t.ban}
	return &api{tr, &http.Client{Transport: tr}, t}
}

// A call is one REST request.
type call struct {
	method, url string
	token       string // the bot's, for routes that carry no interaction's
	body        any    // for encoding/json
	file        *command.File
	until       time.Time // no try begins later
	once        bool      // doing it twice would show twice, so it is repeated only when surely not done
}

// do makes a call, trying again after a rate limit or a fault that may pass.
func (a *api) do(ctx context.Context, c call) ([]byte, error) {
	for try := 1; ; try++ {
		response, err := a.try(ctx, c)
		if try > 1 && hasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) {
			return nil, nil // an earlier try did arrive
		}
		pause := jitter(a.timing.retry << (try - 1))
		e, refused := errors.AsType[*apiError](err)
		switch {
		case refused && e.status == http.StatusTooManyRequests:
			pause = max(pause, e.wait)
		case err == nil, c.once, refused && e.status < http.StatusInternalServerError:
			return response, err
		}
		if try == tries || time.Until(c.until) < pause || !sleep(ctx, pause) {
			return nil, err
		}
	}
}

func (a *api) try(ctx context.Context, c call) (response []byte, err error) {
	var body []byte
	contentType, limit := "application/json", a.timing.call
	if c.file != nil {
		limit *= 4
		file := &discordgo.File{Name: c.file.Name, ContentType: mime.TypeByExtension(path.Ext(c.file.Name)), Reader: bytes.NewReader(c.file.Data)}
		contentType, body, err = discordgo.MultipartBodyWithJSON(c.body, []*discordgo.File{file})
	} else if c.body != nil {
		body, err = json.Marshal(c.body)
	}
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	// A throwaway session and bucket, since discordgo never frees a bucket and makes all edits share one.
	s := discordgo.Session{Token: c.token, Client: a.client, UserAgent: userAgent, LogLevel: silent}
	response, err = s.RequestWithLockedBucket(c.method, c.url, contentType, body, discordgo.NewRatelimiter().LockBucket(""), 0, discordgo.WithContext(ctx))
	return response, withoutURL(err)
}

// ask makes a call as the bot and decodes the response into out, unless that is nil.
func (b *bot) ask(ctx context.Context, method, url string, body, out any) error {
	response, err := b.api.do(ctx, call{method: method, url: url, token: "Bot " + b.Token, body: body, until: time.Now().Add(b.timing.answerBy)})
	if hasStatus(err, http.StatusUnauthorized) {
		return errBadToken
	} else if err != nil || out == nil {
		return err
	}
	return json.Unmarshal(response, out)
}

// download opens an attachment. The time-out covers reading it too.
func (a *api) download(address string) (io.ReadCloser, error) {
	client := http.Client{Transport: a.transport.next, Timeout: a.timing.call}
	resp, err := client.Get(address)
	if err != nil {
		return nil, withoutURL(err)
	}
	if resp.StatusCode != http.StatusOK {
		_ = resp.Body.Close()
		return nil, fmt.Errorf("HTTP %d", resp.StatusCode)
	}
	return resp.Body, nil
}

// withoutURL drops the address from an error, since it holds the interaction's token.
func withoutURL(err error) error {
	if e, ok := errors.AsType[*url.Error](err); ok {
		return e.Err
	}
	return err
}

func hasStatus(err error, statuses ...int) bool {
	e, ok := errors.AsType[*apiError](err)
	return ok && slices.Contains(statuses, e.status)
}

func hasCode(err error, codes ...int) bool {
	e, ok := errors.AsType[*apiError](err)
	return ok && slices.Contains(codes, e.code)
}

// jitter returns three quarters of d or more, so that shards do not act in step.
func jitter(d time.Duration) time.Duration { return d - rand.N(d/4+1) }

// backoff returns the pause after a number of failures, or the longer one that err asks for.
func (t timing) backoff(failures int, most time.Duration, err error) time.Duration {
	pause := jitter(min(most, t.reconnect<<min(failures, 16)))
	if e, ok := errors.AsType[*apiError](err); ok {
		return max(pause, e.wait)
	}
	return pause
}
