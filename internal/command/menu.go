package command

import (
	"cmp"
	"errors"

	"hanoi/internal/game"
)

// pressMore opens the menu: on the board itself in a private game, else in a private message.
func (c *call) pressMore(n numbers) (Reply, error) {
	return c.onBoard(n, func(g *game.Game) error { return cmp.Or(g.MayEnd(c.Actor), errUnchanged) }, c.menu)
}

func (c *call) menu(g *game.Game) (Reply, error) {
	if g.Private {
		c = c.in(g.Language)
	}
	id, board := base36(g.ID), base36(g.Board)
	row := []Button{c.button("button.restart", "restart", id, board, base36(g.Rewinds))}
	if g.Day == 0 {
		stop := c.button("button.stop", "stop", id)
		stop.Tone = Dangerous
		row = append(row, stop)
	}
	if !g.Private {
		return Reply{Text: c.say("game.menu"), Rows: [][]Button{row}, Private: true}, nil
	}
	reply, err := c.redraw(g)
	reply.Rows = [][]Button{{c.button("button.type", "type", id, board), c.button("button.back", "show", id, board)}, row}
	return reply, err
}

func (c *call) pressRestart(n numbers) (Reply, error) {
	restart := func(g *game.Game) error {
		if n.int(2) != g.Rewinds {
			return errUnchanged
		}
		return g.Restart(c.Actor)
	}
	g, err := c.games.Get(n.game(0), c.At)
	if err != nil {
		return Reply{}, err
	} else if g.Private {
		return c.onBoard(n, restart, c.redraw)
	}
	reply, err := c.fresh(g.ID, restart)
	if errors.Is(err, errUnchanged) {
		return Reply{}, c.refuse("game.menuUsed")
	}
	board := c.in(g.Language)
	reply.Text = lines(board.say("game.restarted", board.mention(c.User)), reply.Text)
	return reply, err
}

func (c *call) pressStop(n numbers) (Reply, error) {
	g, err := c.games.Get(n.game(0), c.At)
	if err != nil {
		return Reply{}, err
	}
	return c.end(&g)
}
