package bot

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/internal/command"
	"hanoi/internal/discordtest"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/store"
)

type (
	person  = discordtest.Person
	seen    = discordtest.Message
	setting = discordtest.Settings
)

func TestMain(m *testing.M) {
	// These tests mostly wait, so more of them than there are processors can run at once.
	if err := flag.Set("test.parallel", "8"); err != nil {
		panic(err)
	}
	http.DefaultTransport.(*http.Transport).DialContext = discordtest.Dial
	os.Exit(m.Run())
}

// A rig is a bot with a real session and a real database, on a stand-in for Discord.
type rig struct {
	*testing.T
	*discordtest.Server
	ann, bob     person
	options      Options
	host         command.Host
	timing       timing
	path         string
	log          logBuffer
	hasNoGateway bool

	bot   *bot
	ended chan error
	stop  func()
}

type logBuffer struct {
	mu sync.Mutex
	b  bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.String()
}

func newRig(t *testing.T) *rig { return rigOn(t, discordtest.New(t)) }

// simulate runs a test on a clock of its own, which moves only when everything waits. So no interval depends
// on how busy the machine is. The bot gets its interactions with no gateway, and calls Discord through pipes.
func simulate(t *testing.T, test func(*rig)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)))
		var r *rig
		receive := func(interaction []byte) { r.bot.server.receive(r.bot.serving, interaction, false) }
		r = rigOn(t, discordtest.NewInMemory(t, receive))
		r.hasNoGateway = true
		r.restart()
		test(r)
	})
}

// simulateLag is simulate with 250 ms on every call.
func simulateLag(t *testing.T, test func(*rig)) {
	simulate(t, func(r *rig) {
		r.Set(func(s *setting) { s.Delay = 250 * time.Millisecond })
		test(r)
	})
}

func rigOn(t *testing.T, server *discordtest.Server) *rig {
	r := &rig{
		T:      t,
		Server: server,
		timing: standardTiming,
		path:   filepath.Join(t.TempDir(), "hanoi.db"),
		stop:   func() {},
	}
	r.ann = r.Person(1)
	r.bob = r.Person(2)
	log := slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	r.options = Options{Token: discordtest.Token, APIURL: r.URL, AllShards: true, Log: log}
	r.timing.rest.Retry = 10 * time.Millisecond
	r.timing.gateway.Reconnect = 20 * time.Millisecond
	r.timing.gateway.IdentifyGap = 50 * time.Millisecond
	t.Cleanup(func() {
		r.stop()
		r.Close()
		if strings.Contains(r.log.String(), "s3cr3t") {
			t.Error("a token is in the log")
		}
		if t.Failed() {
			t.Logf("log:\n%.4000s", &r.log)
		}
	})
	return r
}

// running returns a rig for a parallel test, connected.
func running(t *testing.T) *rig {
	t.Parallel()
	r := newRig(t)
	r.restart()
	return r
}

// launch stops the bot if it runs, and starts it on the same database.
func (r *rig) launch(adjust ...func(*bot)) {
	r.stop()
	db, saved, err := store.Open(r.path, r.options.Log)
	if err != nil {
		r.Fatal(err)
	}
	games := game.NewGames(saved, db.Record)
	r.options.Router = command.New(db, games, r.host)
	r.options.OpenGames = func() int { return games.Totals().Open }
	r.options.SaveTrouble = db.Trouble
	r.options.Registered = db.SetRegistration
	r.options.FormerGuildID, err = db.Registration()
	if err != nil {
		r.Fatal(err)
	}
	b, err := newBot(r.options, r.timing)
	if err != nil {
		r.Fatal(err)
	}
	ended := make(chan error, 1)
	for _, f := range adjust {
		f(b)
	}
	ctx, cancel := context.WithCancel(context.Background())
	work := b.registerAndConnect
	isServing := make(chan struct{})
	if r.hasNoGateway {
		work = func(ctx context.Context) error {
			err := b.registrar.register(ctx)
			close(isServing)
			<-ctx.Done()
			return err
		}
		defer func() { <-isServing }()
	}
	go func() {
		ended <- b.serveDuring(ctx, work)
		close(ended)
	}()
	r.bot = b
	r.ended = ended
	r.stop = sync.OnceFunc(func() {
		cancel()
		runErr := <-ended
		closeErr := db.Close()
		if runErr != nil || closeErr != nil {
			r.Errorf("stopping: %v, %v", runErr, closeErr)
		}
	})
}

func (r *rig) restart(adjust ...func(*bot)) {
	r.launch(adjust...)
	if !r.hasNoGateway {
		r.Await("the connection", r.bot.isConnected)
	}
}

// databaseBytes returns the database's file, followed by its write-ahead log if there is one.
func (r *rig) databaseBytes() []byte {
	r.Helper()
	file, err := os.ReadFile(r.path)
	if err != nil {
		r.Fatal(err)
	}
	log, _ := os.ReadFile(r.path + "-wal")
	return slices.Concat(file, log)
}

func (r *rig) awaitLog(text string) {
	r.Helper()
	r.Await(fmt.Sprintf("%q in the log", text), func() bool { return strings.Contains(r.log.String(), text) })
}

// want checks that a message holds each text.
func (r *rig) want(m seen, texts ...string) seen {
	r.Helper()
	for _, text := range texts {
		if !strings.Contains(m.Content, text) {
			r.Fatalf("no %q in\n%s", text, m.Content)
		}
	}
	return m
}

// answer waits for the reply to x, past the words that fill a placeholder of the wrong audience.
func (r *rig) answer(x *discordtest.Interaction) seen {
	r.Helper()
	if m := x.Reply(); m.Content != lang.For("en").Say("reply.elsewhere") {
		return m
	}
	r.Await("the follow-up", func() bool { return len(x.State().Shown) > 1 })
	return x.State().Shown[1]
}

func (r *rig) public(x *discordtest.Interaction, texts ...string) seen {
	r.Helper()
	m := r.want(r.answer(x), texts...)
	if m.Private {
		r.Fatalf("this is private:\n%s", m.Content)
	}
	return m
}

func (r *rig) private(x *discordtest.Interaction, texts ...string) seen {
	r.Helper()
	m := r.want(r.answer(x), texts...)
	if !m.Private {
		r.Fatalf("this is public:\n%s", m.Content)
	}
	return m
}

// tap presses buttons one after another, and each must update the board in place.
func (r *rig) tap(p person, board seen, labels string) seen {
	r.Helper()
	for label := range strings.FieldsSeq(labels) {
		next := r.want(p.Press(board, label).Reply())
		if next.ID != board.ID {
			r.Fatalf("%s was answered with\n%s", label, next.Content)
		}
		board = next
	}
	return board
}

const (
	twoDisks   = "A→B A→C B→C"
	threeDisks = "A→C A→B C→B A→C B→A B→C A→C"
)

const day = 24 * time.Hour

func in(p person, channel string) person {
	p.Channel = channel
	return p
}

func later(p person, d time.Duration) person {
	p.Ahead += d
	return p
}
