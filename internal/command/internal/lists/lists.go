// Package lists takes a move list from a request and judges it, within the asker's budget.
package lists

import (
	"context"
	"errors"
	"io"
	"io/fs"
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

	// What reading and judging takes. The worst texts take more for each byte, but only one of those fits at a time.
	readerMemory  = 128 << 10
	memoryPerByte = 8
)

// Refusals of how a list was given.
var (
	ErrUnreachable = chat.Refuse("check.fetch")
	ErrBoth        = chat.Refuse("check.both")
)

// Typed returns text as a list to judge.
func Typed(text string) chat.Upload {
	return chat.Upload{Size: len(text), Open: func(context.Context) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(text)), nil
	}}
}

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
		return Typed(r.Press.Typed), nil
	case strings.TrimSpace(r.Press.Typed) != "":
		return chat.Upload{}, ErrBoth
	default:
		return r.Uploads[0], nil
	}
}

// Judge reads and judges a list. A text that cannot be understood has a verdict. One that cannot be had is
// refused, and so is a paste that fails and was probably cut.
func Judge(ctx context.Context, r chat.SlowWork, upload chat.Upload, task judge.Task) (judge.Verdict, error) {
	verdict, err := verdictOn(ctx, r, upload, task)
	if err == nil && verdict.Outcome < judge.Solved && r.Frontend.FillsABox(r.Press.Typed) {
		return judge.Verdict{}, chat.Refuse("check.cut", lang.Limit(r.Frontend.MaxTyped))
	}
	return verdict, err
}

func verdictOn(ctx context.Context, r chat.SlowWork, upload chat.Upload, task judge.Task) (judge.Verdict, error) {
	list, err := read(ctx, r, upload, task.Hints())
	if problem, ok := errors.AsType[*movelist.Error](err); ok {
		return judge.Unread(problem), nil
	}
	if err != nil {
		return judge.Verdict{}, err
	}
	if !judge.MaySearch(list, task) {
		return judge.Judge(list, task), nil
	}
	var verdict judge.Verdict
	if err := r.PaidSearch(ctx, func() { verdict = judge.Judge(list, task) }); err != nil {
		return judge.Verdict{}, err
	}
	return withBest(ctx, r, verdict)
}

// withBest looks into a verdict for which the judge found no solution. If the puzzle is small, it has none, and is refused.
// If it is large, a longer search is worth its time only to tell Solved from Optimal.
func withBest(ctx context.Context, r chat.SlowWork, verdict judge.Verdict) (judge.Verdict, error) {
	p := verdict.Puzzle
	if verdict.Outcome == judge.Unreadable || verdict.Best != nil || puzzle.IsTooLarge(r.Frontend, p) {
		return verdict, nil
	}
	if verdict.Outcome != judge.Solved && p.Positions() > solver.TablePositions {
		return verdict, nil
	}
	solved, err := puzzle.Solve(ctx, r, p)
	if err != nil {
		return judge.Verdict{}, err
	}
	verdict.CompareWith(solved.Solution)
	return verdict, nil
}

func read(ctx context.Context, r chat.SlowWork, upload chat.Upload, hints movelist.Hints) (*movelist.List, error) {
	limit := r.Frontend.MaxDownload
	tooLarge := chat.Refuse("check.fileSize", lang.Int(limit/mebibyte))
	if upload.Size > limit {
		return nil, tooLarge
	}
	cost := chat.Cost{Units: upload.Size / bytesPerUnit, Memory: readerMemory + memoryPerByte*upload.Size}
	if err := r.Spend(ctx, cost); err != nil {
		return nil, err
	}
	file, err := upload.Open(ctx)
	if err != nil {
		return nil, RefuseFile(err)
	}
	defer file.Close()

	// The file may be larger than it said. Reading one byte past the limit finds that out.
	capped := &io.LimitedReader{R: file, N: int64(limit) + 1}
	list, err := movelist.Read(capped, hints)
	_, isAboutTheText := errors.AsType[*movelist.Error](err)
	switch {
	case capped.N == 0:
		return nil, tooLarge
	case err != nil && !isAboutTheText:
		return nil, RefuseFile(err)
	default:
		return list, err
	}
}

// RefuseFile says why a file could not be opened or read.
func RefuseFile(err error) error {
	if local, ok := errors.AsType[*fs.PathError](err); ok {
		return chat.Refuse("check.open", lang.Text(local.Path), lang.Text(local.Err.Error()))
	}
	return ErrUnreachable
}
