package console

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/term"

	"hanoi/internal/command"
	"hanoi/internal/game"
)

// A session is one run of the prompt.
type session struct {
	*Terminal
	readLine      func() (string, error)
	focus         game.ID
	latest, board []command.Button
}

// Prompt takes commands until the input ends or asks to, and returns the exit status.
func (t *Terminal) Prompt() int {
	s := &session{Terminal: t, readLine: t.pipedLines()}
	if IsTerminal(t.In) && IsTerminal(t.Out) {
		fmt.Fprintln(t.Out, t.Lang.Say("console.welcome"))
		s.readLine = t.editedLines()
	}
	for {
		line, err := s.readLine()
		if err == nil {
			err = s.run(line)
		}
		if errors.Is(err, io.EOF) {
			return 0
		} else if err != nil {
			fmt.Fprintln(t.Err, "hanoi:", err)
			return 1
		}
	}
}

func (t *Terminal) pipedLines() func() (string, error) {
	in := bufio.NewScanner(t.In)
	in.Buffer(nil, command.MaxUpload)
	return func() (string, error) {
		if in.Scan() {
			return strings.TrimPrefix(in.Text(), "\uFEFF"), nil
		}
		return "", cmp.Or(in.Err(), io.EOF)
	}
}

// editedLines leaves raw mode between lines, so that Ctrl-C can stop a long listing.
func (t *Terminal) editedLines() func() (string, error) {
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{t.In, t.Out}, "hanoi> ")
	return func() (string, error) {
		state, err := term.MakeRaw(int(t.In.Fd()))
		if err != nil {
			return "", err
		}
		if width, height, err := term.GetSize(int(t.Out.Fd())); err == nil && width > 0 {
			_ = editor.SetSize(width, height) // it only repaints
		}
		editor.SetBracketedPasteMode(true)
		line, err := editor.ReadLine()
		editor.SetBracketedPasteMode(false)
		if errors.Is(err, term.ErrPasteIndicator) {
			line, err = line+" ", nil // so that an empty line in a paste does not end a form
		} else if err != nil {
			fmt.Fprint(t.Out, "\r\n")
		}
		return line, errors.Join(err, term.Restore(int(t.In.Fd()), state))
	}
}

var (
	farewell = regexp.MustCompile(`^(0+|-\d+|quit|exit|q)$`)
	height   = regexp.MustCompile(`^\+?\d+([.,]\d+)?$`)
	twoPegs  = regexp.MustCompile(`^[1-4][1-4]$`)
	aWord    = regexp.MustCompile(`^(\pL{3}|go |\W*$)`)
	aMove    = regexp.MustCompile(`^([a-d]+|dis[ck]|from|left|middle|right)\b`)
)

// run returns io.EOF when the line says to end.
func (s *session) run(line string) error {
	words := strings.Fields(line)
	if len(words) > 0 && strings.EqualFold(strings.TrimPrefix(words[0], "/"), "hanoi") {
		if words = words[1:]; len(words) == 0 {
			words = []string{"help"}
		}
	}
	if len(words) == 0 {
		return nil
	}
	words[0] = strings.TrimPrefix(words[0], "/")
	typed := strings.ToLower(strings.Join(words, " "))
	buttons := slices.Concat(s.latest, s.board)
	pressed := slices.IndexFunc(buttons, func(b command.Button) bool { return strings.EqualFold(b.Label, strings.Trim(typed, "[]")) })
	switch {
	case farewell.MatchString(typed):
		return io.EOF
	case height.MatchString(typed) && !s.isMove(typed):
		return s.answer(s.request(command.Shell, []string{"solve", typed, "style:plain"}))
	case pressed >= 0:
		r := s.blank(command.Console)
		r.Button = buttons[pressed].ID
		return s.answer(r, "")
	case s.Service.Command(strings.ToLower(words[0])) == nil && (aMove.MatchString(typed) || !aWord.MatchString(typed)):
		words = append([]string{"move"}, words...)
	}
	return s.answer(s.request(command.Console, words))
}

// isMove reports whether two digits name the pegs of one of the board's buttons, and so are no height.
func (s *session) isMove(digits string) bool {
	return twoPegs.MatchString(digits) && slices.ContainsFunc(s.board, func(b command.Button) bool {
		return b.Label == fmt.Sprintf("%c→%c", digits[0]-'1'+'A', digits[1]-'1'+'A')
	})
}

func (s *session) answer(r command.Request, twice string) error {
	r.Focus = s.focus
	reply := s.handle(r, twice)
	if reply.Form != nil {
		return s.fillIn(reply.Form)
	}
	if _, err := s.Out.WriteString(plain(reply.Text, "")); err != nil {
		return err
	}
	if reply.Output != nil {
		if err := reply.Output(s.Out, nil); err != nil {
			return err
		}
	}
	if reply.File != nil {
		s.save(reply.File)
	}
	s.offer(reply)
	return nil
}

// offer lists a reply's buttons. They can be typed until others come, and a board's until the next board.
func (s *session) offer(reply command.Reply) {
	var buttons []command.Button
	for _, row := range reply.Rows {
		var labels []string
		for _, b := range row {
			if !b.Disabled {
				buttons, labels = append(buttons, b), append(labels, "["+b.Label+"]")
			}
		}
		if labels != nil {
			fmt.Fprintln(s.Out, strings.Join(labels, " "))
		}
	}
	if buttons != nil {
		s.latest = buttons
	}
	if reply.Game != 0 {
		s.focus, s.board = reply.Game, buttons
	}
}

func (s *session) fillIn(form *command.Form) error {
	if form.Long {
		fmt.Fprintln(s.Out, s.Lang.Say("console.paste", form.Label))
	} else {
		fmt.Fprintln(s.Out, form.Label+":")
	}
	var typed []string
	for len(typed) == 0 || form.Long {
		line, err := s.readLine()
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		} else if line == "" {
			break
		}
		typed = append(typed, line)
	}
	r := s.blank(command.Console)
	r.Button, r.Typed = form.ID, strings.Join(typed, "\n")
	return s.answer(r, "")
}

// save writes a file to the working folder under a name that is not taken.
func (s *session) save(file *command.File) {
	f, err := os.CreateTemp(".", strings.Replace(file.Name, ".", "-*.", 1))
	if err == nil {
		_, err = f.Write(file.Data)
		err = errors.Join(err, f.Close())
	}
	if err != nil {
		fmt.Fprintln(s.Err, "hanoi:", err)
		return
	}
	fmt.Fprintln(s.Out, s.Lang.Say("console.saved", f.Name()))
}
