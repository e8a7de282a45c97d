package contest

import (
	"cmp"
	"context"
	"errors"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/film"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

const defaultMinutes = 10

var (
	racePuzzle = puzzle.Options{
		Disks:   chat.Number{Name: "disks", About: "option.raceDisks", Min: 1, Max: game.MaxDisks},
		MaxPegs: game.MaxPegs,
	}
	minutesOption = chat.Number{Name: "minutes", About: "option.minutes", Min: 1, Max: int(game.LongestRace / time.Minute)}
	raceOptions   = append([]chat.Option{racePuzzle.Disks, minutesOption}, racePuzzle.Rules()...)
)

func (f *Feature) race(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	task, err := racePuzzle.Task(r)
	if err != nil {
		return chat.Reply{}, err
	}
	minutes := cmp.Or(minutesOption.Of(r), defaultMinutes)
	disks := cmp.Or(task.Disks, game.DefaultDisks(task.Rule)+1) // a scramble is shorter than its tower
	like := game.Contest{Puzzle: task.Puzzle(disks), Duration: time.Duration(minutes) * time.Minute}
	return f.openRace(ctx, r, &like)
}

// openRace opens a race on a new scramble, with the size, rule and duration of another. It is that one's rematch if that has an ID.
func (f *Feature) openRace(ctx context.Context, r *chat.Request, like *game.Contest) (chat.Reply, error) {
	if err := f.mayPost(r); err != nil {
		return chat.Reply{}, err
	}
	race := game.Contest{Kind: game.Race, Duration: like.Duration}
	tower := like.Puzzle.Rule.Puzzle(like.Puzzle.Disks(), like.Puzzle.Pegs)
	if err := puzzle.CheckPlayable(r.Lang, tower); err != nil {
		return chat.Reply{}, err
	}
	scramble := func() { race.Puzzle, race.Best = game.Scramble(tower) }
	if err := puzzle.Search(ctx, r, tower, scramble); err != nil {
		return chat.Reply{}, err
	}
	if race.Best > game.MaxBest {
		return chat.Reply{}, chat.Refuse("game.tooLong", lang.Int(race.Best), lang.Limit(game.MaxBest))
	}
	return f.open(ctx, r, race, like.ID)
}

// raceState reads a race's table, with one person's own place unless that is 0.
func (f *Feature) raceState(ctx context.Context, race *game.Contest, at time.Time, person ident.ID) (view.RaceState, error) {
	ranking := game.Ranking{Of: game.OneRace, Race: race.ID}
	table, err := f.Store.Table(ctx, store.TableQuery{Server: race.Server, Ranking: ranking, Head: view.FinishersShown, Person: person})
	return view.RaceState{Race: race, IsOpen: race.IsOpen(at), Table: table, Racers: f.Boards.Games.Racers(race.ID)}, err
}

func raceButtons(l *lang.Language, state view.RaceState) []chat.Button {
	var buttons []chat.Button
	if state.IsOpen {
		buttons = append(buttons, joinAction.Button(l.Say("button.join"), state.Race.ID).In(chat.Inviting))
	}
	if !state.IsOpen || state.AllHaveFinished() {
		buttons = append(buttons, rematchAction.Button(l.Say("button.rematch"), state.Race.ID).In(chat.Inviting))
	}
	if hasReplay(state) {
		buttons = append(buttons, replayAction.Button(l.Say("button.replay"), state.Race.ID))
	}
	return buttons
}

func hasReplay(state view.RaceState) bool {
	hasWinner := !state.IsOpen && state.Table.Players > 0
	return hasWinner && state.Table.Head[0].Moves <= film.MaxMoves
}

var replayAction = chat.Action[ident.ID]{Name: "winner", Fields: chat.OneNumber[ident.ID], Answer: chat.Private}

// pressReplay is private, so that a crowd does not fill the channel with one film.
func (f *Feature) pressReplay(ctx context.Context, r *chat.Request, race *game.Contest) (chat.Reply, error) {
	state, err := f.raceState(ctx, race, r.At, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	if !hasReplay(state) { // the winner has since been forgotten or barred
		return chat.Reply{}, chat.Refuse("race.noReplay")
	}
	winner := state.Table.Head[0]
	history, err := f.Store.RaceHistory(ctx, race.ID, winner.Player)
	if err != nil {
		return chat.Reply{}, err
	}
	caption := r.Lang.Say("race.replay", audience(r.Lang).Name(winner.Player, winner.Name), lang.Int(history.Len))
	return film.Replay(ctx, r, caption, race.Puzzle, history)
}

var rematchAction = chat.Action[ident.ID]{Name: "rematch", Fields: chat.OneNumber[ident.ID], Ordered: true}

// pressRematch opens one race however many people press it. The others are led to that one.
func (f *Feature) pressRematch(ctx context.Context, r *chat.Request, race *game.Contest) (chat.Reply, error) {
	if reply, err := f.leadToRematch(ctx, r, race.ID); !errors.Is(err, errNoRematch) {
		return reply, err
	}
	reply, err := f.openRace(ctx, r, race)
	if errors.Is(err, store.ErrHasRematch) { // someone else was quicker
		return f.leadToRematch(ctx, r, race.ID)
	}
	return reply, err
}

var errNoRematch = errors.New("the race has no open rematch")

func (f *Feature) leadToRematch(ctx context.Context, r *chat.Request, id ident.ID) (chat.Reply, error) {
	race, err := f.Store.Contest(ctx, id, r.At)
	if err != nil {
		return chat.Reply{}, err
	}
	rematch, err := f.Store.Contest(ctx, race.Rematch, r.At)
	if err != nil && !errors.Is(err, store.ErrNoContest) {
		return chat.Reply{}, err
	}
	if !rematch.IsOpen(r.At) {
		return chat.Reply{}, errNoRematch
	}
	post, err := f.drawPost(ctx, &rematch, r.At)
	return chat.Reply{Answer: chat.Private, Text: r.Lang.Say("race.rematchIsOpen"), Rows: post.Rows}, err
}
