package rest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A transport sends discordgo's calls to the configured address. It turns refusals
// into errors before discordgo can retry them, and keeps silent during a ban,
// since 10,000 refusals in ten minutes earn a longer one.
type transport struct {
	base     *url.URL
	network  *http.Transport
	firstBan time.Duration

	mu          sync.Mutex
	bannedUntil time.Time
	bansInARow  int
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if wait := t.banLeft(); wait > 0 {
		if request.Body != nil {
			_ = request.Body.Close() // as a RoundTripper must
		}
		return nil, &Error{Status: http.StatusTooManyRequests, Wait: wait}
	}
	response, err := t.network.RoundTrip(t.redirect(request))
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		defer response.Body.Close()
		return nil, t.refusal(request, response)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.bansInARow = 0
	return response, nil
}

// redirect returns a copy of the request that goes to the base address.
func (t *transport) redirect(request *http.Request) *http.Request {
	address := *t.base
	address.Path += "/v" + apiVersion + strings.TrimPrefix(request.URL.Path, "/api/v9")
	address.RawQuery = request.URL.RawQuery
	moved := *request
	moved.URL = &address
	moved.Host = ""
	return &moved
}

func (t *transport) banLeft() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	return time.Until(t.bannedUntil)
}

// refusalBody is what Discord says with a refusal.
type refusalBody struct {
	Code       int             `json:"code"`
	RetryAfter float64         `json:"retry_after"`
	Global     bool            `json:"global"`
	Errors     json.RawMessage `json:"errors"`
}

func (t *transport) refusal(request *http.Request, response *http.Response) *Error {
	const (
		longestBody = 64 << 10
		longestWait = 24 * time.Hour
	)
	var body refusalBody
	notJSON := json.NewDecoder(io.LimitReader(response.Body, longestBody)).Decode(&body) != nil
	seconds := body.RetryAfter
	if seconds == 0 {
		seconds, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	}
	wait := time.Duration(min(seconds, longestWait.Seconds()) * float64(time.Second))

	// A ban comes from the network in front of Discord, so it lacks Discord's own fields.
	// The bot token's global limit does not bind answers to interactions, which go without that token.
	limitsAllAnswers := body.Global && request.Header.Get("Authorization") == ""
	banned := false
	switch response.StatusCode {
	case http.StatusTooManyRequests:
		banned = limitsAllAnswers || body.RetryAfter == 0
	case http.StatusForbidden:
		banned = notJSON
	}
	if banned {
		return &Error{Status: http.StatusTooManyRequests, Code: body.Code, Wait: t.beginBan(wait)}
	}
	return &Error{Status: response.StatusCode, Code: body.Code, Wait: wait, Fields: namedFields(body.Errors, "")}
}

// beginBan keeps the transport silent for the stated time, or for a growing guess if that is 0. It returns how long.
func (t *transport) beginBan(stated time.Duration) time.Duration {
	const mostDoublings = 6
	t.mu.Lock()
	defer t.mu.Unlock()
	wait := stated
	if wait <= 0 {
		wait = t.firstBan << min(t.bansInARow, mostDoublings)
	}
	if now := time.Now(); now.After(t.bannedUntil) {
		t.bannedUntil = now.Add(wait)
		t.bansInARow++
	}
	return wait
}
