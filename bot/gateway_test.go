package bot

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/internal/discordtest"
)

type conn = discordtest.Conn

func send(frame string) func(*conn)  { return func(c *conn) { c.Send(frame) } }
func closeWith(code int) func(*conn) { return func(c *conn) { c.CloseWith(code) } }

// opening does f in answer to the bot's identify or resume.
func opening(f func(*conn)) func(*conn) {
	return func(c *conn) {
		c.Hello()
		c.Read()
		f(c)
	}
}

// script hands the next n connections to f.
func (r *rig) script(n int32, f func(*conn)) {
	var used atomic.Int32
	r.Set(func(s *setting) {
		s.Script = func(c *conn) bool {
			if used.Add(1) > n {
				return false
			}
			f(c)
			return true
		}
	})
}

// nameShard does what setting DISCORD_SHARD does.
func (r *rig) nameShard(shard, shards int) {
	r.options.AllShards = false
	r.options.Shard = shard
	r.options.Shards = shards
}

func (r *rig) awaitConnections(n int) {
	r.Helper()
	r.Await("the bot to come back", func() bool { return strings.Count(r.log.String(), `msg="connected to Discord"`) >= n })
	r.public(r.ann.Run("count disks:3"), "**7**")
}

const (
	op7          = `{"op":7,"d":null}`
	op9          = `{"op":9,"d":false}`
	op9Resumable = `{"op":9,"d":true}`
)

func TestFaultsOfAnOpenSession(t *testing.T) {
	t.Parallel()
	faults := map[string]func(*conn){
		"cut":            (*conn).Cut,
		"op 7":           send(op7),
		"op 9":           send(op9),
		"op 9 resumable": send(op9Resumable),
		"junk":           send("null"),
	}
	for _, code := range []int{1001, 4000, 4001, 4002, 4003, 4005, 4007, 4008, 4009} {
		faults[fmt.Sprint(code)] = closeWith(code)
	}
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			r := running(t)
			fault(r.Conn())
			r.awaitConnections(2)
			anew := slices.Contains([]string{"op 9", "4007", "4009"}, name)
			if h := r.History(); (len(h.Identifies) == 2) != anew || (h.Resumes == 1) == anew {
				t.Errorf("%d identifies and %d resumes", len(h.Identifies), h.Resumes)
			}
		})
	}
}

func TestFaultsWhileOpening(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(*conn){
		"silence": func(*conn) {}, "silence after hello": (*conn).Hello, "op 7 first": send(op7), "op 9 first": send(op9),
		"op 7 second": opening(send(op7)), "op 9 second": opening(send(op9)), "an early ack": opening(send(`{"op":11}`)),
		"no ready": opening(send(`{"op":1}`)), "no interval": send(`{"op":10,"d":{}}`), "cut": opening((*conn).Cut),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			r.timing.gateway.Open = time.Second
			r.script(1, fault)
			r.launch()
			r.awaitConnections(1)
			r.script(1, fault)
			r.Conn().Cut()
			r.awaitConnections(2)
			if h := r.History(); (h.Resumes == 0) != strings.HasPrefix(name, "op 9") {
				t.Errorf("%d resumes", h.Resumes)
			}
		})
	}
}

func TestMissedHeartbeats(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Set(func(s *setting) { s.Heartbeat, s.Deaf = 200*time.Millisecond, true })
	r.restart()
	r.awaitLog("stopped acknowledging")
	r.Set(func(s *setting) { s.Heartbeat, s.Deaf = time.Minute, false })
	r.awaitConnections(2)
	if h := r.History(); len(h.Identifies) != 1 {
		t.Errorf("%d identifies", len(h.Identifies))
	}
}

func TestAPressDuringAnOutageIsAnswered(t *testing.T) {
	r := running(t)
	board := r.public(r.ann.Run("play disks:3"))
	r.Conn().Cut()
	r.public(r.ann.Press(board, "A→C"), "Moves: 1")
}

func TestWhatExpiredInAnOutageChangesNothing(t *testing.T) {
	r := running(t)
	board := r.tap(r.ann, r.public(r.ann.Run("play disks:3")), "A→C")
	r.fail(discordtest.Callback, 1, fault{Status: http.StatusNotFound, Body: `{"code":10062}`})
	r.Conn().Cut()
	r.Await("the cut", func() bool { return !r.History().Ready })
	later(r.ann, -20*time.Second).Run("undo")
	r.awaitLog("command=undo outcome=undelivered")
	r.want(r.tap(r.ann, board, "A→B"), "Moves: 2")
}

func TestIdentifiesArePaced(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.gateway.IdentifyGap = 200 * time.Millisecond
	r.Set(func(s *setting) { s.IdentifiesLeft = 24 }) // four, and the margin
	r.script(4, opening(send(op9)))
	r.launch()
	r.awaitLog("identifies are used up")
	identifies := r.History().Identifies
	if len(identifies) != 4 {
		t.Fatalf("%d identifies", len(identifies))
	}
	for i := range 3 {
		if gap := identifies[i+1].At.Sub(identifies[i].At); gap < r.timing.gateway.IdentifyGap {
			t.Errorf("identifies %v apart", gap)
		}
	}
	r.Set(func(s *setting) { s.IdentifiesLeft = 1000 })
	r.awaitConnections(1)
}

