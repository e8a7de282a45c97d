// Package review is what follows a win that was not the shortest: its wasted moves as a quiz, the best solution, and another try.
package review

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/game"
	"hanoi/internal/lang"
)

// Links are the buttons that lead to other features.
type Links struct {
	AfterLevel  func(l *lang.Language, g *game.Game) []chat.Button // the first opens the next level
	EarlierDays func(l *lang.Language) chat.Button
}

type feature struct {
	boards *board.Boards
	links  Links
}

// New adds the two kinds to the boards, and returns the feature. No command brings either back.
func New(boards *board.Boards, links Links) chat.Feature {
	f := &feature{boards: boards, links: links}
	boards.Add(game.Review, board.Kind{Screen: f.reviewScreen, Answer: f.tryMove})
	boards.Add(game.Again, board.Kind{Screen: f.againScreen})
	return boards.Feature(nil,
		reviewAction.Bind(f.pressReview),
		showMeAction.Bind(f.pressShowMe),
		nextMistakeAction.Bind(f.pressNextMistake),
		bestAction.Bind(f.pressBest),
		againAction.Bind(f.pressAgain),
	)
}

// following returns a game of the asker's with the puzzle of another.
func (f *feature) following(ctx context.Context, r *chat.Request, kind game.Kind, other *game.Game) game.Game {
	g := f.boards.NewGame(ctx, r, kind)
	g.Puzzle = other.Puzzle
	g.Best = other.Best
	g.Level = other.Level
	return g
}

// open starts a game in place of the asker's last one of its kind, unless a double tap has just started it.
func (f *feature) open(ctx context.Context, r *chat.Request, g game.Game) (chat.Reply, error) {
	return f.boards.Open(ctx, r, g, func(last *game.Game) bool {
		return board.IsOpenedTwice(r, last) && last.Puzzle.Equal(g.Puzzle) && last.Reviewed == g.Reviewed
	})
}

func isOfLevel(g *game.Game) bool { return g.Level != game.Level{} }
