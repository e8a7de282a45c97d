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

func screen(_ context.Context, _ *chat.Request, audience view.Audience, g *game.Game) (board.Screen, error) {
	l := audience.Lang
	track := view.TrackName(l, g.Level.Track)
	s := board.Screen{
		Name:   l.Say("board.level", track, lang.Int(g.Level.Number)),
		InMenu: []chat.Button{trackButton(l, g.Level.Track)},
		Next:   StepsAfter(l, g),
		Others: []chat.Button{board.DailyButton(l)},
	}
	if g.Level.Number == game.Another {
		s.Name = l.Say("board.another", track)
	}
	if idea, hasOne := level.Idea(g.Level); hasOne {
		s.Tip = "💡 " + l.Say(idea)
	}
	if g.Level.Number == 1 {
		s.Terms = l.Say("board.rule")
	}
	return s, nil
}

// StepsAfter returns the buttons that follow a game of a level's puzzle. The first opens the next level.
func StepsAfter(l *lang.Language, g *game.Game) []chat.Button {
	steps := []chat.Button{nextButton(l, g.Level)}
	if g.Stars() < game.MostStars && g.Level.Number != game.Another {
		steps = append(steps, levelAction.Button(l.Say("button.forStars"), levelButton{g.Level}))
	}
	return append(steps, trackButton(l, g.Level.Track))
}

func wayBack(l *lang.Language, g *game.Game, _ game.Day) string {
	command := fmt.Sprint("levels track:", level.Tracks[g.Level.Track])
	if g.Level.Number != game.Another {
		command += fmt.Sprint(" level:", g.Level.Number)
	}
	return board.CommandBringsBack(l, command)
}
