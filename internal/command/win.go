package command

import (
	"strconv"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/render"
)

// win is what a won board says below its position.
func (c *call) win(g *game.Game) string {
	const mostNamed = 10
	verdict := c.say("won.perfect")
	if over := len(g.History) - g.Best; over > 0 {
		verdict = c.say("won.over", strconv.Itoa(over))
	}
	var players []string
	for _, player := range g.Players[:min(len(g.Players), mostNamed)] {
		players = append(players, c.mention(player))
	}
	if others := len(g.Players) - mostNamed; others > 0 {
		players = append(players, c.say("board.others", strconv.Itoa(others)))
	}
	text := lines(verdict, c.say("won.details", clock(g.Elapsed()), strings.Join(players, ", "), strconv.Itoa(g.Hints)), c.unranked(g))
	if len(g.History) > render.MaxAnimatedMoves {
		text = lines(text, c.say("won.noReplay", strconv.Itoa(render.MaxAnimatedMoves)))
	}
	return text
}

// unranked says what keeps a win out of its ranking, if anything does.
func (c *call) unranked(g *game.Game) string {
	if g.Unaided() || g.Ranking() == (game.Ranking{}) || c.Way != Discord {
		return ""
	}
	var reasons []string
	if g.Hints > 0 {
		reasons = append(reasons, c.say("won.hinted"))
	}
	if g.Batched {
		reasons = append(reasons, c.say("won.batched"))
	}
	if len(g.Players) > 1 {
		reasons = append(reasons, c.say("won.shared"))
	}
	return c.say("won.unranked", strings.Join(reasons, ", "))
}

func (c *call) winButtons(g *game.Game) [][]Button {
	var row []Button
	if g.Day == 0 {
		if larger, ok := c.largerButton(g); ok {
			row = append(row, larger)
		}
	} else if c.Way == Discord {
		share := c.button("button.share", "share", base36(g.ID), base36(g.Board))
		share.Tone = Inviting
		row = append(row, share)
	}
	if action := "replay"; len(g.History) <= render.MaxAnimatedMoves {
		if g.Private {
			action = "review"
		}
		row = append(row, c.button("button.replay", action, base36(g.ID)))
	}
	if row == nil {
		return nil
	}
	return [][]Button{row}
}
