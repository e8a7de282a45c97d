package contest

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

// posts lists a channel's contests, for when a post is deleted or far up.
func (f *Feature) posts(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	const buttonsInRow = 3
	if r.Server == 0 {
		return chat.Reply{}, chat.Refuse("contest.dm")
	}
	contests, err := f.latestContests(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(contests) == 0 {
		return chat.Reply{}, chat.Refuse("contest.none")
	}
	lines := []string{r.Lang.Say("contest.list")}
	var buttons []chat.Button
	for i, c := range contests {
		number := strconv.Itoa(i + 1)
		lines = append(lines, number+". "+audience(r.Lang).ContestLine(&c, r.At))
		buttons = append(buttons, postAction.Button(number, button{Contest: c.ID}))
	}
	return chat.Reply{Answer: chat.Private, Text: view.Lines(lines...), Rows: slices.Collect(slices.Chunk(buttons, buttonsInRow))}, nil
}

// latestContests has room for each kind, so that an evening of races does not push out the homework.
func (f *Feature) latestContests(ctx context.Context, r *chat.Request) ([]game.Contest, error) {
	const mostHomework, mostRaces = 12, 3
	query := store.ContestQuery{Server: r.Server, Channel: r.Channel, Kind: game.Homework, Most: mostHomework}
	homework, homeworkErr := f.Store.Contests(ctx, query, r.At)
	query.Kind = game.Race
	query.Most = mostRaces
	races, racesErr := f.Store.Contests(ctx, query, r.At)
	return append(homework, races...), errors.Join(homeworkErr, racesErr)
}

var postAction = chat.Action[button]{Name: "post", Fields: (*button).fields, Answer: chat.Update}

// pressPost posts a contest again. Someone who does not run it, or may not post one here, gets a private copy.
func (f *Feature) pressPost(ctx context.Context, r *chat.Request, c *game.Contest) (chat.Reply, error) {
	reply, err := f.drawPost(ctx, c, r.At)
	if !c.IsRunBy(fair.Actor(r)) || f.mayPost(r) != nil {
		return privateCopy(reply), err
	}
	return reply, err
}

// privateCopy returns a post for the asker alone. Its buttons work, and nothing keeps it current.
func privateCopy(post chat.Reply) chat.Reply {
	return chat.Reply{Answer: chat.Private, Text: post.Text, Rows: post.Rows}
}
