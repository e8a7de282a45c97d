package play

import (
	"context"
	"errors"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

// standing says where a win leaves its player, in a daily or a race.
func (f *Feature) standing(ctx context.Context, audience view.Audience, r *chat.Request, g *game.Game) (string, error) {
	switch {
	case audience.Shared && g.Kind == game.Daily:
		return f.dailyStanding(ctx, audience, r, g)
	case g.Kind == game.Daily:
		return audience.Lang.Say("daily.tomorrow", view.ThemeName(audience.Lang, f.Schedule.Theme(game.DayOf(r.At)+1))), nil
	case g.Kind == game.InRace:
		return f.raceStanding(ctx, audience, r, g)
	default:
		return "", nil
	}
}

func (f *Feature) dailyStanding(ctx context.Context, audience view.Audience, r *chat.Request, g *game.Game) (string, error) {
	l := audience.Lang
	today := game.DayOf(r.At)
	next := l.Say("daily.next", view.ThemeName(l, f.Schedule.Theme(today+1)), lang.Text(view.Countdown((today + 1).Begins())))
	if g.Day < today {
		next = l.Say("daily.nextIsOut", view.ThemeName(l, f.Schedule.Theme(today)))
	}
	stats, err := f.Store.Stats(ctx, g.Starter)
	if err != nil {
		return next, err
	}
	streak := l.Say("stats.streak", lang.Int(stats.Dailies.Streak(today)))
	place, err := f.place(ctx, audience, r, g)
	return view.Lines(view.Facts(place, streak), next), err
}

func (f *Feature) raceStanding(ctx context.Context, audience view.Audience, r *chat.Request, g *game.Game) (string, error) {
	race, err := f.Store.Contest(ctx, g.Race, r.At)
	switch {
	case errors.Is(err, store.ErrNoContest):
		return audience.Lang.Say("race.tooLate"), nil
	case err != nil:
		return "", err
	case !race.IsOpen(g.Touched):
		return audience.Lang.Say("race.tooLate"), nil
	default:
		return f.place(ctx, audience, r, g)
	}
}

// place is empty outside a server, and for a win that is not ranked.
func (f *Feature) place(ctx context.Context, audience view.Audience, r *chat.Request, g *game.Game) (string, error) {
	if r.Server == 0 {
		return "", nil
	}
	ranking, _ := g.Ranking()
	table, err := f.Store.Table(ctx, store.TableQuery{Server: r.Server, Ranking: ranking, Person: g.Starter})
	return audience.Place(table), err
}
