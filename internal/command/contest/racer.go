package contest

import (
	"context"
	"errors"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

// racersBoard is what a race gives the board of each who joins it.
func (f *Feature) racersBoard() board.Kind {
	wayBack := func(l *lang.Language, _ *game.Game, _ game.Day) string { return l.Say("race.wayBack") }
	return board.Kind{Screen: f.racersScreen, WayBack: wayBack, HintRefusal: chat.Refuse("race.noHelp")}
}

func (f *Feature) racersScreen(ctx context.Context, r *chat.Request, audience view.Audience, g *game.Game) (board.Screen, error) {
	l := audience.Lang
	results := resultsButton(l, g.Race)
	s := board.Screen{
		Name:     view.WithRule(l, l.Say("race.board"), g.Puzzle.Rule),
		Controls: board.Controls(l, g, results),
		Next:     []chat.Button{results},
		Others:   []chat.Button{board.LevelsButton(l)},
		Outdates: g.Race,
	}
	race, err := f.Store.Contest(ctx, g.Race, r.At)
	switch {
	case err != nil && !errors.Is(err, store.ErrNoContest):
		s.Missing = err
	case g.Won && race.IsOpen(g.Touched):
		s.Remark, s.Missing = f.Boards.Place(ctx, r, audience, g)
	case g.Won:
		s.Remark = l.Say("race.tooLate")
	case !race.IsOpen(r.At):
		s.Warning = l.Say("race.hasClosed")
	default:
		s.Remark = l.Say("race.closes", lang.Text(view.Countdown(race.Closes)))
	}
	return s, nil
}

// A race's buttons have no puzzle in them, since that is unseen until Join.
var joinAction = chat.Action[ident.ID]{Name: "join", Fields: chat.OneNumber[ident.ID], Answer: chat.Update, Ordered: true, Personal: true}

// pressJoin starts the asker's attempt at a race, or brings its board back.
func (f *Feature) pressJoin(ctx context.Context, r *chat.Request, race *game.Contest) (chat.Reply, error) {
	if !race.IsOpen(r.At) {
		return chat.Reply{}, chat.Refuse("race.closed")
	}
	g := f.Boards.NewGame(ctx, r, game.InRace)
	g.Race = race.ID
	g.Puzzle = race.Puzzle
	g.Best = race.Best
	return f.Boards.Open(ctx, r, g, nil)
}
