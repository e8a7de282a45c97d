// Package solve is the commands that show a solution: solve, count, step and animate.
package solve

import (
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/solver"
)

type feature struct{ referee fair.Referee }

// New returns the feature.
func New(referee fair.Referee) chat.Feature {
	f := &feature{referee: referee}
	stepOptions := slices.Concat([]chat.Option{stepPuzzle.Disks, atOption}, stepPuzzle.Variants(), []chat.Option{jsonOption})
	return chat.Feature{
		Commands: []chat.Command{
			{Name: "solve", About: "about.solve", Example: "5", Options: solvePuzzle.Declare(styleOption), Handle: f.solve},
			{Name: "count", About: "about.count", Example: "64", Options: countPuzzle.Declare(jsonOption), Handle: count},
			{Name: "step", About: "about.step", Example: "64 at:10^18", Options: stepOptions, Handle: f.step},
			{Name: "animate", About: "about.animate", Example: "4", Options: animatePuzzle.Declare(), Handle: f.animate},
		},
		Actions: []chat.Binding{
			animateAction.Bind(f.pressAnimate),
			stepThroughAction.Bind(f.pressStepThrough),
			stepAction.Bind(f.pressStep),
			goToAction.Bind(pressGoTo),
			goToFormAction.Bind(f.submitGoTo),
		},
	}
}

// onlyPuzzle is the fields of each button that needs nothing else.
func onlyPuzzle(p *solver.Puzzle) []chat.Field { return []chat.Field{puzzle.Field(p)} }
