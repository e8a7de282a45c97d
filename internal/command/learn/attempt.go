package learn

import (
	"context"
	"errors"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// An attempt is how far someone is with a lesson's tower. It is also the payload of Hint.
type attempt struct {
	Lesson number
	Layout layout
	Moves  int // of single disks
}

func (a *attempt) fields() []chat.Field {
	return []chat.Field{chat.Int(&a.Lesson), chat.Int(&a.Layout), chat.Int(&a.Moves)}
}

func (a attempt) tower() *tower           { return a.Lesson.lesson().tower }
func (a attempt) pieces() solver.Position { return a.tower().piecesAt(a.Layout) }
func (a attempt) isWon() bool             { return slices.Equal(a.pieces(), a.tower().puzzle().Goal) }

// isUnderWay reports whether a button can have carried the attempt.
func (a attempt) isUnderWay() bool {
	return a.Lesson.exists() && a.tower() != nil && !a.isWon()
}

// carryButton is the payload of a button such as A→B.
type carryButton struct {
	attempt
	Move solver.Move
}

func (b *carryButton) fields() []chat.Field {
	return append(b.attempt.fields(), puzzle.MoveField(&b.Move))
}

var (
	carryAction = chat.Action[carryButton]{Name: "carry", Fields: (*carryButton).fields, Answer: chat.Update}
	hintAction  = chat.Action[attempt]{Name: "coach", Fields: (*attempt).fields, Answer: chat.Update}
)

func pressCarry(_ context.Context, r *chat.Request, b carryButton) (chat.Reply, error) {
	if !b.isUnderWay() || !b.tower().puzzle().Allows(b.Move.From, b.Move.To) {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	pieces := b.pieces()
	piece, err := b.tower().puzzle().Play(pieces, b.Move)
	if fault, isIllegal := errors.AsType[*solver.MoveError](err); isIllegal {
		return b.show(r.Lang, b.whyNot(r.Lang, fault)), nil
	}
	after := attempt{Lesson: b.Lesson, Layout: layoutOf(pieces), Moves: b.Moves + b.tower().cost(piece)}
	if after.isWon() {
		return after.showWin(r.Lang), nil
	}
	return after.show(r.Lang, after.coach(r.Lang, b.attempt, piece)), nil
}

func pressHint(_ context.Context, r *chat.Request, a attempt) (chat.Reply, error) {
	if !a.isUnderWay() {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	if a.tower().isScrambled() {
		return a.askWhere(r.Lang, 0, ""), nil
	}
	return a.show(r.Lang, a.hint(r.Lang)), nil
}

func (a attempt) begin(l *lang.Language) chat.Reply {
	if a.tower().isScrambled() {
		return a.askWhere(l, 0, "")
	}
	return a.show(l, "")
}

// show draws the board, with a remark next to the buttons.
func (a attempt) show(l *lang.Language, remark string) chat.Reply {
	rows := puzzle.MoveRows(a.tower().puzzle(), a.pieces().Board(solver.MinPegs), func(m solver.Move) chat.Button {
		return carryAction.Button(view.Arrow(m), carryButton{attempt: a, Move: m})
	})
	rows = append(rows, []chat.Button{
		hintAction.Button(l.Say("button.hint"), a),
		a.Lesson.button(l.Say("button.restart")),
		contentsButton(l),
	})
	text := view.Lines(a.Lesson.heading(l), l.Say(a.tower().task), a.board(l), remark)
	return chat.Reply{Answer: chat.Update, Text: text, Rows: rows}
}

func (a attempt) board(l *lang.Language) string {
	pos := a.tower().disksAt(a.pieces())
	score := l.Say("board.moves", lang.Int(a.Moves), lang.Int(a.tower().best()))
	board := pos.Board(solver.MinPegs)
	return view.Lines(view.Tower(board), score, view.PegList(l, board))
}

func (a attempt) showWin(l *lang.Language) chat.Reply {
	best := a.tower().best()
	cheer := l.Say("won.perfect")
	if a.Moves > best {
		cheer = l.Say("coach.wonLong", lang.Int(a.Moves), lang.Int(best))
	}
	return chat.Reply{
		Answer: chat.Update,
		Text:   view.Lines(a.Lesson.heading(l), a.board(l), cheer, l.Say(a.tower().won)),
		Rows:   a.waysOn(l),
	}
}

func (a attempt) waysOn(l *lang.Language) [][]chat.Button {
	again := a.Lesson.button(l.Say("button.again"))
	if next := a.Lesson + 1; next.exists() {
		return [][]chat.Button{{next.button(l.Say("button.next")).In(chat.Inviting), again, contentsButton(l)}}
	}
	daily := chat.Shortcut{Command: "daily"}.Button(l.Say("button.daily"))
	return [][]chat.Button{{daily.In(chat.Inviting), again, contentsButton(l)}, {checkButton(l)}}
}
