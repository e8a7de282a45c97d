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
	reply := lists.Form(r, handInFormAction.ID(button{Contest: homework.ID}), "homework.formTitle")
	if homework.CollectsPrograms {
		reply.Form.Label = r.Lang.Say("program.outputLabel")
		reply.Form.FileLabel = r.Lang.Say("program.outputFile")
		reply.Form.Second = programBox(r.Lang)
	}
	return reply, nil
}

func (f *Feature) submitHandIn(ctx context.Context, r *chat.Request, b button) (chat.Reply, error) {
	isTooLateFor, end := f.pending.begin(b.Contest)
	defer end()
	homework, err := f.find(ctx, r, b.Contest)
	if err != nil {
		return chat.Reply{}, err
	}
	if isTooLateFor(homework) {
		return chat.Reply{}, chat.Refuse("homework.closed")
	}
	return f.handIn(ctx, r, homework)
}

// handIn fetches and judges first, which changes nothing, and then records the attempt in one transaction.
func (f *Feature) handIn(ctx context.Context, r *chat.Request, homework *game.Contest) (chat.Reply, error) {
	if err := mayHandIn(r, homework); err != nil {
		return chat.Reply{}, err
	}
	hasNoOutput := len(r.Uploads) == 0 && strings.TrimSpace(r.Press.Typed) == ""
	if hasNoOutput && !homework.CollectsPrograms { // a program that prints nothing is still work that its teacher should see
		return chat.Reply{}, chat.Refuse("homework.empty")
	}
	list, err := lists.Submitted(r)
	if err != nil {
		return chat.Reply{}, err
	}
	slow := r.GiveUpTurn()
	var program *game.Program
	if homework.CollectsPrograms {
		program, err = submittedProgram(ctx, slow)
		if err != nil {
			return chat.Reply{}, err
		}
	}
	task := judge.TaskOf(homework.Puzzle)
	verdict, err := lists.Judge(ctx, slow, list, task)
	if err != nil {
		return chat.Reply{}, err
	}
	if program != nil {
		if err := checkBoxes(r.Press.Typed, program, verdict); err != nil {
			return chat.Reply{}, err
		}
		program.Verdict = verdictForTeacher(homework, verdict, task)
	}
	return f.Referee.Answer(r, homework.Puzzle, func() (chat.Reply, error) {
		receipt, err := f.record(ctx, r, homework, verdict, program)
		return chat.Reply{Answer: chat.Private, Text: view.Lines(view.Verdict(r.Lang, verdict, task, view.NoOptions), receipt)}, err
	})
}

// record counts an attempt, and says whether it is the one that counts. That is the best, and of equal ones
// the last that was handed in, in whatever order they were judged.
// The program is nil unless the homework collects them.
func (f *Feature) record(
	ctx context.Context, r *chat.Request, homework *game.Contest, verdict judge.Verdict, program *game.Program,
) (string, error) {
	attempt := game.HandIn{Name: r.DisplayName, Username: r.Username, Verdict: verdict.Outcome.String(), Moves: verdict.Moves, After: r.At.Sub(homework.Opened)}
	if verdict.Slip != nil {
		attempt.Slip = verdict.Slip.Mistake.Kind()
	}
	receipt := lang.Key("homework.recorded")
	if program != nil {
		attempt.Fingerprint = fingerprint(program.Source)
		receipt = "homework.recordedWithProgram"
	}
	kept, err := f.Store.UpdateHandIn(ctx, homework.ID, r.User, r.At, func(stored game.HandIn) (game.HandIn, *game.Program) {
		counting := attempt
		newProgram := program
		storedIsLater := stored.Attempts > 0 && stored.After > attempt.After
		switch {
		case storedIsLater && !isBetter(attempt, stored):
			counting = stored
			newProgram = nil
			receipt = "homework.laterCounts"
		case isBetter(stored, attempt):
			counting = stored
			counting.Name = attempt.Name
			counting.Username = attempt.Username
			newProgram = nil
			receipt = "homework.earlierCounts"
		}
		counting.Attempts = stored.Attempts + 1
		return counting, newProgram
	})
	return r.Lang.Say(receipt, lang.Int(kept.Attempts)), err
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
