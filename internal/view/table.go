package view

import (
	"fmt"

	"hanoi/internal/game"
	"hanoi/internal/lang"
)

// Standings has a line for each row of a ranking.
func (a Audience) Standings(scope game.Scope, standings []game.Standing) string {
	var rows []string
	for _, s := range standings {
		// Discord would take a plain "1." for a list, and number the rows anew, ties too.
		rows = append(rows, fmt.Sprintf("**%d.** %v · %s", s.Place, a.nameAmong(len(standings), s.Player, s.Name), a.achievement(scope, s)))
	}
	return Lines(rows...)
}

func (a Audience) achievement(scope game.Scope, s game.Standing) string {
	days := a.Lang.Say("top.days", lang.Int(s.Days))
	moves := a.Lang.Say("top.moves", lang.Int(s.Moves))
	switch scope {
	case game.Streaks:
		return days
	case game.OneWeek:
		return Facts(days, a.Lang.Say("top.over", lang.Int(s.Moves)), Clock(s.Time))
	default:
		return Facts(moves, Clock(s.Time))
	}
}

// Place says where the person that a table was made for stands in it. It is empty if they are simply not in it.
func (a Audience) Place(t game.Table) string {
	switch {
	case t.IsBarred:
		return a.Lang.Say("top.barred")
	case t.Own == nil:
		return ""
	default:
		return a.Lang.Say("top.place", lang.Int(t.Own.Place), lang.Int(t.Players))
	}
}
