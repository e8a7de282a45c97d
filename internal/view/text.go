// Package view puts puzzles, boards and verdicts into words. Everything here is
// a pure function of a value and a language, and returns Markdown.
package view

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hanoi/internal/ident"
	"hanoi/solver"
)

// Lines joins the parts that are not empty, one to a line.
func Lines(parts ...string) string { return strings.Join(notEmpty(parts), "\n") }

// CodeBlock sets text in a fixed width.
func CodeBlock(text string) string { return "```\n" + strings.TrimSuffix(text, "\n") + "\n```" }

// SmallPrint sets one line small.
func SmallPrint(line string) string { return "-# " + line }

// Arrow writes a move as A→B.
func Arrow(m solver.Move) string { return m.From.String() + "→" + m.To.String() }

// Arrows writes moves with a separator between them.
func Arrows(moves []solver.Move, separator string) string {
	arrows := make([]string, len(moves))
	for i, m := range moves {
		arrows[i] = Arrow(m)
	}
	return strings.Join(arrows, separator)
}

// Clock writes a time as 0:42.5, or from an hour on as 1:02:03.
func Clock(d time.Duration) string {
	minutes := d / time.Minute % 60
	seconds := d / time.Second % 60
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", d/time.Hour, minutes, seconds)
	}
	tenths := d / (time.Second / 10) % 10
	return fmt.Sprintf("%d:%02d.%d", minutes, seconds, tenths)
}

// Countdown writes a moment in Discord's markup, which shows it as "in 9 minutes" in each reader's language and keeps counting.
func Countdown(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// Date writes a moment in Discord's markup, which shows it as a date and time in each reader's zone.
func Date(t time.Time) string { return fmt.Sprintf("<t:%d:f>", t.Unix()) }

// Channel writes a channel in Discord's markup, which shows its name.
func Channel(id ident.ID) string { return fmt.Sprintf("<#%d>", id) }

// Facts joins the parts that are not empty on one line.
func Facts(parts ...string) string { return strings.Join(notEmpty(parts), " · ") }

func notEmpty(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}
