package board

import (
	"context"
	"errors"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/movelist"
	"hanoi/internal/view"
	"hanoi/solver"
)

var (
	// These two change nothing. They take no turn, since a form cannot be opened after a wait.
	typeAction       = chat.Action[Button]{Name: "type", Fields: (*Button).Fields, Answer: chat.Update}
	typeAnywayAction = chat.Action[Button]{Name: "typeanyway", Fields: (*Button).Fields, Answer: chat.Update}
	typeFormAction   = Action("typed", (*Button).Fields)
)

// pressType opens the form, or first warns a player who has a ranking to lose.
func (all *Boards) pressType(ctx context.Context, r *chat.Request, b Button) (chat.Reply, error) {
	if g, err := all.Get(r, b.Game); err == nil && all.hasRankingToLose(r, &g) {
		return all.OnBoard(ctx, r, b, OnlyLook, all.warnOfTyping)
	}
	return all.askForMoves(ctx, r, b)
}

// warnOfTyping is shown on the board itself, so that the form which follows changes that board.
func (all *Boards) warnOfTyping(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	l := Players(r, g).Lang
	reply, err := all.Redraw(ctx, r, g)
	reply.Introduce(l.Say("daily.typeWarning"))
	anyway := typeAnywayAction.Button(l.Say("button.typeAnyway"), ButtonOf(g)).In(chat.Dangerous)
	reply.Rows = [][]chat.Button{{backAction.Button(l.Say("button.back"), ButtonOf(g)), anyway}}
	return reply, err
}

// askForMoves opens the form, unless the pressed board is out of date.
func (all *Boards) askForMoves(_ context.Context, r *chat.Request, b Button) (chat.Reply, error) {
	g, err := all.Get(r, b.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	if b.Posting < g.Posting {
		return all.retire(r, &g), nil
	}
	box := chat.Box{Label: r.Lang.Say("move.formLabel"), Long: true}
	form := chat.Form{ID: typeFormAction.ID(b), Title: r.Lang.Say("move.formTitle"), Box: box}
	if limit := r.Frontend.MaxTyped; limit > 0 {
		form.Advice = r.Lang.Say("move.formLimit", lang.Limit(limit))
	}
	return chat.Reply{Form: &form}, nil
}

func (all *Boards) submitMoves(ctx context.Context, r *chat.Request, b Button) (chat.Reply, error) {
	g, err := all.Get(r, b.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	if r.Frontend.FillsABox(r.Press.Typed) {
		return chat.Reply{}, chat.Refuse("move.cut", lang.Limit(r.Frontend.MaxTyped))
	}
	return all.OnBoard(ctx, r, b, typedMoves(r, r.Press.Typed, g.Puzzle), all.Redraw)
}

// Move makes the moves of a typed command, and posts the board again. A quiz takes one move, as its answer.
func (all *Boards) Move(ctx context.Context, r *chat.Request, g *game.Game, text string) (chat.Reply, error) {
	answer := all.kinds[g.Kind].Answer
	if answer == nil {
		return all.Repost(ctx, r, g.ID, typedMoves(r, text, g.Puzzle))
	}
	list, err := readOrRefuse(r.Lang, text, g.Puzzle)
	if err != nil {
		return chat.Reply{}, err
	}
	if list.Len != 1 {
		return chat.Reply{}, game.ErrInReview
	}
	moves, err := tryOut(r.Lang, g, list)
	if err != nil {
		return chat.Reply{}, err
	}
	return answer(ctx, r, ButtonOf(g), g, moves[0])
}

// typedMoves returns the change that makes all of the moves in a text, or none. It reads the text at once, before the games are locked.
func typedMoves(r *chat.Request, text string, p solver.Puzzle) Change {
	list, unreadable := readOrRefuse(r.Lang, text, p)
	return func(g *game.Game) error {
		if err := g.MayPlay(fair.Actor(r)); err != nil {
			return err
		}
		if unreadable != nil {
			return unreadable
		}
		moves, err := tryOut(r.Lang, g, list)
		if err != nil {
			return err
		}
		return g.Play(fair.Actor(r), moves...)
	}
}

func readOrRefuse(l *lang.Language, text string, p solver.Puzzle) (*movelist.List, error) {
	hints := movelist.Hints{Pegs: p.Pegs, HasColours: p.Rule.HasColours()}
	list, err := readTyped(text, hints)
	problem, isUnreadable := errors.AsType[*movelist.Error](err)
	switch {
	case isUnreadable:
		return nil, chat.Refuse("move.unreadable", lang.Text(view.WhyUnreadable(l, problem, judge.Task{Pegs: hints.Pegs}, view.NoOptions)))
	case err != nil:
		return nil, err
	case len(list.OtherLists) > 0:
		return nil, chat.Refuse("move.several")
	case len(list.Skipped) > 0:
		return nil, chat.Refuse("move.skipped", lang.Int(list.Skipped[0]))
	default:
		return list, nil
	}
}

// readTyped returns a list whose first reading is whole, and says which pegs it means.
// What was typed must not mean one thing or another depending on the board, so legality has no say.
func readTyped(text string, hints movelist.Hints) (*movelist.List, error) {
	list, err := movelist.Read(strings.NewReader(text), hints)
	switch {
	case err != nil:
		return nil, err
	case list.UnlessIllegal != nil:
		return nil, list.UnlessIllegal
	case list.Readings[0].Pegs > hints.Pegs || list.Readings[0].StartName != "" || list.Readings[0].GoalName != "":
		return nil, &movelist.Error{Problem: movelist.UnknownPeg}
	default:
		return list, nil
	}
}

// tryOut returns a list's moves, or refuses the first that cannot be made.
func tryOut(l *lang.Language, g *game.Game, list *movelist.List) ([]solver.Move, error) {
	var moves []solver.Move
	board := g.Board()
	rule := g.Puzzle.Rule
	for written := range list.Readings[0].Moves {
		m, err := judge.Play(rule, board, written)
		moves = append(moves, m)
		number := lang.Int(len(moves))
		fault, illegal := errors.AsType[*solver.MoveError](err)
		switch {
		case m.From == movelist.Anywhere:
			return nil, chat.Refuse("move.unreadable", lang.Text(l.Say("list.halfMove")))
		case illegal && list.Len == 1:
			return nil, RefuseMove(l, fault, rule, board)
		case illegal:
			why := lang.Text(view.Fault(l, fault, rule))
			return nil, chat.Refuse("move.illegalAt", number, lang.Text(view.Arrow(m)), why, legalMoves(rule, board))
		case len(moves) < list.Len && g.Puzzle.IsSolvedBy(board):
			return nil, chat.Refuse("move.pastWin", number)
		}
	}
	return moves, nil
}
