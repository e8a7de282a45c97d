package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"hanoi/internal/command"
)

// receive runs on the gateway's reader, so it only schedules.
func (b *bot) receive(raw []byte) {
	x := &exchange{bot: b, arrived: time.Now()}
	err := json.Unmarshal(raw, &x.in) // a field of the wrong type does not stop the others
	if x.in.ID == "" || x.in.Token == "" {
		b.Log.Warn("interaction", "command", "unknown", "outcome", "unanswerable")
		return
	}
	r := b.request(&x.in, err == nil)
	x.lang, x.route = r.Lang, b.Service.Route(r)
	if x.route.Answer == command.Update && x.in.Message == nil {
		x.route.Answer = command.Private
	}
	queue := ""
	if x.route.Ordered {
		queue = x.in.Channel
	}
	x.deferred = make(chan error, 1)
	x.timer = time.AfterFunc(b.timing.deferAfter, func() { x.deferred <- x.postpone() })
	handle := func() { x.finish(b.Service.Handle(r)) }
	refuse := func() { x.finish(command.Reply{Text: r.Lang.Say("bad.busy"), Private: true, Refused: true}) }
	if !b.work.start(queue, handle, refuse) {
		x.timer.Stop()
		b.Log.Warn("interaction", "command", x.route.Name, "outcome", "dropped")
	}
}

// finish delivers a reply and writes the interaction's one line of log, which has none of the user's text.
func (x *exchange) finish(reply command.Reply) {
	defer func() {
		if p := recover(); p != nil {
			x.Log.Error("interaction", "command", x.route.Name, "outcome", "error", "error", fmt.Sprintf("panic: %v\n%s", p, debug.Stack()))
		}
	}()
	err := x.deliver(&reply)
	if reply.Done != nil {
		reply.Done(err == nil)
	}
	if err == nil && reply.Note != "" {
		err = x.followUp(&command.Reply{Text: reply.Note, Private: true})
	}
	level, outcome := slog.LevelInfo, "ok"
	switch {
	case reply.Err != nil:
		level, outcome, err = slog.LevelError, "error", reply.Err
	case err != nil:
		level, outcome = slog.LevelWarn, "undelivered"
	case reply.Refused:
		outcome = "refused"
	}
	attrs := append(make([]slog.Attr, 0, 4),
		slog.String("command", x.route.Name), slog.String("outcome", outcome), slog.Duration("duration", time.Since(x.arrived).Round(10*time.Microsecond)))
	if err != nil {
		attrs = append(attrs, slog.String("error", err.Error()))
	}
	x.Log.LogAttrs(context.Background(), level, "interaction", attrs...)

	// A new database does not know where /hanoi was registered before, but a use of that copy tells.
	if guild := x.in.Data.Guild; guild != "" && x.GuildID == "" {
		if _, seen := x.strays.LoadOrStore(guild, true); !seen {
			x.unregister(context.Background(), x.in.App, guild)
		}
	}
}
