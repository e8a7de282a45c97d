package contest

import (
	"cmp"
	"context"
	"slices"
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
	homeworkPuzzle     = puzzle.UpTo(movelist.MaxDisks)
	daysOption         = chat.Number{Name: "days", About: "option.days", Min: 1, Max: int(game.LongestHomework / day)}
	titleOption        = chat.Text{Name: "title", About: "option.title", Max: 80}
	instructionsOption = chat.Text{Name: "instructions", About: "option.instructions", Max: 1000}
	collectOption      = chat.Flag{Name: "collect", About: "option.collect"}
	homeworkOptions    = slices.Concat(
		[]chat.Option{homeworkPuzzle.Disks, daysOption},
		homeworkPuzzle.Variants(),
		[]chat.Option{titleOption, instructionsOption, collectOption},
	)
)

func (f *Feature) homework(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if err := f.mayPost(r); err != nil {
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

		CollectsPrograms: collectOption.Of(r),
	}
	homework.Title, _ = titleOption.Of(r)
	homework.Instructions, _ = instructionsOption.Of(r)
	if !fitsInAPost(r, homework) {
		return chat.Reply{}, chat.Refuse("homework.wordy")
	}
	return f.open(ctx, r, homework, 0)
}

// fitsInAPost matters for long instructions that are full of signs, each of which takes a backslash.
func fitsInAPost(r *chat.Request, homework game.Contest) bool {
	homework.Starter = r.User
	homework.Closes = r.At.Add(homework.Duration)
	return r.Frontend.Fits(audience(r.Lang).Homework(&homework, r.At))
}

func homeworkButtons(l *lang.Language, homework *game.Contest, at time.Time) [][]chat.Button {
	handIn := handInAction.Button(l.Say("button.handIn"), button{Contest: homework.ID}).In(chat.Inviting)
	handIn.Disabled = !homework.IsOpen(at)
	return [][]chat.Button{{handIn, ResultsButton(l, homework.ID)}}
}

// settled waits for the hand-ins under way if a homework is closed, since its results are then final.
// It returns the homework as it is after that.
func (f *Feature) settled(ctx context.Context, r *chat.Request, homework *game.Contest) (*game.Contest, error) {
	if homework.IsOpen(r.At) {
		return homework, nil
	}
	r.GiveUpTurn()
	if err := f.pending.makeFinal(ctx, homework); err != nil {
		return nil, err
	}
	current, err := f.Store.Contest(ctx, homework.ID, r.At)
	return &current, err
}

// homeworkResults shows the class to whoever runs the homework, and to anyone else their own result.
func (f *Feature) homeworkResults(ctx context.Context, r *chat.Request, homework *game.Contest) (chat.Reply, error) {
	homework, err := f.settled(ctx, r, homework)
	if err != nil {
		return chat.Reply{}, err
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
	reply := chat.Reply{Text: summary, Rows: [][]chat.Button{teachersButtons(r, homework, len(class))}}
	if len(class) > 0 {
		reply.Attach(r, chat.File{
			Name:    fileStem(homework) + ".csv",
			Alt:     r.Lang.Say("homework.alt"),
			Data:    classCSV(homework, class),
			Instead: func(reason string) string { return view.Lines(summary, reason, reader.ClassRows(class)) },
		})
	}
	return reply, nil
}

func teachersButtons(r *chat.Request, homework *game.Contest, students int) []chat.Button {
	var row []chat.Button
	if homework.CollectsPrograms {
		programs := programsAction.Button(r.Lang.Say("button.programs"), programsButton{Contest: homework.ID, Part: 1})
		programs.Disabled = students == 0
		row = append(row, programs)
	}
	row = append(row, extendAction.Button(r.Lang.Say("button.extend"), extendButton{Contest: homework.ID, Closes: homework.Closes.UnixMilli()}))
	if homework.IsOpen(r.At) {
		row = append(row, closeButton(r.Lang, homework.ID))
	}
	return row
}
