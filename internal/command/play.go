package command

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/notation"
	"hanoi/solver"
)

// This file has the typed commands of a game; press.go has its buttons.

// current returns the game that typed commands mean.
func (c *call) current() (game.Game, error) {
	if g, err := c.games.Get(c.Focus, c.At); err == nil && !g.Won {
		return g, nil
	}
	return c.games.Find(game.Seat{Channel: c.Channel}, c.At)
}

// fresh makes a change, if there is one, and answers with a new board that retires
// the one before. If the new board does not arrive, the old one is back in play.
func (c *call) fresh(id game.ID, change func(*game.Game) error) (Reply, error) {
	g, err := c.games.Update(id, c.At, func(g *game.Game) error {
		if g.Board++; change == nil {
			return nil
		}
		return change(g)
	})
	if err != nil {
		return Reply{}, err
	}
	reply, err := c.board(&g)
	reply.Done = c.reinstate(&g)
	return reply, err
}

// reinstate returns the Done of a reply that retired g's previous board.
func (c *call) reinstate(g *game.Game) func(delivered bool) {
	return func(delivered bool) {
		if delivered {
			return
		}
		_, _ = c.games.Update(g.ID, c.At, func(now *game.Game) error { // a game that is gone needs no board
			if now.Board == g.Board {
				now.Board--
			}
			return nil
		})
	}
}

func (c *call) freshCurrent(change func(*game.Game) error) (Reply, error) {
	g, err := c.current()
	if err != nil {
		return Reply{}, err
	}
	return c.fresh(g.ID, change)
}

func (c *call) repost() (Reply, error) { return c.freshCurrent(nil) }

func (c *call) undo() (Reply, error) {
	return c.freshCurrent(func(g *game.Game) error { return g.Undo(c.Actor) })
}

func (c *call) move() (Reply, error) {
	return c.freshCurrent(func(g *game.Game) error { return c.playTyped(g, c.Options["moves"]) })
}

// playTyped makes all of the moves in text, or none.
func (c *call) playTyped(g *game.Game, text string) error {
	if err := g.MayPlay(c.Actor); err != nil {
		return err
	}
	pegs := g.Puzzle.Pegs
	list, err := notation.Read(strings.NewReader(text), pegs)
	if e, ok := errors.AsType[*notation.ListError](err); ok {
		return c.refuse("move.unreadable", c.expected(e, pegs))
	} else if err != nil {
		return err
	}
	// What was typed must not mean one thing or another depending on the board, so legality has no say.
	readings := slices.DeleteFunc(list.Readings(pegs), func(r *notation.Reading) bool { return r.Guess || r.Trimmed })
	moves, err := c.legal(g, readings[max(0, slices.IndexFunc(readings, func(r *notation.Reading) bool { return r.Err == nil }))])
	if err != nil {
		return err
	}
	return g.Play(c.Actor, moves...)
}

// legal returns a reading's moves, or refuses the first that cannot be made.
func (c *call) legal(g *game.Game, reading *notation.Reading) ([]solver.Move, error) {
	if reading.Err != nil {
		reading.Err.Pegs = 0 // a game cannot get more
		return nil, c.refuse("move.unreadable", c.expected(reading.Err, g.Puzzle.Pegs))
	}
	if skipped := reading.Skipped(); len(skipped) > 0 {
		return nil, c.refuse("move.skipped", strconv.Itoa(skipped[0]))
	}
	var moves []solver.Move
	pos := g.Position()
	for _, m := range reading.Moves() {
		m = notation.Locate(pos, m)
		moves = append(moves, m)
		_, err := g.Puzzle.Play(pos, m)
		if e, ok := errors.AsType[*solver.MoveError](err); ok && reading.Len == 1 {
			return nil, c.illegal(e, g.Puzzle, pos)
		} else if ok {
			return nil, c.refuse("move.illegalAt", strconv.Itoa(len(moves)), arrow(m), c.fault(e, g.Puzzle.Rule), strings.Join(legalMoves(g.Puzzle, pos), ", "))
		}
		if slices.Equal(pos, g.Puzzle.Goal) && len(moves) < reading.Len {
			return nil, c.refuse("move.pastWin", strconv.Itoa(len(moves)))
		}
	}
	return moves, nil
}

func (c *call) illegal(e *solver.MoveError, p solver.Puzzle, pos solver.Position) error {
	return c.refuse("move.illegal", arrow(e.Move), c.fault(e, p.Rule), strings.Join(legalMoves(p, pos), ", "))
}

func (c *call) hint() (Reply, error) {
	g, err := c.current()
	if err == nil {
		g, err = c.games.Update(g.ID, c.At, func(g *game.Game) error { return g.Hint(c.Actor) })
	}
	if err != nil {
		return Reply{}, err
	}
	return c.hintFor(&g)
}

// hintFor is outside the budget, like every other part of playing. At worst it repeats one search.
func (c *call) hintFor(g *game.Game) (Reply, error) {
	rest, err := g.Puzzle.From(g.Position()).Solve()
	if err != nil {
		return Reply{}, err
	}
	return Reply{Text: c.advice(rest), Private: true}, nil
}

func (c *call) stop() (Reply, error) {
	g, err := c.current()
	if err != nil {
		return Reply{}, err
	}
	return c.end(&g)
}

func (c *call) end(g *game.Game) (Reply, error) {
	if g.Day != 0 {
		return Reply{}, c.refuse("daily.noStop")
	}
	if err := c.games.Stop(g.ID, c.Actor); err != nil {
		return Reply{}, err
	}
	return Reply{Text: c.say("game.stopped", c.mention(c.User), strconv.Itoa(len(g.History))), Update: g.Private}, nil
}
