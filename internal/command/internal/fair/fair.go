// Package fair keeps the bot from solving its own dailies and races for the people who play them.
package fair

import (
	"errors"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/solver"
)

// Actor returns the asker, as the rules on who may do what in a game or a contest know them.
func Actor(r *chat.Request) game.Actor {
	return game.Actor{User: r.User, Channel: r.Channel, Moderator: r.Moderator, At: r.At}
}

// A Referee looks at each answer that shows how a puzzle is solved.
type Referee struct {
	Games    *game.Games
	Schedule game.Schedule
}

// Terms are those on which an answer may be given.
type Terms struct {
	IsPrivate bool
	Room      int // characters
}

// Answer returns what answer does. If that gives away today's daily, it is made private. If it gives away
// an open attempt of the asker's, it also counts there as a hint. Either way it says so.
func (ref Referee) Answer(r *chat.Request, p solver.Puzzle, answer func(Terms) (chat.Reply, error)) (chat.Reply, error) {
	return ref.AnswerAll(r, []solver.Puzzle{p}, answer)
}

// AnswerAll is [Referee.Answer] for an answer that tells of several puzzles.
func (ref Referee) AnswerAll(r *chat.Request, asked []solver.Puzzle, answer func(Terms) (chat.Reply, error)) (chat.Reply, error) {
	helped, notice := ref.review(r, asked)
	if notice == "" {
		return answer(Terms{Room: r.Frontend.MaxText})
	}
	reply, err := answer(Terms{IsPrivate: true, Room: r.Frontend.MaxText - chat.Length(notice+"\n")})
	if err != nil {
		return reply, err
	}
	for _, g := range helped {
		if err := ref.countHint(r, g.ID); err != nil {
			return chat.Reply{}, err
		}
	}
	if reply.Answer == chat.Public {
		reply.Answer = chat.Private
	}
	reply.Introduce(notice)
	return reply, nil
}

// review returns the asker's games that solving the puzzles would help with, and what to say, which is "" if they are harmless.
func (ref Referee) review(r *chat.Request, asked []solver.Puzzle) (helped []game.Game, notice string) {
	if !r.Frontend.Shared { // nothing is ranked
		return nil, ""
	}
	helped = ref.helpedBy(r, asked...)
	isTodays := func(p solver.Puzzle) bool { return ref.givesAwayDaily(p, game.DayOf(r.At)) }
	switch {
	case len(helped) > 0 && helped[0].Kind.Record() == game.DaysResult:
		return helped, r.Lang.Say("fair.ownDaily")
	case len(helped) > 0:
		return helped, r.Lang.Say("fair.ownRace")
	case slices.ContainsFunc(asked, isTodays):
		return nil, r.Lang.Say("fair.daily")
	default:
		return nil, ""
	}
}

func (ref Referee) helpedBy(r *chat.Request, asked ...solver.Puzzle) []game.Game {
	return slices.DeleteFunc(ref.Games.OpenAttempts(r.User, r.At), func(g game.Game) bool {
		helps := func(p solver.Puzzle) bool { return givesAway(p, g.Puzzle) || givesAway(p, g.Rest()) }
		return !slices.ContainsFunc(asked, helps)
	})
}

// MayHelpIn refuses help in a game whose first or present position is also that of another, which the asker is playing for a ranking.
// They did not type that puzzle, so it would be unfair to count a hint there.
func (ref Referee) MayHelpIn(r *chat.Request, g *game.Game) error {
	isGivenAway := func(attempt game.Game) bool {
		onlyBeginsAlike := g.Level != game.Level{} && !slices.Equal(g.Puzzle.Goal, attempt.Puzzle.Goal)
		return attempt.ID != g.ID && !onlyBeginsAlike
	}
	if r.Frontend.Shared && slices.ContainsFunc(ref.helpedBy(r, g.Puzzle, g.Rest()), isGivenAway) {
		return chat.Refuse("fair.finishFirst")
	}
	return nil
}

// MayReview is [Referee.MayHelpIn], and also refuses today's puzzle to someone who has not won the daily.
func (ref Referee) MayReview(r *chat.Request, g *game.Game) error {
	today := game.DayOf(r.At)
	if r.Frontend.Shared && ref.Schedule.Theme(today).IsLike(g.Puzzle) {
		daily, _ := ref.Schedule.Puzzle(today)
		isTodaysWin := func(own *game.Game) bool { return own.Kind.Record() == game.DaysResult && own.Day == today && own.Won }
		if daily.Equal(g.Puzzle) && len(ref.Games.StartedBy(r.User, r.At, isTodaysWin)) == 0 {
			return chat.Refuse("fair.dailyFirst")
		}
	}
	return ref.MayHelpIn(r, g)
}

// givesAway reports whether asked begins where secret does, or is secret backwards.
// A tower is where most puzzles begin, so that gives nothing away unless the goal is the same too.
func givesAway(asked, secret solver.Puzzle) bool {
	if asked.Pegs != secret.Pegs || asked.Rule != secret.Rule || asked.Disks() != secret.Disks() {
		return false
	}
	start := asked.StartBoard()
	isBackwards := secret.IsSolvedBy(start) && asked.IsSolvedBy(secret.StartBoard())
	isOtherTower := asked.Start.IsTower() && !slices.Equal(asked.Goal, secret.Goal)
	return (start.Matches(secret.StartBoard()) && !isOtherTower) || isBackwards
}

// givesAwayDaily reports whether asked gives away the day's puzzle, or the rest of it from the first half of its solution.
func (ref Referee) givesAwayDaily(asked solver.Puzzle, day game.Day) bool {
	if !ref.Schedule.Theme(day).IsLike(asked) {
		return false
	}
	daily, best := ref.Schedule.Puzzle(day)
	solution, _ := game.Solve(daily) // every daily has one
	board := daily.StartBoard()
	for _, m := range slices.Collect(solution.Moves())[:best/2] {
		if givesAway(asked, daily.FromBoard(board)) {
			return true
		}
		_, _ = daily.Rule.Play(board, m)
	}
	return false
}

func (ref Referee) countHint(r *chat.Request, id ident.ID) error {
	_, err := ref.Games.Update(id, r.At, func(g *game.Game) error { return g.Hint(Actor(r)) })
	if errors.Is(err, game.ErrWon) || errors.Is(err, game.ErrGone) { // meanwhile, so the answer is no help to it
		return nil
	}
	return err
}
