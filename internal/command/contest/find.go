package contest

import (
	"context"
	"strconv"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

// postsAction shows the page that comes after so many contests.
var postsAction = chat.Action[int]{Name: "posts", Fields: chat.OneNumber[int], Answer: chat.Update}

// posts lists the asker's contests and the channel's, for when a post is deleted or out of reach.
func (f *Feature) posts(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return f.turnPage(ctx, r, 0)
}

func (f *Feature) turnPage(ctx context.Context, r *chat.Request, skip int) (chat.Reply, error) {
	const onAPage = 12
	if r.Server == 0 {
		return chat.Reply{}, chat.Refuse("contest.dm")
	}
	query := store.ContestQuery{Server: r.Server, Channel: r.Channel, Person: r.User, Skip: skip, Most: onAPage + 1}
	contests, err := f.Store.Contests(ctx, query, r.At)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(contests) == 0 && skip > 0: // some have been deleted since
		return f.turnPage(ctx, r, 0)
	case len(contests) == 0:
		return chat.Reply{}, chat.Refuse("contest.none")
	}
	lines := []string{r.Lang.Say("contest.list")}
	var buttons []chat.Button
	for i, c := range contests[:min(len(contests), onAPage)] {
		number := strconv.Itoa(skip + i + 1)
		lines = append(lines, number+". "+audience(r.Lang).ListedContest(&c, r.Channel, r.At))
		buttons = append(buttons, postAction.Button(number, c.ID))
	}
	rows := board.InRows(buttons)
	back := postsAction.Button(r.Lang.Say("button.back"), max(0, skip-onAPage))
	back.Disabled = skip == 0
	next := postsAction.Button(r.Lang.Say("button.next"), skip+len(buttons))
	next.Disabled = len(contests) <= onAPage
	if !back.Disabled || !next.Disabled {
		rows = append(rows, []chat.Button{back, next})
	}
	return chat.Reply{Answer: chat.Update, Text: view.Lines(lines...), Rows: rows}, nil
}

var (
	postAction     = chat.Action[ident.ID]{Name: "post", Fields: chat.OneNumber[ident.ID], Answer: chat.Update}
	postHereAction = chat.Action[ident.ID]{Name: "posthere", Fields: chat.OneNumber[ident.ID], Answer: chat.Update}
)

// pressPost posts a contest again in its channel. Someone who does not run it, or may not post one here, gets a private copy,
// whose buttons work. In another channel the copy comes first, since that channel may not be meant to see it.
func (f *Feature) pressPost(ctx context.Context, r *chat.Request, c *game.Contest) (chat.Reply, error) {
	post, err := f.drawPost(ctx, c, r.At)
	mayPost := c.IsRunBy(fair.Actor(r)) && f.mayPost(r) == nil
	if mayPost && c.Channel == r.Channel {
		return post, err
	}
	private := chat.Reply{Answer: chat.Private, Text: post.Text, Rows: post.Rows}
	if mayPost {
		private.Rows = append(private.Rows, []chat.Button{postHereAction.Button(r.Lang.Say("button.postHere"), c.ID)})
	}
	return private, err
}

// pressPostHere leaves the contest with its first channel, whose moderators its students were told of.
func (f *Feature) pressPostHere(ctx context.Context, r *chat.Request, c *game.Contest) (chat.Reply, error) {
	if err := f.mayPost(r); err != nil {
		return chat.Reply{}, err
	}
	return f.drawPost(ctx, c, r.At)
}
