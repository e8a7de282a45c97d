package chat

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

// A Router hands each request to its feature's handler. It is safe for concurrent use.
type Router struct {
	// Retired has the actions that only private messages of earlier releases have, each with the command that opens such a message anew.
	Retired map[string]string

	features []Feature
	commands []*Command
	actions  map[string]Binding
	refusals map[error]*Refusal
	queue    *queue
	people   people
}

// A Route is what is known of a request before it is handled.
type Route struct {
	Name        string // declared and never typed by the user, so it may be logged
	Answer      Answer
	Ordered     bool
	Personal    bool
	HasDeadline bool
}

// A target is where a request goes.
type target struct {
	route  Route
	owner  *Feature
	handle Handler
}

// NewRouter returns a router for features. The commands that order names are listed
// first, in that order. It panics if two commands or two actions share a name.
func NewRouter(features []Feature, order []string) *Router {
	router := &Router{
		features: features,
		actions:  map[string]Binding{},
		refusals: map[error]*Refusal{},
		queue:    newQueue(),
		people:   people{byID: map[ident.ID]*person{}},
	}
	for i := range features {
		router.add(&features[i])
	}
	place := func(c *Command) int {
		if i := slices.Index(order, c.Name); i >= 0 {
			return i
		}
		return len(order)
	}
	slices.SortStableFunc(router.commands, func(a, b *Command) int { return place(a) - place(b) })
	return router
}

func (router *Router) add(feature *Feature) {
	maps.Copy(router.refusals, feature.Refusals)
	for i := range feature.Commands {
		command := &feature.Commands[i]
		if router.Command(command.Name) != nil {
			panic("two commands are named " + command.Name)
		}
		command.owner = feature
		router.commands = append(router.commands, command)
	}
	for _, action := range feature.Actions {
		if _, taken := router.actions[action.name]; taken {
			panic("two actions are named " + action.name)
		}
		action.owner = feature
		router.actions[action.name] = action
	}
}

// Commands returns every command.
func (router *Router) Commands() []*Command { return router.commands }

// Command returns the command of that name, or nil.
func (router *Router) Command(name string) *Command {
	for _, command := range router.commands {
		if command.Name == name {
			return command
		}
	}
	return nil
}

// Actions returns the name of every action.
func (router *Router) Actions() []string { return slices.Sorted(maps.Keys(router.actions)) }

// Route says how a request is to be scheduled, and what reply to expect.
func (router *Router) Route(r Request) Route { return router.find(&r).route }

func (router *Router) find(r *Request) target {
	var found target
	if r.Press.ID != "" {
		found = router.findAction(r)
	} else {
		found = router.findCommand(r)
	}
	if isPrivate := found.owner.IsPrivate; isPrivate != nil && isPrivate(r) {
		return found.privately()
	}
	return found
}

// privately returns a target that makes a private message wherever t makes a public one.
func (t target) privately() target {
	handle := t.handle
	t.route.Answer = t.route.Answer.inPrivate()
	t.handle = func(ctx context.Context, r *Request) (Reply, error) {
		r.Frontend.AlwaysPrivate = true
		reply, err := handle(ctx, r)
		reply.Answer = reply.Answer.inPrivate()
		return reply, err
	}
	return t
}

func (router *Router) findCommand(r *Request) target {
	command := router.Command(r.Command)
	if command == nil {
		return unknown(Refuse("bad.command"))
	}
	return target{
		route: Route{Name: command.Name, Answer: command.Answer, Ordered: command.Ordered},
		owner: command.owner,
		handle: func(ctx context.Context, r *Request) (Reply, error) {
			if err := command.admit(r); err != nil {
				return Reply{}, err
			}
			return command.Handle(ctx, r)
		},
	}
}

func (router *Router) findAction(r *Request) target {
	name, encoded := splitID(r.Press.ID)
	if name == shortcutAction.Name {
		return router.findShortcut(r, encoded)
	}
	action, known := router.actions[name]
	if command, isRetired := router.Retired[name]; isRetired {
		return unknown(Refuse("bad.outOfDate", lang.Text(command)))
	}
	if !known {
		return unknown(ErrUnknownButton)
	}
	handle, ok := action.open(encoded)
	if !ok {
		return unknown(ErrUnknownButton)
	}
	return target{route: action.route, owner: action.owner, handle: handle}
}

func unknown(refusal error) target {
	return target{
		route:  Route{Name: "unknown", Answer: Private},
		owner:  &Feature{},
		handle: func(context.Context, *Request) (Reply, error) { return Reply{}, refusal },
	}
}

// Handle always returns something to say, even if a handler panics.
func (router *Router) Handle(ctx context.Context, r Request) Reply {
	r.freeFile = func() {}
	r.refusals = router.refusals
	reply, err := router.run(ctx, &r)
	if refusal, ok := r.RefusalOf(err); ok {
		reply = refusal.Reply(r.Lang)
	} else if err != nil {
		reply = Reply{Answer: Private, Text: r.Lang.Say("bad.fault"), Result: Result{Err: err}, Script: Script{Status: StatusFailed}}
	}
	reply.Result.Done = r.freeFile
	return reply
}

func (router *Router) run(ctx context.Context, r *Request) (reply Reply, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	router.sweep(r.At)
	found := router.find(r)
	r.route = found.route
	r.queue = router.queue
	reply, err = router.people.apart(ctx, r, found.handle)
	if r.route.Answer == Private {
		reply.Answer = Private
	}
	return reply, err
}

func (router *Router) sweep(at time.Time) {
	if now := time.Now(); now.Before(at) {
		at = now
	}
	for _, feature := range router.features {
		if feature.Sweep != nil {
			feature.Sweep(at)
		}
	}
}
