package command

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/internal/render"
	"hanoi/solver"
)

const maxMessage = 2000 // characters

func fits(text string) bool { return utf8.RuneCountInString(text) <= maxMessage }

// lines joins those that are not empty.
func lines(parts ...string) string {
	var b strings.Builder
	for _, part := range parts {
		if part != "" && b.Len() > 0 {
			b.WriteByte('\n')
		}
		b.WriteString(part)
	}
	return b.String()
}

func codeBlock(text string) string { return "```\n" + strings.TrimSuffix(text, "\n") + "\n```" }

func arrow(m solver.Move) string { return m.From.String() + "→" + m.To.String() }

// grouped writes a limit as 1,000. Results have no commas, so that they can be copied.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// clock writes 0:42.5 or 1:02:03.
func clock(d time.Duration) string {
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", d/time.Hour, d/time.Minute%60, d/time.Second%60)
	}
	return fmt.Sprintf("%d:%02d.%d", d/time.Minute, d/time.Second%60, d/(time.Second/10)%10)
}

func (c *call) button(key, action string, numbers ...string) Button {
	return Button{Label: c.say(key), ID: writeID(action, numbers...)}
}

// in returns the call as it speaks another language.
func (c *call) in(locale string) *call {
	other := *c
	other.Lang = lang.For(locale)
	return &other
}

func (c *call) mention(user game.ID) string {
	switch {
	case c.Way != Discord:
		return c.say("board.you")
	case user == 0:
		return c.say("board.someone")
	default:
		return "<@" + strconv.FormatInt(int64(user), 10) + ">"
	}
}

// describe names a puzzle: "5 disks, from A to C", and its pegs and rule unless they are the usual ones.
func (c *call) describe(p solver.Puzzle, more ...string) string {
	parts := append([]string{c.say("puzzle.disks", strconv.Itoa(p.Disks()))}, more...)
	if p.Pegs != 3 {
		parts = append(parts, c.say("puzzle.pegs", strconv.Itoa(p.Pegs)))
	}
	if p.Rule != solver.Classic {
		parts = append(parts, c.say("puzzle."+p.Rule.String()))
	}
	return strings.Join(append(parts, c.say("puzzle.route", place(p.Start, p.Pegs), place(p.Goal, p.Pegs))), ", ")
}

// place writes a position inside a sentence, in a form that can be typed back.
func place(pos solver.Position, pegs int) string {
	if pos.IsTower() {
		return pos[0].String()
	}
	stacks := make([]string, pegs)
	for peg := range stacks {
		stacks[peg] = solver.Peg(peg).String() + fmt.Sprint(pos.Stack(solver.Peg(peg)))
	}
	return "`" + strings.Join(stacks, " ") + "`"
}

func (c *call) headline(p solver.Puzzle, s *solver.Solution, count string) string {
	if s.Proven() {
		return c.say("puzzle.fewest", c.describe(p), count)
	}
	return c.say("puzzle.bestKnown", c.describe(p), count)
}

func (c *call) pegList(pos solver.Position, pegs int) string {
	return notation.PegList(pos, pegs, c.say("puzzle.empty"))
}

// drawing shows a position. Past ten disks the peg list stands alone.
func (c *call) drawing(pos solver.Position, pegs int) string {
	if len(pos) > render.MaxTextDisks {
		return c.pegList(pos, pegs)
	}
	return lines(codeBlock(render.Text(pos, pegs)), c.pegList(pos, pegs))
}

// advice names the first move of a solution that has one.
func (c *call) advice(rest *solver.Solution) string {
	next, _ := rest.Step(big.NewInt(1))
	return c.say("move.next", arrow(next.Move), strconv.Itoa(next.Move.Disk), rest.Len().String())
}

func (c *call) fault(e *solver.MoveError, rule solver.Rule) string {
	switch m := e.Move; {
	case m.From == m.To:
		return c.say("fault.samePeg")
	case e.Fault == solver.Forbidden:
		return c.say("fault." + rule.String())
	case e.Fault == solver.EmptyPeg:
		return c.say("fault.empty", m.From.String())
	case e.Fault == solver.WrongDisk:
		return c.say("fault.wrongDisk", m.From.String(), strconv.Itoa(e.Top), strconv.Itoa(m.Disk))
	default:
		return c.say("fault.tooLarge", strconv.Itoa(e.Top), strconv.Itoa(e.Onto))
	}
}

// expected says what a move list should have had where it could not be read.
func (c *call) expected(e *notation.ListError, pegs int) string {
	last := solver.Peg(pegs - 1).String()
	switch e.Problem {
	case notation.HalfMove:
		return c.say("list.halfMove")
	case notation.UnknownPeg:
		if e.Pegs > 0 {
			return c.say("list.morePegs", last, strconv.Itoa(pegs), strconv.Itoa(e.Pegs))
		}
		return c.say("list.peg", last, strconv.Itoa(pegs))
	case notation.UnknownDisk:
		return c.say("list.disk", strconv.Itoa(notation.MaxDisks))
	case notation.TooManyMoves:
		return c.say("list.tooMany", grouped(notation.MaxMoves))
	case notation.LineTooLong:
		return c.say("list.tooLong", strconv.Itoa(notation.MaxLine>>20))
	case notation.TooDeep:
		return c.say("list.tooDeep")
	default:
		return c.say("list.noMoves")
	}
}

// attach gives reply its file where that is possible. Otherwise the reply's text
// becomes what instead makes of the reason.
func (c *call) attach(reply Reply, file File, instead func(reason string) string) Reply {
	file.Instead = instead(c.say("file.tooLarge"))
	if len(file.Data) > c.Upload {
		reply.Text = instead(c.unattachable())
	} else {
		reply.File = &file
	}
	return reply
}

func (c *call) unattachable() string {
	if c.Upload == 0 {
		return c.say("file.forbidden")
	}
	return c.say("file.tooLarge")
}
