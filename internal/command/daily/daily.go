// Package daily is each day's puzzle: the one attempt at today's, and practice of an earlier one.
package daily

import (
	"context"
	"errors"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

// Links are the buttons that lead to other features.
type Links struct {
	Ranking func(l *lang.Language, day game.Day) chat.Button
	Lesson  func(l *lang.Language) chat.Button // on solving a scramble
}

type feature struct {
	boards   *board.Boards
	schedule game.Schedule
	links    Links
}

// New adds the two kinds to the boards, and returns the feature.
func New(boards *board.Boards, schedule game.Schedule, links Links) chat.Feature {
	f := &feature{boards: boards, schedule: schedule, links: links}
	boards.Add(game.Daily, board.Kind{Screen: f.dailyScreen, WayBack: wayBack})
	boards.Add(game.Practice, board.Kind{Screen: f.practiceScreen, WayBack: wayBack})
	options := []chat.Option{board.ViewOption, dateOption}
	commands := []chat.Command{{Name: "daily", About: "about.daily", Options: options, Answer: chat.Private, Handle: f.daily}}
	return boards.Feature(commands, startAction.Bind(f.pressStart), shareAction.Bind(f.pressShare), earlierDaysAction.Bind(f.pressEarlierDays))
}

func wayBack(l *lang.Language, g *game.Game, today game.Day) string {
	if g.Day == today {
		return board.CommandBringsBack(l, "daily")
	}
	return board.CommandBringsBack(l, "daily date:"+g.Day.String())
}

func (f *feature) daily(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	day, err := chosenDay(r)
	if err != nil {
		return chat.Reply{}, err
	}
	if day < game.DayOf(r.At) {
		return f.earlierDaily(ctx, r, day)
	}
	reply, err := f.todaysDaily(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	var announceErr error
	reply.Announcement, announceErr = f.announcement(ctx, r)
	reply.Result.Err = errors.Join(reply.Result.Err, announceErr) // the board is shown even so
	return reply, nil
}

// todaysDaily shows the board, or first a card to someone who does not know the rule.
func (f *feature) todaysDaily(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	today := game.DayOf(r.At)
	if theme := f.schedule.Theme(today); !f.hasPlayed(ctx, r, theme.Usual().Rule) {
		return card(r.Lang, today, theme), nil
	}
	return f.open(ctx, r, game.Daily, today)
}

// earlierDaily begins a practice, in place of one of another day. If the asker has not finished that day's ranked game, it brings that back.
func (f *feature) earlierDaily(ctx context.Context, r *chat.Request, day game.Day) (chat.Reply, error) {
	for _, begun := range f.boards.Games.OpenAttempts(r.User, r.At) {
		if begun.Day == day {
			return f.boards.Reopen(ctx, r, &begun)
		}
	}
	return f.open(ctx, r, game.Practice, day)
}

func (f *feature) open(ctx context.Context, r *chat.Request, kind game.Kind, day game.Day) (chat.Reply, error) {
	g := f.boards.NewGame(ctx, r, kind)
	g.Day = day
	g.Puzzle, g.Best = f.schedule.Puzzle(day)
	return f.boards.Open(ctx, r, g, func(begun *game.Game) bool { return begun.Day == day })
}

func dayButton(label string, day game.Day) chat.Button {
	return chat.Shortcut{Command: "daily", Options: "date=" + day.String()}.Button(label)
}

var earlierDaysAction = chat.Action[struct{}]{Name: "days", Answer: chat.Private}

// EarlierDaysButton leads to the puzzles of the last week.
func EarlierDaysButton(l *lang.Language) chat.Button {
	return earlierDaysAction.Button(l.Say("button.earlierDays"), struct{}{})
}

// pressEarlierDays offers the rest of the last week, which has each other kind of puzzle.
func (f *feature) pressEarlierDays(ctx context.Context, r *chat.Request, _ struct{}) (chat.Reply, error) {
	stats, err := f.boards.Store.Stats(ctx, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	today := game.DayOf(r.At)
	lines := []string{r.Lang.Say("daily.earlier")}
	var buttons []chat.Button
	for day := today - 1; day > today-game.DaysInWeek; day-- {
		label := day.Begins().Format("01-02")
		line := label + " " + view.ThemeName(r.Lang, f.schedule.Theme(day)).String()
		if slices.Contains(stats.Dailies, day) {
			line += " ✓"
		}
		lines = append(lines, line)
		buttons = append(buttons, dayButton(label, day))
	}
	return chat.Reply{Answer: chat.Private, Text: view.Lines(lines...), Rows: board.InRows(buttons)}, nil
}

var shareAction = chat.Action[board.Button]{Name: "share", Fields: (*board.Button).Fields, Ordered: true}

// pressShare tells the channel the result and none of the moves. It counts as a new posting
// of the board, so the same button cannot share twice.
func (f *feature) pressShare(ctx context.Context, r *chat.Request, b board.Button) (chat.Reply, error) {
	g, err := f.boards.NextPosting(r, b.Game, func(g *game.Game) error {
		isOwnWonDaily := g.Won && g.Kind == game.Daily && g.Starter == r.User && r.Frontend.Shared
		if !isOwnWonDaily {
			return chat.ErrUnknownButton
		}
		if b.Posting < g.Posting {
			return chat.Refuse("daily.shared")
		}
		g.Posting = b.Posting
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	stats, err := f.boards.Store.Stats(ctx, r.User)
	text := board.Asker(r).Share(&g, stats.Dailies.Streak(g.Day))
	return chat.Reply{Text: text, Rows: [][]chat.Button{{board.DailyButton(r.Lang).In(chat.Inviting)}}}, err
}
