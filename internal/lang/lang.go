// Package lang holds every sentence, in one JSON file for each language.
//
// A file is named after its Discord locale. In a sentence, {1} stands for the
// first argument, and {1|move|moves} for the first word if that argument is 1
// and the second otherwise.
package lang

import (
	"embed"
	"encoding/json"
	"strings"
	"sync"
)

//go:embed *.json
var files embed.FS

// A Language is one file's sentences.
type Language struct {
	Locale    string
	sentences map[string]string
}

// All returns the languages in the order of their locales.
var All = sync.OnceValue(func() []*Language {
	entries, _ := files.ReadDir(".") // compiled in
	all := make([]*Language, len(entries))
	for i, entry := range entries {
		all[i] = &Language{Locale: strings.TrimSuffix(entry.Name(), ".json")}
		text, _ := files.ReadFile(entry.Name())
		if err := json.Unmarshal(text, &all[i].sentences); err != nil {
			panic(entry.Name() + ": " + err.Error())
		}
	}
	return all
})

// For returns the language of a Discord locale or a value of LANG, or else English.
func For(locale string) *Language {
	locale, _, _ = strings.Cut(strings.ReplaceAll(locale, "_", "-"), ".")
	base, _, _ := strings.Cut(locale, "-")
	for _, want := range []string{locale, base, "en"} {
		for _, l := range All() {
			if l.Locale == want {
				return l
			}
		}
	}
	panic("en.json is missing")
}

// Say returns a sentence with its arguments filled in.
func (l *Language) Say(key string, args ...string) string {
	text, ok := l.sentences[key]
	if !ok {
		panic("no sentence " + key)
	}
	if len(args) == 0 {
		return text
	}
	var b strings.Builder
	for {
		before, rest, found := strings.Cut(text, "{")
		b.WriteString(before)
		if !found {
			return b.String()
		}
		var field string
		field, text, _ = strings.Cut(rest, "}")
		arg := args[field[0]-'1']
		if one, many, choice := strings.Cut(strings.TrimPrefix(field[1:], "|"), "|"); choice && arg == "1" {
			arg = one
		} else if choice {
			arg = many
		}
		b.WriteString(arg)
	}
}
