package solve

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/big"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/film"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/internal/view"
)

const (
	mebibyte        = 1 << 20
	mostInlineMoves = 500 // more never fit in a message
	previewMoves    = 10
)

var (
	solvePuzzle = puzzle.ToSolve(1000)
	styleOption = chat.Choice[notation.Style]{
		Name:   "style",
		About:  "option.style",
		Values: []notation.Style{notation.Steps, notation.Plain, notation.Judge, notation.JSON},
	}
)

// A solution is one that has been asked for in a style.
type solution struct {
	puzzle.Solved
	listing  notation.Listing
	headline string
}

func (f *feature) solve(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	solved, err := solvePuzzle.Solve(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.referee.Answer(r, solved.Puzzle, func(terms fair.Terms) (chat.Reply, error) { return list(ctx, r, solved, terms.Room) })
}

// list shows the moves in a text of so many characters, if they fit.
func list(ctx context.Context, r *chat.Request, solved puzzle.Solved, room int) (chat.Reply, error) {
	s := solution{
		Solved:   solved,
		listing:  notation.Listing{Solution: solved.Solution, Style: styleOption.Of(r)},
		headline: headline(r.Lang, solved),
	}
	if !r.Frontend.Interactive {
		return s.resultAlone(), nil
	}
	if s.HasAtMost(mostInlineMoves) {
		if text := s.inline(r.Lang); chat.Length(text) <= room {
			return chat.Reply{Text: text, Rows: s.buttons(r.Lang)}, nil
		}
	}
	reply, err := s.tooLongForAMessage(ctx, r)
	reply.Rows = s.buttons(r.Lang)
	return reply, err
}

func headline(l *lang.Language, s puzzle.Solved) string {
	return view.Lines(view.Headline(l, s.Puzzle, s.Solution, lang.Big(s.Solution.Len())), s.WhyThisGoal(l))
}

// resultAlone has a remark only where the moves do not speak for themselves.
func (s solution) resultAlone() chat.Reply {
	if s.Solution.Proven() && s.HasMoves() && !s.IsGoalChosen {
		return chat.Reply{Script: chat.Script{Output: s.stream}}
	}
	return chat.Reply{Text: s.headline, Script: chat.Script{Output: s.stream}}
}

// head writes the first moves for a message. The style that is made of sentences has them in the asker's language.
func (s solution) head(l *lang.Language, moves int) string {
	if s.listing.Style == notation.Steps {
		return view.StepLines(l, s.Solution, moves)
	}
	return s.listing.Head(moves)
}

func (s solution) inline(l *lang.Language) string {
	moves := s.head(l, mostInlineMoves)
	if moves == "" {
		return s.headline
	}
	return view.Lines(s.headline, view.CodeBlock(moves))
}

func (s solution) tooLongForAMessage(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	var size int
	var fitsInAFile bool
	r.Briefly(func() { size, fitsInAFile = s.listing.Size(chat.MaxFile) })
	switch {
	case !fitsInAFile:
		return chat.Reply{Text: s.preview(r.Lang, r.Lang.Say("solve.tooLong", lang.Int(chat.MaxFile/mebibyte)))}, nil
	case r.Frontend.Streams:
		return chat.Reply{Text: s.headline, Script: chat.Script{Output: s.stream}}, nil
	case r.Frontend.FilesForbidden, size > r.Frontend.MaxUpload:
		return chat.Reply{Text: s.preview(r.Lang, r.WhyNoFile())}, nil
	default:
		return s.attached(ctx, r, size)
	}
}

func (s solution) attached(ctx context.Context, r *chat.Request, size int) (chat.Reply, error) {
	if size > chat.LargestSmallFile {
		if err := r.Pay(1 + size/mebibyte); err != nil {
			return chat.Reply{}, err
		}
	}
	var data bytes.Buffer
	write := func() {
		data.Grow(size)
		_ = s.listing.Write(&data, nil) // a buffer takes everything
	}
	if err := r.MakeFile(ctx, size, chat.Job{}, write); err != nil { // even the largest takes only milliseconds
		return chat.Reply{}, err
	}
	reply := chat.Reply{Text: view.Lines(s.headline, r.Lang.Say("solve.attached"), view.CodeBlock(s.head(r.Lang, previewMoves)))}
	preview := func(reason string) string { return s.preview(r.Lang, reason) }
	reply.Attach(r, preview, chat.File{Name: fmt.Sprintf("hanoi-%d.txt", s.Puzzle.Disks()), Alt: r.Lang.Say("solve.alt"), Data: data.Bytes()})
	return reply, nil
}

// preview shows the first moves, and gives the reason why that is all.
func (s solution) preview(l *lang.Language, reason string) string {
	wayOn := l.Say("solve.useStepCommand")
	if hasButtons(s.Solved) {
		wayOn = l.Say("solve.useStep")
	}
	remark := l.Say("solve.preview") + " " + reason + " " + wayOn
	return view.Lines(s.headline, view.CodeBlock(s.head(l, previewMoves)), remark)
}

// hasButtons reports whether a puzzle has moves to step through, and can travel in a button.
func hasButtons(s puzzle.Solved) bool { return s.HasMoves() && s.Puzzle.Disks() <= notation.MaxDisks }

func (s solution) buttons(l *lang.Language) [][]chat.Button {
	if !hasButtons(s.Solved) {
		return nil
	}
	row := []chat.Button{stepThroughAction.Button(l.Say("button.step"), s.Puzzle)}
	if s.HasAtMost(film.MaxMoves) {
		row = append(row, animateAction.Button(l.Say("button.animate"), s.Puzzle))
	}
	return [][]chat.Button{row}
}

// stream is a [chat.Output].
func (s solution) stream(w io.Writer, progress func(float64)) error {
	if progress == nil {
		return s.listing.Write(w, nil)
	}
	total, _ := new(big.Float).SetInt(s.Solution.Len()).Float64()
	return s.listing.Write(w, func(written uint64) { progress(float64(written) / total) })
}
