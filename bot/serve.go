package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/respond"
	"hanoi/bot/internal/rest"
	"hanoi/bot/internal/wire"
	"hanoi/internal/chat"
)

// A server takes each interaction from its arrival to its line in the log.
//
// Playing and showing are two jobs. A handler runs in its queue's order, and saves before it
// returns. The turn then ends, and only after that does the reply go to the network.
type server struct {
	api        *rest.Client
	router     *chat.Router
	dispatcher *dispatch.Dispatcher
	clock      dispatch.Clock
	responder  *respond.Responder
	deliverer  *deliverer
	log        *slog.Logger
	metrics    *measures
	finished   func(context.Context, *wire.Interaction) // is told of each interaction that has had its answer
}

// An interaction is something that a person did, on its way to an answer.
type interaction struct {
	wire     wire.Interaction
	replayed bool // it was held up by an outage of the gateway
	request  chat.Request
	route    chat.Route
	doubted  bool // Discord may have given up on it before it was handled
	ticket   dispatch.Ticket
	answer   *respond.Answer
}

// receive runs on a shard's reader, so it only gives an interaction its place in the order, and a goroutine.
func (s *server) receive(ctx context.Context, raw []byte, replayed bool) {
	x := &interaction{replayed: replayed}
	err := json.Unmarshal(raw, &x.wire) // a field of the wrong type does not stop the others
	x.request = newRequest(&x.wire, err == nil, s.api.Download)
	x.route = s.router.Route(x.request)
	x.answer = s.responder.Begin(&x.wire, x.request.Lang, x.route.Answer)
	if x.wire.ID == "" || x.wire.Token == "" {
		s.report(x, unanswerable, nil)
		return
	}
	var decision dispatch.Decision
	x.ticket, decision = s.dispatcher.Admit(parseID(x.wire.ID), x.request.User, x.queue())
	switch decision {
	case dispatch.Handle:
		go s.serve(ctx, x, s.handle)
	case dispatch.Refuse:
		go s.serve(ctx, x, sayBusy)
	case dispatch.Drop:
		s.report(x, dropped, nil)
	case dispatch.Ignore:
		s.report(x, repeated, nil)
	}
}

// queue returns whose order an interaction must keep.
// What is pressed on a private message concerns one person, so it waits for nobody else in the channel.
func (x *interaction) queue() dispatch.Queue {
	isOnPrivate := x.wire.Message != nil && x.wire.Message.IsPrivate()
	switch {
	case !x.route.Ordered:
		return dispatch.Queue{}
	case x.route.Personal, isOnPrivate:
		return dispatch.Queue{Channel: x.request.Channel, Person: x.request.User}
	default:
		return dispatch.Queue{Channel: x.request.Channel}
	}
}

// serve makes the reply and delivers it. If that takes long, a timer tells Discord to wait.
func (s *server) serve(ctx context.Context, x *interaction, makeReply func(context.Context, *interaction) (chat.Reply, error)) {
	defer x.ticket.Leave()
	defer x.ticket.Turn.End()
	defer func() {
		if p := recover(); p != nil {
			s.report(x, failed, fmt.Errorf("panic: %v\n%s", p, debug.Stack()))
		}
	}()
	stopTimer := x.answer.DeferIfSlow(ctx)
	defer stopTimer()

	reply, err := makeReply(ctx, x)
	if err == nil {
		err = s.deliverer.deliver(ctx, x, reply)
	}
	x.ticket.Turn.End()
	if reply.Result.Done != nil {
		reply.Result.Done()
	}
	if reply.Announcement != nil && err == nil {
		err = x.answer.FollowUp(ctx, *reply.Announcement)
	}
	s.deliverer.posts.AfterReply(ctx, x.forPosts(), reply)
	switch {
	case reply.Result.Err != nil:
		s.report(x, failed, reply.Result.Err)
	case err != nil:
		s.report(x, undelivered, err)
	case reply.Result.Refused:
		s.report(x, refused, nil)
	default:
		s.report(x, answered, nil)
	}
	s.finished(ctx, &x.wire)
}

func sayBusy(_ context.Context, x *interaction) (chat.Reply, error) {
	return chat.ErrBusy.Reply(x.request.Lang), nil
}

// handle waits for the interaction's turn and runs its handler. It fails if Discord has given up on the interaction.
func (s *server) handle(ctx context.Context, x *interaction) (chat.Reply, error) {
	if x.route.Ordered {
		if err := s.awaitTurn(ctx, x); err != nil {
			return chat.Reply{}, err
		}
		if _, isAccepted := x.answer.Accepted(); x.doubted && !isAccepted {
			return sayBusy(ctx, x) // Discord's answer left the doubt open, so nothing may change
		}
		x.request.EndTurn = x.ticket.Turn.End
	}
	return s.router.Handle(ctx, x.request), nil
}

// awaitTurn returns nil when the interaction may change a game. If Discord may have given up on it, the
// user has seen a failure and will try again. So Discord is asked first, with a defer, and its answer decides.
func (s *server) awaitTurn(ctx context.Context, x *interaction) error {
	s.askIfDoubtful(ctx, x) // now, so that the questions of a whole backlog overlap
	<-x.ticket.Turn.Begun
	s.askIfDoubtful(ctx, x) // again, since the wait may have been long
	if x.answer.IsClaimed() {
		return x.answer.Acknowledge(ctx)
	}
	return nil
}

// askIfDoubtful asks Discord whether an interaction lives. If it does, it shows what a fresh one's age looks like.
func (s *server) askIfDoubtful(ctx context.Context, x *interaction) {
	age := time.Since(x.request.At)
	isDoubtful := x.replayed || s.api.IsBanned() || !s.clock.LooksFresh(age)
	if !isDoubtful || x.answer.IsClaimed() {
		return
	}
	x.doubted = true
	_ = x.answer.Acknowledge(ctx) // awaitTurn gets the same error
	if _, isAccepted := x.answer.Accepted(); isAccepted && !x.replayed {
		s.clock.Learn(age)
	}
}
