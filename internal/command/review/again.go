package review

import (
	"context"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/film"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

// These two give a puzzle away, so they work only on a game that is won, or on its review.
var (
	bestAction  = chat.Action[ident.ID]{Name: "best", Fields: chat.OneNumber[ident.ID], Answer: chat.Private}
	againAction = chat.Action[ident.ID]{Name: "again", Fields: chat.OneNumber[ident.ID], Answer: chat.Private, Ordered: true, Personal: true}
)

func afterReview(l *lang.Language, g *game.Game) []chat.Button {
	return []chat.Button{bestAction.Button(l.Say("button.bestSolution"), g.ID), AgainButton(l, g)}
}

// AgainButton leads from a won game, or from its review, to another try at its puzzle.
func AgainButton(l *lang.Language, g *game.Game) chat.Button {
	return againAction.Button(l.Say("button.again"), g.ID)
}

// finished returns a won game or its review, if the asker may look into its solution.
func (f *feature) finished(r *chat.Request, id ident.ID) (game.Game, error) {
	g, err := f.boards.Get(r, id)
	switch {
	case err != nil:
		return g, err
	case !g.Won && g.Kind != game.Review:
		return g, chat.ErrUnknownButton
	default:
		return g, f.boards.Referee.MayReview(r, &g)
	}
}

func (f *feature) pressAgain(ctx context.Context, r *chat.Request, id ident.ID) (chat.Reply, error) {
	g, err := f.finished(r, id)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.open(ctx, r, f.following(ctx, r, game.Again, &g))
}

func (f *feature) againScreen(_ context.Context, _ *chat.Request, audience view.Audience, g *game.Game) (board.Screen, error) {
	l := audience.Lang
	s := board.Screen{
		Name:   view.WithRule(l, l.Say("board.again"), g.Puzzle.Rule),
		Next:   []chat.Button{board.DailyButton(l), f.links.EarlierDays(l)},
		Others: []chat.Button{board.LevelsButton(l)},
	}
	if isOfLevel(g) {
		s.Next = f.links.AfterLevel(l, g)
		s.Others = []chat.Button{board.DailyButton(l)}
	}
	return s, nil
}

// pressBest lists the moves, with a film of them where pictures are shown. A solution that is too long for that comes as a file.
func (f *feature) pressBest(ctx context.Context, r *chat.Request, id ident.ID) (chat.Reply, error) {
	g, err := f.finished(r, id)
	if err != nil {
		return chat.Reply{}, err
	}
	solved, err := puzzle.Solve(ctx, r, g.Puzzle)
	if err != nil {
		return chat.Reply{}, err
	}
	moves := slices.Collect(solved.Solution.Moves())
	caption := r.Lang.Say("review.best", lang.Text(view.Puzzle(r.Lang, g.Puzzle)), lang.Int(len(moves)))
	reply := chat.Reply{Text: view.Lines(caption, view.Arrows(moves, " "))}
	switch {
	case !r.Frontend.Pictures:
	case len(moves) <= film.MaxMoves:
		listed := reply.Text
		if reply, err = film.Reply(ctx, r, caption, g.Puzzle, moves, nil); len(reply.Files) > 0 {
			reply.Text = listed
		}
	default:
		reply.Text = view.Lines(caption, view.Arrows(moves[:film.MaxMoves], " ")+" …")
		start := reply.Text
		file := chat.File{Name: "best.txt", Alt: r.Lang.Say("solve.alt"), Data: []byte(view.Arrows(moves, "\n") + "\n")}
		reply.Attach(r, func(reason string) string { return view.Lines(start, reason) }, file)
	}
	reply.Rows = [][]chat.Button{{AgainButton(r.Lang, &g).In(chat.Inviting)}}
	return reply, err
}
