package view

import (
	"math/big"

	"hanoi/internal/lang"
	"hanoi/internal/movelist"
	"hanoi/solver"
)

// Hint names the first move of a solution, which must have one.
func Hint(l *lang.Language, rest *solver.Solution) string {
	next, _ := rest.Step(big.NewInt(1))
	return l.Say("move.next", lang.Text(Arrow(next.Move)), lang.Int(next.Move.Disk), lang.Big(rest.Len()))
}

// Fault says why a move is illegal, as part of a sentence.
func Fault(l *lang.Language, e *solver.MoveError, rule solver.Rule) string {
	from := lang.Text(e.Move.From.String())
	switch {
	case e.Move.From == e.Move.To:
		return l.Say("fault.samePeg")
	case e.Fault == solver.Forbidden:
		return l.Say(Words(rule).forbids)
	case e.Fault == solver.EmptyPeg:
		return l.Say("fault.empty", from)
	case e.Fault == solver.WrongDisk:
		return l.Say("fault.wrongDisk", from, lang.Int(e.Top), lang.Int(e.Move.Disk))
	case e.Fault == solver.WrongColour && e.Shows == solver.Blue:
		return l.Say("fault.redOnBlue", lang.Int(e.Top), lang.Int(e.Onto))
	case e.Fault == solver.WrongColour:
		return l.Say("fault.blueOnRed", lang.Int(e.Top), lang.Int(e.Onto))
	default:
		return l.Say("fault.tooLarge", lang.Int(e.Top), lang.Int(e.Onto))
	}
}

// Expected says what a move list should have had where it could not be read, as part of
// a sentence. Unless the number of pegs is fixed, it may suggest asking for more.
func Expected(l *lang.Language, e *movelist.Error, pegs int, pegsAreFixed bool) string {
	const mebibyte = 1 << 20
	switch e.Problem {
	case movelist.UnknownPeg:
		lastPeg := lang.Text(solver.Peg(pegs - 1).String())
		if e.Pegs > 0 && !pegsAreFixed {
			return l.Say("list.morePegs", lastPeg, lang.Int(pegs), lang.Int(e.Pegs))
		}
		return l.Say("list.peg", lastPeg, lang.Int(pegs))
	case movelist.UnknownDisk:
		return l.Say("list.disk", lang.Int(movelist.MaxDisks))
	case movelist.TooManyLines:
		return l.Say("list.tooMany", lang.Limit(movelist.MaxLines))
	case movelist.TooVaried:
		return l.Say("list.tooVaried", lang.Limit(movelist.MaxDistinctLines))
	case movelist.LineTooLong:
		return l.Say("list.tooLong", lang.Int(movelist.MaxLine/mebibyte))
	default:
		return l.Say(plainProblems[e.Problem])
	}
}

var plainProblems = map[movelist.Problem]lang.Key{
	movelist.NoMoves:          "list.noMoves",
	movelist.Empty:            "list.empty",
	movelist.SourceCode:       "list.code",
	movelist.Drawing:          "list.drawing",
	movelist.PDDL:             "list.pddl",
	movelist.HalfMove:         "list.halfMove",
	movelist.EndlessRecursion: "list.crash",
	movelist.SeveralAnswers:   "list.answers",
	movelist.NoAnswer:         "list.noAnswer",
	movelist.NotStrict:        "list.notStrict",
	movelist.Jump:             "list.jump",
}
