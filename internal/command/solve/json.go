package solve

import (
	"encoding/json"
	"io"
	"math/big"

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
		Number   string     `json:"number"`
		Disk     int        `json:"disk"`
		From     string     `json:"from"`
		To       string     `json:"to"`
		Position [][]int    `json:"position"`          // each peg's disks after the move, from the bottom up
		Colours  [][]string `json:"colours,omitempty"` // of those disks, under a rule that has colours
	}
)

func newStepResult(number *big.Int, step solver.Step, rule solver.Rule) stepResult {
	move := step.Move
	result := stepResult{Number: number.String(), Disk: move.Disk, From: move.From.String(), To: move.To.String()}
	for _, stack := range step.Board {
		sizes := make([]int, len(stack))
		colours := make([]string, len(stack))
		for i, disk := range stack {
			sizes[i] = disk.Size
			colours[i] = disk.Colour.String()
		}
		result.Position = append(result.Position, sizes)
		if rule.HasColours() {
			result.Colours = append(result.Colours, colours)
		}
	}
	return result
}

func jsonReply[Result countResult | stepResult](result Result) chat.Reply {
	return chat.Reply{Script: chat.Script{Output: func(w io.Writer, _ func(float64)) error { return json.NewEncoder(w).Encode(result) }}}
}
