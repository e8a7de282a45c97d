package bot

import (
	"context"
	"encoding/json"
	"time"

	"hanoi/internal/chat"
)

// receive runs on a shard's reader, so it only gives an interaction its place in the order, and a goroutine.
func (b *bot) receive(raw []byte, replayed bool) {
	x := &exchange{bot: b, arrived: time.Now(), replayed: replayed, order: b.arrivals.Add(1)}
	err := json.Unmarshal(raw, &x.in) // a field of the wrong type does not stop the others
	x.request = b.request(&x.in, err == nil)
	x.route = b.Router.Route(x.request)
	x.route.Answer = x.possible(x.route.Answer)
	if x.in.ID == "" || x.in.Token == "" {
		x.report(unanswerable, nil)
		return
	}
	if b.isRepeat(x.in.ID) {
		x.report(repeated, nil)
		return
	}

	lane := x.lane()
	leave, isAdmitted := b.work.admit(lane)
	if isAdmitted {
		if x.route.Ordered {
			x.turn = b.lanes.join(lane)
		}
		go x.serve(leave, x.handle)
		return
	}
	leave, canRefuse := b.work.admitRefusal()
	if canRefuse {
		go x.serve(leave, x.refuse)
		return
	}
	x.report(dropped, nil)
}

// isRepeat reports whether an interaction has come before, as it can around a resume.
func (b *bot) isRepeat(id string) bool {
	b.seenMu.Lock()
	defer b.seenMu.Unlock()
	_, seen := b.seen.get(parseID(id))
	b.seen.put(parseID(id), struct{}{})
	return seen
}

// lane returns whose order an interaction must keep, or the zero lane if none.
// What is pressed on a private message concerns one person, so it waits for nobody else in the channel.
func (x *exchange) lane() lane {
	switch {
	case !x.route.Ordered:
		return lane{}
	case x.route.Personal, x.in.Message != nil && x.in.Message.IsPrivate():
		return lane{channel: x.request.Channel, person: x.request.User}
	default:
		return lane{channel: x.request.Channel}
	}
}

// handle waits for the interaction's turn and runs its handler. It fails if Discord has given up on the interaction.
func (x *exchange) handle(ctx context.Context) (chat.Reply, error) {
	if x.route.Ordered {
		if err := x.awaitTurn(ctx); err != nil {
			return chat.Reply{}, err
		}
		x.request.EndTurn = x.turn.end
	}
	return x.Router.Handle(ctx, x.request), nil
}

// awaitTurn returns nil when the interaction may change a game. If Discord may have given up on it, the
// user has seen a failure and will try again. So Discord is asked first, with a defer, and its answer decides.
func (x *exchange) awaitTurn(ctx context.Context) error {
	if x.mayBeDead() { // ask now, so that the questions of a whole backlog overlap
		x.confirm(ctx)
	}
	<-x.turn.begun
	if x.mayBeDead() { // again, since the wait may have been long
		x.confirm(ctx)
	}
	if x.isClaimed() {
		return x.acknowledge(ctx)
	}
	return nil
}

func (x *exchange) mayBeDead() bool {
	return x.replayed || x.api.IsBanned() || !x.clock.looksFresh(time.Since(x.request.At))
}

// confirm asks Discord whether the interaction lives. If it does, it shows what a fresh one's age looks like.
func (x *exchange) confirm(ctx context.Context) {
	if x.isClaimed() {
		return
	}
	age := time.Since(x.request.At)
	if err := x.acknowledge(ctx); err == nil && !x.replayed {
		x.clock.learn(age)
	}
}

func (x *exchange) refuse(context.Context) (chat.Reply, error) {
	return chat.ErrBusy.Reply(x.request.Lang), nil
}
