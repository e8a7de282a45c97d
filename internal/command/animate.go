package command

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/render"
	"hanoi/solver"
)

func (c *call) animate() (Reply, error) {
	p, s, err := c.solved()
	if err != nil {
		return Reply{}, err
	}
	return c.animateSolution(p, s)
}

func (c *call) pressAnimate(n numbers) (Reply, error) {
	p := n.puzzle()
	s, err := c.solution(p)
	if err != nil {
		return Reply{}, err
	}
	return c.animateSolution(p, s)
}

func (c *call) animateSolution(p solver.Puzzle, s *solver.Solution) (Reply, error) {
	if _, ok := atMost(s, render.MaxAnimatedMoves); !ok {
		return Reply{}, c.refuse("bad.animate", strconv.Itoa(render.MaxAnimatedMoves), s.Len().String())
	}
	return c.film(c.headline(p, s, s.Len().String()), p, slices.Collect(s.Moves()))
}

// pressReplay keeps a private game's replay private, so that a daily gives nothing away.
func (c *call) pressReplay(n numbers) (Reply, error) {
	g, err := c.games.Get(n.game(0), c.At)
	if err != nil {
		return Reply{}, err
	}
	if !g.Won || len(g.History) > render.MaxAnimatedMoves {
		return Reply{}, errBadButton
	}
	moves := make([]solver.Move, len(g.History))
	for i := range moves {
		moves[i] = g.Move(i)
	}
	reply, err := c.film(c.say("animate.replay", c.describe(g.Puzzle), strconv.Itoa(len(moves))), g.Puzzle, moves)
	reply.Private = g.Private
	return reply, err
}

func (c *call) film(caption string, p solver.Puzzle, moves []solver.Move) (Reply, error) {
	instead := func(reason string) string {
		arrows := make([]string, len(moves))
		for i, m := range moves {
			arrows[i] = arrow(m)
		}
		return lines(caption, reason+" "+c.say("animate.instead"), strings.Join(arrows, " "))
	}
	if c.Way == Discord && c.Upload == 0 {
		return Reply{Text: instead(c.unattachable())}, nil
	}
	if err := c.heavy(1 + len(moves)/50); err != nil {
		return Reply{}, err
	}
	data, err := render.GIF(p, moves)
	alt := c.say("animate.alt", strings.ReplaceAll(c.describe(p), "`", ""), strconv.Itoa(len(moves)))
	return c.attach(Reply{Text: caption}, File{Name: "hanoi.gif", Alt: alt, Data: data}, instead), err
}
