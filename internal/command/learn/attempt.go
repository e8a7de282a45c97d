package learn

import (
	"errors"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/lang"
	"hanoi/internal/render"
	"hanoi/internal/view"
	"hanoi/solver"
)

// An attempt is how far someone is with a lesson's tower.
type attempt struct {
	Lesson number
	Layout layout
	Moves  int // of single disks
	// Asked is how many disks of the chain have been asked about, in the lesson that asks. It is 0 while the learner moves.
	Asked int
}

// The radixes of an attempt's state, and what they leave for its moves.
const (
	layouts   = 81 // of four pieces
	questions = 5
	mostMoves = statesInLesson/layouts/questions - 1
)

// firstAttempt is a lesson's beginning. A scrambled tower begins with a question.
func firstAttempt(n number) attempt {
	a := attempt{Lesson: n, Layout: n.lesson().tower.start}
	if a.tower().isScrambled() {
		a.Asked = 1
	}
	return a
}

func (a attempt) place() place {
	state := (min(a.Moves, mostMoves)*questions+a.Asked)*layouts + int(a.Layout)
	return place{lesson: a.Lesson, state: state}
}

// attemptAt returns the attempt that a tap is on.
func attemptAt(t tap, n number) (attempt, error) {
	if !n.exists() || n.lesson().tower == nil {
		return attempt{}, chat.ErrUnknownButton
	}
	state, err := t.stateOf(n)
	if state == 0 {
		return firstAttempt(n), err
	}
	return attempt{Lesson: n, Layout: layout(state % layouts), Asked: state / layouts % questions, Moves: state / layouts / questions}, nil
}

func (a attempt) tower() *tower           { return a.Lesson.lesson().tower }
func (a attempt) pieces() solver.Position { return a.tower().piecesAt(a.Layout) }
func (a attempt) isWon() bool             { return slices.Equal(a.pieces(), a.tower().puzzle().Goal) }

// moveButton is the payload of a button such as A→B.
type moveButton struct {
	Lesson number
	Move   solver.Move
}

func (b *moveButton) fields() []chat.Field {
	return []chat.Field{chat.Int(&b.Lesson), puzzle.MoveField(&b.Move)}
}

var (
	moveAction = action("tap", (*moveButton).fields)
	hintAction = action("nudge", chat.OneNumber[number])
)

// moveRows highlights the moves that are legal on a board.
func (n number) moveRows(board solver.Board) [][]chat.Button {
	return puzzle.MoveRows(solver.New(1), board, func(m solver.Move) chat.Button {
		return moveAction.Button(view.Arrow(m), moveButton{Lesson: n, Move: m})
	})
}

func pressMove(t tap, b moveButton) (screen, error) {
	if b.Lesson == callsLesson {
		return answerMoment(t, func(now moment) (string, bool) { return now.judgeMove(t.Lang, b.Move) })
	}
	a, err := attemptAt(t, b.Lesson)
	if err != nil {
		return screen{}, err
	}
	l := t.Lang
	if !a.tower().puzzle().Allows(b.Move.From, b.Move.To) {
		return screen{}, chat.ErrUnknownButton
	}
	if a.isWon() {
		return a.showWin(l), nil
	}
	a.Asked = 0
	pieces := a.pieces()
	piece, err := a.tower().puzzle().Play(pieces, b.Move)
	if fault, isIllegal := errors.AsType[*solver.MoveError](err); isIllegal {
		return a.show(l, a.whyNot(l, fault)), nil
	}
	after := attempt{Lesson: a.Lesson, Layout: layoutOf(pieces), Moves: a.Moves + a.tower().cost(piece)}
	if after.isWon() {
		return after.showWin(l), nil
	}
	return after.show(l, after.coach(l, a, piece)), nil
}

func pressHint(t tap, n number) (screen, error) {
	a, err := attemptAt(t, n)
	switch {
	case err != nil:
		return screen{}, err
	case a.isWon():
		return a.showWin(t.Lang), nil
	case a.tower().isScrambled():
		a.Asked = 1
		return a.show(t.Lang, ""), nil
	default:
		return a.show(t.Lang, a.hint(t.Lang)), nil
	}
}

// show draws the board, with a remark next to the buttons.
func (a attempt) show(l *lang.Language, remark string) screen {
	lines := []string{a.Lesson.heading(l), l.Say(a.tower().task), a.board(l)}
	others := []chat.Button{a.Lesson.button(l.Say("button.restart")), contentsButton(l)}
	var rows [][]chat.Button
	if a.Asked > 0 {
		lines = append(lines, a.askWhere(l))
		rows = [][]chat.Button{pegButtons(), others}
	} else {
		hint := hintAction.Button(l.Say("button.hint"), a.Lesson)
		rows = append(a.Lesson.moveRows(a.pieces().Board(solver.MinPegs)), slices.Insert(others, 0, hint))
	}
	reply := chat.Reply{Answer: chat.Update, Text: view.Lines(append(lines, remark)...), Rows: rows}
	return screen{Reply: reply, at: a.place()}
}

func (a attempt) board(l *lang.Language) string {
	pos := a.tower().disksAt(a.pieces())
	score := l.Say("board.moves", lang.Int(a.Moves), lang.Int(a.tower().best()))
	board := pos.Board(solver.MinPegs)
	return view.Lines(view.CodeBlock(render.BoardText(a.tower().puzzle(), board)), score, view.SmallPrint(view.PegList(l, board)))
}

func (a attempt) showWin(l *lang.Language) screen {
	best := a.tower().best()
	cheer := l.Say("won.perfect")
	if a.Moves > best {
		cheer = l.Say("coach.wonLong", lang.Int(a.Moves), lang.Int(best))
	}
	rows := [][]chat.Button{{a.Lesson.nextButton(l).In(chat.Inviting), a.Lesson.button(l.Say("button.again")), contentsButton(l)}}
	if a.tower().isScrambled() {
		rows = append(rows, []chat.Button{board.DailyButton(l)})
	}
	reply := chat.Reply{Answer: chat.Update, Text: view.Lines(a.Lesson.heading(l), a.board(l), cheer, l.Say(a.tower().won)), Rows: rows}
	return screen{Reply: reply, at: a.place(), finishes: a.Lesson}
}
