package review

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// A review is a private game that goes from one mistake of a won game to the next.

// The name "review" was released for the replay of a private game.
var reviewAction = chat.Action[ident.ID]{Name: "waste", Fields: chat.OneNumber[ident.ID], Answer: chat.Private, Ordered: true, Personal: true}

// Button leads from a win to its review.
func Button(l *lang.Language, won *game.Game) chat.Button {
	return reviewAction.Button(l.Say("button.review"), won.ID)
}

func (f *feature) pressReview(ctx context.Context, r *chat.Request, id ident.ID) (chat.Reply, error) {
	won, err := f.finished(r, id)
	if err != nil {
		return chat.Reply{}, err
	}
	if !won.Won || won.Made() == won.Best {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	if won.History.Len == won.Best { // undone moves are not kept
		return chat.Reply{Answer: chat.Private, Text: r.Lang.Say("review.onlyUndone"), Rows: [][]chat.Button{afterReview(r.Lang, &won)}}, nil
	}
	review := f.following(ctx, r, game.Review, &won)
	review.Reviewed = won.History
	var setbacks []int
	if err := analyse(ctx, r, &review, func() { setbacks = game.Setbacks(review.Puzzle, review.Reviewed) }); err != nil {
		return chat.Reply{}, err
	}
	review.ShowMistake(fair.Actor(r), game.CostliestMistakes(setbacks)[0].First)
	return f.open(ctx, r, review)
}

// analyse does work that solves every position of a reviewed game. A long game comes out of the asker's budget.
func analyse(ctx context.Context, r *chat.Request, review *game.Game, work func()) error {
	const longestFree = 500
	if review.Reviewed.Len > longestFree {
		return puzzle.SearchATable(ctx, r, work)
	}
	return puzzle.Search(ctx, r, review.Puzzle, work)
}

// lookInto works out what a review's board says.
func lookInto(ctx context.Context, r *chat.Request, review *game.Game) (view.Mistake, error) {
	m := view.Mistake{Before: review.ReviewedFrom(review.Mistake)}
	var setbacks []int
	var err error
	refused := analyse(ctx, r, review, func() {
		setbacks = game.Setbacks(review.Puzzle, review.Reviewed)
		m.Best, err = game.Solve(m.Before)
	})
	m.Mistake = game.MistakeAt(setbacks, review.Mistake)
	for _, later := range slices.Backward(game.CostliestMistakes(setbacks)) {
		if later.First > m.First {
			m.Next = later.First
		}
	}
	return m, cmp.Or(refused, err)
}

// mistakeButton is the payload of a button that acts on one mistake, so that a double tap acts once.
type mistakeButton struct {
	board.Button
	Mistake int
}

func (b *mistakeButton) fields() []chat.Field {
	return append(b.Fields(), chat.Int(&b.Mistake))
}

var (
	showMeAction      = board.Action("better", (*mistakeButton).fields)
	nextMistakeAction = board.Action("mistake", (*mistakeButton).fields)
)

func (f *feature) reviewScreen(ctx context.Context, r *chat.Request, audience view.Audience, review *game.Game) (board.Screen, error) {
	l := audience.Lang
	m, err := lookInto(ctx, r, review)
	if err != nil {
		return board.Screen{}, err
	}
	return board.Screen{
		Name:       view.WithRule(l, l.Say("board.review"), review.Puzzle.Rule),
		Remark:     view.Review(l, review, m),
		HasNoMoves: review.HasFoundBetter(),
		Controls:   f.reviewButtons(l, review, m),
	}, nil
}

// reviewButtons is the row under a review's moves.
func (f *feature) reviewButtons(l *lang.Language, review *game.Game, m view.Mistake) []chat.Button {
	payload := mistakeButton{Button: board.ButtonOf(review), Mistake: review.Mistake}
	var first chat.Button
	switch {
	case !review.HasFoundBetter():
		first = showMeAction.Button(l.Say("button.showMe"), payload)
	case m.Next != 0:
		first = nextMistakeAction.Button(l.Say("button.next"), payload).In(chat.Inviting)
	case isOfLevel(review):
		first = f.links.AfterLevel(l, review)[0].In(chat.Inviting)
	default:
		first = board.LevelsButton(l)
	}
	return append([]chat.Button{first}, afterReview(l, review)...)
}

// onMistake makes a change, unless the review has gone on from that mistake or has had its better move.
func onMistake(mistake int, apply func(*game.Game)) board.Change {
	return func(g *game.Game) error {
		if g.Kind != game.Review || g.Mistake != mistake || g.HasFoundBetter() {
			return board.ErrUnchanged
		}
		apply(g)
		return nil
	}
}

// tryMove plays a move in a review if it is a best one. Otherwise it says what that would cost.
func (f *feature) tryMove(ctx context.Context, r *chat.Request, b board.Button, review *game.Game, m solver.Move) (chat.Reply, error) {
	if review.HasFoundBetter() {
		return f.boards.OnBoard(ctx, r, b, board.OnlyLook, f.boards.Redraw)
	}
	if !review.Puzzle.Allows(m.From, m.To) {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	if err := f.boards.Referee.MayReview(r, review); err != nil {
		return chat.Reply{}, err
	}
	_, err := review.Puzzle.Rule.Play(review.Board(), m)
	if fault, isIllegal := errors.AsType[*solver.MoveError](err); isIllegal {
		return chat.Reply{}, board.RefuseMove(r.Lang, fault, review.Puzzle.Rule, review.Board())
	}
	var cost int
	if err := puzzle.Search(ctx, r, review.Puzzle, func() { cost = game.Cost(review.Rest(), m) }); err != nil {
		return chat.Reply{}, err
	}
	if cost == 0 {
		return f.boards.OnBoard(ctx, r, b, onMistake(review.Mistake, func(g *game.Game) { g.PlayBetter(fair.Actor(r), m) }), f.boards.Redraw)
	}
	reply, err := f.boards.OnBoard(ctx, r, b, board.OnlyLook, f.boards.Redraw)
	reply.Introduce(board.Players(r, review).Lang.Say("review.wrong", lang.Text(view.Arrow(m)), lang.Int(cost)))
	return reply, err
}

// presentMistake returns the one that a button's review is at now.
func (f *feature) presentMistake(ctx context.Context, r *chat.Request, b mistakeButton) (view.Mistake, error) {
	review, err := f.finished(r, b.Game)
	if err != nil {
		return view.Mistake{}, err
	}
	if review.Kind != game.Review || b.Mistake >= review.Reviewed.Len {
		return view.Mistake{}, chat.ErrUnknownButton
	}
	return lookInto(ctx, r, &review)
}

func (f *feature) pressShowMe(ctx context.Context, r *chat.Request, b mistakeButton) (chat.Reply, error) {
	m, err := f.presentMistake(ctx, r, b)
	if err != nil {
		return chat.Reply{}, err
	}
	if isOfAnotherMistake := b.Mistake != m.First; isOfAnotherMistake {
		return f.boards.OnBoard(ctx, r, b.Button, board.OnlyLook, f.boards.Redraw)
	}
	best, _ := m.Best.Step(big.NewInt(1)) // the game was not won yet
	show := func(g *game.Game) {
		g.PlayBetter(fair.Actor(r), best.Move)
		g.Hinted = true
	}
	return f.boards.OnBoard(ctx, r, b.Button, onMistake(b.Mistake, show), f.boards.Redraw)
}

func (f *feature) pressNextMistake(ctx context.Context, r *chat.Request, b mistakeButton) (chat.Reply, error) {
	m, err := f.presentMistake(ctx, r, b)
	if err != nil {
		return chat.Reply{}, err
	}
	goOn := func(g *game.Game) error {
		if g.Mistake != b.Mistake || m.First != b.Mistake || m.Next == 0 {
			return board.ErrUnchanged
		}
		g.ShowMistake(fair.Actor(r), m.Next)
		return nil
	}
	return f.boards.OnBoard(ctx, r, b.Button, goOn, f.boards.Redraw)
}
