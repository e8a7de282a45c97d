package play

import (
	"context"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/film"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

func (f *Feature) winButtons(audience view.Audience, g *game.Game) [][]chat.Button {
	l := audience.Lang
	var row []chat.Button
	if g.Kind == game.Daily && audience.Shared {
		row = append(row, shareAction.Button(l.Say("button.share"), boardOf(g)).In(chat.Inviting))
	}
	if g.Kind == game.InRace {
		row = append(row, f.RaceResults(l, g.Race).In(chat.Inviting))
	}
	if larger := oneMoreDisk(g); !g.Kind.IsAttempt() && canBePlayed(larger.Puzzle) {
		label := l.Say("button.larger", lang.Int(larger.Puzzle.Disks()))
		row = append(row, startButton(label, g.Kind, larger).In(chat.Inviting))
	}
	if len(g.History) <= film.MaxMoves {
		row = append(row, replayButton(l, g))
	}
	if isWasteCostly(g) {
		row = append(row, wasteAction.Button(l.Say("button.waste"), gameButton{Game: g.ID}))
	}
	rows := [][]chat.Button{row, otherPuzzles(l, g)}
	return slices.DeleteFunc(rows, func(row []chat.Button) bool { return len(row) == 0 })
}

// otherPuzzles offers a scramble, a fourth peg and another rule, each at a size that is worth playing and not long.
func otherPuzzles(l *lang.Language, g *game.Game) []chat.Button {
	const (
		fewestScrambled  = 4
		fewestOnFourPegs = 5
		underAnotherRule = 3
	)
	if g.Kind.IsAttempt() {
		return nil
	}
	var row []chat.Button
	offer := func(label lang.Key, wanted setup) {
		wanted.Solo = g.Solo
		wanted.Picture = g.Picture
		row = append(row, startButton(l.Say(label), g.Kind, wanted))
	}
	disks := g.Puzzle.Disks()
	if g.Puzzle.Towers() || disks >= fewestScrambled { // else one more disk is that scramble already
		offer("button.scramble", setup{Puzzle: solver.New(max(disks, fewestScrambled)), Scrambled: true})
	}
	if g.Puzzle.Pegs == solver.MinPegs {
		offer("button.fourPegs", setup{Puzzle: judge.Task{Pegs: game.MaxPegs}.Puzzle(max(disks, fewestOnFourPegs))})
	}
	if g.Puzzle.Rule == solver.Adjacent {
		offer("button.cyclic", setup{Puzzle: judge.Task{Rule: solver.Cyclic}.Puzzle(underAnotherRule)})
	} else {
		offer("button.adjacent", setup{Puzzle: judge.Task{Rule: solver.Adjacent}.Puzzle(underAnotherRule)})
	}
	return row
}

// oneMoreDisk returns a larger game of the same sort. What was no plain tower becomes a scramble.
func oneMoreDisk(g *game.Game) setup {
	p := g.Puzzle
	larger := setup{Puzzle: p, Solo: g.Solo, Scrambled: !p.Towers(), Picture: g.Picture}
	from, to := p.Start[0], p.Goal[0]
	if larger.Scrambled {
		from = 0
		to = solver.Peg(p.Pegs - 1)
	}
	larger.Puzzle.Start = solver.Tower(p.Disks()+1, from)
	larger.Puzzle.Goal = solver.Tower(p.Disks()+1, to)
	return larger
}

func canBePlayed(p solver.Puzzle) bool {
	if !game.IsPlayable(p) {
		return false
	}
	if p.Pegs > solver.MinPegs { // the longest such tower takes 1,166 moves, so this needs no search
		return true
	}
	s, err := p.Solve()
	return err == nil && puzzle.Solved{Puzzle: p, Solution: s}.HasAtMost(game.MaxBest)
}

func startButton(label string, kind game.Kind, wanted setup) chat.Button {
	if kind.IsPrivate() {
		return privateAction.Button(label, wanted)
	}
	return playAction.Button(label, playButton{setup: wanted})
}

// A replay has two actions, since its audience must be known before it is drawn.
var (
	replayAction        = chat.Action[gameButton]{Name: "replay", Fields: (*gameButton).fields}
	privateReplayAction = chat.Action[gameButton]{Name: "review", Fields: (*gameButton).fields, Answer: chat.Private}
)

func replayButton(l *lang.Language, g *game.Game) chat.Button {
	if g.Kind.IsPrivate() {
		return privateReplayAction.Button(l.Say("button.replay"), gameButton{Game: g.ID})
	}
	return replayAction.Button(l.Say("button.replay"), gameButton{Game: g.ID})
}

// pressReplay keeps a private game's replay private, so that a daily or a race gives nothing away.
func (f *Feature) pressReplay(ctx context.Context, r *chat.Request, b gameButton) (chat.Reply, error) {
	g, err := f.get(r, b.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	if !g.Won || len(g.History) > film.MaxMoves {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	caption := r.Lang.Say("animate.replay", lang.Text(view.Puzzle(r.Lang, g.Puzzle)), lang.Int(len(g.History)))
	reply, err := film.Reply(ctx, r.GiveUpTurn(), caption, g.Puzzle, g.Moves())
	reply.Answer = answerFor(&g)
	return reply, err
}
