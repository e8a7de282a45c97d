package command

import (
	"slices"

	"hanoi/internal/game"
	"hanoi/internal/notation"
	"hanoi/solver"
)

const (
	maxCountDisks = 1_000_000
	maxSolveDisks = 1000
)

// A Command is declared once. Registration, parsing, help and translation are loops over these.
// Its description is the sentence "about." + Name.
type Command struct {
	Name    string
	Options []Option
	Example string // what follows the name

	reach   Way // the last way in that offers it
	answer  Answer
	ordered bool
	run     func(*call) (Reply, error)
}

func commands() []Command {
	moves := Option{Name: "moves", About: "option.moves", Kind: Text}
	return []Command{
		{Name: "solve", Example: "5", reach: Shell, run: (*call).solve, Options: slices.Concat(
			[]Option{disks("option.disks", maxSolveDisks).required()}, puzzleOptions(solver.MaxPegs),
			[]Option{choice("style", string(notation.Steps), string(notation.Plain), string(notation.Judge), string(notation.JSON))})},
		{Name: "count", Example: "64", reach: Shell, run: (*call).count, Options: slices.Concat(
			[]Option{disks("option.disks", maxCountDisks).required()}, puzzleOptions(solver.MaxPegs))},
		{Name: "play", Example: "4", reach: Console, ordered: true, run: (*call).play, Options: slices.Concat(
			[]Option{disks("option.playDisks", game.MaxDisks)}, puzzleOptions(game.MaxPegs),
			[]Option{flag("scramble"), flag("solo"), choice("view", "text", "picture")})},
		{Name: "move", Example: "ac ab", reach: Console, ordered: true, run: (*call).move, Options: []Option{moves.required()}},
		{Name: "undo", reach: Console, ordered: true, run: (*call).undo},
		{Name: "hint", reach: Console, ordered: true, answer: Private, run: (*call).hint},
		{Name: "board", reach: Console, ordered: true, run: (*call).repost},
		{Name: "stop", reach: Console, ordered: true, run: (*call).stop},
		{Name: "step", Example: "64 at:10^18", reach: Shell, run: (*call).step, Options: slices.Concat(
			[]Option{disks("option.disks", notation.MaxDisks).required(), text("at")}, puzzleOptions(solver.MaxPegs))},
		{Name: "check", Example: "moves:ab ac bc", reach: Shell, run: (*call).check, Options: slices.Concat(
			[]Option{moves, {Name: "file", About: "option.file", Kind: Attachment}, disks("option.checkDisks", notation.MaxDisks)},
			puzzleOptions(solver.MaxPegs))},
		{Name: "animate", Example: "4", reach: Shell, run: (*call).animate, Options: slices.Concat(
			[]Option{disks("option.disks", notation.MaxDisks).required()}, puzzleOptions(solver.MaxPegs))},
		{Name: "daily", reach: Console, ordered: true, answer: Private, run: (*call).daily},
		{Name: "top", run: (*call).top, Options: []Option{disks("option.topDisks", game.MaxDisks)}},
		{Name: "stats", answer: Private, run: (*call).stats},
		{Name: "forget", answer: Private, run: (*call).forget},
		{Name: "help", reach: Shell, answer: Private, run: (*call).help},
	}
}

func puzzleOptions(maxPegs int) []Option {
	return []Option{
		{Name: "pegs", About: "option.pegs", Kind: Number, Min: solver.MinPegs, Max: maxPegs},
		choice("rule", ruleNames...), text("start"), text("goal"),
	}
}

// An action is what a button or a form does. Messages keep their buttons for
// ever, so an action's name and the meaning of its numbers never change.
type action struct {
	numbers int
	answer  Answer
	ordered bool
	run     func(*call, numbers) (Reply, error)
}

func actions() map[string]action {
	return map[string]action{
		// game, board, and for the first two the move or the count of rewinds
		"move":  {3, Update, true, (*call).pressMove},
		"undo":  {3, Update, true, (*call).pressUndo},
		"hint":  {2, Update, true, (*call).pressHint},
		"more":  {2, Update, true, (*call).pressMore},
		"show":  {2, Update, true, (*call).pressShow},
		"type":  {2, Update, false, (*call).pressType},
		"typed": {2, Update, true, (*call).submitMoves},
		"share": {2, Public, true, (*call).pressShare},
		"bring": {2, Public, true, (*call).pressBring},
		// game, and for restart the board and the count of rewinds; review is a private game's replay
		"restart": {3, Update, true, (*call).pressRestart},
		"stop":    {1, Update, true, (*call).pressStop},
		"replay":  {1, Public, false, (*call).pressReplay},
		"review":  {1, Private, false, (*call).pressReplay},
		// puzzle, setup, the game to replace
		"play":    {3, Public, true, (*call).pressPlay},
		"private": {2, Private, true, (*call).pressPrivate},
		// puzzle, and for step the move and which button it is
		"animate": {1, Public, false, (*call).pressAnimate},
		"steps":   {1, Private, false, (*call).pressSteps},
		"step":    {3, Update, false, (*call).pressStep},
		"goto":    {1, Update, false, (*call).pressGoTo},
		"goneto":  {1, Update, false, (*call).submitGoTo},
		// puzzle, and which of its options were given
		"check": {2, Public, false, (*call).submitCheck},
		// 1 to erase
		"forget": {1, Update, false, (*call).pressForget},
	}
}
