package bot

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/live"
	"hanoi/internal/chat"
	"hanoi/internal/ident"
)

// A deliverer picks the way in which a reply is shown.
type deliverer struct {
	boards    *live.Boards
	posts     *live.Posts
	newBoards dispatch.Turns[ident.ID] // by game
}

func (x *interaction) forPosts() live.Interaction {
	return live.Interaction{Answer: x.answer, ID: x.wire.ID, At: x.request.At, Pressed: x.wire.Message}
}

// deliver is called during the interaction's turn. Each way ends the turn as soon as the reply has its place among the others.
func (d *deliverer) deliver(ctx context.Context, x *interaction, reply chat.Reply) error {
	reply.Answer = x.answer.Possible(reply.Answer)
	if reply.Note != nil && !d.needsRepair(x) {
		reply = *reply.Note
	}
	if d.posts.NeedsToken(x.forPosts(), reply) {
		// After such a defer the token edits the pressed message, and the reply goes out as a follow-up.
		x.answer.Claim(chat.Update)
	}
	switch {
	case x.wire.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return x.answer.SuggestNothing(ctx)
	case reply.Form != nil:
		x.ticket.Turn.End()
		return x.answer.OpenForm(ctx, reply.Form)
	case reply.Answer == chat.Update:
		return d.update(ctx, x, reply)
	case reply.Live.Board != 0:
		return d.postBoard(ctx, x, reply)
	default:
		x.ticket.Turn.End()
		return x.answer.Send(ctx, reply)
	}
}

// needsRepair reports whether the pressed message might stay behind without the board that comes with a note.
func (d *deliverer) needsRepair(x *interaction) bool {
	return x.wire.Message != nil && !d.boards.IsUpdating(x.wire.Message.ID)
}

// update changes the pressed message, and waits until the reply is shown or a newer one has replaced it.
func (d *deliverer) update(ctx context.Context, x *interaction, reply chat.Reply) error {
	await := d.boards.Offer(ctx, x.wire.Message.ID, x.ticket.Order, x.answer, reply)
	x.ticket.Turn.End()
	err := await()
	if err == nil && reply.Note != nil {
		return x.answer.FollowUp(ctx, *reply.Note)
	}
	return err
}

// postBoard sends a new board after the one before it, so that the last one in the channel is the one in play.
// It waits no longer than until the defer, whose placeholder then keeps its place.
func (d *deliverer) postBoard(ctx context.Context, x *interaction, reply chat.Reply) error {
	posting := d.newBoards.Join(reply.Live.Board)
	defer posting.End()
	x.ticket.Turn.End()
	select {
	case <-posting.Begun:
	case <-time.After(x.answer.UntilDefer()):
	}
	return x.answer.Send(ctx, reply)
}
