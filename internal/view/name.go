package view

import (
	"math"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf16"

	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

// longestName is room for any name that Discord allows, with a backslash before each character.
const longestName = 64

// Name returns a person's stored name as plain text, or else a mention.
// A mention alone would not do: a client that has not seen the member shows it as an unknown user.
func (a Audience) Name(user ident.ID, name string) lang.Arg { return a.nameAmong(1, user, name) }

// nameAmong is Name for one of so many rows, which must all fit in a message.
func (a Audience) nameAmong(rows int, user ident.ID, name string) lang.Arg {
	const roomForNames = 570 // characters, apart from the marks round each and the ellipsis of each that is cut
	room := min(longestName, roomForNames/rows)
	if text := escaped(name, room); text != "" {
		return lang.Text(lang.Isolated(text))
	}
	return a.Mention(user)
}

// wholeText is room that cuts nothing.
const wholeText = math.MaxInt

// escaped returns text that Markdown shows as it is, on one line, and cut to so many of Discord's characters.
func escaped(text string, room int) string {
	var out strings.Builder
	for _, r := range strings.Join(strings.Fields(text), " ") {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			continue
		}
		shown := string(r)
		if strings.ContainsRune("\\*_~`|<>[]()#@:/-", r) {
			shown = `\` + shown
		}
		room -= len(utf16.Encode([]rune(shown)))
		if room < 0 {
			return out.String() + "…"
		}
		out.WriteString(shown)
	}
	return out.String()
}

// escapedButLinks is escaped for a whole text whose web addresses stay links. In angle brackets, one can show no other text and no preview.
func escapedButLinks(text string) string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		before, link, after := cutLink(word)
		if link != "" {
			link = "<" + link + ">"
		}
		words = append(words, escaped(before, wholeText)+link+escaped(after, wholeText))
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

var webAddress = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?i:https?)://[^<>\"`|\\\\\\pC\\p{Pi}\\p{Pf}]+") })

// cutLink finds a word's web address, if it has one. The punctuation of the sentence round it is no part of it.
func cutLink(word string) (before, link, after string) {
	link = webAddress().FindString(word)
	for _, pair := range []struct{ opening, closing string }{{opening: "(", closing: ")"}, {opening: "[", closing: "]"}} {
		for strings.Count(link, pair.closing) > strings.Count(link, pair.opening) {
			link = link[:strings.LastIndex(link, pair.closing)]
		}
	}
	link = strings.TrimRight(link, ".,:;!?'*。、")
	before, after, _ = strings.Cut(word, link)
	scheme, rest, _ := strings.Cut(link, ":") // a phone may have given it a capital
	if link != "" {
		link = strings.ToLower(scheme) + ":" + rest
	}
	return before, link, after
}
