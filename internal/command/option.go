package command

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Kind is the type of an option's value.
type Kind uint8

// The kinds.
const (
	Number Kind = iota
	Text
	Choice
	Flag
	Attachment
)

// An Option is one of a command's inputs.
type Option struct {
	Name     string
	About    string // the key of its description
	Kind     Kind
	Required bool
	Min, Max int
	Choices  []string
}

func disks(about string, most int) Option {
	return Option{Name: "disks", About: about, Kind: Number, Min: 1, Max: most}
}

func text(name string) Option { return Option{Name: name, About: "option." + name, Kind: Text} }
func flag(name string) Option { return Option{Name: name, About: "option." + name, Kind: Flag} }

func choice(name string, choices ...string) Option {
	return Option{Name: name, About: "option." + name, Kind: Choice, Choices: choices}
}

func (o Option) required() Option {
	o.Required = true
	return o
}

// Option returns the command's option of that name.
func (cmd *Command) Option(name string) (Option, bool) {
	i := slices.IndexFunc(cmd.Options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return cmd.Options[i], true
}

// accept checks the request's options, whatever Discord has checked already, and keeps them in their plain form.
func (c *call) accept(cmd *Command) error {
	given := c.Options
	c.Options = make(map[string]string, len(given))
	for name := range given {
		if _, ok := cmd.Option(name); !ok && len(cmd.Options) == 0 {
			return c.refuse("bad.noOptions", cmd.Name)
		} else if !ok {
			return c.refuse("bad.option", cmd.Name, cmd.optionNames())
		}
	}
	for _, o := range cmd.Options {
		value, ok := given[o.Name]
		if !ok || o.Required && strings.TrimSpace(value) == "" {
			if o.Required {
				return c.refuse("bad.missing", cmd.Name, o.Name, cmd.Name+" "+cmd.Example)
			}
			continue
		}
		switch word := strings.ToLower(strings.TrimSpace(value)); o.Kind {
		case Number:
			n, err := strconv.Atoi(ungroup(word))
			if err != nil || n < o.Min || n > o.Max {
				return c.refuse("bad.number", cmd.Name, o.Name, grouped(o.Min), grouped(o.Max))
			}
			value = strconv.Itoa(n)
		case Choice:
			if value = word; !slices.Contains(o.Choices, word) {
				return c.refuse("bad.choice", o.Name, strings.Join(o.Choices, ", "))
			}
		case Flag:
			if value = flagValues[word]; value == "" {
				return c.refuse("bad.choice", o.Name, "yes, no")
			}
		case Text, Attachment:
		}
		c.Options[o.Name] = value
	}
	return nil
}

var flagValues = map[string]string{"yes": "yes", "y": "yes", "true": "yes", "on": "yes", "no": "no", "n": "no", "false": "no", "off": "no"}

func (cmd *Command) optionNames() string {
	names := make([]string, len(cmd.Options))
	for i, o := range cmd.Options {
		names[i] = o.Name
	}
	return strings.Join(names, ", ")
}

// number returns a number option, or 0 if it was not given.
func (c *call) number(name string) int {
	n, _ := strconv.Atoi(c.Options[name])
	return n
}

var groupedDigits = regexp.MustCompile(`^\d{1,3}([,_ ']\d\d\d)+$`)

// ungroup turns "1,000" and full-width digits into plain ones.
func ungroup(s string) string {
	if s = norm.NFKC.String(s); groupedDigits.MatchString(s) {
		return strings.NewReplacer(",", "", "_", "", " ", "", "'", "").Replace(s)
	}
	return s
}
