package bot

import (
	"fmt"
	"log/slog"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/bot/internal/rest"
	"hanoi/internal/command"
	"hanoi/internal/discordtest"
)

type (
	fault    = discordtest.Fault
	restCall = discordtest.Call
)

func always(f *fault) func(restCall) *fault { return func(restCall) *fault { return f } }

// fail gives the next n calls to a route a fault.
func (r *rig) fail(route string, n int32, f fault) {
	var used atomic.Int32
	r.Set(func(s *setting) {
		s.Fault = func(c restCall) *fault {
			if c.Route != route || used.Add(1) > n {
				return nil
			}
			return &f
		}
	})
}

// hold keeps the calls that match waiting until release is called.
func (r *rig) hold(matches func(restCall) bool) (release func()) {
	gate := make(chan struct{})
	r.Set(func(s *setting) {
		s.Fault = func(c restCall) *fault {
			if matches(c) {
				<-gate
			}
			return nil
		}
	})
	release = sync.OnceFunc(func() { close(gate) })
	r.Cleanup(release)
	return release
}

// settle waits until the bot has finished what it has received. It knows nothing of an interaction
// that is still on its way through the gateway, so wait for each one's first answer before it.
func (r *rig) settle() {
	if left := r.bot.server.dispatcher.Workload.Drain(30 * time.Second); left > 0 {
		r.Fatalf("%d replies are still in flight", left)
	}
}

// wantWholeSolution checks that a message's file has a line for each move of a classic solution.
func (r *rig) wantWholeSolution(m seen, disks int) {
	r.Helper()
	if lines := strings.Count(string(m.Files[0].Data), "\n"); lines != 1<<disks-1 {
		r.Errorf("the file for %d disks has %d lines", disks, lines)
	}
}

func TestOddInteractionsAreAnswered(t *testing.T) {
	r := running(t)
	board := r.public(r.ann.Run("play"))
	for _, x := range []*discordtest.Interaction{
		r.ann.Send(2, `null`, seen{}),
		r.ann.Send(2, `{"name":"hanoi"}`, seen{}),
		r.ann.Send(2, `{"name":"other","options":[{"name":"help"}]}`, seen{}),
		r.ann.Send(2, `{"name":"hanoi","options":"solve"}`, seen{}), r.ann.Send(99, `{}`, seen{}),
		r.ann.Send(2, `{"name":"hanoi","options":[{"name":"solve","options":[{"name":"disks","value":{"a":[]}}]}]}`, seen{}),
		r.ann.Send(3, `{"custom_id":"9:future:1"}`, board),
		r.ann.Send(3, `{"custom_id":"1:move:-1:0:0"}`, board),
		r.ann.Send(3, `{"custom_id":"1:step:0:0:0"}`, seen{}),
		r.ann.Send(5, `{"custom_id":"x","components":[{"type":18,"component":{"type":4}}]}`, seen{}),
	} {
		r.private(x)
	}
	x := r.ann.Send(4, `{"name":"hanoi"}`, seen{})
	x.Reply()
	if x.State().Callback != 8 {
		t.Errorf("autocomplete got %+v", x.State())
	}
}

func TestAPanicIsAnswered(t *testing.T) {
	simulate(t, func(r *rig) {
		r.restart(func(b *bot) { b.server.router = command.WithoutStore() }) // stats then has no database to ask
		r.private(r.ann.Run("stats"), "Sorry")
		r.awaitLog("command=stats outcome=error")
		r.public(r.ann.Run("count disks:3 start:3 | 2 1 |"))
		r.awaitLog("command=count outcome=ok duration=")
		if log := r.log.String(); strings.Contains(log, "2 1 |") || strings.Count(log, "msg=interaction") != 2 {
			r.Errorf("log:\n%s", log)
		}
	})
}

func TestDebugLogsEachCallAndConnection(t *testing.T) {
	r := running(t)
	r.public(r.ann.Run("count disks:3"))
	r.awaitLog(`level=DEBUG msg=identifying shard=0/1`)
	r.awaitLog(`level=DEBUG msg="call to Discord" call=respond try=1 duration=`)
}

func TestRetries(t *testing.T) {
	simulate(t, func(r *rig) {
		for name, f := range map[string]fault{
			"429":        {Status: http.StatusTooManyRequests, Body: `{"retry_after":0.05}`},
			"500":        {Status: http.StatusInternalServerError, Body: "s3cr3t"},
			"502":        {Status: http.StatusBadGateway},
			"dropped":    {},
			"done, then": {Status: http.StatusBadGateway, Late: true},
		} {
			r.fail(discordtest.Callback, 2, f)
			x := r.ann.Run("solve disks:8")
			r.wantWholeSolution(r.public(x), 8)
			r.settle()
			if x.State().Posted != 1 || strings.Contains(r.log.String(), "undelivered") {
				r.Errorf("%s: %d messages", name, x.State().Posted)
			}
		}
		for f, want := range map[fault]int{
			{Status: http.StatusBadGateway}:                           rest.Tries,
			{Status: http.StatusUnauthorized, Body: `{"code":50027}`}: 1,
			{}: rest.Tries,
		} {
			r.Set(func(s *setting) { s.Fault = always(&f) })
			before := r.History().Calls
			logged := strings.Count(r.log.String(), "undelivered")
			r.ann.Run("count disks:3")
			r.Await("giving up", func() bool { return strings.Count(r.log.String(), "undelivered") > logged })
			if calls := r.History().Calls - before; calls != want {
				r.Errorf("%+v: %d calls, want %d", f, calls, want)
			}
		}
	})
}

