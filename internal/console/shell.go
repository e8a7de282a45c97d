// Package console is the way in from a terminal: one command from the shell, or a prompt.
package console

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/term"

	"hanoi/internal/command"
	"hanoi/internal/game"
	"hanoi/internal/lang"
)

// A Terminal is a person with the standard streams.
type Terminal struct {
	Service      *command.Service
	Lang         *lang.Language
	In, Out, Err *os.File
}

// IsTerminal reports whether a person is at the other end of f.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func (t *Terminal) blank(way command.Way) command.Request {
	return command.Request{Actor: game.Actor{User: 1, At: time.Now()}, Way: way, Lang: t.Lang, Channel: 1, Upload: math.MaxInt}
}

func (t *Terminal) handle(r command.Request, twice string) command.Reply {
	if twice != "" {
		return command.Reply{Text: t.Lang.Say("bad.twice", twice), Refused: true, Status: 2}
	}
	reply := t.Service.Handle(r)
	if reply.Err != nil {
		fmt.Fprintln(t.Err, "hanoi:", reply.Err)
	}
	return reply
}

// Shell runs one command and returns the exit status. Out gets only the result.
func (t *Terminal) Shell(args []string) int {
	r, twice := t.request(command.Shell, args)
	if path, ok := r.Options["file"]; !ok || path == "-" {
		r.Open = func() (io.ReadCloser, error) {
			if IsTerminal(t.In) {
				fmt.Fprintln(t.Err, t.Lang.Say("console.stdin"))
			}
			return io.NopCloser(t.In), nil
		}
	}
	reply := t.handle(r, twice)
	text := plain(reply.Text, "hanoi ")
	var err error
	switch {
	case reply.Refused || reply.Err != nil:
	case reply.File != nil && IsTerminal(t.Out):
		text, reply.Status = t.Lang.Say("console.gif")+"\n", 2
	case reply.File != nil:
		_, err = t.Out.Write(reply.File.Data)
	case reply.Output != nil:
		err = t.stream(reply)
	default:
		_, err = t.Out.WriteString(text)
		text = ""
	}
	if errors.Is(err, syscall.EPIPE) {
		return 0
	} else if err != nil {
		text, reply.Status = "hanoi: "+err.Error()+"\n", 1
	}
	fmt.Fprint(t.Err, text)
	return reply.Status
}

// stream writes a result, and shows how far it has come if it goes elsewhere and takes a while.
func (t *Terminal) stream(reply command.Reply) error {
	if IsTerminal(t.Out) || !IsTerminal(t.Err) {
		return reply.Output(tuned(t.Out), nil)
	}
	const every, erase = 300 * time.Millisecond, "\r\x1b[K"
	last, shown := time.Now(), false
	err := reply.Output(tuned(t.Out), func(done float64) {
		if time.Since(last) >= every {
			last, shown = time.Now(), true
			fmt.Fprint(t.Err, erase+t.Lang.Say("console.progress", strconv.FormatFloat(100*done, 'f', 1, 64)))
		}
	})
	if shown {
		fmt.Fprint(t.Err, erase)
	}
	return err
}

// plain takes the Markdown out of text, spells commands as they are typed here, and ends its last line.
func plain(text, prefix string) string {
	if text == "" {
		return ""
	}
	return strings.NewReplacer("```\n", "", "**", "", "/hanoi ", prefix).Replace(text + "\n")
}
