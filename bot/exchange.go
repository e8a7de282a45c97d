package bot

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"

	"hanoi/bot/internal/wire"
	"hanoi/internal/chat"
)

// An exchange is one interaction on its way to an answer.
//
// Playing and showing are two jobs. Handlers run in their lane's order, and save before they
// return. The turn then ends, and only after that does the reply go to the network.
type exchange struct {
	*bot
	in       wire.Interaction
	request  chat.Request
	route    chat.Route
	arrived  time.Time
	order    uint64 // among all arrivals
	replayed bool   // it was held up by an outage of the gateway
	turn     turn   // if the route is ordered

	first firstAnswer
}

// An outcome is how an interaction ended, for the log and the metrics.
type outcome string

const (
	answered     outcome = "ok"
	refused      outcome = "refused" // a user's mistake, or a limit
	failed       outcome = "error"
	undelivered  outcome = "undelivered"
	dropped      outcome = "dropped" // for want of room
	repeated     outcome = "repeated"
	unanswerable outcome = "unanswerable"
)

// serve makes the reply and delivers it. If that takes long, a timer tells Discord to wait.
func (x *exchange) serve(leave func(), makeReply func(context.Context) (chat.Reply, error)) {
	ctx := x.serving
	defer leave()
	defer x.endTurn()
	defer func() {
		if p := recover(); p != nil {
			x.report(failed, fmt.Errorf("panic: %v\n%s", p, debug.Stack()))
		}
	}()
	timer := time.AfterFunc(x.timing.deferAfter-time.Since(x.arrived), func() { x.deferIfUnclaimed(ctx) })
	defer timer.Stop()

	reply, err := makeReply(ctx)
	if err == nil {
		err = x.deliver(ctx, reply)
	}
	x.endTurn()
	if reply.Result.Done != nil {
		reply.Result.Done(x.delivery(err))
	}
	x.posts.note(ctx, x, reply)
	switch {
	case reply.Result.Err != nil:
		x.report(failed, reply.Result.Err)
	case err != nil:
		x.report(undelivered, err)
	case reply.Result.Refused:
		x.report(refused, nil)
	default:
		x.report(answered, nil)
	}
	x.registrar.removeStray(ctx, &x.in)
}

func (x *exchange) endTurn() {
	if x.turn.end != nil {
		x.turn.end()
	}
}

// possible returns the nearest answer that the interaction allows: with no message, there is nothing to update.
func (x *exchange) possible(answer chat.Answer) chat.Answer {
	if answer == chat.Update && x.in.Message == nil {
		return chat.Private
	}
	return answer
}

// deliver picks the way in which a reply is shown. It is called during the interaction's turn, and each
// way ends the turn as soon as the reply has its place among the others.
func (x *exchange) deliver(ctx context.Context, reply chat.Reply) error {
	reply.Answer = x.possible(reply.Answer)
	if reply.Note != nil && x.painters.willShow(x.in.Message, reply.Live.Stamp) {
		reply = *reply.Note // the message needs no repair, so the note need not wait for one
	}
	if x.posts.needsToken(x, reply) {
		// After such a defer the token edits the pressed message, and the reply goes out as a follow-up.
		x.claim(chat.Update)
	}
	switch {
	case x.in.Type == discordgo.InteractionApplicationCommandAutocomplete: // /hanoi has none
		return x.suggestNothing(ctx)
	case reply.Form != nil:
		return x.openForm(ctx, reply.Form)
	case reply.Answer == chat.Update:
		return x.update(ctx, reply)
	case reply.Live.Board != 0:
		return x.postBoard(ctx, reply)
	default:
		x.endTurn()
		return x.send(ctx, reply)
	}
}

// update hands a reply to the painter of the pressed message, and waits until it is shown or a newer one has replaced it.
func (x *exchange) update(ctx context.Context, reply chat.Reply) error {
	version, stroke := x.painters.offer(x, reply)
	x.endTurn()
	if stroke != nil {
		stroke.draw(ctx)
	}
	err := version.await(ctx)
	if err == nil && reply.Note != nil {
		return x.followUp(ctx, *reply.Note)
	}
	return err
}

// postBoard sends a new board after the one before it, so that the last one in the channel is the one in play.
// It waits no longer than until the defer, whose placeholder then keeps its place.
func (x *exchange) postBoard(ctx context.Context, reply chat.Reply) error {
	posting := x.postings.join(reply.Live.Board)
	defer posting.end()
	x.endTurn()
	select {
	case <-posting.begun:
	case <-time.After(x.timing.deferAfter - time.Since(x.arrived)):
	}
	return x.send(ctx, reply)
}

// report writes the interaction's one line of log, which has none of the user's text.
func (x *exchange) report(how outcome, err error) {
	took := time.Since(x.arrived)
	x.metrics.countInteraction(x.route.Name, how, took)
	level := slog.LevelWarn
	switch how {
	case answered, refused, repeated:
		level = slog.LevelInfo
	case failed:
		level = slog.LevelError
	case undelivered, dropped, unanswerable:
	}
	attrs := []slog.Attr{
		slog.String("command", x.route.Name),
		slog.String("outcome", string(how)),
		slog.Duration("duration", took.Round(10*time.Microsecond)),
	}
	if err != nil {
		attrs = append(attrs, slog.String("error", err.Error()))
	}
	x.Log.LogAttrs(context.Background(), level, "interaction", attrs...)
}
