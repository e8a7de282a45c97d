package board

import (
	"context"

	"hanoi/internal/chat"
)

// How a board is drawn.
const (
	textStyle    chat.Word = "text"
	pictureStyle chat.Word = "picture"
)

// ViewOption is for a command that opens a board.
var ViewOption = chat.Choice[chat.Word]{Name: "view", About: "option.view", Values: []chat.Word{textStyle, pictureStyle}}

func showsPictures(r *chat.Request) bool { return r.Frontend.Pictures && !r.Frontend.FilesForbidden }

// wantsPicture returns the view that a request chooses, or else the asker's last choice.
func (all *Boards) wantsPicture(ctx context.Context, r *chat.Request) bool {
	if r.Has(ViewOption) {
		return ViewOption.Of(r) == pictureStyle
	}
	return r.Frontend.Shared && !all.Store.PrefersText(ctx, r.User)
}

// rememberingView keeps the view that a command chooses, unless the command is refused.
func (all *Boards) rememberingView(handle chat.Handler) chat.Handler {
	return func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		reply, err := handle(ctx, r)
		if err == nil && r.Has(ViewOption) {
			_ = all.Store.SetPrefersText(ctx, r.User, ViewOption.Of(r) == textStyle) // the store logs it, and the board is shown even so
		}
		return reply, err
	}
}
