package levels

import (
	"context"
	"fmt"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/level"
	"hanoi/internal/view"
)

func (f *feature) screen(ctx context.Context, r *chat.Request, audience view.Audience, g *game.Game) (board.Screen, error) {
	l := audience.Lang
	track := view.TrackName(l, g.Level.Track)
	s := board.Screen{
		Name:   l.Say("board.another", track),
		InMenu: []chat.Button{trackButton(l, g.Level.Track)},
		Next:   StepsAfter(l, g),
		Others: []chat.Button{board.DailyButton(l)},
	}
	if g.Level.Number == game.Another {
		return s, nil
	}
	s.Name = l.Say("board.level", track, lang.Int(g.Level.Number))
	s.Again = levelAction.Button(l.Say("button.again"), g.Level)
	if !g.Won {
		name, idea := level.Words(g.Level)
		s.Tip = fmt.Sprintf("💡 **%s**: %s", l.Say(name), l.Say(idea))
		return s, nil
	}
	var stars game.Stars
	stars, s.Missing = f.boards.Store.Stars(ctx, r.User)
	if stars.FirstUnwon(g.Level.Track).Number == game.Another {
		s.Remark = l.Say("levels.finished", track)
	}
	return s, nil
}

// StepsAfter returns the buttons that follow a game of a level's puzzle. The first opens the next level, unless the win was poor.
func StepsAfter(l *lang.Language, g *game.Game) []chat.Button {
	track := trackButton(l, g.Level.Track)
	switch {
	case g.IsPoorWin():
		return []chat.Button{track}
	case g.Stars() == game.MostStars, g.Level.Number == game.Another:
		return []chat.Button{nextButton(l, g.Level), track}
	default:
		return []chat.Button{nextButton(l, g.Level), levelAction.Button(l.Say("button.forStars"), g.Level), track}
	}
}

func wayBack(l *lang.Language, g *game.Game, _ game.Day) string {
	command := fmt.Sprint("levels track:", level.Tracks[g.Level.Track])
	if g.Level.Number != game.Another {
		command += fmt.Sprint(" level:", g.Level.Number)
	}
	return board.CommandBringsBack(l, command)
}
