package lang

import "regexp"

// Isolated marks a user's text for a message. The marks are invisible, and keep a right-to-left script from reordering what stands beside it.
func Isolated(text string) string { return "\u2068" + text + "\u2069" }

var isolated = regexp.MustCompile("\u2068[^\u2069]*\u2069")

// WithoutIsolated puts an ellipsis in place of each text that [Isolated] has marked.
func WithoutIsolated(message string) string { return isolated.ReplaceAllString(message, "…") }
