package command

import (
	"errors"
	"strings"

	"hanoi/internal/game"
	"hanoi/solver"
)

var (
	errStale     = errors.New("a newer board has been posted")
	errUnchanged = errors.New("the press changes nothing")
)

// onBoard makes the change that a board's button asks for, and answers with show.
// The numbers begin with the game and the board.
func (c *call) onBoard(n numbers, change func(*game.Game) error, show func(*game.Game) (Reply, error)) (Reply, error) {
	g, err := c.games.Update(n.game(0), c.At, func(g *game.Game) error {
		if n.int(1) < g.Board {
			return errStale
		}
		g.Board = n.int(1) // a later one did arrive, though its delivery seemed to fail
		return change(g)
	})
	var reply Reply
	switch {
	case errors.Is(err, errStale):
		return c.retire(&g), nil
	case errors.Is(err, game.ErrGone):
		return Reply{}, err
	case g.Won:
		return c.redraw(&g)
	case err == nil || errors.Is(err, errUnchanged):
		reply, err = show(&g)
	}
	if refused, ok := c.refusalOf(err); ok {
		reply, err = refused, nil
	}
	// A private word would leave a board standing that an earlier update failed to reach.
	if err != nil || reply.Update || !c.outdated(&g) {
		return reply, err
	}
	board, err := c.redraw(&g)
	board.Note, board.Refused = &reply, reply.Refused
	return board, err
}

// outdated reports whether the pressed message shows another position than g's.
func (c *call) outdated(g *game.Game) bool {
	return c.Shown != "" && !strings.Contains(c.Shown+"\n", c.in(g.Language).pegList(g.Position(), g.Puzzle.Pegs)+"\n")
}

func (c *call) redraw(g *game.Game) (Reply, error) {
	reply, err := c.board(g)
	reply.Update = true
	return reply, err
}

// retire takes the buttons from an old board.
func (c *call) retire(g *game.Game) Reply {
	c = c.in(g.Language)
	command := "board"
	switch {
	case g.Won:
		return Reply{Text: c.say("board.staleWon"), Update: true}
	case g.Day != 0:
		command = "daily"
	case g.Private:
		command = "play"
	}
	return Reply{Text: c.say("board.stale", command), Update: true}
}

func (c *call) pressMove(n numbers) (Reply, error) {
	m := game.Unpack(byte(n.int(2)))
	return c.onBoard(n, func(g *game.Game) error {
		if !g.Puzzle.Allows(m.From, m.To) {
			return errBadButton
		}
		err := g.Play(c.Actor, m)
		e, illegal := errors.AsType[*solver.MoveError](err)
		switch {
		case !illegal:
			return err
		case g.History != "" && g.Move(len(g.History)-1) == m: // never legal twice running, so a double tap
			return errUnchanged
		default:
			return c.illegal(e, g.Puzzle, g.Position())
		}
	}, c.redraw)
}

func (c *call) pressUndo(n numbers) (Reply, error) {
	return c.onBoard(n, func(g *game.Game) error {
		if g.MayPlay(c.Actor) == nil && n.int(2) != g.Rewinds {
			return errUnchanged
		}
		return g.Undo(c.Actor)
	}, c.redraw)
}

func (c *call) pressHint(n numbers) (Reply, error) {
	return c.onBoard(n, func(g *game.Game) error { return g.Hint(c.Actor) }, c.hintFor)
}

func (c *call) pressShow(n numbers) (Reply, error) {
	return c.onBoard(n, func(*game.Game) error { return errUnchanged }, c.redraw)
}

func (c *call) pressType(n numbers) (Reply, error) {
	id := writeID("typed", n[0].Text(36), n[1].Text(36))
	return Reply{Form: &Form{ID: id, Title: c.say("move.formTitle"), Label: c.say("move.formLabel"), Long: true}}, nil
}

func (c *call) submitMoves(n numbers) (Reply, error) {
	return c.onBoard(n, func(g *game.Game) error { return c.playTyped(g, c.Typed) }, c.redraw)
}
