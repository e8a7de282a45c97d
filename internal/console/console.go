// Package console is the way in from a terminal: one command from the shell, or a prompt.
package console

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
)

// A Terminal is a person with the standard streams.
type Terminal struct {
	Router       *chat.Router
	Lang         *lang.Language
	In, Out, Err *os.File
}

// IsTerminal reports whether a person is at the other end of f.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// ShellFrontend says what one command from the shell can do.
func ShellFrontend() chat.Frontend {
	return chat.Frontend{
		MaxText:     chat.Unlimited,
		MaxUpload:   chat.Unlimited,
		MaxDownload: chat.Unlimited,
		MaxSearch:   chat.Unlimited,
		Streams:     true,
	}
}

// PromptFrontend says what the prompt can do.
func PromptFrontend() chat.Frontend {
	frontend := ShellFrontend()
	frontend.Interactive = true
	return frontend
}

// newRequest returns a request that asks for nothing yet. A terminal is one person in one channel.
func (t *Terminal) newRequest(frontend chat.Frontend) chat.Request {
	r := chat.Request{At: time.Now(), User: 1, Channel: 1, Lang: t.Lang, Frontend: frontend}
	if IsTerminal(t.Err) {
		r.Progress = newProgressLine(t.Err).show
	}
	return r
}

func (t *Terminal) handle(ctx context.Context, r chat.Request) chat.Reply {
	reply := t.Router.Handle(ctx, r)
	if reply.Result.Err != nil {
		t.complain(reply.Result.Err)
	}
	reply.Result.Done()
	return reply
}

func (t *Terminal) complain(err error) { fmt.Fprintln(t.Err, "hanoi:", err) }

// plain takes the Markdown out of text, puts prefix in place of "/hanoi " before each command, and ends the last line.
func plain(text, prefix string) string {
	if text == "" {
		return ""
	}
	text = chat.WithoutMarkdown(text + "\n")
	return strings.ReplaceAll(text, "/hanoi ", prefix)
}

// forScreen returns text as plain does, wrapped to the width of Out if that is a terminal.
func (t *Terminal) forScreen(text string) string {
	text = strings.ReplaceAll(text, "/hanoi ", "")
	if columns, _, err := term.GetSize(int(t.Out.Fd())); err == nil && columns > 0 {
		text = wrap(text, columns-1)
	}
	return plain(text, "")
}
