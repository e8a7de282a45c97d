package contest

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/lists"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

var (
	// Opening the form changes nothing, so it takes no turn.
	handInAction     = chat.Action[ident.ID]{Name: "handin", Fields: chat.OneNumber[ident.ID], Answer: chat.Update}
	handInFormAction = chat.Action[ident.ID]{Name: "handed", Fields: chat.OneNumber[ident.ID], Answer: chat.Private, Ordered: true, Personal: true, HasDeadline: true}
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
	reply := lists.Form(r, handInFormAction.ID(homework.ID), "homework.formTitle")
	if homework.CollectsPrograms {
		reply.Form.Label = r.Lang.Say("program.outputLabel")
		reply.Form.FileLabel = r.Lang.Say("program.outputFile")
		reply.Form.Second = programBox(r.Lang)
	}
	return reply, nil
}

// A submission is what a student has given, and what came of it.
type submission struct {
	task    judge.Task
	verdict judge.Verdict
	refusal *chat.Refusal // why the output has no verdict, and so is Unreadable

	files             game.Files
	hasEarlierProgram bool
}

// say gives the verdict, or why there is none.
func (s *submission) say(l *lang.Language) string {
	if s.refusal != nil {
		return s.refusal.Reply(l).Text
	}
	return view.Verdict(l, s.verdict, s.task, view.NoOptions)
}

// handIn fetches and judges first, which changes nothing, and then records the attempt in one transaction.
func (f *Feature) handIn(ctx context.Context, r *chat.Request, homework *game.Contest) (chat.Reply, error) {
	s := submission{task: judge.TaskOf(homework.Puzzle)}
	s.task.IsOneOutput = true
	var err error
	switch {
	case len(r.Uploads)+len(r.Press.Second.Uploads) == 0 && strings.TrimSpace(r.Press.Typed+r.Press.Second.Typed) == "":
		err = chat.Refuse("homework.empty")
	case homework.CollectsPrograms:
		err = f.takeProgramAndOutput(ctx, r, homework, &s)
	default:
		s.verdict, _, err = judgeOutput(ctx, r, s.task)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return f.Boards.Referee.Answer(r, homework.Puzzle, func(fair.Terms) (chat.Reply, error) { return f.record(ctx, r, homework, &s) })
}

// judgeOutput also returns as much of the output as is kept.
func judgeOutput(ctx context.Context, r *chat.Request, task judge.Task) (verdict judge.Verdict, start []byte, err error) {
	list, err := lists.Submitted(r)
	if err != nil {
		return verdict, nil, err
	}
	if list.Size > r.Frontend.MaxDownload {
		return verdict, nil, chat.Refuse("homework.endless", lang.Int(r.Frontend.MaxDownload/mebibyte))
	}
	verdict, err = lists.Judge(ctx, r, copyingStart(list, &start), task)
	return verdict, start, err
}

// takeProgramAndOutput fails only if it gets no program. An output that is refused makes an attempt that fails.
func (f *Feature) takeProgramAndOutput(ctx context.Context, r *chat.Request, homework *game.Contest, s *submission) error {
	var programErr, outputErr error
	s.files, programErr = submittedProgram(ctx, r)
	s.verdict, s.files.Output, outputErr = judgeOutput(ctx, r, s.task)
	refusal, isRefused := r.RefusalOf(outputErr)
	switch {
	case isInWrongBox(s.verdict, s.files.Program):
		s.swapBoxes(r)
	case programErr != nil:
		return programErr
	case isRefused:
		s.refusal = refusal
	case outputErr != nil:
		return outputErr
	case bytes.Equal(withoutSpace(s.files.Output), withoutSpace(s.files.Program)):
		s.refusal = errWrongBoxes
	}
	if len(s.files.Program) > 0 {
		return nil
	}
	return f.takeLastProgram(ctx, r, homework, s)
}

func (s *submission) swapBoxes(r *chat.Request) {
	s.files = game.Files{Program: s.files.Output, Output: s.files.Program}
	if len(r.Uploads) > 0 {
		s.files.ProgramName = r.Uploads[0].Name
	}
	s.refusal = errWrongBoxes
}

// takeLastProgram is for an empty box. If the student has no last program, a text that is no list at all is taken to be their first.
func (f *Feature) takeLastProgram(ctx context.Context, r *chat.Request, homework *game.Contest, s *submission) error {
	last, err := f.Store.LastProgram(ctx, homework.ID, r.User)
	isNoList := s.refusal == nil && s.verdict.Outcome == judge.Unreadable && s.verdict.Progress() == 0
	switch {
	case err != nil:
		return err
	case len(last.Program) > 0:
		s.files.Program = last.Program
		s.files.ProgramName = last.ProgramName
		s.hasEarlierProgram = true
	case isNoList:
		s.swapBoxes(r)
	default:
		return errNoProgram
	}
	return nil
}

func (f *Feature) record(ctx context.Context, r *chat.Request, homework *game.Contest, s *submission) (chat.Reply, error) {
	if s.refusal != nil {
		s.verdict = judge.Verdict{Outcome: judge.Unreadable}
	}
	attempt := game.Attempt{At: r.At, Name: r.DisplayName, Username: r.Username, Verdict: s.verdict.Outcome.String(), Moves: s.verdict.Progress()}
	if s.verdict.Slip != nil {
		attempt.Slip = s.verdict.Slip.Mistake.Kind()
	}
	if homework.CollectsPrograms {
		attempt.Fingerprint = fingerprint(s.files.Program)
		s.files.Verdict = strings.ReplaceAll(chat.WithoutMarkdown(s.say(lang.For(homework.Language))), "`", "")
	}
	if !homework.KeepsOutput {
		s.files.Output = nil
	}
	work, err := f.Store.HandIn(ctx, homework.ID, r.User, attempt, s.files)
	if errors.Is(err, store.ErrNotSaved) {
		return chat.Reply{Answer: chat.Private, Text: r.Lang.Say("homework.notSaved"), Result: chat.Result{Err: err}}, nil
	}
	if err != nil {
		return chat.Reply{}, err
	}
	text := view.Lines(s.say(r.Lang), audience(r.Lang).Receipt(homework, work))
	if s.hasEarlierProgram {
		text = view.Lines(text, r.Lang.Say("program.asBefore"))
	}
	return chat.Reply{Answer: chat.Private, Text: text}, nil
}
