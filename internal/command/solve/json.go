package solve

import (
	"encoding/json"
	"io"
	"math/big"
	"slices"

	"hanoi/internal/chat"
	"hanoi/solver"
)

var jsonOption = chat.Flag{Name: "json", About: "option.json", ForScripts: true}

// The results as scripts get them. A number that can be very large is a string. docs/commands.md describes the keys.
type (
	countResult struct {
		Moves  string `json:"moves"`
		Proven bool   `json:"proven"`
	}
	stepResult struct {
		Number   string  `json:"number"`
		Disk     int     `json:"disk"`
		From     string  `json:"from"`
		To       string  `json:"to"`
		Position [][]int `json:"position"` // each peg's disks after the move, from the bottom up
	}
)

func newStepResult(number *big.Int, step solver.Step, pegs int) stepResult {
	position := slices.Repeat([][]int{{}}, pegs)
	for i, peg := range slices.Backward(step.After) {
		position[peg] = append(position[peg], i+1)
	}
	move := step.Move
	return stepResult{Number: number.String(), Disk: move.Disk, From: move.From.String(), To: move.To.String(), Position: position}
}

func jsonReply[Result countResult | stepResult](result Result) chat.Reply {
	return chat.Reply{Script: chat.Script{Output: func(w io.Writer, _ func(float64)) error { return json.NewEncoder(w).Encode(result) }}}
}
