package play

import (
	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// otherPuzzles offers what a winner has not just played: the levels, a scramble, a fourth peg and another rule.
// Each has a size that is worth playing and not long.
func otherPuzzles(l *lang.Language, g *game.Game) []chat.Button {
	const (
		fewestOnFourPegs = 5
		underAnotherRule = 3
	)
	offers := []chat.Button{board.LevelsButton(l)}
	offer := func(label string, wanted setup) {
		wanted.Solo = g.Solo
		offers = append(offers, startButton(label, g.Kind, wanted))
	}
	won := g.Puzzle
	scrambled := won.Rule.Puzzle(max(won.Disks(), game.DefaultDisks(won.Rule)), won.Pegs)
	larger := oneMoreDisk(g)
	isOfferedAsLarger := larger.Scrambled && won.Disks() < scrambled.Disks()
	if !isOfferedAsLarger && canBePlayed(scrambled) {
		offer(l.Say("button.scramble"), setup{Puzzle: scrambled, Scrambled: true})
	}
	if won.Rule == solver.Classic && won.Pegs == solver.MinPegs {
		offer(l.Say("button.fourPegs"), setup{Puzzle: solver.Classic.Puzzle(max(won.Disks(), fewestOnFourPegs), game.MaxPegs)})
	}
	rule := ruleAfter(won.Rule)
	pegs, _ := rule.Pegs()
	offer(view.Words(rule).InFull(l), setup{Puzzle: rule.Puzzle(min(game.DefaultDisks(rule), underAnotherRule), pegs)})
	return offers
}

func startButton(label string, kind game.Kind, wanted setup) chat.Button {
	if kind.IsPrivate() {
		return privateAction.Button(label, wanted)
	}
	return playAction.Button(label, playButton{setup: wanted})
}

// ruleAfter goes round the rules other than the classic one, so that a player who goes on meets them all.
func ruleAfter(played solver.Rule) solver.Rule {
	others := solver.Rules()[solver.Classic+1:]
	return others[int(played)%len(others)]
}

// oneMoreDisk returns a larger game of the same sort. What had a start or a goal of its own becomes a scramble.
func oneMoreDisk(g *game.Game) setup {
	p := g.Puzzle
	larger := setup{Solo: g.Solo}
	if task := judge.TaskOf(p); task.IsOfTowers() {
		larger.Puzzle = task.Puzzle(p.Disks() + 1)
		return larger
	}
	larger.Puzzle = p.Rule.Puzzle(p.Disks()+1, p.Pegs)
	larger.Scrambled = !p.IsUsual()
	return larger
}

// canBePlayed makes no costly search. If such a puzzle takes too many moves, the press says so.
func canBePlayed(p solver.Puzzle) bool {
	if !game.IsPlayable(p) {
		return false
	}
	if puzzle.IsCostlyToSearch(p) {
		return true
	}
	s, err := game.Solve(p)
	return err == nil && puzzle.Solved{Puzzle: p, Solution: s}.HasAtMost(game.MaxBest)
}
