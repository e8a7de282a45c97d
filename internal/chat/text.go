package chat

import (
	"regexp"
	"strings"
	"unicode/utf16"
)

// Length counts characters as Discord and a browser do, for which an emoji is two.
func Length(text string) int {
	units := 0
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

var fence = regexp.MustCompile("```[a-z]*\n")

// WithoutMarkdown takes the bold marks and the lines of code fences out of a reply's text. Single backticks stay.
func WithoutMarkdown(text string) string {
	unfenced := fence.ReplaceAllString(text, "")
	return strings.ReplaceAll(unfenced, "**", "")
}
