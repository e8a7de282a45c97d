package chat

import (
	"errors"

	"hanoi/internal/lang"
)

// A Refusal is a user's mistake, or a limit that they have reached.
// It becomes one private sentence: what was wrong, and what would work.
type Refusal struct {
	key  lang.Key
	args []lang.Arg
}

// Refusals that handlers and front ends share.
var (
	ErrUnknownButton = Refuse("bad.button")
	ErrBusy          = Refuse("bad.busy")
)

// Refuse returns a refusal that says a sentence.
func Refuse(key lang.Key, args ...lang.Arg) *Refusal { return &Refusal{key: key, args: args} }

func (r *Refusal) Error() string { return "refused: " + string(r.key) }

// RefusalOf returns the refusal that an error is, or that a [Feature] has for it.
func (r *Request) RefusalOf(err error) (refusal *Refusal, ok bool) {
	for cause, refusal := range r.refusals {
		if errors.Is(err, cause) {
			return refusal, true
		}
	}
	return errors.AsType[*Refusal](err)
}

// Reply returns the refusal in a language.
func (r *Refusal) Reply(l *lang.Language) Reply {
	return Reply{Answer: Private, Text: l.Say(r.key, r.args...), Result: Result{Refused: true}, Script: Script{Status: StatusMistake}}
}
