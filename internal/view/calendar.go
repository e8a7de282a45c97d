package view

import (
	"slices"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/lang"
)

// Calendar shows up to four weeks since the first win, from Monday to Sunday, with a square for each day.
func Calendar(l *lang.Language, won, perfect game.Solved, today game.Day) string {
	var squares []string
	first := max(today-3*game.DaysInWeek, min(won[0], today))
	for day := first - game.Day(first.Weekday()); day <= today; day++ {
		switch {
		case slices.Contains(perfect, day):
			squares = append(squares, "🟩")
		case slices.Contains(won, day):
			squares = append(squares, "🟨")
		default:
			squares = append(squares, "⬛")
		}
	}
	var rows []string
	for week := range slices.Chunk(squares, game.DaysInWeek) {
		rows = append(rows, strings.Join(week, ""))
	}
	return Lines(append(rows, l.Say("stats.calendar"))...)
}

// Streak gives a streak's length, and celebrates a round one.
func Streak(l *lang.Language, days int) string {
	if slices.Contains([]int{7, 30, 100}, days) {
		return l.Say("stats.milestone", lang.Int(days))
	}
	return l.Say("stats.streak", lang.Int(days))
}

// StreakMend says how to keep a streak, if only yesterday is missing from it.
func StreakMend(l *lang.Language, won game.Solved, today game.Day) string {
	if !slices.Contains(won, today-2) || slices.Contains(won, today-1) {
		return ""
	}
	mended := won.Streak(today-2) + 1
	if slices.Contains(won, today) {
		mended++
	}
	return l.Say("daily.mend", lang.Int(mended), lang.Text(Countdown((today + 1).Begins())))
}
