package command

import (
	"strconv"

	"hanoi/internal/game"
)

func (c *call) top() (Reply, error) {
	if c.Server == 0 {
		return Reply{}, c.refuse("top.dm")
	}
	ranking := game.Ranking{Day: game.DayOf(c.At)}
	rows, entry := []string{c.say("top.daily", ranking.Day.String())}, "daily"
	if disks, ok := c.Options["disks"]; ok {
		ranking, rows[0], entry = game.Ranking{Disks: c.number("disks")}, c.say("top.size", disks), "play "+disks
	}
	standings, err := c.results.Top(c.Server, ranking)
	for i, s := range standings {
		rows = append(rows, c.say("top.row", strconv.Itoa(i+1), c.mention(s.Player), strconv.Itoa(s.Moves), clock(s.Time)))
	}
	if len(standings) == 0 {
		rows = append(rows, c.say("top.empty", entry))
	}
	return Reply{Text: lines(rows...)}, err
}

func (c *call) stats() (Reply, error) {
	stats, err := c.results.Stats(c.User, game.DayOf(c.At))
	if stats.Wins == 0 {
		return Reply{Text: c.say("stats.none"), Private: true}, err
	}
	rows := []string{c.say("stats.wins", strconv.Itoa(stats.Wins), strconv.Itoa(stats.Dailies)), c.say("stats.streak", strconv.Itoa(stats.Streak))}
	for _, best := range stats.Bests {
		rows = append(rows, c.say("stats.best", strconv.Itoa(best.Disks), strconv.Itoa(best.Moves), clock(best.Time)))
	}
	return Reply{Text: lines(rows...), Private: true}, err
}

func (c *call) forget() (Reply, error) {
	erase := c.button("button.erase", "forget", "1")
	erase.Tone = Dangerous
	return Reply{Text: c.say("forget.ask"), Rows: [][]Button{{erase, c.button("button.keep", "forget", "0")}}, Private: true}, nil
}

func (c *call) pressForget(n numbers) (Reply, error) {
	if n.int(0) != 1 {
		return Reply{Text: c.say("forget.kept"), Update: true}, nil
	}
	if err := c.heavy(budgetUnits / 3); err != nil {
		return Reply{}, err
	}
	c.games.Forget(c.User)
	return Reply{Text: c.say("forget.done"), Update: true}, c.results.Forget(c.User)
}
