package daily

import (
	"context"
	"errors"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

// announcement returns the day's public post if this request is the one to make it, and otherwise nil.
func (f *feature) announcement(ctx context.Context, r *chat.Request) (*chat.Reply, error) {
	if !r.Frontend.Shared || r.Frontend.AlwaysPrivate {
		return nil, nil
	}
	settings := f.boards.Store.Settings(r.Server)
	if settings.AnnounceIn != r.Channel {
		return nil, nil
	}
	today := game.DayOf(r.At)
	isFirst, err := f.boards.Store.ClaimAnnouncement(r.Server, today)
	if !isFirst {
		return nil, err
	}

	const placesShown = 3
	query := store.TableQuery{Server: r.Server, Ranking: game.Ranking{Of: game.OneDay, Day: today - 1}, Head: placesShown}
	yesterday, tableErr := f.boards.Store.Table(ctx, query)
	wins, winsErr := f.boards.Store.ServerWins(ctx, r.Server)
	if err := errors.Join(tableErr, winsErr); err != nil {
		return nil, err
	}
	players := max(yesterday.Players, f.boards.Games.DailyPlayers(r.Server, today-1)) // a full bot may have dropped won games
	l := lang.For(settings.AnnounceLanguage)
	heading := l.Say("announce.heading", lang.Text(today.String()), view.ThemeName(l, f.schedule.Theme(today)))
	text := view.Lines(heading, outcome(l, yesterday, players))
	if streak := wins.Streak(today); streak > 0 {
		text = view.Lines(text, l.Say("announce.streak", lang.Int(streak)))
	}
	return &chat.Reply{Text: text, Rows: [][]chat.Button{{board.DailyButton(l).In(chat.Inviting)}}}, nil
}

// outcome tells how yesterday went. Its players are all who began, ranked or not.
func outcome(l *lang.Language, yesterday game.Table, players int) string {
	switch {
	case len(yesterday.Head) > 0:
		audience := view.Audience{Lang: l, Shared: true}
		return view.Lines(l.Say("announce.best", lang.Int(players)), audience.Standings(game.OneDay, yesterday.Head))
	case players > 0:
		return l.Say("announce.unranked", lang.Int(players))
	default:
		return l.Say("announce.nobody")
	}
}
