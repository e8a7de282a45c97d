package view

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/internal/render"
	"hanoi/solver"
)

// An Audience is who reads about games.
type Audience struct {
	Lang   *lang.Language
	Shared bool // there are several people, with mentions and rankings; else the only player is "you"
}

// Mention names a person.
func (a Audience) Mention(user ident.ID) lang.Arg {
	switch {
	case !a.Shared:
		return lang.Text(a.Lang.Say("board.you"))
	case user == game.Forgotten:
		return lang.Text(a.Lang.Say("board.someone"))
	default:
		return lang.Text("<@" + strconv.FormatInt(int64(user), 10) + ">")
	}
}

// Mentions names at most so many people, and counts the others.
func (a Audience) Mentions(people []ident.ID, most int) lang.Arg {
	var names []string
	for _, person := range people {
		names = append(names, a.Mention(person).String())
	}
	return a.FirstOf(names, most)
}

// FirstOf lists at most so many names, and counts the others.
func (a Audience) FirstOf(names []string, most int) lang.Arg {
	if others := len(names) - most; others > 0 {
		names = append(names[:most:most], a.Lang.Say("board.others", lang.Int(others)))
	}
	return lang.Text(strings.Join(names, ", "))
}

// Task says under a name where the disks must go, and by which rule if it is not the classic one.
func (a Audience) Task(name string, p solver.Puzzle) string {
	return Lines(a.goal(lang.Text(name), p), ruleLine(a.Lang, p.Rule))
}

func (a Audience) goal(name lang.Arg, p solver.Puzzle) string {
	_, goal := notation.Layouts(p)
	blue, hasBlue := towerOf(p, solver.Blue)
	red, hasRed := towerOf(p, solver.Red)
	switch {
	case hasBlue && hasRed:
		return a.Lang.Say("board.toColours", name, lang.Text(blue.String()), lang.Text(red.String()), goalOf(p))
	case !goal.IsTower():
		return a.Lang.Say("board.toPosition", name, goalOf(p))
	case p.Disks() == 1:
		return a.Lang.Say("board.toPeg", name, goalOf(p))
	default:
		return a.Lang.Say("board.toTower", name, lang.Int(p.Disks()), goalOf(p))
	}
}

// towerOf returns the peg on which a puzzle's goal has a disk of every size, all of one colour and nothing else.
func towerOf(p solver.Puzzle, colour solver.Colour) (peg solver.Peg, ok bool) {
	if !p.Rule.HasColours() {
		return 0, false
	}
	isOtherColour := func(disk solver.Disk) bool { return disk.Colour != colour }
	for i, stack := range p.GoalBoard() {
		if len(stack) == p.Disks() && !slices.ContainsFunc(stack, isOtherColour) {
			return solver.Peg(i), true
		}
	}
	return 0, false
}

// Goal draws a goal that a peg's name cannot give, while it has not been reached.
func (a Audience) Goal(g *game.Game) string {
	if g.Won || !render.DrawsGoal(g.Puzzle) {
		return ""
	}
	return Lines(a.Lang.Say("board.goal"), CodeBlock(render.LowText(g.Puzzle.GoalBoard())))
}

// Status is what a board says below its drawing: the score, the peg list, and at first the terms, at last the win.
func (a Audience) Status(g *game.Game, board solver.Board, terms string) string {
	status := Lines(a.score(g), PegList(a.Lang, board))
	switch {
	case g.Won:
		return Lines(status, a.win(g))
	case g.History.Len == 0:
		return Lines(status, terms)
	default:
		return status
	}
}

// AttemptTerms is what a player must know before the first move of their one attempt.
func AttemptTerms(l *lang.Language, g *game.Game) string {
	if g.IsRetry {
		return Lines(l.Say("board.rule"), l.Say("board.retry"))
	}
	return Lines(l.Say("board.rule"), l.Say("board.attempt"))
}

// isWatched reports whether others see the game, so that it is worth saying who did what.
func (a Audience) isWatched(g *game.Game) bool { return a.Shared && !g.Kind.IsPrivate() }

func (a Audience) score(g *game.Game) string {
	parts := []string{a.Lang.Say("board.moves", lang.Int(g.History.Len), lang.Int(g.Best))}
	if g.Undone > 0 {
		parts = append(parts, a.undone(g))
	}
	if last, ok := g.LastMove(); ok {
		parts = append(parts, a.lastMove(g, last))
	}
	if g.Solo && !g.Kind.IsPrivate() {
		parts = append(parts, a.Lang.Say("board.solo", a.Mention(g.Starter)))
	}
	return Facts(parts...)
}

func (a Audience) undone(g *game.Game) string {
	if a.isWatched(g) && g.Undoer != 0 {
		return a.Lang.Say("board.undoneBy", lang.Int(g.Undone), a.Mention(g.Undoer))
	}
	return a.Lang.Say("board.undone", lang.Int(g.Undone))
}

func (a Audience) lastMove(g *game.Game, last solver.Move) string {
	if a.isWatched(g) && g.Mover != 0 {
		return a.Lang.Say("board.lastBy", lang.Text(Arrow(last)), a.Mention(g.Mover))
	}
	return a.Lang.Say("board.last", lang.Text(Arrow(last)))
}
