package contest

import (
	"context"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/lists"
	"hanoi/internal/game"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

var (
	// Opening the form changes nothing, so it takes no turn.
	handInAction     = chat.Action[button]{Name: "handin", Fields: (*button).fields, Answer: chat.Update}
	handInFormAction = chat.Action[button]{Name: "handed", Fields: (*button).fields, Answer: chat.Private, Ordered: true, Personal: true}
)

func mayHandIn(r *chat.Request, c *game.Contest) error {
	switch {
	case c.Kind != game.Homework:
		return chat.ErrUnknownButton
	case !c.IsOpen(r.At):
		return chat.Refuse("homework.closed")
	default:
		return nil
	}
}

func pressHandIn(_ context.Context, r *chat.Request, homework *game.Contest) (chat.Reply, error) {
	if err := mayHandIn(r, homework); err != nil {
		return chat.Reply{}, err
	}
	return lists.Form(r.Lang, handInFormAction.ID(button{Contest: homework.ID}), "homework.formTitle"), nil
}

func (f *Feature) submitHandIn(ctx context.Context, r *chat.Request, homework *game.Contest) (chat.Reply, error) {
	if err := mayHandIn(r, homework); err != nil {
		return chat.Reply{}, err
	}
	if len(r.Uploads) == 0 && strings.TrimSpace(r.Press.Typed) == "" {
		return chat.Reply{}, chat.Refuse("homework.empty")
	}
	list, err := lists.Submitted(r)
	if err != nil {
		return chat.Reply{}, err
	}
	task := judge.TaskOf(homework.Puzzle)
	verdict, err := lists.Judge(ctx, r, list, task)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.Referee.Answer(r, homework.Puzzle, func() (chat.Reply, error) {
		receipt, err := f.record(ctx, r, homework, verdict)
		return chat.Reply{Answer: chat.Private, Text: view.Lines(view.Verdict(r.Lang, verdict, task, view.NoOptions), receipt)}, err
	})
}

// record counts an attempt, keeps it unless an earlier one was better, and says which of them counts.
func (f *Feature) record(ctx context.Context, r *chat.Request, homework *game.Contest, verdict judge.Verdict) (string, error) {
	attempt := game.HandIn{Verdict: verdict.Outcome.String(), Moves: verdict.Moves, After: r.At.Sub(homework.Opened)}
	if verdict.Slip != nil {
		attempt.Slip = verdict.Slip.Mistake.Kind()
	}
	var earlierCounts bool
	kept, err := f.Store.UpdateHandIn(ctx, homework.ID, r.User, func(earlier game.HandIn) game.HandIn {
		counting := attempt
		earlierCounts = isBetter(earlier, attempt)
		if earlierCounts {
			counting = earlier
		}
		counting.Name = r.UserName
		counting.Attempts = earlier.Attempts + 1
		return counting
	})
	if earlierCounts {
		return r.Lang.Say("homework.earlierCounts", lang.Int(kept.Attempts)), err
	}
	return r.Lang.Say("homework.recorded", lang.Int(kept.Attempts)), err
}

// isBetter reports whether a is worth more than b. Of two attempts that fail, neither is, so a teacher sees the later slip.
func isBetter(a, b game.HandIn) bool {
	worth := map[string]int{
		judge.Illegal.String():    1,
		judge.Unfinished.String(): 1,
		judge.Solved.String():     2,
		judge.Optimal.String():    3,
	}
	if a.Verdict == judge.Solved.String() && b.Verdict == a.Verdict {
		return a.Moves < b.Moves
	}
	return worth[a.Verdict] > worth[b.Verdict]
}
