package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

// A session is one run of the prompt.
type session struct {
	*Terminal
	readLine      lineReader
	focus         ident.ID // the board that was shown last
	boardButtons  []chat.Button
	latestButtons []chat.Button
	latestStamp   int
	isOnBoard     bool // the latest buttons are a game's
}

// Prompt takes commands until the input ends or asks to, and returns the exit status.
func (t *Terminal) Prompt(ctx context.Context) int {
	s := &session{Terminal: t, readLine: t.pipedLines()}
	if IsTerminal(t.In) && IsTerminal(t.Out) {
		fmt.Fprint(t.Out, t.forScreen(t.Lang.Say("console.welcome")))
		s.readLine = t.editedLines()
	}
	for {
		err := s.runNextLine(ctx)
		if errors.Is(err, io.EOF) {
			return 0
		}
		if err != nil {
			t.complain(err)
			return chat.StatusFailed
		}
	}
}

var (
	farewell    = regexp.MustCompile(`^(0+|-\d+|quit|exit|q)$`)
	height      = regexp.MustCompile(`^\+?\d+([.,]\d+)?$`) // a number of disks; solve refuses a fraction
	twoPegs     = regexp.MustCompile(`^[1-4][1-4]$`)
	startOfWord = regexp.MustCompile(`^(\pL{3}|go |\W*$)`) // "slove 5" is a wrong command, and "1 3" is not
	// "abac" and "disk 1 to B" are moves all the same.
	startOfMove = regexp.MustCompile(`^([a-d]+|dis[ck]|from|left|middle|right)\b`)
)

// runNextLine returns io.EOF when the input ends or says to.
func (s *session) runNextLine(ctx context.Context) error {
	line, err := s.readLine()
	if err != nil {
		return err
	}
	words := commandWords(line)
	if len(words) == 0 {
		return nil
	}
	typed := strings.ToLower(strings.Join(words, " "))
	button, isLabel := s.button(strings.Trim(typed, "[]"))
	isCommand := s.Router.Command(strings.ToLower(words[0])) != nil
	looksLikeMoves := startOfMove.MatchString(typed) || !startOfWord.MatchString(typed)
	isBareMoves := looksLikeMoves && !isCommand
	isForAGame := isBareMoves || typed == "undo" || strings.HasPrefix(typed, "move ")
	switch {
	case isLabel:
		return s.press(ctx, button)
	case s.isMovesOnButtons(typed):
		return s.pressMoves(ctx, moveLabels(typed))
	case farewell.MatchString(typed):
		return io.EOF
	case height.MatchString(typed) && !s.isMoveOnBoard(typed): // the classic exercise prints the moves alone
		return s.command(ctx, ShellFrontend(), []string{"solve", typed, "style:plain"})
	case isForAGame && s.isInLesson(): // it would change a game that is out of sight, or ask for one
		return s.show(chat.Refuse("console.inLesson").Reply(s.Lang))
	case isBareMoves:
		return s.command(ctx, PromptFrontend(), slices.Insert(words, 0, "move"))
	default:
		return s.command(ctx, PromptFrontend(), words)
	}
}

// commandWords splits a line, without the "/hanoi" or "/" that Discord would want before it.
func commandWords(line string) []string {
	words := strings.Fields(line)
	if len(words) == 0 {
		return nil
	}
	if strings.EqualFold(strings.TrimPrefix(words[0], "/"), "hanoi") {
		words = words[1:]
	}
	if len(words) == 0 {
		return []string{"help"}
	}
	words[0] = strings.TrimPrefix(words[0], "/")
	return words
}

// button finds a label among the latest buttons and the board's. One such as "3. The idea" is also found by its number or its name.
func (s *session) button(typed string) (b chat.Button, ok bool) {
	isTyped := func(text string) bool {
		return strings.EqualFold(strings.ReplaceAll(text, " ", ""), strings.ReplaceAll(typed, " ", ""))
	}
	for _, b := range slices.Concat(s.latestButtons, s.boardButtons) {
		number, name, isNumbered := strings.Cut(b.Label, ". ")
		if isTyped(b.Label) || (isNumbered && (isTyped(number) || isTyped(name))) {
			return b, true
		}
	}
	return chat.Button{}, false
}

