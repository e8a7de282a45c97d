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
	news := view.DailyNews{
		Today:     today,
		Theme:     f.schedule.Theme(today),
		Yesterday: yesterday,
		Players:   max(yesterday.Players, f.boards.Games.DailyPlayers(r.Server, today-1)), // a full bot may have dropped won games
		Streak:    wins.Streak(today),
	}
	l := lang.For(settings.AnnounceLanguage)
	text := view.Audience{Lang: l, Shared: true}.Announcement(news)
	return &chat.Reply{Text: text, Rows: [][]chat.Button{{board.DailyButton(l).In(chat.Inviting)}}}, nil
}
