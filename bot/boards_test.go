package bot

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/internal/discordtest"
)

// circling are the buttons that take the smallest disk round and round, which is always legal.
var circling = []string{"A→B", "B→C", "C→A"}

var movesOnBoard = regexp.MustCompile(`Moves: (\d+)`)

func movesShown(m seen) int {
	match := movesOnBoard.FindStringSubmatch(m.Content)
	if match == nil {
		return -1
	}
	moves, _ := strconv.Atoi(match[1]) // the pattern admits only digits
	return moves
}

func (r *rig) awaitMoves(board seen, moves int) {
	r.Helper()
	r.Await(fmt.Sprintf("a board with %d moves", moves), func() bool { return movesShown(r.Now(board)) == moves })
}

func (r *rig) awaitAcknowledged(presses ...*discordtest.Interaction) {
	r.Helper()
	for _, x := range presses {
		r.Await("a first answer", func() bool { return x.State().Callback != discordtest.CallbackNone })
	}
}

// holdFirst keeps the first call that matches waiting until release is called. It returns once act has caused that call.
func (r *rig) holdFirst(matches func(restCall) bool, act func()) (release func()) {
	var held atomic.Bool
	release = r.hold(func(c restCall) bool { return matches(c) && held.CompareAndSwap(false, true) })
	act()
	r.Await("the call to hold", held.Load)
	return release
}

func onRoute(route string) func(restCall) bool {
	return func(c restCall) bool { return c.Route == route }
}

func TestACrowdOnOneBoardSeesOnlyNewerBoards(t *testing.T) {
	simulate(t, func(r *rig) {
		board := r.public(r.ann.Run("play disks:5"))
		var drawn []int
		r.Set(func(s *setting) {
			s.Delay = 250 * time.Millisecond
			s.Watch = func(m seen) { drawn = append(drawn, movesShown(m)) }
		})
		var presses []*discordtest.Interaction
		for i := range 30 {
			presses = append(presses, r.Person(10+i).Press(board, circling[i%3]))
		}
		r.awaitAcknowledged(presses...) // the stand-in fails any that takes 3 s
		r.awaitMoves(board, 30)
		r.settle()
		r.Set(func(s *setting) { s.Watch = nil })
		if !slices.IsSorted(drawn) || len(drawn) > len(presses)/2 {
			r.Errorf("the boards that were drawn: %v", drawn)
		}
	})
}

func TestAHungCallHoldsUpNothingElse(t *testing.T) {
	simulate(t, func(r *rig) {
		board := r.public(r.ann.Run("play disks:3"))
		daily := r.private(r.bob.Run("daily"))
		var hung *discordtest.Interaction
		release := r.holdFirst(onRoute(discordtest.Callback), func() { hung = r.ann.Press(board, "A→C") })

		// The stand-in fails the test if any of these, or the hung press, gets no first answer within 3 s.
		next := r.ann.Press(board, "A→B")
		r.private(r.ann.Press(board, "Hint"), "C→B")
		r.private(r.ann.Press(board, "A→C"), "won't work")
		r.tap(r.bob, daily, "More")
		r.awaitAcknowledged(hung, next)
		r.awaitMoves(board, 2)
		release()
		r.settle()
		r.want(r.Now(board), "Moves: 2")
	})
}

func TestAnEditThatHangsDoesNotFreezeABoard(t *testing.T) {
	for _, view := range []string{"text", "picture"} {
		t.Run(view, func(t *testing.T) {
			simulateLag(t, func(r *rig) {
				board := r.public(r.ann.Run("play disks:3 view:" + view))
				late := r.ann
				late.Late = 1200 * time.Millisecond // so that the press is deferred, and drawn by an edit
				release := r.holdFirst(onRoute(discordtest.Edit), func() { late.Press(board, "A→C") })
				next := r.ann.Press(board, "A→B")
				r.awaitMoves(board, 2)
				if lag := r.Now(board).Changed.Sub(next.Sent()); lag > 2500*time.Millisecond {
					r.Errorf("the next tap showed after %v", lag)
				}

				// The edit that hung lands after all. Even a press that moves nothing mends that.
				release()
				r.awaitMoves(board, 1)
				r.ann.Press(r.Now(board), "Hint")
				r.awaitMoves(board, 2)
			})
		})
	}
}

func TestATapShowsWithinTwoCalls(t *testing.T) {
	simulateLag(t, func(r *rig) {
		board := r.public(r.ann.Run("play disks:5"))
		for i := range 30 {
			r.Person(10+i).Press(board, circling[i%3])
			time.Sleep(70 * time.Millisecond)
			const tapsInTwoCalls = 7
			if shown := movesShown(r.Now(board)); shown <= i-tapsInTwoCalls {
				r.Fatalf("after %d taps the board shows %d", i+1, shown)
			}
		}
	})
}

