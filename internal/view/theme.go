package view

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/lang"
)

// themeWords has each theme's name, and a line for its board if the rule's own does not say enough.
var themeWords = map[game.Theme]struct{ name, line lang.Key }{
	game.WarmUp:     {name: "theme.warmUp", line: "board.classic"},
	game.Rearrange:  {name: "theme.rearrange", line: "theme.rearrangeLine"},
	game.FourPegs:   {name: "theme.fourPegs", line: "theme.fourPegsLine"},
	game.OneWay:     {name: "theme.oneWay", line: "theme.goalLine"},
	game.Star:       {name: "theme.star"},
	game.TwoColours: {name: "theme.twoColours"},
	game.Magnets:    {name: "theme.magnets"},
	game.SixDisks:   {name: "theme.sixDisks"},
}

// ThemeName names a kind of daily puzzle.
func ThemeName(l *lang.Language, theme game.Theme) lang.Arg {
	return lang.Text(l.Say(themeWords[theme].name))
}

// dailyTask is the title of a day's puzzle, under a sentence that takes its date and its theme.
func (a Audience) dailyTask(name lang.Key, g *game.Game) string {
	theme := g.Theme()
	task := a.task(a.Lang.Say(name, lang.Text(g.Day.String()), ThemeName(a.Lang, theme)), g.Puzzle)
	if line := themeWords[theme].line; line != "" {
		return Lines(task, a.Lang.Say(line))
	}
	return task
}

// Calendar shows the four weeks up to today, a week to a row, with a star at each day that was won.
func Calendar(l *lang.Language, won game.Solved, today game.Day) string {
	const days = 4 * game.DaysInWeek
	first := today - days + 1
	cells := slices.Repeat([]string{"    "}, first.Weekday())
	for day := first; day <= today; day++ {
		mark := " "
		if slices.Contains(won, day) {
			mark = "*"
		}
		cells = append(cells, fmt.Sprintf("%2d%s ", day.Begins().Day(), mark))
	}
	rows := []string{l.Say("stats.weekdays")}
	for week := range slices.Chunk(cells, game.DaysInWeek) {
		rows = append(rows, strings.TrimRight(strings.Join(week, ""), " "))
	}
	return Lines(l.Say("stats.calendar"), CodeBlock(Lines(rows...)))
}

// A Morning is what a server is told when a day's first player comes.
type Morning struct {
	Today     game.Day
	Theme     game.Theme
	Yesterday game.Table
	Players   int // yesterday, ranked or not
	Streak    int // days in a row on which someone in the server has won
}

// Announcement is the public post about a new day.
func (a Audience) Announcement(m Morning) string {
	heading := a.Lang.Say("announce.heading", lang.Text(m.Today.String()), ThemeName(a.Lang, m.Theme))
	yesterday := a.Lang.Say("announce.nobody")
	switch {
	case len(m.Yesterday.Head) > 0:
		yesterday = Lines(a.Lang.Say("announce.best", lang.Int(m.Players)), a.Standings(game.OneDay, m.Yesterday.Head))
	case m.Players > 0:
		yesterday = a.Lang.Say("announce.unranked", lang.Int(m.Players))
	}
	return Lines(heading, yesterday, a.Lang.Say("announce.streak", lang.Int(m.Streak)))
}
