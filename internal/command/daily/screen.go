package daily

import (
	"context"
	"errors"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

// screen has what a daily and a practice share.
func (f *feature) screen(l *lang.Language, name string, g *game.Game) board.Screen {
	s := board.Screen{Name: name, Advice: view.ThemeLine(l, g.Theme()), Others: []chat.Button{board.LevelsButton(l)}}
	if view.HasChain(g.Puzzle) {
		s.InMenu = []chat.Button{f.links.Lesson(l)}
	}
	if g.Teaches {
		s.Extra = s.InMenu
	}
	return s
}

func (f *feature) practiceScreen(ctx context.Context, r *chat.Request, audience view.Audience, g *game.Game) (board.Screen, error) {
	l := audience.Lang
	s := f.screen(l, l.Say("board.practice", lang.Text(g.Day.String()), view.ThemeName(l, g.Theme())), g)
	s.Next = []chat.Button{board.DailyButton(l), EarlierDaysButton(l)}
	keepsStreak := audience.Shared && g.CountsForStreak()
	wasBegunInTime := audience.Shared && game.DayOf(g.Started) == g.Day+1
	switch {
	case keepsStreak && !g.Won:
		s.Remark = l.Say("board.keepsStreak")
	case keepsStreak:
		var stats store.Stats
		stats, s.Missing = f.boards.Store.Stats(ctx, g.Starter)
		s.Remark = view.Streak(l, stats.Dailies.Streak(game.DayOf(r.At)))
	case wasBegunInTime && g.Won:
		s.Remark = l.Say("daily.mendIsLate")
	}
	return s, nil
}

func (f *feature) dailyScreen(ctx context.Context, r *chat.Request, audience view.Audience, g *game.Game) (board.Screen, error) {
	l := audience.Lang
	s := f.screen(l, l.Say("board.daily", view.ThemeName(l, g.Theme())), g)
	if !g.Won {
		return s, nil
	}
	s.Remark = l.Say("daily.tomorrow", view.ThemeName(l, f.schedule.Theme(game.DayOf(r.At)+1)))
	if audience.Shared {
		s.Missing = f.addStanding(ctx, r, audience, g, &s)
		s.Next = append(s.Next, shareAction.Button(l.Say("button.share"), board.ButtonOf(g)))
	}
	if r.Server != 0 {
		s.Next = append(s.Next, f.links.Ranking(l, g.Day))
	}
	s.Next = append(s.Next, EarlierDaysButton(l))
	return s, nil
}

// addStanding says where a win leaves its player. If that cannot be read, the win is shown without it.
func (f *feature) addStanding(ctx context.Context, r *chat.Request, audience view.Audience, g *game.Game, s *board.Screen) error {
	const fewestToCompare = 10
	l := audience.Lang
	today := game.DayOf(r.At)
	stats, statsErr := f.boards.Store.Stats(ctx, g.Starter)
	place, placeErr := f.boards.Place(ctx, r, audience, g)
	winners, perfect, totalsErr := f.boards.Store.DayTotals(ctx, g.Day)
	if err := errors.Join(statsErr, placeErr, totalsErr); err != nil {
		return err
	}
	lines := []string{place, view.Streak(l, stats.Dailies.Streak(today))}
	if winners >= fewestToCompare {
		lines = append(lines, l.Say("daily.perfectShare", lang.Int(perfect), lang.Int(winners)))
	}
	if mend := view.StreakMend(l, stats.Dailies, today); mend != "" {
		lines = append(lines, mend)
		s.Urgent = []chat.Button{dayButton(l.Say("button.mendStreak"), today-1)}
	}
	next := l.Say("daily.next", view.ThemeName(l, f.schedule.Theme(today+1)), lang.Text(view.Countdown((today + 1).Begins())))
	if g.Day < today && !slices.Contains(stats.Dailies, today) {
		next = l.Say("daily.nextIsOut", view.ThemeName(l, f.schedule.Theme(today)))
	}
	s.Remark = view.Lines(append(lines, next)...)
	return nil
}
