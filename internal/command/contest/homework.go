package contest

import (
	"cmp"
	"context"
	"slices"
	"time"

	"hanoi/internal/chat"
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
	homeworkPuzzle     = puzzle.UpTo(movelist.MaxDisks)
	daysOption         = chat.Number{Name: "days", About: "option.days", Min: 1, Max: int(game.LongestHomework / day)}
	titleOption        = chat.Text{Name: "title", About: "option.title", Max: 80}
	instructionsOption = chat.Text{Name: "instructions", About: "option.instructions", Max: 1000}
	collectOption      = chat.Flag{Name: "collect", About: "option.collect"}
	dueOption          = chat.Text{Name: "due", About: "option.due", Max: 80}
	homeworkOptions    = slices.Concat(
		[]chat.Option{homeworkPuzzle.Disks, daysOption},
		homeworkPuzzle.Variants(),
		[]chat.Option{titleOption, instructionsOption, collectOption, dueOption},
	)
)

func (f *Feature) homework(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if err := f.mayPost(r); err != nil {
		return chat.Reply{}, err
	}
	if collectOption.Of(r) && !r.Moderator {
		return chat.Reply{}, chat.Refuse("program.onlyModerators")
	}
	duration, err := chosenDuration(r)
	if err != nil {
		return chat.Reply{}, err
	}
	s, err := homeworkPuzzle.Solve(ctx, r)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !s.HasMoves():
		return chat.Reply{}, chat.Refuse("bad.noMoves")
	case !s.HasAtMost(mostHomeworkMoves):
		return chat.Reply{}, chat.Refuse("homework.tooLong", lang.Big(s.Solution.Len()), lang.Limit(mostHomeworkMoves))
	}
	homework := game.Contest{
		Kind:     game.Homework,
		Puzzle:   s.Puzzle,
		Best:     int(s.Solution.Len().Int64()),
		Duration: duration,

		CollectsPrograms: collectOption.Of(r),
		KeepsOutput:      collectOption.Of(r),
	}
	homework.Title, _ = titleOption.Of(r)
	homework.Instructions, _ = instructionsOption.Of(r)
	if !fitsInAPost(r, homework) {
		return chat.Reply{}, chat.Refuse("homework.wordy")
	}
	return f.open(ctx, r, homework, 0)
}

// chosenDuration returns the time to the deadline, by its option days or due.
func chosenDuration(r *chat.Request) (time.Duration, error) {
	typed, hasDue := dueOption.Of(r)
	days := daysOption.Of(r)
	switch {
	case !hasDue:
		return time.Duration(cmp.Or(days, defaultDays)) * day, nil
	case days != 0:
		return 0, chat.Refuse("due.both")
	}
	due, err := readDeadline(r, typed)
	switch {
	case err != nil:
		return 0, err
	case !due.After(r.At):
		return 0, chat.Refuse("due.past", lang.Text(view.Date(due)))
	default:
		return due.Sub(r.At), nil
	}
}

// readDeadline refuses one that is too far off.
func readDeadline(r *chat.Request, typed string) (time.Time, error) {
	due, err := readDue(typed)
	if err == nil && due.Sub(r.At) > game.LongestHomework {
		err = chat.Refuse("due.tooFar", lang.Int(daysOption.Max))
	}
	return due, err
}

// fitsInAPost matters for long instructions that are full of signs, each of which takes a backslash.
func fitsInAPost(r *chat.Request, homework game.Contest) bool {
	homework.Starter = r.User
	homework.Opened = r.At
	homework.Schedule()
	return r.Frontend.Fits(audience(r.Lang).Homework(&homework, r.At))
}

func homeworkButtons(l *lang.Language, homework *game.Contest, at time.Time) [][]chat.Button {
	handIn := handInAction.Button(l.Say("button.handIn"), homework.ID).In(chat.Inviting)
	handIn.Disabled = !homework.IsOpen(at)
	return [][]chat.Button{{handIn, resultsButton(l, homework.ID)}}
}
