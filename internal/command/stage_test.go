package command

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/bot"
	"hanoi/internal/chat"
	"hanoi/internal/console"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

// A stage is where a conversation plays: the real handlers on a real database.
type stage struct {
	t      testing.TB
	path   string
	db     *store.Store
	live   *game.Games
	router *chat.Router
	now    time.Time

	people        map[string]*person
	history       []sighting          // every message, as often as it changed
	named         map[string]sighting // by "=> name"
	games         []string            // IDs in base 36, which are written g1, g2 and so on
	contests      []ident.ID          // which are written c1, c2 and so on
	posts         []*post
	showsDrawings bool
	losesNext     bool            // reply
	isSolving     bool            // so the updates before the last are not written, and that one is written whole
	seen          map[string]bool // what a transcript writes only once
}

type person struct {
	request chat.Request // what all of their requests have in common
	form    string       // the ID of the form that they have open
	formOn  *message
	board   sighting // the last that they were shown
}

// A message is a reply that stands in a channel, and changes when it is updated.
type message struct {
	id, asker ident.ID
	chat.Reply
}

// A sighting is a message with the buttons that it had at one time.
type sighting struct {
	message *message
	buttons []chat.Button
}

func newStage(t testing.TB) *stage {
	s := &stage{
		t:      t,
		path:   filepath.Join(t.TempDir(), "hanoi.db"),
		now:    noon,
		people: map[string]*person{},
		named:  map[string]sighting{},
		seen:   map[string]bool{},
	}
	s.open(nil)
	t.Cleanup(func() { _ = s.db.Close() }) // a script may have closed it
	return s
}

func (s *stage) open(extra []*game.Game) {
	db, games, err := store.Open(s.path, slog.New(slog.DiscardHandler))
	must(s.t, err)
	s.db = db
	s.live = game.NewGames(append(games, extra...), db.Record)
	s.router = New(db, s.live, Host{})
	for _, p := range s.posts {
		p.kept = nil
	}
}

// perform carries out one line of a script, and returns the reply to it.
func (s *stage) perform(line string) string {
	verb, rest, _ := strings.Cut(line, " ")
	if name, speaks := strings.CutSuffix(verb, ">"); speaks {
		return s.act(s.person(name), rest)
	}
	switch verb {
	case "", "#":
	case "set":
		words := strings.Fields(rest)
		for _, setting := range words[1:] {
			s.set(s.person(words[0]), setting)
		}
	case "wait":
		pause, err := time.ParseDuration(rest)
		must(s.t, err)
		s.now = s.now.Add(pause)
		return s.redrawPosts(func(p *chat.Post) bool { return !p.ChangesAt.After(s.now) })
	case "scramble":
		s.setScramble(rest)
	case "drawings":
		s.showsDrawings = true
	case "lose":
		s.losesNext = true
	case "restart":
		must(s.t, s.db.Close())
		s.open(nil)
	case "restart-full":
		must(s.t, s.db.Close())
		s.open(manyGames(s.now))
	case "close-database":
		must(s.t, s.db.Close())
	default:
		s.t.Fatalf("cannot understand %q", line)
	}
	return ""
}

// manyGames returns as many games as the bot keeps, in channels that no script uses.
func manyGames(at time.Time) []*game.Game {
	games := make([]*game.Game, game.MaxGames)
	for i := range games {
		id := ident.ID(1_000_000 + i)
		games[i] = &game.Game{ID: id, Channel: id, Touched: at}
	}
	return games
}

func (s *stage) person(name string) *person {
	if s.people[name] == nil {
		user := ident.ID(len(s.people) + 1)
		r := chat.Request{User: user, DisplayName: name, Username: "user." + name, Channel: 500, Server: 900, Lang: lang.For("en"), Frontend: bot.Frontend()}
		s.people[name] = &person{request: r}
	}
	return s.people[name]
}

func (s *stage) set(p *person, setting string) {
	name, value, _ := strings.Cut(setting, "=")
	number, _ := strconv.Atoi(value)
	switch name {
	case "locale":
		p.request.Lang = lang.For(value)
	case "name":
		p.request.DisplayName = value
	case "channel":
		p.request.Channel = ident.ID(number)
	case "server":
		p.request.Server = ident.ID(number)
	case "upload":
		p.request.Frontend.MaxUpload = number
	case "files", "no-files":
		p.request.Frontend.FilesForbidden = name == "no-files"
	case "manager":
		p.request.ManagesServer = true
	case "moderator":
		p.request.Moderator = true
	case "forced-private":
		p.request.Frontend.AlwaysPrivate = true
	case "console":
		p.request.Frontend = console.PromptFrontend()
	case "shell":
		p.request.Frontend = console.ShellFrontend()
	default:
		s.t.Fatalf("cannot set %q", setting)
	}
}

