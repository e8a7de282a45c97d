// Package command is the list of features, and help. Each feature is a package below this one.
package command

import (
	"hanoi/internal/chat"
	"hanoi/internal/command/check"
	"hanoi/internal/command/contest"
	"hanoi/internal/command/daily"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/learn"
	"hanoi/internal/command/levels"
	"hanoi/internal/command/play"
	"hanoi/internal/command/rank"
	"hanoi/internal/command/review"
	"hanoi/internal/command/settings"
	"hanoi/internal/command/solve"
	"hanoi/internal/game"
	"hanoi/internal/store"
	"hanoi/solver"
)

// order is how help and Discord list the commands. A command that is not named here comes last.
var order = []string{
	"learn", "levels", "solve", "count", "play", "move", "undo", "hint", "board", "stop",
	"step", "check", "animate", "daily", "top", "stats", "race", "homework", "posts", "unrank", "forget", "help", "settings",
}

// retired is for [chat.Router]. A new action must not take one of these names.
var retired = map[string]string{
	"carry": "learn", "coach": "learn", "where": "learn", "draft": "learn", "run": "learn", "guess": "learn",
	"extend": "posts",
}

// sharedRefusals are for the errors that any feature may meet.
var sharedRefusals = map[error]*chat.Refusal{
	store.ErrNotSaved:     chat.Refuse("bad.notSaved"),
	solver.ErrUnreachable: chat.Refuse("bad.unreachable"),
	solver.ErrTooLarge:    chat.Refuse("bad.outgrown"),
}

// WithoutStore returns the router of a front end that is not interactive, and so remembers nothing.
func WithoutStore() *chat.Router {
	return newRouter(nil, game.NewGames(nil, game.RecordNothing), game.Schedule{}, Host{})
}

// New returns the router of every command.
func New(db *store.Store, games *game.Games, host Host) *chat.Router {
	return newRouter(db, games, db.Schedule(), host)
}

func newRouter(db *store.Store, games *game.Games, schedule game.Schedule, host Host) *chat.Router {
	referee := fair.Referee{Games: games, Schedule: schedule}
	boards := &board.Boards{Games: games, Store: db, Referee: referee, ReviewButton: review.Button, AgainButton: review.AgainButton}
	contests := &contest.Feature{Store: db, Boards: boards, HasOtherProcesses: host.HasOtherProcesses}
	manual := &help{host: host}
	features := []chat.Feature{
		settings.WithAnswersAsSet(db, solve.New(referee)),
		settings.WithAnswersAsSet(db, check.New(referee)),
		boards.Declare(),
		play.New(boards),
		daily.New(boards, schedule, daily.Links{Ranking: rank.DayButton, Lesson: learn.ScrambleButton}),
		levels.New(boards),
		review.New(boards, review.Links{AfterLevel: levels.StepsAfter, EarlierDays: daily.EarlierDaysButton}),
		learn.New(db),
		settings.WithAnswersAsSet(db, rank.New(db, games, host.HasOtherProcesses)),
		contests.Declare(),
		settings.New(db),
		manual.feature(),
		{Refusals: sharedRefusals},
	}
	router := chat.NewRouter(features, order)
	router.Retired = retired
	manual.commands = router.Commands()
	return router
}
