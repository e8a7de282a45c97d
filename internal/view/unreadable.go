package view

import (
	"slices"

	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/movelist"
	"hanoi/solver"
)

// ExampleFormat shows what the option format takes.
const ExampleFormat = "Move {disk} from {from} to {to}"

// WhyUnreadable says what is wrong where a move list could not be read, and what would work, as part of a sentence.
func WhyUnreadable(l *lang.Language, e *movelist.Error, task judge.Task, options Options) string {
	why := problem(l, e, task, options)
	aboutWording := []movelist.Problem{movelist.NoMoves, movelist.HalfMove, movelist.Unplaced, movelist.NotAMove, movelist.Nonsense, movelist.Scattered}
	switch {
	case !slices.Contains(aboutWording, e.Problem) || task.Format != nil:
		return why
	case options != NoOptions:
		return l.Say("list.giveFormat", lang.Text(why), lang.Text(ExampleFormat))
	case e.Problem == movelist.NoMoves || e.Problem == movelist.HalfMove: // these have an example already
		return why
	default:
		return l.Say("list.writePlainly", lang.Text(why))
	}
}

func problem(l *lang.Language, e *movelist.Error, task judge.Task, options Options) string {
	const mebibyte = 1 << 20
	switch {
	case e.Problem == movelist.UnknownPeg:
		return unknownPeg(l, e, task, options)
	case e.Problem == movelist.UnknownDisk:
		return l.Say("list.disk", lang.Int(movelist.MaxDisks))
	case e.Problem == movelist.Unplaced && e.Value != "":
		return l.Say("list.unplaced", lang.Text(e.Value))
	case e.Problem == movelist.NoOrder && options != NoOptions:
		return l.Say("list.giveNames")
	case e.Problem == movelist.SeveralAnswers && options == ScriptOptions:
		return l.Say("list.answersAsRows")
	case e.Problem == movelist.NoMatch && task.Strict:
		return l.Say("list.notStrictMatch")
	case e.Problem == movelist.TooManyLines:
		return l.Say("list.tooMany", lang.Limit(movelist.MaxLines))
	case e.Problem == movelist.TooVaried:
		return l.Say("list.tooVaried", lang.Limit(movelist.MaxDistinctLines))
	case e.Problem == movelist.LineTooLong:
		return l.Say("list.tooLong", lang.Int(movelist.MaxLine/mebibyte))
	default:
		return l.Say(plainProblems[e.Problem])
	}
}

func unknownPeg(l *lang.Language, e *movelist.Error, task judge.Task, options Options) string {
	pegs := task.LeastPegs()
	lastPeg := lang.Text(solver.Peg(pegs - 1).String())
	switch {
	case task.Names != nil:
		return l.Say("list.notInNames")
	case e.Pegs > 0 && task.Pegs == 0 && options >= CommandOptions:
		return l.Say("list.morePegs", lastPeg, lang.Int(pegs), lang.Int(e.Pegs))
	default:
		return l.Say("list.peg", lastPeg, lang.Int(pegs))
	}
}

var plainProblems = map[movelist.Problem]lang.Key{
	movelist.NoMoves:          "list.noMoves",
	movelist.Empty:            "list.empty",
	movelist.NotUTF8:          "list.notUTF8",
	movelist.ErrorMessage:     "list.error",
	movelist.SourceCode:       "list.code",
	movelist.Drawing:          "list.drawing",
	movelist.PDDL:             "list.pddl",
	movelist.EndlessRecursion: "list.crash",
	movelist.SeveralAnswers:   "list.answers",
	movelist.TwoLists:         "list.twoLists",
	movelist.Unfilled:         "list.unfilled",
	movelist.SpreadOut:        "list.spreadOut",
	movelist.NoAnswer:         "list.noAnswer",
	movelist.HalfMove:         "list.halfMove",
	movelist.Unplaced:         "list.unplacedNumber",
	movelist.NotAMove:         "list.notAMove",
	movelist.Nonsense:         "list.nonsense",
	movelist.Scattered:        "list.scattered",
	movelist.TwoColumns:       "list.twoColumns",
	movelist.Jump:             "list.jump",
	movelist.NoOrder:          "list.noOrder",
	movelist.NotStrict:        "list.notStrict",
	movelist.WrongCount:       "list.wrongCount",
	movelist.NoMatch:          "list.noMatch",
}
