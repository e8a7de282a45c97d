package view

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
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

// FirstOf lists at most so many names, and counts the others.
func (a Audience) FirstOf(names []string, most int) lang.Arg {
	if others := len(names) - most; others > 0 {
		names = append(names[:most:most], a.Lang.Say("board.others", lang.Int(others)))
	}
	return lang.Text(strings.Join(names, ", "))
}

// WithRule adds to a board's name that of its rule, unless that is the classic one.
func WithRule(l *lang.Language, name string, rule solver.Rule) string {
	if rule == solver.Classic {
		return name
	}
	return Facts(name, l.Say(Words(rule).Name))
}

// Title says after a game's name where the disks must go. If the whole tower has gone elsewhere, it says that instead.
func (a Audience) Title(name string, g *game.Game, board solver.Board) string {
	p := g.Puzzle
	bold := lang.Text("**" + name + "**")
	blue, hasBlue := towerOf(p, solver.Blue)
	red, hasRed := towerOf(p, solver.Red)
	wrongPeg, isOnWrongPeg := towerOnWrongPeg(p, board)
	switch {
	case hasBlue && hasRed:
		return a.Lang.Say("board.toColours", bold, lang.Text(blue.String()), lang.Text(red.String()))
	case render.DrawsGoal(p):
		return a.Lang.Say("board.toPosition", bold)
	case p.Disks() == 1:
		return a.Lang.Say("board.toPeg", bold, goalOf(p))
	case isOnWrongPeg:
		return a.Lang.Say("board.wrongPeg", lang.Text(wrongPeg.String()), goalOf(p))
	default:
		return a.Lang.Say("board.toTower", bold, lang.Int(p.Disks()), goalOf(p))
	}
}

// towerOnWrongPeg is for a puzzle whose goal is a tower. Under the adjacent rule, the shortest way passes through such a one.
func towerOnWrongPeg(p solver.Puzzle, board solver.Board) (peg solver.Peg, ok bool) {
	peg, isTower := board.Tower()
	isAtStart := p.Start.IsTower() && p.Start[0] == peg
	return peg, isTower && peg != p.Goal[0] && !isAtStart && p.Rule != solver.Adjacent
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

// Goal writes out a goal that a peg's name cannot give, while it has not been reached.
func (a Audience) Goal(g *game.Game) string {
	if g.Won || !render.DrawsGoal(g.Puzzle) {
		return ""
	}
	return a.Lang.Say("board.goal", goalOf(g.Puzzle))
}

// Drawing is what a board has in place of its picture.
func (a Audience) Drawing(g *game.Game, board solver.Board) string {
	pegs := CodeBlock(render.BoardText(g.Puzzle, board))
	caption := a.Goal(g)
	if caption == "" {
		return pegs
	}
	if _, isInTitle := towerOf(g.Puzzle, solver.Red); isInTitle && g.Puzzle.Rule.HasPairs() {
		caption = "🏁"
	}
	return Lines(pegs, caption, CodeBlock(render.LowText(g.Puzzle.GoalBoard())))
}

// Status has the score and the peg list, and at last the win. Until then it keeps its number of lines, so that the buttons stay in place.
func (a Audience) Status(g *game.Game, board solver.Board) string {
	score := a.Lang.Say("board.moves", lang.Int(g.History.Len), lang.Int(g.Best))
	if g.Undone > 0 {
		score = Facts(score, a.Lang.Say("board.undone", lang.Int(g.Undone)))
	}
	pegList := SmallPrint(PegList(a.Lang, board))
	switch {
	case g.Won:
		return Lines(score, pegList, a.win(g))
	case a.isWatched(g):
		return Lines(score, a.whoMoves(g), pegList)
	case g.IsRetry:
		return Lines(score, pegList, a.Lang.Say("board.retry"))
	default:
		return Lines(score, pegList)
	}
}

// Rules is what someone must know who has never won such a game.
func (a Audience) Rules(g *game.Game) string {
	rules := Lines(a.Lang.Say("board.rule"), ruleLine(a.Lang, g.Puzzle.Rule))
	_, isRanked := g.Ranking()
	switch {
	case g.Kind.IsAttempt() && !g.IsRetry:
		return Lines(rules, a.Lang.Say("board.attempt"))
	case isRanked && a.Shared:
		return Lines(rules, a.Lang.Say("board.undoCounts"))
	default:
		return rules
	}
}

// isWatched reports whether others see the game, so that it is worth saying who did what.
func (a Audience) isWatched(g *game.Game) bool { return a.Shared && !g.Kind.IsPrivate() }

func (a Audience) whoMoves(g *game.Game) string {
	last := g.LastMove()
	switch {
	case g.Solo:
		return a.Lang.Say("board.solo", a.Mention(g.Starter))
	case last != nil && g.Mover != 0:
		return a.Lang.Say("board.lastBy", lang.Text(Arrow(*last)), a.Mention(g.Mover))
	case g.Undoer != 0:
		return a.Lang.Say("board.undoneBy", a.Mention(g.Undoer))
	default:
		return a.Lang.Say("board.open")
	}
}
