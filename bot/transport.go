package bot

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"
)

// An apiError is a refusal by Discord. It leaves out the response's text, where a proxy may echo a token.
type apiError struct {
	status, code int
	wait         time.Duration // before trying again, where Discord says
}

func (e *apiError) Error() string { return fmt.Sprintf("HTTP %d, Discord code %d", e.status, e.code) }

// A transport sends discordgo's calls to the configured address. It turns refusals
// into errors before discordgo can retry them, and keeps silent during a ban,
// since 10,000 refusals in ten minutes earn a longer one.
type transport struct {
	base *url.URL
	next *http.Transport
	ban  time.Duration

	mu          sync.Mutex
	silentUntil time.Time
	strikes     int
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	t.mu.Lock()
	wait := time.Until(t.silentUntil)
	t.mu.Unlock()
	if wait > 0 {
		if req.Body != nil {
			_ = req.Body.Close() // as a RoundTripper must
		}
		return nil, &apiError{status: http.StatusTooManyRequests, wait: wait}
	}
	moved, target := *req, *t.base
	target.Path += strings.TrimPrefix(req.URL.Path, "/api")
	moved.URL, moved.Host = &target, ""
	resp, err := t.next.RoundTrip(&moved)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode >= http.StatusMultipleChoices {
		defer resp.Body.Close()
		return nil, t.refusal(req, resp)
	}
	t.mu.Lock()
	t.strikes = 0
	t.mu.Unlock()
	return resp, nil
}

func (t *transport) refusal(req *http.Request, resp *http.Response) *apiError {
	var body struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	fromDiscord := json.NewDecoder(io.LimitReader(resp.Body, 64<<10)).Decode(&body) == nil
	seconds := body.RetryAfter
	if seconds == 0 {
		seconds, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	}
	e := &apiError{resp.StatusCode, body.Code, time.Duration(min(seconds, 86400) * float64(time.Second))}
	// A ban comes from the network in front of Discord, so it lacks Discord's own fields.
	// The bot token's global limit does not bind answers to interactions, which go without it.
	global := body.Global && req.Header.Get("Authorization") == ""
	banned := e.status == http.StatusTooManyRequests && (global || body.RetryAfter == 0) || e.status == http.StatusForbidden && !fromDiscord
	if !banned {
		return e
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if e.wait <= 0 {
		e.wait = t.ban << min(t.strikes, 6)
	}
	if now := time.Now(); now.After(t.silentUntil) {
		t.silentUntil, t.strikes = now.Add(e.wait), t.strikes+1
	}
	e.status = http.StatusTooManyRequests
	return e
}
