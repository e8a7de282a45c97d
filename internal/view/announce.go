package view

import (
	"hanoi/internal/game"
	"hanoi/internal/lang"
)

// DailyNews is what a server is told when a day's first player comes.
type DailyNews struct {
	Today     game.Day
	Theme     game.Theme
	Yesterday game.Table
	Players   int // yesterday, ranked or not
	Streak    int // days in a row on which someone in the server has won
}

// Announcement is the public post about a new day.
func (a Audience) Announcement(news DailyNews) string {
	heading := a.Lang.Say("announce.heading", lang.Text(news.Today.String()), ThemeName(a.Lang, news.Theme))
	yesterday := a.Lang.Say("announce.nobody")
	switch {
	case len(news.Yesterday.Head) > 0:
		yesterday = Lines(a.Lang.Say("announce.best", lang.Int(news.Players)), a.Standings(game.OneDay, news.Yesterday.Head))
	case news.Players > 0:
		yesterday = a.Lang.Say("announce.unranked", lang.Int(news.Players))
	}
	if news.Streak == 0 {
		return Lines(heading, yesterday)
	}
	return Lines(heading, yesterday, a.Lang.Say("announce.streak", lang.Int(news.Streak)))
}