func TestABanIsNotHammered(t *testing.T) {
	simulate(t, func(r *rig) {
		r.Set(func(s *setting) {
			s.Fault = always(&fault{Status: http.StatusTooManyRequests, Body: "error code: 1015", RetryAfter: "3600"})
		})
		before := r.History().Calls
		r.ann.Run("count disks:3")
		r.awaitLog("undelivered")
		for range 50 {
			r.ann.Run("count disks:3")
		}
		r.Await("giving up", func() bool { return strings.Count(r.log.String(), "undelivered") == 51 })
		if calls := r.History().Calls - before; calls != 1 {
			r.Errorf("%d calls", calls)
		}
	})
}

func TestABanWithNoEndIsWaitedOut(t *testing.T) {
	simulate(t, func(r *rig) {
		r.fail(discordtest.Callback, 1, fault{Status: http.StatusTooManyRequests, Body: `{"code":0}`})
		x := r.ann.Run("count disks:3")
		r.public(x)
		if x.State().Acknowledged < r.timing.rest.Ban {
			r.Errorf("tried again after %v", x.State().Acknowledged)
		}
	})
}

func TestARefusedUploadFallsBackToText(t *testing.T) {
	simulate(t, func(r *rig) {
		for refusal, reason := range map[fault]string{
			{Status: http.StatusRequestEntityTooLarge}:                "too large",
			{Status: http.StatusBadRequest, Body: `{"code":50045}`}:   "too large",
			{Status: http.StatusForbidden, Body: `{"code":50013}`}:    "Attach Files",
			{Status: http.StatusBadRequest, Body: `{"code":400001}`}:  "couldn't upload",
			{Status: http.StatusBadRequest, Body: `{"code":20009}`}:   "couldn't upload",
			{Status: http.StatusInternalServerError, Body: "trouble"}: "couldn't upload",
		} {
			r.Set(func(s *setting) {
				s.Fault = func(c restCall) *fault {
					if c.Files == nil {
						return nil
					}
					return &refusal
				}
			})
			if m := r.public(r.ann.Run("solve disks:8"), reason, "10. Move disk"); m.Files != nil {
				r.Error("it has a file")
			}
			board := r.public(r.ann.Run("play disks:1 view:picture"), reason, "---")
			r.want(r.tap(r.ann, board, "A→C"), "Solved", reason, "---")
		}
	})
}

func TestAnUploadThatNeverEndsFallsBackToText(t *testing.T) {
	simulate(t, func(r *rig) {
		r.hold(func(c restCall) bool { return c.Files != nil })
		r.public(r.ann.Run("solve disks:8"), "couldn't upload", "10. Move disk")
	})
}

func TestASlowUploadIsDeferred(t *testing.T) {
	simulate(t, func(r *rig) {
		r.hold(func(c restCall) bool { return c.Route == discordtest.Callback && c.Files != nil })
		x := r.ann.Run("solve disks:8")
		r.wantWholeSolution(r.public(x), 8)
		if x.State().Callback != 5 {
			r.Errorf("callback %d", x.State().Callback)
		}
	})
}

func TestAChangeStaysAndTheNextPressShowsIt(t *testing.T) {
	simulate(t, func(r *rig) {
		board := r.public(r.ann.Run("play disks:3 view:text")) // a picture that fails would be sent again as text
		lose := func(act func()) {
			r.fail(discordtest.Callback, rest.Tries, fault{Status: http.StatusInternalServerError})
			logged := strings.Count(r.log.String(), "undelivered")
			act()
			r.awaitUndelivered(logged + 1)
			r.settle()
		}
		lose(func() { r.ann.Press(board, "A→C") })
		r.want(r.tap(r.ann, board, "A→C"), "Moves: 1")
		lose(func() { r.ann.Press(board, "A→B") })
		illegal := r.ann.Press(board, "A→C")
		r.public(illegal, "Moves: 2")
		r.settle()
		if shown := illegal.State().Shown; len(shown) != 2 || !shown[1].Private {
			r.Errorf("no private word on the illegal move: %+v", illegal.State())
		}
		lose(func() { r.ann.Run("move moves:cb") })
		r.want(r.tap(r.ann, board, "A→C"), "out of date")
		r.public(r.ann.Run("board"), "Moves: 3")
	})
}

