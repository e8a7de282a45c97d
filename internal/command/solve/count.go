package solve

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

const (
	smallCountDisks = 1000    // up to here its memory is not worth counting
	freeCountDisks  = 100_000 // up to here a count costs nothing from the budget
	disksPerUnit    = 333_333
	bytesPerDisk    = 16 // while the count is worked out and written
)

var countPuzzle = puzzle.ToCount(1_000_000)

func count(ctx context.Context, r *chat.Request) (reply chat.Reply, err error) {
	disks := countPuzzle.Disks.Of(r)
	if disks <= smallCountDisks {
		return countReply(ctx, r)
	}
	job := chat.Job{IsLarge: disks > freeCountDisks, Memory: disks * bytesPerDisk}
	if job.IsLarge {
		if err := r.Pay(1 + disks/disksPerUnit); err != nil {
			return chat.Reply{}, err
		}
	}
	busy := r.MakeFile(ctx, disks, job, func() { reply, err = countReply(ctx, r) }) // so many disks are never searched
	return reply, cmp.Or(busy, err)
}

func countReply(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	s, err := countPuzzle.Solve(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	moves := s.Solution.Len()
	digits := lang.Big(moves)
	if jsonOption.Of(r) {
		return jsonReply(countResult{Moves: digits.String(), Proven: s.Solution.Proven(), Goal: s.ChosenGoal()}), nil
	}
	duration := r.Lang.Say("count.time", lang.Text(view.Duration(r.Lang, moves)))
	remarks := view.Lines(s.WhyThisGoal(r.Lang), view.Formula(r.Lang, s.Puzzle, s.Solution), duration)
	var size string
	if r.Frontend.Interactive {
		size = view.SizeInWords(r.Lang, moves)
	}
	exact := view.Lines(view.Headline(r.Lang, s.Puzzle, s.Solution, digits), size, remarks)
	switch {
	case !r.Frontend.Interactive && s.Solution.Proven():
		return chat.Reply{Text: remarks, Script: chat.Script{Output: line(digits.String())}}, nil
	case !r.Frontend.Interactive:
		return chat.Reply{Text: exact, Script: chat.Script{Output: line(digits.String())}}, nil
	case r.Frontend.Fits(exact):
		return chat.Reply{Text: exact}, nil
	default:
		return countInAFile(r, s, digits.String(), remarks), nil
	}
}

func countInAFile(r *chat.Request, s puzzle.Solved, digits, remarks string) chat.Reply {
	about := lang.Text(view.About(r.Lang, s.Solution.Len()))
	rough := view.Lines(view.Headline(r.Lang, s.Puzzle, s.Solution, about), remarks)
	length := lang.Int(len(digits))
	reply := chat.Reply{Text: view.Lines(rough, r.Lang.Say("count.attached", length))}
	roughOnly := func(reason string) string { return view.Lines(rough, r.Lang.Say("count.digits", length)+" "+reason) }
	name := fmt.Sprintf("hanoi-count-%d.txt", s.Puzzle.Disks())
	reply.Attach(r, roughOnly, chat.File{Name: name, Alt: r.Lang.Say("count.alt"), Data: []byte(digits + "\n")})
	return reply
}

// line is the Output of a result that is one line.
func line(text string) chat.Output {
	return func(w io.Writer, _ func(float64)) error {
		_, err := io.WriteString(w, text+"\n")
		return err
	}
}
