package contest

import (
	"context"
	"errors"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/lists"
	"hanoi/internal/game"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

var (
	// Opening the form changes nothing, so it takes no turn.
	handInAction     = chat.Action[button]{Name: "handin", Fields: (*button).fields, Answer: chat.Update}
	handInFormAction = chat.Action[button]{Name: "handed", Fields: (*button).fields, Answer: chat.Private, Ordered: true, Personal: true, HasDeadline: true}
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
	if list.Size > r.Frontend.MaxDownload {
		return chat.Reply{}, chat.Refuse("homework.endless", lang.Int(r.Frontend.MaxDownload/mebibyte))
	}
	var files game.Files
	if homework.CollectsPrograms {
		files, err = submittedProgram(ctx, r)
		if err != nil {
			return chat.Reply{}, err
		}
	}
	if homework.KeepsOutput {
		list = copyingStart(list, &files.Output)
	}
	task := judge.TaskOf(homework.Puzzle)
	verdict, err := lists.Judge(ctx, r, list, task)
	if err != nil {
		return chat.Reply{}, err
	}
	attempt := game.Attempt{At: r.At, Name: r.DisplayName, Username: r.Username, Verdict: verdict.Outcome.String(), Moves: verdict.Progress()}
	if verdict.Slip != nil {
		attempt.Slip = verdict.Slip.Mistake.Kind()
	}
	if homework.CollectsPrograms {
		if err := checkBoxes(r.Press.Typed, files.Program, verdict); err != nil {
			return chat.Reply{}, err
		}
		attempt.Fingerprint = fingerprint(files.Program)
		files.Verdict = verdictForTeacher(homework, verdict, task)
	}
	return f.Boards.Referee.Answer(r, homework.Puzzle, func(fair.Terms) (chat.Reply, error) {
		work, err := f.Store.HandIn(ctx, homework.ID, r.User, attempt, files)
		if errors.Is(err, store.ErrNotSaved) {
			return chat.Reply{Answer: chat.Private, Text: r.Lang.Say("homework.notSaved"), Result: chat.Result{Err: err}}, nil
		}
		if err != nil {
			return chat.Reply{}, err
		}
		text := view.Lines(view.Verdict(r.Lang, verdict, task, view.NoOptions), audience(r.Lang).Receipt(homework, work))
		return chat.Reply{Answer: chat.Private, Text: text}, nil
	})
}
