package console

import (
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/command"
)

var namedWord = regexp.MustCompile(`(?is)^(?:(--?)([a-z]+)(?:[=:](.*))?|([a-z]{2,})[=:](.*))$`)

// request reads a command and its options: by position, or as "pegs:4", "--pegs 4" or
// "--pegs=4". As in Discord, a text option runs on until the next name.
// It returns the name of an option that is given twice, if there is one.
func (t *Terminal) request(way command.Way, words []string) (r command.Request, twice string) {
	r = t.blank(way)
	r.Command, r.Options = strings.ToLower(words[0]), map[string]string{}
	cmd := t.Service.Command(r.Command)
	if slices.Contains(words, "--help") || slices.Contains(words, "-h") {
		r.Command = "help"
	}
	if cmd == nil || r.Command == "help" {
		return r, ""
	}
	running := "" // the text option that bare words belong to
	for rest := words[1:]; len(rest) > 0; {
		word := rest[0]
		name, value, used := named(cmd, rest, running != "")
		if rest = rest[used:]; name == "" && running != "" {
			r.Options[running] += " " + word
			continue
		} else if name == "" {
			name, value = nextOption(cmd, r.Options), word
		}
		if _, given := r.Options[name]; given && name != "" {
			return r, name
		}
		r.Options[name], running = value, ""
		if next, _ := cmd.Option(nextOption(cmd, r.Options)); !next.Required {
			if o, _ := cmd.Option(name); o.Kind == command.Text {
				running = name
			}
		}
	}
	for name, value := range r.Options {
		r.Options[name] = strings.Trim(value, `"'`)
	}
	findFile(cmd, &r)
	return r, ""
}

// named reads an option that words begin by naming, and says how many words that took. The name is "" for a bare word.
func named(cmd *command.Command, words []string, inText bool) (name, value string, used int) {
	for _, o := range cmd.Options {
		switch word := strings.ToLower(words[0]); {
		case slices.Contains(o.Choices, word):
			return o.Name, word, 1
		case word == o.Name && (o.Kind == command.Flag || !inText && len(words) > 1 && cmd.Options[0].Kind != command.Text):
			return named(cmd, append([]string{"--" + word}, words[1:]...), false)
		}
	}
	m := namedWord.FindStringSubmatch(words[0])
	if m == nil {
		return "", "", 1
	}
	name, value = strings.ToLower(m[2]+m[4]), m[3]+m[5]
	o, known := cmd.Option(name)
	switch {
	case !known && m[1] != "--" && (inText || len(cmd.Options) > 0 && cmd.Options[0].Kind == command.Text):
		return "", "", 1
	case value != "":
		return name, value, 1
	case o.Kind == command.Flag && (len(words) == 1 || !slices.Contains([]string{"yes", "no", "true", "false"}, strings.ToLower(words[1]))):
		return name, "yes", 1
	case len(words) > 1:
		return name, words[1], 2
	default:
		return name, "", 1
	}
}

func nextOption(cmd *command.Command, given map[string]string) string {
	for _, o := range cmd.Options {
		if _, ok := given[o.Name]; !ok && o.Kind != command.Attachment {
			return o.Name
		}
	}
	return ""
}

// findFile opens the file option, and takes "check homework.txt" to mean it.
func findFile(cmd *command.Command, r *command.Request) {
	if _, ok := cmd.Option("file"); !ok {
		return
	}
	moves := r.Options["moves"]
	if _, err := os.Stat(moves); r.Options["file"] == "" && (err == nil || moves == "-" || strings.HasSuffix(moves, ".txt")) {
		r.Options["file"] = moves
		delete(r.Options, "moves")
	}
	if path, ok := r.Options["file"]; ok {
		r.Open = func() (io.ReadCloser, error) { return os.Open(path) }
	}
}
