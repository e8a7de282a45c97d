package learn

import (
	"fmt"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

// The lesson in which the learner predicts a count, and is then shown the formula.

// predictedDisks is one more than the tallest tower of the earlier lessons.
const predictedDisks = 11

var knownDisks = []int{1, 2, 3, 4, 5, 10}

// predictions are the counts on offer, each with why it is wrong.
var predictions = []struct {
	moves    int
	whyWrong lang.Key
}{
	{moves: fewestMoves(predictedDisks-1) + 1, whyWrong: "formula.once"},
	{moves: 2 * fewestMoves(predictedDisks-1), whyWrong: "formula.noBigDisk"},
	{moves: fewestMoves(predictedDisks)},
}

// predictAction chooses one of the predictions, by its place.
var predictAction = action("predict", chat.OneNumber[int])

func beginPredicting(l *lang.Language) page { return askForCount(l, "") }

func askForCount(l *lang.Language, remark string) page {
	const row = "%3v %6v"
	lines := []string{fmt.Sprintf(row, "n", "T(n)")}
	for _, disks := range knownDisks {
		lines = append(lines, fmt.Sprintf(row, disks, fewestMoves(disks)))
	}
	lines = append(lines, fmt.Sprintf(row, predictedDisks, "?"))
	var choices []chat.Button
	for i, prediction := range predictions {
		choices = append(choices, predictAction.Button(lang.Int(prediction.moves).String(), i))
	}
	table := view.CodeBlock(view.Lines(lines...))
	return question(view.Lines(l.Say("formula.known"), table, l.Say("formula.ask", lang.Int(predictedDisks)), remark), choices)
}

func pressPredict(t tap, choice int) (screen, error) {
	if choice >= len(predictions) {
		return screen{}, chat.ErrUnknownButton
	}
	l := t.Lang
	chosen := predictions[choice]
	if chosen.whyWrong != "" {
		return formulaLesson.show(l, askForCount(l, l.Say(chosen.whyWrong, lang.Int(chosen.moves)))), nil
	}
	const row = "%3v %6v %10v"
	lines := []string{fmt.Sprintf(row, "n", "T(n)", "T(n) + 1")}
	for _, disks := range slices.Concat(knownDisks, []int{predictedDisks}) {
		moves := fewestMoves(disks)
		lines = append(lines, fmt.Sprintf(row, disks, moves, moves+1))
	}
	right := l.Say("formula.right", lang.Int(fewestMoves(predictedDisks-1)), lang.Int(chosen.moves))
	doubles := reading(view.Lines(right, view.CodeBlock(view.Lines(lines...)), l.Say("formula.doubles")))
	doubles.isFinish = true
	return formulaLesson.show(l, doubles), nil
}
