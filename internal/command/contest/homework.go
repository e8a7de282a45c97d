package contest

import (
	"cmp"
	"context"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/movelist"
	"hanoi/internal/view"
)

const (
	day         = 24 * time.Hour
	defaultDays = 7

	// The longest task is one whose solution fits in a file that Discord takes, at 40 bytes a move.
	mostHomeworkMoves = 1 << 18
)

var (
	homeworkPuzzle  = puzzle.UpTo(movelist.MaxDisks)
	daysOption      = chat.Number{Name: "days", About: "option.days", Min: 1, Max: 120}
	homeworkOptions = append([]chat.Option{homeworkPuzzle.Disks, daysOption}, homeworkPuzzle.Variants()...)
)

func (f *Feature) homework(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if err := mayPost(r); err != nil {
		return chat.Reply{}, err
	}
	s, err := homeworkPuzzle.Solve(ctx, r.GiveUpTurn())
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !s.HasMoves():
		return chat.Reply{}, chat.Refuse("bad.noMoves")
	case !s.HasAtMost(mostHomeworkMoves):
		return chat.Reply{}, chat.Refuse("homework.tooLong", lang.Big(s.Solution.Len()), lang.Limit(mostHomeworkMoves))
	}
	days := cmp.Or(daysOption.Of(r), defaultDays)
	homework := game.Contest{
		Kind:     game.Homework,
		Puzzle:   s.Puzzle,
		Best:     int(s.Solution.Len().Int64()),
		Duration: time.Duration(days) * day,
	}
	return f.open(ctx, r, homework, 0)
}

func homeworkButtons(l *lang.Language, homework *game.Contest, at time.Time) [][]chat.Button {
	handIn := handInAction.Button(l.Say("button.handIn"), button{Contest: homework.ID}).In(chat.Inviting)
	handIn.Disabled = !homework.IsOpen(at)
	return [][]chat.Button{{handIn, ResultsButton(l, homework.ID)}}
}

// homeworkResults shows the class to whoever runs the homework, and to anyone else their own result.
func (f *Feature) homeworkResults(ctx context.Context, r *chat.Request, homework *game.Contest) (chat.Reply, error) {
	if !homework.IsOpen(r.At) { // these are final, so they must have all that came in time
		r.GiveUpTurn()
		if err := f.pending.makeFinal(ctx, homework.ID); err != nil {
			return chat.Reply{}, err
		}
	}
	reader := audience(r.Lang)
	if !homework.IsRunBy(fair.Actor(r)) {
		own, students, err := f.Store.OwnHandIn(ctx, homework.ID, r.User)
		return chat.Reply{Text: reader.OwnHandIn(own, students)}, err
	}
	class, err := f.Store.HandIns(ctx, homework.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	summary := view.Lines(reader.ContestLine(homework, r.At), reader.Class(class))
	reply := chat.Reply{Text: summary}
	if len(class) > 0 {
		reply.Attach(r, chat.File{
			Name:    "hanoi-homework-" + game.DayOf(homework.Opened).String() + ".csv",
			Alt:     r.Lang.Say("homework.alt"),
			Data:    classCSV(homework, class),
			Instead: func(reason string) string { return view.Lines(summary, reason, reader.ClassRows(class)) },
		})
	}
	return reply, nil
}