func TestOverloadIsToldWhenToComeBack(t *testing.T) {
	simulate(t, func(r *rig) {
		const ofOnePerson = 256
		var held atomic.Int32
		release := r.hold(func(restCall) bool { return held.Add(1) <= ofOnePerson })
		var first []*discordtest.Interaction
		for range ofOnePerson {
			first = append(first, r.bob.Run("count disks:1"))
		}
		r.Await("their calls", func() bool { return held.Load() == ofOnePerson })
		r.private(r.bob.Run("play"), "try again in 10 seconds")
		r.public(r.ann.Run("count disks:1"))
		release()
		for _, x := range first {
			r.public(x)
		}
		r.settle()
		r.public(r.bob.Run("play"), "Moves: 0")
	})
}

func TestStoppingFinishesWhatIsInFlight(t *testing.T) {
	r := running(t)
	r.Set(func(s *setting) { s.Delay = 300 * time.Millisecond })
	before := r.History().Calls
	x := r.ann.Run("count disks:3")
	r.Await("the call", func() bool { return r.History().Calls > before })
	r.stop()
	if h := r.History(); len(x.State().Shown) != 1 || fmt.Sprint(h.Closes) != "[1000]" {
		t.Errorf("%+v, closing with %v", x.State(), h.Closes)
	}
}

// This test counts the whole process, so it is not parallel.
func TestInteractionsLeaveNothingBehind(t *testing.T) {
	r := newRig(t)
	r.Setenv("DISCORD_OPENAPI", "")
	r.options.Log = slog.New(slog.DiscardHandler)
	r.restart()
	board := r.public(r.ann.Run("play disks:3"))
	round := func() (goroutines int, objects uint64) {
		for i := range 300 {
			for _, x := range []*discordtest.Interaction{r.ann.Press(board, []string{"A→B", "B→A"}[i%2]), r.ann.Run("count disks:3")} {
				x.Reply()
				x.Discard()
			}
		}
		r.settle()
		r.bot.api.CloseIdle()
		time.Sleep(50 * time.Millisecond)
		var m runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&m)
		return runtime.NumGoroutine(), m.HeapObjects
	}
	goroutines, objects := round()
	// A rate-limit bucket for each of the 600 would be 1,200 objects.
	if g, o := round(); g > goroutines+5 || o > objects+400 {
		t.Errorf("goroutines went from %d to %d, objects from %d to %d", goroutines, g, objects, o)
	}
	if r.bot.server.deliverer.boards.IsUpdating(board.ID) {
		t.Error("the board still has a goroutine")
	}
	r.public(r.ann.Run("board")) // which would wait for a turn that had not ended
}

func TestAChoiceInAMenuIsAPress(t *testing.T) {
	r := running(t)
	door := r.ann.Run("help").Reply()
	if page := r.ann.Choose(door, "Checking").Reply(); page.ID != door.ID || !strings.Contains(page.Content, "**Checking**") {
		t.Errorf("%+v", page)
	}
}

// filter refuses every message that has a word, with one of the codes of Discord's filters.
func (r *rig) filter(word string, code int) {
	r.Set(func(s *setting) {
		s.Fault = func(c restCall) *fault {
			if !c.Says(word) {
				return nil
			}
			return &fault{Status: http.StatusBadRequest, Body: fmt.Sprintf(`{"code":%d}`, code)}
		}
	})
}

func TestAReplyThatAFilterRefusesComesWithoutUsersText(t *testing.T) {
	r := running(t)
	for _, code := range []int{200000, 240000} {
		r.filter("rude", code)
		post := r.public(r.ann.Run("homework disks:2 title:A rude title"))
		if !strings.Contains(post.Content, "filter") || !slices.Contains(post.Labels(), "Hand in") {
			t.Errorf("%d: %+v", code, post)
		}
		r.filter("disks", code)
		if notice := r.ann.Run("solve disks:2").Reply(); !strings.Contains(notice.Content, "filter refused my reply") {
			t.Errorf("%d: %+v", code, notice)
		}
	}
}

func TestOneRacersNameFreezesNoPost(t *testing.T) {
	simulate(t, func(r *rig) {
		r.filter("rude", 200000)
		r.bob.Nickname = "rude"
		post := r.public(r.ann.Run("race disks:1"))
		board := r.bob.Press(post, "Join").Reply()
		move := "A→C"
		if strings.Contains(board.Content, "B: 1") {
			move = "B→C"
		}
		r.bob.Press(board, move).Reply()
		time.Sleep(5 * time.Second)
		for _, shown := range []seen{r.Now(post), r.ann.Press(post, "Results").Reply()} {
			if !strings.Contains(shown.Content, "**1.** … · 1 move") {
				t.Error(shown.Content)
			}
		}
	})
}
