// Package play is the games whose puzzle their starter chooses: the channel's, and a private one where that is taken.
// It also has the commands that are typed at a board.
package play

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/view"
	"hanoi/solver"
)

type feature struct{ boards *board.Boards }

// New adds the two kinds to the boards, and returns the feature.
func New(boards *board.Boards) chat.Feature {
	f := &feature{boards: boards}
	boards.Add(game.InChannel, board.Kind{Screen: screen, WayBack: board.ByCommand("board")})
	boards.Add(game.Private, board.Kind{Screen: screen, WayBack: board.ByCommand("play")})
	playOptions := puzzleOptions.Declare(scrambleOption, soloOption, board.ViewOption)
	commands := []chat.Command{
		{Name: "play", About: "about.play", Example: "4", Options: playOptions, Handle: f.play},
		{Name: "move", About: "about.move", Example: "ac ab", Options: []chat.Option{movesOption}, Handle: f.inCurrent(f.move)},
		{Name: "undo", About: "about.undo", Handle: f.inCurrent(f.undo)},
		{Name: "hint", About: "about.hint", Answer: chat.Private, Handle: f.inCurrent(boards.Hint)},
		{Name: "board", About: "about.board", Handle: f.inCurrent(f.board)},
		{Name: "stop", About: "about.stop", Handle: f.inCurrent(boards.Stop)},
	}
	return boards.Feature(commands, playAction.Bind(f.pressPlay), privateAction.Bind(f.pressPrivate), bringAction.Bind(f.pressBring))
}

func screen(_ context.Context, _ *chat.Request, audience view.Audience, g *game.Game) (board.Screen, error) {
	l := audience.Lang
	s := board.Screen{Name: l.Say("board.title")}
	if rule := g.Puzzle.Rule; rule != solver.Classic {
		s.Name = l.Say(view.Words(rule).Name)
	}
	if !g.Won {
		return s, nil
	}
	if g.IsPoorWin() {
		s.Again = startButton(l.Say("button.again"), g.Kind, setup{Puzzle: g.Puzzle, Solo: g.Solo})
		s.Others = []chat.Button{board.LevelsButton(l)}
		return s, nil
	}
	if larger := oneMoreDisk(g); canBePlayed(larger.Puzzle) {
		s.Next = []chat.Button{startButton(view.Words(g.Puzzle.Rule).PlaySize(l, larger.Puzzle.Disks()), g.Kind, larger)}
	}
	s.Others = otherPuzzles(l, g)
	return s, nil
}

// find returns the channel's game, or the asker's private one there.
func (f *feature) find(r *chat.Request, kind game.Kind) (g game.Game, ok bool) {
	g, err := f.boards.Games.Find(kind, fair.Actor(r))
	return g, err == nil
}
