package chat

import (
	"strings"
)

// A Shortcut is a button that does what typing a command does. With one, a feature can lead to another without importing it.
type Shortcut struct {
	Command string
	Options string // such as "disks=4 pegs=3"
	Private bool   // only the presser sees the answer, whatever the command says
}

func (s *Shortcut) fields() []Field {
	return []Field{textField{text: &s.Command}, textField{text: &s.Options}, Bits(&s.Private)}
}

var shortcutAction = Action[Shortcut]{Name: "do", Fields: (*Shortcut).fields}

// Button returns the shortcut's button.
func (s Shortcut) Button(label string) Button { return shortcutAction.Button(label, s) }

// A textField is text that has no colon in it.
type textField struct{ text *string }

func (f textField) Encode() string { return *f.text }

func (f textField) Decode(text string) bool {
	*f.text = text
	return true
}

// findShortcut turns a request from a press into the command that it stands for.
func (router *Router) findShortcut(r *Request, encoded []string) target {
	s, ok := shortcutAction.decode(encoded)
	if !ok {
		return unknown(ErrUnknownButton)
	}
	r.Press = Press{}
	r.Command = s.Command
	r.Options = map[string]string{}
	for option := range strings.FieldsSeq(s.Options) {
		name, value, _ := strings.Cut(option, "=")
		r.Options[name] = value
	}
	found := router.findCommand(r)
	if s.Private {
		return found.privately()
	}
	return found
}
