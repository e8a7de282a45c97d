// Package lists takes a move list from a request and judges it, within the asker's budget.
package lists

import (
	"context"
	"errors"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/movelist"
	"hanoi/solver"
)

const (
	mebibyte     = 1 << 20
	bytesPerUnit = mebibyte / 2 // of the budget

	// What reading and judging takes, with the worst of texts.
	readerMemory  = 128 << 10
	memoryPerByte = 8
)

// Refusals of how a list was given.
var (
	ErrUnreachable = chat.Refuse("check.fetch")
	ErrBoth        = chat.Refuse("check.both")
)

// Form returns a reply that asks for a list, pasted or in a file.
func Form(r *chat.Request, id string, title lang.Key) chat.Reply {
	form := chat.Form{
		ID:    id,
		Title: r.Lang.Say(title),
		Box:   chat.Box{Label: r.Lang.Say("check.formLabel"), Long: true, FileLabel: r.Lang.Say("check.formFile")},
	}
	if limit := r.Frontend.MaxTyped; limit > 0 {
		form.Advice = r.Lang.Say("check.formLimit", lang.Limit(limit))
	}
	return chat.Reply{Form: &form}
}

// Submitted returns the list that was given in a [Form].
func Submitted(r *chat.Request) (chat.Upload, error) {
	switch {
	case len(r.Uploads) == 0:
		return chat.Typed(r.Press.Typed), nil
	case strings.TrimSpace(r.Press.Typed) != "":
		return chat.Upload{}, ErrBoth
	default:
		return r.Uploads[0], nil
	}
}

// Judge reads and judges a list. A text that cannot be understood has a verdict. One that cannot be had is
// refused, and so is a paste that fails and was probably cut.
func Judge(ctx context.Context, r *chat.Request, upload chat.Upload, task judge.Task) (judge.Verdict, error) {
	verdict, err := verdictOn(ctx, r, upload, task)
	if err == nil && verdict.Outcome < judge.Solved && r.Frontend.FillsABox(r.Press.Typed) {
		return judge.Verdict{}, chat.Refuse("check.cut", lang.Limit(r.Frontend.MaxTyped))
	}
	return verdict, err
}

func verdictOn(ctx context.Context, r *chat.Request, upload chat.Upload, task judge.Task) (judge.Verdict, error) {
	if upload.Size > r.Frontend.MaxDownload {
		return judge.Verdict{}, refuseSize(r)
	}
	if err := r.Pay(upload.Size / bytesPerUnit); err != nil {
		return judge.Verdict{}, err
	}
	release, err := r.Hold(ctx, upload.Size) // the room of the text is then that of its moves
	if err != nil {
		return judge.Verdict{}, err
	}
	defer release()
	file, err := open(ctx, r, upload)
	if err != nil {
		return judge.Verdict{}, err
	}
	defer file.Close()

	var list *movelist.List
	var verdict judge.Verdict
	var mustSearch bool
	job := chat.Job{IsLarge: upload.Size > chat.LargestSmallFile, Memory: readerMemory + memoryPerByte*upload.Size}
	busy := r.Do(ctx, job, func() {
		list, err = movelist.Read(file, task.Hints())
		mustSearch = err == nil && maySearchLong(list, task)
		if problem, isUnreadable := errors.AsType[*movelist.Error](err); isUnreadable {
			verdict, err = judge.Unread(problem, task), nil
		} else if err == nil && !mustSearch {
			verdict = judge.Judge(list, task)
		}
	})
	switch {
	case busy != nil:
		return judge.Verdict{}, busy
	case err != nil:
		return judge.Verdict{}, RefuseFile(err)
	case mustSearch:
		if err := puzzle.SearchATable(ctx, r, func() { verdict = judge.Judge(list, task) }); err != nil {
			return judge.Verdict{}, err
		}
	}
	return withBest(ctx, r, verdict)
}

// maySearchLong is true unless the task's size shows that any search is short.
func maySearchLong(list *movelist.List, task judge.Task) bool {
	isKnownToBeShort := task.Disks > 0 && !puzzle.IsCostlyToSearch(task.Puzzle(task.Disks))
	return judge.MaySearch(list, task) && !isKnownToBeShort
}

// withBest looks into a verdict for which the judge found no solution. If the puzzle is small, it has none, and is refused.
// If it is large, a longer search is worth its time only to tell Solved from Optimal.
func withBest(ctx context.Context, r *chat.Request, verdict judge.Verdict) (judge.Verdict, error) {
	p := verdict.Puzzle
	if verdict.Outcome == judge.Unreadable || verdict.Best != nil || puzzle.IsTooLarge(r.Frontend, p) {
		return verdict, nil
	}
	if verdict.Outcome != judge.Solved && p.Unsettled().Positions() > solver.TablePositions {
		return verdict, nil
	}
	solved, err := puzzle.Solve(ctx, r, p)
	if errors.Is(err, solver.ErrTooLarge) {
		return verdict, nil
	}
	if err != nil {
		return judge.Verdict{}, err
	}
	verdict.CompareWith(solved.Solution)
	return verdict, nil
}
