package learn

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/lists"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// The last lesson's own judge, which compares an output letter for letter.

// The button that asks for an output, and its box. Each has the place of one of the [forms].
var (
	submitAction    = chat.Action[int]{Name: "output", Fields: chat.OneNumber[int], Answer: chat.Private}
	submittedAction = chat.Action[int]{Name: "judged", Fields: chat.OneNumber[int], Answer: chat.Private}
)

func pressSubmit(_ context.Context, r *chat.Request, inForm int) (chat.Reply, error) {
	box := chat.Box{Label: r.Lang.Say("judge.formLabel"), Long: true}
	return chat.Reply{Form: &chat.Form{ID: submittedAction.ID(inForm), Title: r.Lang.Say("button.checkMine"), Box: box}}, nil
}

func judgeOutput(ctx context.Context, r *chat.Request, inForm int) (chat.Reply, error) {
	if inForm >= len(forms) {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	if r.Frontend.FillsABox(r.Press.Typed) {
		return chat.Reply{}, chat.Refuse("judge.cut", lang.Limit(r.Frontend.MaxTyped))
	}
	l := r.Lang
	again := submitAction.Button(l.Say("button.checkMine"), inForm).In(chat.Inviting)
	got := trimmedLines(r.Press.Typed)
	count, isAlone := loneNumber(got)
	if inForm == countedForm && isAlone && count < 1 {
		return judgement(l.Say("judge.noCount"), again), nil
	}
	heights := forms[inForm].heightsOf(got)
	difference := forms[inForm].firstDifference(l, heights, got)
	switch {
	case difference == "" && slices.Max(heights) == 1:
		return judgement(view.Lines(acceptance(l, heights), l.Say("judge.provesLittle")), again), nil
	case difference == "":
		return judgement(acceptance(l, heights), board.DailyButton(l)), nil
	case len(heights) > 1 || heights[0] > tallestListed: // advice is about the moves of one tower
		return judgement(difference, again), nil
	}
	task := judge.TaskOf(solver.New(heights[0]))
	verdict, err := lists.Judge(ctx, r, chat.Typed(r.Press.Typed), task)
	return judgement(view.Lines(difference, advice(l, verdict)), again), err
}

func judgement(text string, next chat.Button) chat.Reply {
	return chat.Reply{Answer: chat.Private, Text: text, Rows: [][]chat.Button{{next}}}
}

func acceptance(l *lang.Language, heights []int) string {
	if len(heights) == 1 {
		return l.Say("judge.accepted", lang.Int(heights[0]))
	}
	var numbers []string
	for _, disks := range heights {
		numbers = append(numbers, strconv.Itoa(disks))
	}
	return l.Say("judge.acceptedSeveral", lang.Text(strings.Join(numbers, ", ")))
}

// trimmedLines leaves out what judges overlook, which is space round a line and round the whole.
func trimmedLines(text string) (lines []string) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

// firstDifference returns "" if got is the output for those heights.
func (f form) firstDifference(l *lang.Language, heights []int, got []string) string {
	same := 0
	for _, disks := range heights {
		for _, line := range f.output(disks, len(got)+1) {
			if same == len(got) || got[same] != line {
				return l.Say("judge.differs", lang.Int(disks), lang.Int(same+1), lang.Text(line))
			}
			same++
		}
	}
	if same < len(got) {
		last := heights[len(heights)-1]
		return l.Say("judge.goesOn", lang.Int(last), lang.Int(same))
	}
	return ""
}

func advice(l *lang.Language, v judge.Verdict) string {
	endsOn, isTower := v.Board.Tower()
	switch {
	case v.Outcome == judge.Optimal:
		return l.Say("judge.onlyWording")
	case v.Outcome == judge.Unfinished && isTower && endsOn == spare:
		return l.Say("judge.endsOnTwo")
	case v.Slip != nil:
		return view.Lines(view.Slip(l, v.Slip, v.Puzzle), l.Say("judge.letters"))
	default:
		return ""
	}
}