// act sends what a person does, a second after whatever came before.
func (s *stage) act(p *person, action string) string {
	action, name, _ := strings.Cut(action, " => ")
	if action == "solves" {
		return s.solve(p, name)
	}
	s.now = s.now.Add(time.Second)
	r := p.request
	r.At = s.now
	pressed := s.fillIn(&r, p, expand(action))
	if pressed != nil {
		r.Press.Message = pressed.id
		r.Press.Stamp = pressed.Live.Stamp
		r.Press.OnPublicMessage = pressed.Answer != chat.Private
		r.Press.OnOthersMessage = r.Press.OnPublicMessage && pressed.asker != r.User
	}

	expected := s.router.Route(r).Answer
	reply := s.router.Handle(s.t.Context(), r)
	reply.Result.Done()
	isLost := s.losesNext
	s.losesNext = false
	if id := strconv.FormatInt(int64(reply.Live.Board), 36); reply.Live.Board != 0 && !slices.Contains(s.games, id) {
		s.games = append(s.games, id)
	}
	if reply.Live.Post != nil && !slices.Contains(s.contests, reply.Live.Post.ID) {
		s.contests = append(s.contests, reply.Live.Post.ID)
	}
	if reply.Live.Board != 0 && !r.Frontend.Shared {
		p.request.Focus = reply.Live.Board
	}
	transcript := s.transcribe(r.Lang, reply, expected, s.compared(reply, pressed))
	switch {
	case isLost:
	case reply.Form != nil:
		p.form = reply.Form.ID
		p.formOn = pressed
	default:
		s.named[name] = s.show(reply, r.User, pressed)
		s.notePost(reply, s.named[name].message, pressed)
		if reply.Live.Board != 0 {
			p.board = s.named[name]
		}
	}
	isConcerned := func(p *chat.Post) bool {
		isInReply := reply.Live.Post != nil && p.ID == reply.Live.Post.ID
		return isInReply || p.ID == reply.Live.Outdates
	}
	return s.hideIDs(transcript) + s.redrawPosts(isConcerned)
}

// solve has a person finish their board by the shortest way, and returns only the last reply.
func (s *stage) solve(p *person, name string) (reply string) {
	g, err := s.live.Get(p.board.message.Live.Board, s.now)
	must(s.t, err)
	solution, err := game.Solve(g.Rest())
	must(s.t, err)
	s.isSolving = true
	defer func() { s.isSolving = false }()
	for m := range solution.Moves() {
		s.named[name] = p.board
		reply = s.act(p, "["+view.Arrow(m)+"] on "+name+" => "+name)
	}
	return reply
}

// fillIn completes a request, and returns the message that it comes from, if any.
func (s *stage) fillIn(r *chat.Request, p *person, action string) *message {
	if line, ok := strings.CutPrefix(action, "/"); ok {
		readCommand(r, line)
		return nil
	}
	if text, ok := strings.CutPrefix(action, "type "); ok {
		r.Press.ID = p.form
		text, second, _ := strings.Cut(text, " and:")
		var secondBox chat.Request
		r.Press.Second.Typed = attach(&secondBox, second)
		r.Press.Second.Uploads = secondBox.Uploads
		r.Press.Typed = attach(r, text)
		return p.formOn
	}
	if use, ok := strings.CutPrefix(action, "menu "); ok {
		name, text, _ := strings.Cut(use, " on ")
		r.Command = name
		text = attach(r, text)
		r.Uploads = append(r.Uploads, chat.Typed(text))
		return nil
	}
	if id, ok := strings.CutPrefix(action, "id "); ok {
		r.Press.ID = s.revealIDs(id)
		return nil
	}
	label, name, isNamed := strings.Cut(strings.TrimPrefix(action, "["), "] on ")
	label = strings.TrimSuffix(label, "]")
	candidates := s.history
	if isNamed {
		candidates = []sighting{s.named[name]}
	}
	for _, seen := range slices.Backward(candidates) {
		for _, button := range seen.buttons {
			if button.Label == label {
				r.Press.ID = button.ID
				return seen.message
			}
		}
	}
	s.t.Fatalf("there is no such button: %s", action)
	return nil
}

var optionName = regexp.MustCompile(` ([a-z]{2,}):`)

func readCommand(r *chat.Request, line string) {
	values := optionName.Split(line, -1)
	r.Command = values[0]
	r.Options = map[string]string{}
	for i, match := range optionName.FindAllStringSubmatch(line, -1) {
		r.Options[match[1]] = values[i+1]
	}
	if contents, attached := r.Options["file"]; attached && contents != "<lost>" {
		r.Uploads = []chat.Upload{upload(contents)}
	}
}

// attach gives a request what follows "file:" in a text, and returns what comes before.
func attach(r *chat.Request, text string) string {
	text, contents, attached := strings.Cut(text, "file:")
	if attached {
		r.Uploads = []chat.Upload{upload(contents)}
	}
	return text
}

func upload(contents string) chat.Upload {
	open := func(context.Context) (io.ReadCloser, error) {
		switch contents {
		case "<unreachable>":
			return nil, errors.New("the download failed")
		case "<missing>":
			return nil, &os.PathError{Op: "open", Path: "moves.txt", Err: os.ErrNotExist}
		default:
			return io.NopCloser(strings.NewReader(contents)), nil
		}
	}
	return chat.Upload{Size: len(contents), Open: open}
}

var repetition = regexp.MustCompile(`\{([^{}]*)\*(\d+)\}`)

// expand writes out \n and {text*3}.
func expand(action string) string {
	action = strings.ReplaceAll(action, `\n`, "\n")
	return repetition.ReplaceAllStringFunc(action, func(short string) string {
		match := repetition.FindStringSubmatch(short)
		times, _ := strconv.Atoi(match[2]) // the pattern admits only digits
		return strings.Repeat(match[1], times)
	})
}

// show posts a reply, or puts it in place of the pressed message.
func (s *stage) show(reply chat.Reply, asker ident.ID, pressed *message) sighting {
	shown := &message{id: ident.ID(len(s.history) + 1), asker: asker, Reply: reply}
	if reply.Answer == chat.Update && pressed != nil {
		reply.Answer = pressed.Answer
		pressed.Reply = reply
		shown = pressed
	}
	seen := sighting{message: shown, buttons: buttonsOn(reply)}
	s.history = append(s.history, seen)
	return seen
}

// buttonsOn returns all that can be pressed or chosen on a reply.
func buttonsOn(reply chat.Reply) []chat.Button {
	buttons := slices.Concat(reply.Rows...)
	if reply.Menu != nil {
		buttons = append(buttons, reply.Menu.Choices...)
	}
	return buttons
}
