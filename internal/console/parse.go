package console

import (
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
)

// After a command's name, each of these gives an option:
//
//	pegs:4  pegs=4  pegs: 4  --pegs 4  --pegs=4  pegs 4    by its name
//	solo  --solo  solo no                                  a flag
//	cyclic                                                 a choice, by its word alone
//	4                                                      the first option that has no value yet
//
// As in Discord, a text option runs on until the next name. But a lone letter is a whole value, so "check --goal C ab ac" has two moves.

var (
	dashedName = regexp.MustCompile(`(?is)^--?([a-z]+)(?:[=:](.*))?$`)
	loneLetter = regexp.MustCompile(`^[a-zA-Z]$`)
	joinedName = regexp.MustCompile(`(?is)^([a-z]{2,})[=:](.*)$`)
)

// A parser reads one command's options.
type parser struct {
	command  *chat.Command
	words    []string // still to be read
	options  map[string]string
	openText string // the text option that a bare word adds to, or ""
}

// parse reads a command's name and its options. The router judges them, except for an option that is given twice.
func (t *Terminal) parse(frontend chat.Frontend, words []string) (chat.Request, *chat.Refusal) {
	r := t.newRequest(frontend)
	r.Command = strings.ToLower(words[0])
	if r.Command == "help" || slices.Contains(words, "--help") || slices.Contains(words, "-h") {
		return t.helpOn(r, words), nil
	}
	command := t.Router.Command(r.Command)
	if command == nil {
		return r, nil
	}
	files, rest := takeFiles(command, words[1:])
	p := parser{command: command, words: rest, options: map[string]string{}}
	for len(p.words) > 0 {
		if refusal := p.readOption(); refusal != nil {
			return r, refusal
		}
	}
	r.Options = map[string]string{}
	for name, value := range p.options {
		r.Options[name] = strings.Trim(value, `"'`)
	}
	if path, named := r.Options[fileOption]; named {
		files = slices.Insert(files, 0, path)
	}
	for _, path := range files {
		r.Options[fileOption] = path
		r.Uploads = append(r.Uploads, t.upload(path))
	}
	return r, nil
}

// helpOn asks for help on the first command that is named, or else on the whole program.
func (t *Terminal) helpOn(r chat.Request, words []string) chat.Request {
	r.Command = "help"
	for _, word := range words {
		if name := strings.ToLower(word); name != "help" && t.Router.Command(name) != nil {
			r.Options = map[string]string{"command": name}
			break
		}
	}
	return r
}

func (p *parser) take() string {
	word := p.words[0]
	p.words = p.words[1:]
	return word
}

func (p *parser) readOption() *chat.Refusal {
	word := p.take()
	if option, ok := p.choiceWith(word); ok {
		return p.set(option, strings.ToLower(word))
	}
	name, value := p.splitName(word)
	switch {
	case name != "" && value != "":
		return p.set(name, value)
	case name != "":
		return p.set(name, p.takeValue(name))
	case p.openText != "":
		p.options[p.openText] += " " + word
		return nil
	default:
		return p.set(p.firstUnset().Name, word)
	}
}

// choiceWith returns the option that has word among its choices.
func (p *parser) choiceWith(word string) (name string, ok bool) {
	for _, option := range p.command.Options {
		if spec := option.Spec(); slices.Contains(spec.Choices, strings.ToLower(word)) {
			return spec.Name, true
		}
	}
	return "", false
}

// splitName returns the option that word names, and any value that is joined to it. The name is "" for a bare word.
func (p *parser) splitName(word string) (name, value string) {
	// Free text, such as a move list, may hold anything that looks like a name.
	mayBeText := p.openText != "" || p.beginsWithText()
	if spec, isName := p.command.Option(strings.ToLower(word)); isName {
		valueFollows := !mayBeText && len(p.words) > 0
		if spec.Kind == chat.FlagKind || valueFollows {
			return spec.Name, ""
		}
	}
	match := dashedName.FindStringSubmatch(word)
	if match == nil {
		match = joinedName.FindStringSubmatch(word)
	}
	if match == nil {
		return "", ""
	}
	name = strings.ToLower(match[1])
	_, known := p.command.Option(name)
	if mayBeText && !known && !strings.HasPrefix(word, "--") {
		return "", ""
	}
	return name, match[2]
}

func (p *parser) beginsWithText() bool {
	return len(p.command.Options) > 0 && p.command.Options[0].Spec().Kind == chat.TextKind
}

// takeValue reads the word after an option's name. A flag needs none.
func (p *parser) takeValue(name string) string {
	next := ""
	if len(p.words) > 0 {
		next = strings.ToLower(p.words[0])
	}
	spec, _ := p.command.Option(name)
	isAnswer := slices.Contains([]string{"yes", "no", "true", "false"}, next)
	switch {
	case spec.Kind == chat.FlagKind && !isAnswer:
		return "yes"
	case len(p.words) == 0:
		return ""
	default:
		return p.take()
	}
}

// set gives an option its value. A word too many is kept under the name "", for the router to refuse.
func (p *parser) set(name, value string) *chat.Refusal {
	if _, given := p.options[name]; given && name != "" {
		return chat.Refuse("bad.twice", lang.Text(name))
	}
	p.options[name] = value
	p.openText = ""
	// While a required option has no value, a bare word is that value.
	spec, _ := p.command.Option(name)
	isWhole := p.beginsWithText() && name != p.command.Options[0].Spec().Name && loneLetter.MatchString(value)
	if spec.Kind == chat.TextKind && !p.firstUnset().Required && !isWhole {
		p.openText = name
	}
	return nil
}

// firstUnset returns the option that a bare word gives, or the zero Spec if there is none.
func (p *parser) firstUnset() chat.Spec {
	for _, option := range p.command.Options {
		spec := option.Spec()
		if _, given := p.options[spec.Name]; !given && spec.Kind != chat.AttachmentKind {
			return spec
		}
	}
	return chat.Spec{}
}
