package rest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

// ErrBadToken means that Discord rejects the bot's token.
var ErrBadToken = errors.New("the token is rejected")

// An Error is a refusal by Discord. It leaves out the response's text, where a proxy may echo a token.
type Error struct {
	Status int           // HTTP's
	Code   int           // Discord's
	Wait   time.Duration // before trying again, where Discord says
	Fields []string      // of the body, which Discord names as wrong

	mayBeDone bool // by an earlier try
}

func (e *Error) Error() string {
	text := fmt.Sprintf("HTTP %d, Discord code %d", e.Status, e.Code)
	if len(e.Fields) == 0 {
		return text
	}
	const mostNamed = 5
	return text + ", at " + strings.Join(e.Fields[:min(mostNamed, len(e.Fields))], "; ")
}

// plainName matches a field's name and an error's code, and no token.
var plainName = regexp.MustCompile(`^[\w-]{1,40}$`)

// namedFields lists the leaves of Discord's tree of errors, such as "0.options.3.name (STRING_TYPE_REGEX)".
func namedFields(tree json.RawMessage, path string) []string {
	var branches map[string]json.RawMessage
	_ = json.Unmarshal(tree, &branches) // what is no tree names nothing
	var fields []string
	for _, name := range slices.Sorted(maps.Keys(branches)) {
		switch {
		case name == "_errors":
			fields = append(fields, strings.TrimSpace(strings.TrimPrefix(path, ".")+firstCode(branches[name])))
		case plainName.MatchString(name):
			fields = append(fields, namedFields(branches[name], path+"."+name)...)
		}
	}
	return fields
}

func firstCode(leaf json.RawMessage) string {
	var complaints []struct {
		Code string `json:"code"`
	}
	_ = json.Unmarshal(leaf, &complaints) // the field is worth naming without its code
	if len(complaints) == 0 || !plainName.MatchString(complaints[0].Code) {
		return ""
	}
	return " (" + complaints[0].Code + ")"
}

// IsSurelyNotDone reports whether a call that failed with err had no effect: Discord refused every try.
func IsSurelyNotDone(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Status < http.StatusInternalServerError && !e.mayBeDone
}

// HasStatus reports whether err is a refusal with one of the HTTP statuses.
func HasStatus(err error, statuses ...int) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(statuses, e.Status)
}

// WithoutURL drops the address from an error, since it may hold an interaction's token.
func WithoutURL(err error) error {
	if e, ok := errors.AsType[*url.Error](err); ok {
		return e.Err
	}
	return err
}