// Calls are slow, hang, fail, or fail and land all the same. Each failure is followed by a call that works.
func TestTheLastBoardIsCurrentWhateverTheNetworkDoes(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			simulate(t, func(r *rig) {
				view := []string{"text", "picture"}[seed%2]
				board := r.public(r.ann.Run("play disks:4 view:" + view))
				r.Set(func(s *setting) { s.Fault = unreliable(seed) })
				const presses = 40
				for i := range presses {
					r.Person(10+i%5).Press(board, circling[i%3])
					time.Sleep(time.Duration(i%7) * 10 * time.Millisecond)
				}
				r.awaitMoves(board, presses)
				r.settle()
				r.want(r.Now(board), fmt.Sprint("Moves: ", presses))
			})
		})
	}
}

func unreliable(seed uint64) func(restCall) *fault {
	var mu sync.Mutex
	random := rand.New(rand.NewPCG(seed, 1))
	hasFailed := map[*discordtest.Interaction]bool{}
	return func(c restCall) *fault {
		mu.Lock()
		delay := time.Duration(random.IntN(50)) * time.Millisecond
		var trouble *fault
		switch luck := random.IntN(10); {
		case luck == 0:
			delay = 250 * time.Millisecond
		case luck <= 3 && !hasFailed[c.Interaction]:
			trouble = &fault{Status: http.StatusBadGateway, Late: luck == 1}
		}
		hasFailed[c.Interaction] = trouble != nil
		mu.Unlock()
		time.Sleep(delay)
		return trouble
	}
}

func TestNewBoardsArePostedInOrder(t *testing.T) {
	simulate(t, func(r *rig) {
		r.public(r.ann.Run("play disks:3"))
		var first *discordtest.Interaction
		r.holdFirst(onRoute(discordtest.Callback), func() { first = r.ann.Run("move moves:ac") })
		second := r.public(r.ann.Run("move moves:ab"), "Moves: 2")
		if second.Changed.Before(r.public(first, "Moves: 1").Changed) {
			r.Error("the retired board is the last one in the channel")
		}
	})
}

func TestQuickTaps(t *testing.T) {
	r := running(t)
	board := r.public(r.ann.Run("play disks:3"))
	r.Set(func(s *setting) { s.Delay = 5 * time.Millisecond })
	var taps []*discordtest.Interaction
	for _, label := range strings.Fields(threeDisks)[:6] {
		taps = append(taps, r.ann.Press(board, label), r.ann.Press(board, label))
	}
	taps = append(taps, r.ann.Press(board, "Undo"), r.ann.Press(board, "Undo"))
	r.awaitAcknowledged(taps...)
	r.settle()
	movesAfter := []int{1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 5, 5}
	for i, x := range taps {
		if x.State().Posted > 0 {
			t.Errorf("tap %d got a complaint", i)
		}
		for _, m := range x.State().Shown { // a tap whose board was replaced has drawn none
			r.want(m, fmt.Sprint("Moves: ", movesAfter[i], " "))
		}
	}
	r.want(r.Now(board), "Moves: 5 ")
	r.want(r.tap(r.ann, r.Now(board), "Undo Undo"), "Moves: 3", "↩ 3")
}

// tapAhead presses the buttons of one screen without waiting for the next, and returns what it comes to show.
func (r *rig) tapAhead(screen seen, labels ...string) seen {
	for _, label := range labels {
		r.ann.Press(screen, label)
		time.Sleep(100 * time.Millisecond)
	}
	time.Sleep(time.Second)
	return r.Now(screen)
}

func TestTheCourseKeepsUpWithQuickTaps(t *testing.T) {
	simulate(t, func(r *rig) {
		r.Set(func(s *discordtest.Settings) { s.Delay = 250 * time.Millisecond })
		r.want(r.tapAhead(r.private(r.ann.Run("learn lesson:4")), "A→B", "A→C", "B→C", "B→C"), "7 + 1 + 7 = 15", "Moves: 15 ")
		r.want(r.private(r.ann.Run("learn")), "Lesson 5 of")

		draft := r.tapAhead(r.private(r.ann.Run("learn lesson:9")), "source", "spare", "spare", "Undo", "target", "source")
		r.restart()
		r.want(r.tapAhead(draft, "target", "spare", "target", "source", "Run"), "Your function works")

		r.want(r.tapAhead(r.private(r.ann.Run("learn lesson:13")), "C", "B", "B", "A"), "make that move")
	})
}
