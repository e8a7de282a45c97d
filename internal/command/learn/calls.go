package learn

import (
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// The lesson in which the learner steps through the calls, and is then shown their tree.

// A trace is how many of the [moments] the learner has answered.
type trace int

func (n trace) isDone() bool   { return int(n) >= len(moments()) }
func (n trace) moment() moment { return moments()[n] }

// returnAction names the call which goes on, by its disks.
var returnAction = action("return", chat.OneNumber[int])

func beginTracing(l *lang.Language) page { return trace(0).page(l, "", "") }

func pressReturn(t tap, disks int) (screen, error) {
	return answerMoment(t, func(now moment) (string, bool) { return now.judgeReturn(t.Lang, disks) })
}

// answerMoment goes on to the next moment if the answer to this one is right.
func answerMoment(t tap, judgeAnswer func(moment) (remark string, isRight bool)) (screen, error) {
	state, err := t.stateOf(callsLesson)
	if err != nil {
		return screen{}, err
	}
	l := t.Lang
	n := trace(state)
	if !n.isDone() {
		remark, isRight := judgeAnswer(n.moment())
		if !isRight {
			return callsLesson.show(l, n.page(l, "", remark)), nil
		}
		if n++; !n.isDone() {
			return callsLesson.show(l, n.page(l, remark, "")), nil
		}
	}
	tree := treePage(t.Request, l.Say("calls.allRight"))
	tree.state = int(n)
	tree.isFinish = true
	return callsLesson.show(l, tree), nil
}

func (m moment) judgeMove(l *lang.Language, guess solver.Move) (remark string, isRight bool) {
	arrow := lang.Text(view.Arrow(guess))
	switch {
	case m.stage == atEnd:
		return l.Say("calls.printsNoMore"), false
	case guess.From != m.printer.From || guess.To != m.printer.To:
		return l.Say("calls.wrong", arrow, lang.Text(l.Say(m.stage.why, callText(m.printer)))), false
	case m.printer.Disks == 1:
		return l.Say("calls.rightSmallest", arrow, callText(m.printer)), true
	default:
		return l.Say("calls.right", arrow), true
	}
}

func (m moment) judgeReturn(l *lang.Language, disks int) (remark string, isRight bool) {
	switch {
	case m.stage != atEnd:
		return l.Say("calls.notEnded"), false
	case disks != m.caller().Disks:
		return l.Say(atEnd.why), false
	case isFirstCall(m.caller(), m.running()):
		return l.Say("calls.backAfterFirst", callText(m.caller())), true
	default:
		return l.Say("calls.backAfterSecond", callText(m.caller())), true
	}
}

// page has a remark above its question, or below.
func (n trace) page(l *lang.Language, above, below string) page {
	now := n.moment()
	program := python().withFunction(judge.RightFunction()).pointingAt(now.stage.number).block()
	var where string
	if now.stage != atEnd {
		where = l.Say("calls.running", view.Roles(now.running()))
	}
	text := view.Lines(program, now.board(l), now.waitingCalls(l), above, now.origin(l), where, l.Say(now.stage.ask), below)

	var others []chat.Button
	for disks := 2; disks <= programDisks; disks++ {
		others = append(others, returnAction.Button(l.Say("button.return", lang.Int(disks)), disks))
	}
	others = append(others, treeAction.Button(l.Say("button.showMe"), struct{}{}))
	noDisks := make(solver.Board, solver.MinPegs) // so that no move is highlighted
	asked := question(text, append(callsLesson.moveRows(noDisks), others)...)
	asked.state = int(n)
	return asked
}

// board shows where the moves that were printed have left the disks.
func (m moment) board(l *lang.Language) string {
	moves := judge.RightFunction().Run(programDisks)[:m.printed]
	board := game.BoardAfter(solver.New(programDisks), moves...)
	if len(moves) == 0 {
		return view.Tower(board)
	}
	return view.Lines(view.Tower(board), l.Say("calls.soFar", lang.Text(view.Arrows(moves, ", "))))
}

func (m moment) waitingCalls(l *lang.Language) string {
	var rows []string
	for i, call := range m.calls {
		doing := lang.Key("calls.waitsForSecond")
		switch {
		case call == m.running() && m.stage == atEnd:
			doing = "calls.hasEnded"
		case call == m.running():
			doing = "calls.isRunning"
		case isFirstCall(call, m.calls[i+1]):
			doing = "calls.waitsForFirst"
		}
		indent := strings.Repeat(" ", i)
		rows = append(rows, indent+view.Call(call), indent+" "+l.Say(doing))
	}
	return view.CodeBlock(view.Lines(rows...))
}

// origin says how a call that has just begun got its pegs. It is empty for any other.
func (m moment) origin(l *lang.Language) string {
	if m.stage != atFirstCall {
		return ""
	}
	sentence := lang.Key("calls.madeSecond")
	if isFirstCall(m.caller(), m.running()) {
		sentence = "calls.madeFirst"
	}
	return l.Say(sentence, callText(m.caller()), callText(m.running()))
}

func callText(call solver.Call) lang.Arg { return lang.Text(view.Call(call)) }
