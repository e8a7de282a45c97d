package play

import (
	"cmp"
	"context"
	"errors"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/solver"
)

var (
	puzzleOptions = puzzle.Options{
		Disks:   chat.Number{Name: "disks", About: "option.playDisks", Min: 1, Max: game.MaxDisks},
		MaxPegs: game.MaxPegs,
	}
	scrambleOption = chat.Flag{Name: "scramble", About: "option.scramble"}
	soloOption     = chat.Flag{Name: "solo", About: "option.solo"}
)

// A setup is a game that someone wants. It is also the payload of a button that starts a private one.
type setup struct {
	Puzzle          solver.Puzzle
	Solo, Scrambled bool
}

func (s *setup) fields() []chat.Field {
	var unused bool // which buttons on old messages may have set
	return []chat.Field{puzzle.Field(&s.Puzzle), chat.Bits(&s.Solo, &s.Scrambled, &unused)}
}

func (f *feature) play(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	task, err := puzzleOptions.Task(r)
	if err != nil {
		return chat.Reply{}, err
	}
	wanted := setup{
		Puzzle:    task.Puzzle(cmp.Or(task.Disks, game.DefaultDisks(task.Rule))),
		Solo:      soloOption.Of(r),
		Scrambled: scrambleOption.Of(r),
	}
	if wanted.Scrambled && task.HasStart() {
		return chat.Reply{}, chat.Refuse("game.scrambleStart")
	}
	if err := puzzle.CheckPlayable(r.Lang, wanted.Puzzle); err != nil {
		return chat.Reply{}, err
	}
	if mine, ok := f.find(r, game.Private); ok && f.meansPrivateGame(r, wanted, &mine) {
		return f.resume(ctx, r, mine.ID)
	}
	if wanted.Scrambled {
		return f.start(ctx, r, game.InChannel, wanted, 0)
	}
	return f.boards.Referee.Answer(r, wanted.Puzzle, func(terms fair.Terms) (chat.Reply, error) { // a game's hints solve its puzzle too
		if terms.IsPrivate {
			return f.start(ctx, r, game.Private, wanted, 0)
		}
		return f.start(ctx, r, game.InChannel, wanted, 0)
	})
}

// meansPrivateGame reports whether play means the asker's private game: it has no options, or repeats those that began that game.
func (f *feature) meansPrivateGame(r *chat.Request, wanted setup, mine *game.Game) bool {
	_, channelIsTaken := f.find(r, game.InChannel)
	return len(r.Options) == 0 || (channelIsTaken && wanted.Puzzle.Equal(mine.Puzzle))
}

// playButton is the payload of a button that starts the channel's game.
type playButton struct {
	setup
	Replace ident.ID // the game that may make way for it, or 0
}

func (b *playButton) fields() []chat.Field { return append(b.setup.fields(), chat.Int(&b.Replace)) }

var playAction = chat.Action[playButton]{Name: "play", Fields: (*playButton).fields, Ordered: true}

func (f *feature) pressPlay(ctx context.Context, r *chat.Request, b playButton) (chat.Reply, error) {
	if old, err := f.boards.Get(r, b.Replace); err == nil && !old.Won {
		if err := old.MayEnd(fair.Actor(r)); err != nil {
			return chat.Reply{}, err
		}
	}
	return f.start(ctx, r, game.InChannel, b.setup, b.Replace)
}

var privateAction = chat.Action[setup]{Name: "private", Fields: (*setup).fields, Answer: chat.Private, Ordered: true}

func (f *feature) pressPrivate(ctx context.Context, r *chat.Request, wanted setup) (chat.Reply, error) {
	return f.start(ctx, r, game.Private, wanted, 0)
}

func (f *feature) start(ctx context.Context, r *chat.Request, kind game.Kind, wanted setup, replace ident.ID) (chat.Reply, error) {
	if r.Frontend.AlwaysPrivate { // nobody else would see the board, so it must not take the channel
		kind = game.Private
	}
	g, err := f.prepare(ctx, r, kind, wanted)
	if err != nil {
		return chat.Reply{}, err
	}
	g, err = f.boards.Start(ctx, r, g, replace)
	switch {
	case errors.Is(err, game.ErrBusy) && kind == game.Private:
		return f.resume(ctx, r, g.ID)
	case errors.Is(err, game.ErrBusy):
		return f.offerChoices(r, &g, wanted), nil
	case err != nil:
		return chat.Reply{}, err
	default:
		return f.boards.Post(ctx, r, &g)
	}
}

func (f *feature) resume(ctx context.Context, r *chat.Request, id ident.ID) (chat.Reply, error) {
	reply, err := f.boards.Repost(ctx, r, id, board.NoChange)
	reply.Introduce(r.Lang.Say("game.resumed"))
	return reply, err
}

// prepare returns the game that a setup asks for, ready to start, or refuses it.
func (f *feature) prepare(ctx context.Context, r *chat.Request, kind game.Kind, wanted setup) (game.Game, error) {
	if !game.IsPlayable(wanted.Puzzle) { // the command refuses it, so it came from a button
		return game.Game{}, chat.ErrUnknownButton
	}
	g := f.boards.NewGame(ctx, r, kind)
	g.Solo = wanted.Solo
	g.Puzzle = wanted.Puzzle
	solved, err := puzzle.Solve(ctx, r, wanted.Puzzle)
	if err != nil {
		return game.Game{}, err
	}
	g.Best = int(solved.Solution.Len().Int64())
	if wanted.Scrambled {
		err = puzzle.Search(ctx, r, wanted.Puzzle, func() { g.Puzzle, g.Best = game.Scramble(wanted.Puzzle) })
	}
	switch {
	case err != nil:
		return game.Game{}, err
	case g.Best == 0:
		return game.Game{}, chat.Refuse("bad.noMoves")
	case g.Best > game.MaxBest:
		return game.Game{}, chat.Refuse("game.tooLong", lang.Int(g.Best), lang.Limit(game.MaxBest))
	default:
		return g, nil
	}
}
