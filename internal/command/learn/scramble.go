package learn

import (
	"context"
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

// pegButton is the payload of a button that says where a disk must be.
type pegButton struct {
	attempt
	Answered int // how many needs of the chain come before this disk's
	Peg      int
}

func (b *pegButton) fields() []chat.Field {
	return append(b.attempt.fields(), chat.Int(&b.Answered), chat.Int(&b.Peg))
}

var pegAction = chat.Action[pegButton]{Name: "where", Fields: (*pegButton).fields, Answer: chat.Update}

func (a attempt) chain() []view.Need { return view.Chain(a.pieces(), goal) }

// askWhere shows the part of the chain that has been answered, and asks about the next disk.
func (a attempt) askWhere(l *lang.Language, answered int, remark string) chat.Reply {
	chain := a.chain()
	lines := []string{a.Lesson.heading(l), l.Say(a.tower().task), a.board(l)}
	lines = append(lines, knownNeeds(l, chain[:answered]))
	disk := lang.Int(chain[answered].Disk)
	if answered == 0 {
		lines = append(lines, l.Say("where.askLargest", disk))
	} else {
		lines = append(lines, l.Say("where.askNext", disk))
	}
	var pegs []chat.Button
	for peg := range solver.Peg(solver.MinPegs) {
		pegs = append(pegs, pegAction.Button(peg.String(), pegButton{attempt: a, Answered: answered, Peg: int(peg)}))
	}
	rows := [][]chat.Button{pegs, {a.Lesson.button(l.Say("button.restart")), contentsButton(l)}}
	return chat.Reply{Answer: chat.Update, Text: view.Lines(append(lines, remark)...), Rows: rows}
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

func pressPeg(_ context.Context, r *chat.Request, b pegButton) (chat.Reply, error) {
	isInThisLesson := b.Lesson == scrambleLesson && b.isUnderWay()
	if !isInThisLesson {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	chain := b.chain()
	if b.Answered >= len(chain) || b.Peg >= solver.MinPegs {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	l := r.Lang
	known := chain[:b.Answered]
	need := chain[b.Answered]
	switch {
	case solver.Peg(b.Peg) != need.Wants:
		return b.askWhere(l, b.Answered, l.Say("where.wrong", lang.Text(solver.Peg(b.Peg).String()), whyThere(l, known))), nil
	case b.Answered < len(chain)-1:
		return b.askWhere(l, b.Answered+1, ""), nil
	default:
		return b.show(l, view.Lines(knownNeeds(l, chain), l.Say("where.canMove", lang.Int(need.Disk)))), nil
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
