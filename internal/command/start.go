package command

import (
	"cmp"
	"errors"
	"strconv"

	"hanoi/internal/game"
	"hanoi/solver"
)

const defaultDisks = 4

// A setup is how a game is played. Buttons carry it, so its bits keep their places.
type setup int

const (
	solo setup = 1 << iota
	scrambled
	picture
)

func (s setup) when(on bool) setup {
	if on {
		return s
	}
	return 0
}

func (c *call) play() (Reply, error) {
	task, err := c.task(game.MaxDisks, game.MaxPegs)
	if err != nil {
		return Reply{}, err
	}
	how := solo.when(c.Options["solo"] == "yes") | scrambled.when(c.Options["scramble"] == "yes") | picture.when(c.Options["view"] == "picture")
	if how&scrambled != 0 && task.Start.Pegs != 0 {
		return Reply{}, c.refuse("game.scrambleStart")
	}
	p := task.Puzzle(cmp.Or(task.Disks, defaultDisks), 0)
	if mine, err := c.privateGame(); err == nil {
		_, err := c.games.Find(game.Seat{Channel: c.Channel}, c.At)
		if len(c.Options) == 0 || err == nil && pack(p) == pack(mine.Puzzle) {
			return c.resume(mine)
		}
	}
	return c.start(p, how, false, 0)
}

func (c *call) privateGame() (game.Game, error) {
	return c.games.Find(game.Seat{Channel: c.Channel, Owner: c.User}, c.At)
}

func (c *call) pressPlay(n numbers) (Reply, error) {
	if old, err := c.games.Get(n.game(2), c.At); err == nil && !old.Won {
		if err := old.MayEnd(c.Actor); err != nil {
			return Reply{}, err
		}
	}
	return c.start(n.puzzle(), setup(n.int(1)), false, n.game(2))
}

func (c *call) pressPrivate(n numbers) (Reply, error) {
	return c.start(n.puzzle(), setup(n.int(1)), true, 0)
}

func (c *call) start(p solver.Puzzle, how setup, private bool, replace game.ID) (Reply, error) {
	if p.Disks() > game.MaxDisks || p.Pegs > game.MaxPegs {
		return Reply{}, errBadButton
	}
	s, err := c.solution(p)
	if err != nil {
		return Reply{}, err
	}
	g := c.newGame(p, int(s.Len().Int64()))
	g.Solo, g.Picture, g.Private = how&solo != 0, how&picture != 0, private
	if how&scrambled != 0 {
		if err := c.searching(p, func() { g.Puzzle, g.Best = game.Scramble(p) }); err != nil {
			return Reply{}, err
		}
	}
	if g.Best == 0 {
		return Reply{}, c.refuse("bad.noMoves")
	} else if g.Best > game.MaxBest {
		return Reply{}, c.refuse("game.tooLong", strconv.Itoa(g.Best), grouped(game.MaxBest))
	}
	switch g, err = c.games.Start(g, replace); {
	case errors.Is(err, game.ErrBusy) && private:
		return c.resume(g)
	case errors.Is(err, game.ErrBusy):
		return c.offer(g, p, how), nil
	case err != nil:
		return Reply{}, err
	default:
		return c.board(&g)
	}
}

func (c *call) newGame(p solver.Puzzle, best int) game.Game {
	return game.Game{
		Channel: c.Channel, Servers: []game.ID{c.Server}, Starter: c.User, Language: c.Lang.Locale, Started: c.At, Puzzle: p, Best: best,
	}
}

func (c *call) resume(g game.Game) (Reply, error) {
	reply, err := c.fresh(g.ID, nil)
	reply.Text = lines(c.say("game.resumed"), reply.Text)
	return reply, err
}

// offer answers play in a channel that is taken.
func (c *call) offer(taken game.Game, p solver.Puzzle, how setup) Reply {
	rows := [][]Button{{c.button("button.bring", "bring", base36(taken.ID), base36(taken.Board))}}
	if taken.MayEnd(c.Actor) == nil {
		replace := c.button("button.replace", "play", pack(p), base36(how), base36(taken.ID))
		replace.Tone = Dangerous
		rows[0] = append(rows[0], replace)
	}
	if c.Way == Discord {
		label := "button.private"
		if _, err := c.privateGame(); err == nil {
			label = "button.resume"
		}
		rows = append(rows, []Button{c.button(label, "private", pack(p), base36(how))})
	}
	text := c.say("game.busy", c.say("puzzle.disks", strconv.Itoa(taken.Puzzle.Disks())), strconv.Itoa(len(taken.History)))
	return Reply{Text: text, Rows: rows, Private: true}
}

func (c *call) pressBring(n numbers) (Reply, error) {
	return c.fresh(n.game(0), func(g *game.Game) error {
		if g.Board != n.int(1)+1 { // a double tap, or someone else was quicker
			return c.refuse("game.brought")
		}
		return nil
	})
}

// largerButton offers a won game's puzzle with one more disk, if that can be played.
func (c *call) largerButton(g *game.Game) (Button, bool) {
	p, disks := g.Puzzle, g.Puzzle.Disks()+1
	how := solo.when(g.Solo) | scrambled.when(!p.Towers()) | picture.when(g.Picture)
	from, to := p.Start[0], p.Goal[0]
	if !p.Towers() {
		from, to = 0, solver.Peg(p.Pegs-1)
	}
	p.Start, p.Goal = solver.Tower(disks, from), solver.Tower(disks, to)
	if disks > game.MaxDisks {
		return Button{}, false
	}
	s, err := p.Solve()
	if err != nil || s.Len().Int64() > game.MaxBest {
		return Button{}, false
	}
	id := writeID("play", pack(p), base36(how), "0")
	if g.Private {
		id = writeID("private", pack(p), base36(how))
	}
	return Button{Label: c.say("button.larger", strconv.Itoa(disks)), ID: id, Tone: Inviting}, true
}
