package solve

import (
	"context"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/film"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/solver"
)

var animatePuzzle = puzzle.ToSolve(notation.MaxDisks)

func (f *feature) animate(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	s, err := animatePuzzle.Solve(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.referee.Answer(r, s.Puzzle, func(fair.Terms) (chat.Reply, error) { return animation(ctx, r, s) })
}

var animateAction = chat.Action[solver.Puzzle]{Name: "animate", Fields: onlyPuzzle}

func (f *feature) pressAnimate(ctx context.Context, r *chat.Request, p solver.Puzzle) (chat.Reply, error) {
	s, err := puzzle.Solve(ctx, r, p)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.referee.Answer(r, s.Puzzle, func(fair.Terms) (chat.Reply, error) { return animation(ctx, r, s) })
}

func animation(ctx context.Context, r *chat.Request, s puzzle.Solved) (chat.Reply, error) {
	if !s.HasAtMost(film.MaxMoves) {
		return chat.Reply{}, chat.Refuse("bad.animate", lang.Int(film.MaxMoves), lang.Big(s.Solution.Len()))
	}
	return film.Reply(ctx, r, headline(r.Lang, s), s.Puzzle, slices.Collect(s.Solution.Moves()), nil)
}
