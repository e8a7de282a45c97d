package command

import (
	"errors"
	"slices"
	"strconv"

	"hanoi/internal/game"
)

func (c *call) daily() (Reply, error) {
	day := game.DayOf(c.At)
	g := c.newGame(game.Daily(day))
	g.Day, g.Private = day, true
	g, err := c.games.Start(g, 0)
	if errors.Is(err, game.ErrBusy) {
		return c.fresh(g.ID, func(g *game.Game) error {
			if !slices.Contains(g.Servers, c.Server) {
				g.Servers = append(slices.Clip(g.Servers), c.Server)
			}
			return nil
		})
	} else if err != nil {
		return Reply{}, err
	}
	return c.board(&g)
}

// pressShare tells the channel the result and none of the moves. It uses up its board, so a double tap shares once.
func (c *call) pressShare(n numbers) (Reply, error) {
	g, err := c.games.Update(n.game(0), c.At, func(g *game.Game) error {
		switch {
		case !g.Won || g.Day == 0 || g.Starter != c.User:
			return errBadButton
		case n.int(1) < g.Board:
			return c.refuse("daily.shared")
		}
		g.Board = n.int(1) + 1
		return nil
	})
	if err != nil {
		return Reply{}, err
	}
	result := c.say("daily.share", c.mention(c.User), g.Day.String(), strconv.Itoa(g.Made()), strconv.Itoa(g.Best), clock(g.Elapsed()))
	return Reply{Text: lines(result, c.unranked(&g), c.say("daily.invite")), Done: c.reinstate(&g)}, nil
}
