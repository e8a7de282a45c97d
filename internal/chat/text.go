package chat

import (
	"regexp"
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

var markup = regexp.MustCompile("(?s)```[a-z]*\n(.*?)```\n?|\\*\\*|(?m:^-# )")

// WithoutMarkdown takes the marks of bold and small print, and the lines of code fences out of a reply's text. What is between fences stays, and so do single backticks.
func WithoutMarkdown(text string) string { return markup.ReplaceAllString(text, "$1") }
