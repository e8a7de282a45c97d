package learn

import (
	"strconv"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// The lesson in which the learner reasons from any position to its best move, one disk at a time.

// scrambled has a disk that is where it must be, and a best move that does not look like progress.
var scrambled = solver.Position{spare, goal, spare, start}

// ScrambleButton returns a button that opens the lesson in a message of its own.
func ScrambleButton(l *lang.Language) chat.Button {
	lesson := chat.Shortcut{Command: "learn", Options: lessonOption.Name + "=" + strconv.Itoa(int(scrambleLesson))}
	return lesson.Button(l.Say("button.howToSolve"))
}

// pegAction says where a disk must be.
var pegAction = action("peg", chat.OneNumber[int])

func pegButtons() (pegs []chat.Button) {
	for peg := range solver.Peg(solver.MinPegs) {
		pegs = append(pegs, pegAction.Button(peg.String(), int(peg)))
	}
	return pegs
}

func (a attempt) chain() []view.Need { return view.Chain(a.pieces(), goal) }

// askWhere shows the part of the chain that has been answered, and asks about the next disk.
func (a attempt) askWhere(l *lang.Language) string {
	chain := a.chain()
	known := chain[:a.Asked-1]
	ask := lang.Key("where.askNext")
	if len(known) == 0 {
		ask = "where.askLargest"
	}
	return view.Lines(knownNeeds(l, known), l.Say(ask, lang.Int(chain[len(known)].Disk)))
}

func knownNeeds(l *lang.Language, known []view.Need) string {
	var lines []string
	for _, need := range known {
		sentence := lang.Key("where.mustMove")
		if need.On == need.Wants {
			sentence = "idea.already"
		}
		lines = append(lines, l.Say(sentence, lang.Int(need.Disk), lang.Text(need.Wants.String()), lang.Text(need.On.String())))
	}
	return view.Lines(lines...)
}

func pressPeg(t tap, peg int) (screen, error) {
	a, err := attemptAt(t, scrambleLesson)
	if err != nil {
		return screen{}, err
	}
	l := t.Lang
	chain := a.chain()
	switch {
	case a.Asked > len(chain) || peg >= solver.MinPegs:
		return screen{}, chat.ErrUnknownButton
	case a.isWon():
		return a.showWin(l), nil
	case a.Asked == 0: // a tap too many
		return a.show(l, ""), nil
	}
	known := chain[:a.Asked-1]
	need := chain[len(known)]
	switch {
	case solver.Peg(peg) != need.Wants:
		return a.show(l, l.Say("where.wrong", lang.Text(solver.Peg(peg).String()), whyThere(l, known))), nil
	case a.Asked < len(chain):
		a.Asked++
		return a.show(l, ""), nil
	default:
		a.Asked = 0
		return a.show(l, view.Lines(knownNeeds(l, chain), l.Say("where.canMove", lang.Int(need.Disk)))), nil
	}
}

// whyThere gives the reason for the need that comes after the known ones.
func whyThere(l *lang.Language, known []view.Need) lang.Arg {
	if len(known) == 0 {
		return lang.Text(l.Say("where.whyGoal"))
	}
	larger := known[len(known)-1]
	why := lang.Key("where.whyAside")
	if larger.On == larger.Wants {
		why = "where.whyOnTop"
	}
	return lang.Text(l.Say(why, lang.Int(larger.Disk), lang.Text(larger.Wants.String()), lang.Text(larger.On.String())))
}