func TestTheSecondHalfOfTheIdentifiesIsSpreadOverTheDay(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Set(func(s *setting) {
		s.IdentifiesLeft = 140 // 120, and the margin
		s.UntilReset = 12 * time.Hour
	})
	r.launch()
	r.awaitLog(`spreading out the rest" wait=6m0s`)
	if identifies := r.History().Identifies; len(identifies) > 0 {
		t.Errorf("%d identifies without a wait", len(identifies))
	}
}

func TestFinalCloseCodes(t *testing.T) {
	t.Parallel()
	for code, want := range map[int]string{
		4004: "DISCORD_TOKEN",
		4010: "DISCORD_SHARD",
		4011: "DISCORD_SHARD",
		4012: "upgrade",
		4013: "intents",
		4014: "intents",
	} {
		for _, atStart := range []bool{true, false} {
			t.Run(fmt.Sprint(code, atStart), func(t *testing.T) {
				t.Parallel()
				r := newRig(t)
				r.nameShard(0, 1)
				if atStart {
					r.script(1, opening(closeWith(code)))
				}
				r.launch()
				if !atStart {
					r.Conn().CloseWith(code)
				}
				if err := <-r.ended; err == nil || !strings.Contains(err.Error(), want) || r.History().Connections != 1 {
					t.Errorf("%v after %d connections", err, r.History().Connections)
				}
			})
		}
	}
}

func TestAnOutageAtStartIsWaitedOut(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.options.HealthAddr = unusedAddress(t)
	r.nameShard(1, 2)
	r.ann = onShard(r.ann, 1)
	r.Set(func(s *setting) { s.Fault = always(&discordtest.Fault{Status: http.StatusServiceUnavailable}) })
	r.launch()
	r.awaitLog("not connected")
	if err := Probe(context.Background(), r.options.HealthAddr); err == nil || !strings.Contains(err.Error(), "not connected") {
		t.Errorf("health in an outage: %v", err)
	}
	r.Set(func(s *setting) { s.Fault = nil })
	r.awaitLog("registered /hanoi")
	r.awaitConnections(1)
	if err := Probe(context.Background(), r.options.HealthAddr); err != nil {
		t.Error(err)
	}
	if id := r.History().Identifies[0]; id.Intents != 0 || !slices.Equal(id.Shard, []int{1, 2}) {
		t.Errorf("identified with %+v", id)
	}
}

func TestRegistration(t *testing.T) {
	r := running(t)
	r.awaitLog("client_id=" + discordtest.AppID)
	if cmd := r.Commands("")[0]; fmt.Sprint(cmd.Installs, cmd.Contexts) != "[0] [0 1]" {
		t.Errorf("without user install: %v, %v", cmd.Installs, cmd.Contexts)
	}
	r.Set(func(s *setting) { s.UserInstall, s.Endpoint = true, "https://example.com/hook" })
	r.options.GuildID = "900"
	r.restart()
	r.awaitLog("Interactions Endpoint URL")
	r.awaitLog("shows twice")
	r.options.GuildID = ""
	r.restart()
	if cmd := r.Commands("")[0]; fmt.Sprint(cmd.Installs, cmd.Contexts) != "[0 1] [0 1 2]" || len(r.Commands("900")) > 0 {
		t.Errorf("with user install: %v, %v; left in the server: %d", cmd.Installs, cmd.Contexts, len(r.Commands("900")))
	}

	// With a new database, the first use of the leftover gives it away.
	r.options.GuildID = "901"
	r.restart()
	r.options.GuildID, r.path = "", ":memory:"
	r.restart()
	r.private(r.ann.Send(2, `{"name":"hanoi","guild_id":"901","options":[{"name":"help"}]}`, seen{}))
	r.Await("the leftover to go", func() bool { return len(r.Commands("901")) == 0 })

	refusal := fault{Status: http.StatusBadRequest, Body: `{"code":50035,"errors":{"0":{"contexts":{"_errors":[]}}}}`}
	r.fail("PUT /applications/{application_id}/commands", 1, refusal)
	r.launch()
	if err := <-r.ended; !strings.Contains(fmt.Sprint(err), "at 0.contexts") {
		t.Errorf("a refused declaration: %v", err)
	}

	r.options.Token = "wrong"
	r.launch()
	if !strings.Contains(fmt.Sprint(<-r.ended), "DISCORD_TOKEN") {
		t.Error("a wrong token is not named")
	}
}

func TestRegisteringKeepsAnEntryPoint(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Set(func(s *setting) { s.HasEntryPoint = true })
	for range 2 {
		r.restart()
		var names []string
		for _, command := range r.Commands("") {
			names = append(names, command.Name)
		}
		if !slices.Equal(names, []string{"hanoi", "Check moves", "launch"}) {
			t.Fatalf("registered: %q", names)
		}
		if kept := r.Commands("")[2]; kept.Names["fr"] == "" || kept.Translations["fr"] == "" {
			t.Errorf("it has lost its translations: %+v", kept)
		}
	}
}
