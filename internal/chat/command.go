package chat

import (
	"strings"

	"hanoi/internal/lang"
)

// A Command is declared once. Registration, parsing, help and translation all follow from it.
type Command struct {
	Name    string
	About   lang.Key
	Example string // what follows the name in help
	Options []Option
	Needs   Need
	// OnMessage puts it in a message's menu, and not among the typed commands. About is then its name there.
	OnMessage bool

	Answer  Answer // the reply to promise if the handler is slow; if that is Private, every reply is
	Ordered bool   // it changes something: it takes its turn in the channel, and is skipped if the user was told that it failed
	Handle  Handler
	owner   *Feature
}

// A Need is what a command asks of a front end.
type Need uint8

// The needs.
const (
	NeedsNothing     Need = iota
	NeedsInteractive      // see [Frontend]
	NeedsShared
)

// WorksIn reports whether a front end has what the command needs.
func (c *Command) WorksIn(f Frontend) bool {
	switch c.Needs {
	case NeedsInteractive:
		return f.Interactive
	case NeedsShared:
		return f.Shared
	default:
		return true
	}
}

// Option returns the command's option of that name.
func (c *Command) Option(name string) (spec Spec, ok bool) {
	for _, option := range c.Options {
		if spec := option.Spec(); spec.Name == name {
			return spec, true
		}
	}
	return Spec{}, false
}

// admit checks a request, whatever its front end has checked already, and leaves its options in their plain form.
func (c *Command) admit(r *Request) error {
	switch {
	case c.WorksIn(r.Frontend):
	case c.Needs == NeedsShared:
		return Refuse("bad.discordOnly", lang.Text(c.Name))
	default:
		return Refuse("bad.notInShell", lang.Text(c.Name))
	}
	for name := range r.Options {
		if spec, known := c.Option(name); !known || !spec.WorksIn(r.Frontend) {
			return c.refuseUnknownOption(r.Frontend)
		}
	}
	plain, err := c.plainOptions(r.Options)
	r.Options = plain
	return err
}

func (c *Command) refuseUnknownOption(f Frontend) error {
	if len(c.Options) == 0 {
		return Refuse("bad.noOptions", lang.Text(c.Name))
	}
	var names []string
	for _, option := range c.Options {
		if spec := option.Spec(); spec.WorksIn(f) {
			names = append(names, spec.Name)
		}
	}
	return Refuse("bad.option", lang.Text(c.Name), lang.Text(strings.Join(names, ", ")))
}

// plainOptions returns each typed value in the one form that an [Option] reads.
func (c *Command) plainOptions(typed map[string]string) (map[string]string, error) {
	plain := make(map[string]string, len(typed))
	for _, option := range c.Options {
		spec := option.Spec()
		value, given := typed[spec.Name]
		if spec.Required && strings.TrimSpace(value) == "" {
			return nil, Refuse("bad.missing", lang.Text(c.Name), lang.Text(spec.Name), lang.Text(c.Name+" "+c.Example))
		}
		if !given {
			continue
		}
		value, err := spec.Plain(c.Name, value)
		if err != nil {
			return nil, err
		}
		plain[spec.Name] = value
	}
	return plain, nil
}