// isMoveOnBoard reports whether two digits name the pegs of one of the board's buttons, and so are no height.
func (s *session) isMoveOnBoard(digits string) bool {
	if !twoPegs.MatchString(digits) {
		return false
	}
	label := fmt.Sprintf("%c→%c", digits[0]-'1'+'A', digits[1]-'1'+'A')
	return slices.ContainsFunc(s.boardButtons, func(b chat.Button) bool { return b.Label == label })
}

func (s *session) command(ctx context.Context, frontend chat.Frontend, words []string) error {
	r, refusal := s.parse(frontend, words)
	if refusal != nil {
		return s.show(refusal.Reply(s.Lang))
	}
	return s.answer(ctx, r)
}

func (s *session) press(ctx context.Context, button chat.Button) error {
	r := s.newRequest(PromptFrontend())
	r.Press.ID = button.ID
	if !s.isOnBoard && slices.Contains(s.latestButtons, button) { // a board is never behind here
		r.Press.Stamp = s.latestStamp
	}
	return s.answer(ctx, r)
}

func (s *session) answer(ctx context.Context, r chat.Request) error {
	r.Focus = s.focus
	reply := s.handle(ctx, r)
	if reply.Form == nil {
		return s.show(reply)
	}
	typed, err := s.fillIn(reply.Form)
	if err != nil {
		return err
	}
	filled := s.newRequest(PromptFrontend())
	filled.Press = chat.Press{ID: reply.Form.ID, Typed: typed}
	filled.Options = map[string]string{}
	for _, carried := range reply.Form.Options {
		filled.Options[carried.Option.Name] = carried.Value
	}
	return s.answer(ctx, filled)
}

func (s *session) show(reply chat.Reply) error {
	if _, err := s.Out.WriteString(s.forScreen(reply.Text)); err != nil {
		return err
	}
	if reply.Script.Output != nil {
		if err := reply.Script.Output(s.Out, nil); err != nil {
			return err
		}
	}
	if reply.Script.Conclude != nil {
		remark, _ := reply.Script.Conclude()
		fmt.Fprintln(s.Out, remark)
	}
	for _, file := range reply.Files {
		s.keep(file)
	}
	s.offer(reply)
	return nil
}

func (s *session) keep(file chat.File) {
	name, err := save(file)
	if err != nil {
		s.complain(err)
		return
	}
	fmt.Fprintln(s.Out, s.Lang.Say("console.saved", lang.Text(name)))
}

// offer lists a reply's buttons. They can be typed until others come, and a board's until the next board.
func (s *session) offer(reply chat.Reply) {
	const choicesInRow = 2
	var buttons []chat.Button
	rows := reply.Rows
	if reply.Menu != nil {
		rows = slices.AppendSeq(slices.Clip(rows), slices.Chunk(reply.Menu.Choices, choicesInRow))
	}
	for _, row := range rows {
		var labels []string
		for _, b := range row {
			if !b.Disabled {
				buttons = append(buttons, b)
				labels = append(labels, "["+b.Label+"]")
			}
		}
		if len(labels) > 0 {
			fmt.Fprintln(s.Out, strings.Join(labels, " "))
		}
	}
	if len(buttons) > 0 {
		s.latestButtons = buttons
		s.latestStamp = reply.Live.Stamp
		s.isOnBoard = reply.Live.Board != 0
	}
	if reply.Live.Board != 0 {
		s.focus = reply.Live.Board
		s.boardButtons = buttons
	}
}

// fillIn asks for a form's text: one line, or for a long form every line up to an empty one.
func (s *session) fillIn(form *chat.Form) (string, error) {
	if form.Long {
		fmt.Fprintln(s.Out, s.Lang.Say("console.paste", lang.Text(form.Label)))
	} else {
		fmt.Fprintln(s.Out, form.Label+":")
	}
	var lines []string
	for form.Long || len(lines) == 0 {
		line, err := s.readLine()
		if err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
		if line == "" {
			break
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n"), nil
}
