package command

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"hanoi/internal/game"
	"hanoi/internal/store"
)

// A Service answers requests. It is safe for concurrent use.
type Service struct {
	commands []Command
	actions  map[string]action
	games    *game.Games
	results  *store.Store
	budget   *budget
}

// New returns a service that continues the saved games and records in db. With
// no db it keeps games in memory only, and cannot serve Discord.
func New(db *store.Store, saved []*game.Game) *Service {
	record := func(game.Change) {}
	if db != nil {
		record = db.Record
	}
	return &Service{commands(), actions(), game.NewGames(saved, record), db, newBudget()}
}

// Commands returns the command table.
func (s *Service) Commands() []Command { return s.commands }

// Command returns the command of that name, or nil.
func (s *Service) Command(name string) *Command {
	if i := slices.IndexFunc(s.commands, func(cmd Command) bool { return cmd.Name == name }); i >= 0 {
		return &s.commands[i]
	}
	return nil
}

// Route says how a request is to be scheduled and what reply to expect.
func (s *Service) Route(r Request) Route {
	if cmd := s.Command(r.Command); cmd != nil {
		return Route{cmd.Name, cmd.answer, cmd.ordered}
	}
	if name, _, ok := s.readID(r.Button); ok {
		return Route{"button " + name, s.actions[name].answer, s.actions[name].ordered}
	}
	return Route{Name: "unknown", Answer: Private}
}

// A call is one request on its way through a handler.
type call struct {
	*Service
	Request
	slot bool // it holds one of the slots for heavy work
}

// A refusal is a user's mistake, in their language.
type refusal string

func (r refusal) Error() string { return string(r) }

func (c *call) say(key string, args ...string) string { return c.Lang.Say(key, args...) }

func (c *call) refuse(key string, args ...string) error { return refusal(c.say(key, args...)) }

// Handle always returns something to say, even if a handler panics.
func (s *Service) Handle(r Request) Reply {
	c := &call{Service: s, Request: r}
	reply, err := c.dispatch()
	if refused, ok := c.refusalOf(err); ok {
		reply = refused
	} else if err != nil {
		reply = Reply{Text: c.say("bad.fault"), Private: true, Err: err, Status: 1}
	}
	if done := reply.Done; c.slot {
		reply.Done = func(delivered bool) {
			s.budget.release()
			if done != nil {
				done(delivered)
			}
		}
	}
	return reply
}

func (c *call) dispatch() (reply Reply, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	c.games.Sweep(c.At)
	if c.Button != "" {
		name, numbers, ok := c.readID(c.Button)
		if !ok {
			return Reply{}, errBadButton
		}
		return c.actions[name].run(c, numbers)
	}
	cmd := c.Service.Command(c.Request.Command)
	switch {
	case cmd == nil:
		return Reply{}, c.refuse("bad.command")
	case cmd.reach == Discord && c.Way != Discord:
		return Reply{}, c.refuse("bad.discordOnly", cmd.Name)
	case cmd.reach < c.Way:
		return Reply{}, c.refuse("bad.notInShell", cmd.Name)
	}
	if err := c.accept(cmd); err != nil {
		return Reply{}, err
	}
	return cmd.run(c)
}

// refusalOf returns the reply to err, if that is a user's mistake.
func (c *call) refusalOf(err error) (Reply, bool) {
	text, ok := errors.AsType[refusal](c.explain(err))
	return Reply{Text: string(text), Private: true, Refused: true, Status: 2}, ok
}

// explain turns the errors that need no context into refusals.
func (c *call) explain(err error) error {
	switch {
	case errors.Is(err, errBadButton):
		return c.refuse("bad.button")
	case errors.Is(err, game.ErrGone) && c.Button == "":
		return c.refuse("game.none")
	case errors.Is(err, game.ErrGone), errors.Is(err, game.ErrWon):
		return c.refuse("game.gone")
	case errors.Is(err, game.ErrSolo):
		return c.refuse("game.solo")
	case errors.Is(err, game.ErrNotYours):
		return c.refuse("game.notYours")
	case errors.Is(err, game.ErrNoMoves):
		return c.refuse("game.nothingToUndo")
	case errors.Is(err, game.ErrMoveCap):
		return c.refuse("game.moveCap", grouped(game.MaxMoves))
	case errors.Is(err, game.ErrFull):
		return c.refuse("game.full", grouped(game.MaxGames))
	}
	return err
}
