package command

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/render"
	"hanoi/solver"
)

// board shows a game, in its starter's language.
func (c *call) board(g *game.Game) (Reply, error) {
	c = c.in(g.Language)
	pos, pegs := g.Position(), g.Puzzle.Pegs
	reply := Reply{Private: g.Private, Game: g.ID}
	title, status := c.title(g), lines(c.status(g), c.pegList(pos, pegs))
	if g.Won {
		status, reply.Rows = lines(status, c.win(g)), c.winButtons(g)
	} else {
		reply.Rows = c.playButtons(g, pos)
	}
	asText := func(reason string) string { return lines(title, codeBlock(render.Text(pos, pegs)), status, reason) }
	if !g.Picture || c.Way != Discord {
		reply.Text = asText("")
		return reply, nil
	}
	data, err := render.PNG(g.Puzzle, pos)
	reply.Text = lines(title, status)
	return c.attach(reply, File{Name: "board.png", Alt: c.say("board.alt", c.pegList(pos, pegs)), Data: data}, asText), err
}

func (c *call) title(g *game.Game) string {
	p, title := g.Puzzle, c.say("board.title")
	if g.Day != 0 {
		title = c.say("board.daily", g.Day.String())
	}
	switch goal := place(p.Goal, p.Pegs); {
	case p.Disks() == 1:
		title = c.say("board.toPeg", title, goal)
	case p.Goal.IsTower():
		title = c.say("board.toTower", title, strconv.Itoa(p.Disks()), goal)
	default:
		title = c.say("board.toPosition", title, goal)
	}
	if p.Rule != solver.Classic {
		title = lines(title, c.say("board."+p.Rule.String()))
	}
	return title
}

func (c *call) status(g *game.Game) string {
	parts := []string{c.say("board.moves", strconv.Itoa(len(g.History)), strconv.Itoa(g.Best))}
	if g.Undone > 0 {
		parts = append(parts, c.say("board.undone", strconv.Itoa(g.Undone)))
	}
	if n := len(g.History); n > 0 && (g.Mover == 0 || g.Private || c.Way != Discord) {
		parts = append(parts, c.say("board.last", arrow(g.Move(n-1))))
	} else if n > 0 {
		parts = append(parts, c.say("board.lastBy", arrow(g.Move(n-1)), c.mention(g.Mover)))
	}
	if g.Solo && !g.Private {
		parts = append(parts, c.say("board.solo", c.mention(g.Starter)))
	}
	return strings.Join(parts, " · ")
}

// playButtons keeps every move in one place. A move's ID is the same from one
// update to the next, so that a quick player can be ahead of the picture.
func (c *call) playButtons(g *game.Game, pos solver.Position) [][]Button {
	p, id, board := g.Puzzle, base36(g.ID), base36(g.Board)
	legal := legalMoves(p, pos)
	rows := make([][]Button, p.Pegs, p.Pegs+1)
	for m := range p.Ways() {
		b := Button{Label: arrow(m), ID: writeID("move", id, board, base36(int(game.Pack(m))))}
		if slices.Contains(legal, b.Label) {
			b.Tone = Inviting
		}
		row := buttonRow(p, m)
		rows[row] = append(rows[row], b)
	}
	return append(slices.DeleteFunc(rows, func(row []Button) bool { return row == nil }), []Button{
		c.button("button.undo", "undo", id, board, base36(g.Rewinds)),
		c.button("button.hint", "hint", id, board),
		c.button("button.more", "more", id, board),
	})
}

// buttonRow places a move so that no row has more than three.
func buttonRow(p solver.Puzzle, m solver.Move) int {
	switch {
	case p.Rule == solver.Cyclic:
		return int(m.From) / 2 * (p.Pegs - 3)
	case p.Rule == solver.Adjacent && m.From < m.To:
		return 0
	case p.Rule == solver.Adjacent:
		return 1
	case p.Pegs == 4:
		return int(m.From)
	case m.To > m.From: // a column under each of the three pegs
		return int(m.To) - 1
	default:
		return int(m.To)
	}
}

func legalMoves(p solver.Puzzle, pos solver.Position) (arrows []string) {
	for m := range p.Ways() {
		if top, onto := pos.Top(m.From), pos.Top(m.To); top > 0 && (onto == 0 || top < onto) {
			arrows = append(arrows, arrow(m))
		}
	}
	return arrows
}
