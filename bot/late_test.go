package bot

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/internal/discordtest"
)

// twoMoves starts a game and makes two moves in it.
func (r *rig) twoMoves(p person) seen {
	return r.tap(p, r.public(p.Run("play disks:3")), "A→C A→B")
}

func (r *rig) awaitUndelivered(n int) {
	r.Helper()
	r.Await("the bot to give up", func() bool { return strings.Count(r.log.String(), "outcome=undelivered") >= n })
}

func TestWhatDiscordGaveUpOnChangesNothing(t *testing.T) {
	for name, discordIsAhead := range map[string]time.Duration{
		"the host's clock is right": 0,
		"it is slow":                5 * time.Minute,
		"it is fast":                -5 * time.Minute,
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(r *rig) {
				ann := later(r.ann, discordIsAhead)
				board := r.twoMoves(ann)
				tooLate := ann
				tooLate.Late = 4 * time.Second
				tooLate.Run("undo")
				tooLate.Press(board, "C→B")
				tooLate.Run("stop")
				retry := ann.Run("undo")
				r.public(retry, "Moves: 1", "↩ 1")
				r.awaitUndelivered(3)
				r.public(ann.Run("board"), "Moves: 1", "↩ 1")
			})
		})
	}
}

func TestAWrongClockCostsOneDefer(t *testing.T) {
	simulate(t, func(r *rig) {
		ann := later(r.ann, -5*time.Minute)
		start := ann.Run("play disks:3")
		press := ann.Press(r.public(start), "A→C")
		r.public(press, "Moves: 1")
		if start.State().Callback != discordtest.CallbackDeferredMessage || press.State().Callback != discordtest.CallbackUpdate {
			r.Errorf("callbacks %d and %d", start.State().Callback, press.State().Callback)
		}
	})
}

func TestWhatArrivesDuringABanChangesNothing(t *testing.T) {
	simulate(t, func(r *rig) {
		board := r.twoMoves(r.ann)
		r.fail(discordtest.Callback, 1, fault{Status: http.StatusTooManyRequests, Body: "error code: 1015", RetryAfter: "3.5"})
		r.ann.Run("undo") // this one runs into the ban, so it is not in doubt and stays
		r.awaitUndelivered(1)
		r.ann.Run("undo")
		r.ann.Press(board, "C→B")
		r.awaitUndelivered(3)
		r.Await("the end of the ban", func() bool { return !r.bot.api.IsBanned() })
		r.public(r.ann.Run("board"), "Moves: 1", "↩ 1")
	})
}

func TestAnInteractionDeliveredTwiceActsOnce(t *testing.T) {
	simulate(t, func(r *rig) {
		r.twoMoves(r.ann)
		undo := r.ann.Run("undo")
		undo.SendAgain()
		r.public(undo, "Moves: 1")
		r.awaitLog("command=undo outcome=repeated")
		r.public(r.ann.Run("board"), "Moves: 1")
	})
}

func TestAnInteractionDatedAheadExpiresNothing(t *testing.T) {
	simulate(t, func(r *rig) {
		board := r.twoMoves(r.ann)
		fromTheFuture := later(r.bob, 30*day)
		r.public(fromTheFuture.Run("count disks:1"))
		r.private(fromTheFuture.Press(board, "C→B"), "over")
		r.restart()
		r.want(r.tap(r.ann, board, "C→B"), "Moves: 3")
	})
}

func TestAPrivateAnswerStaysPrivateAfterAPublicDefer(t *testing.T) {
	simulate(t, func(r *rig) {
		slow := r.ann
		slow.Late = 1200 * time.Millisecond
		x := slow.Run("move moves:ab")
		r.private(x, "no game")
		r.settle()
		if placeholder := r.Now(x.Reply()); !placeholder.Deleted || strings.Contains(placeholder.Content, "no game") {
			r.Errorf("the placeholder: %+v", placeholder)
		}

		// If the placeholder cannot be filled, a follow-up would land in it.
		r.fail(discordtest.Edit, 100, fault{Status: http.StatusBadGateway})
		x = later(r.ann, time.Hour).Run("move moves:ab")
		r.awaitUndelivered(1)
		if shown := x.State().Shown; len(shown) > 0 {
			r.Errorf("shown: %+v", shown)
		}
	})
}

func TestAFollowUpIsNotRepeatedBlindly(t *testing.T) {
	simulate(t, func(r *rig) {
		r.fail(discordtest.FollowUp, 2, fault{Status: http.StatusBadGateway, Late: true})
		x := later(r.ann, time.Hour).Run("move moves:ab")
		r.private(x, "no game")
		r.settle()
		if posted := x.State().Posted; posted != 1 {
			r.Errorf("a follow-up was posted %d times", posted)
		}
	})
}

func TestAPressThatStaysInDoubtChangesNothing(t *testing.T) {
	simulate(t, func(r *rig) {
		board := r.public(r.ann.Run("play disks:1"))
		var callbacks atomic.Int32
		r.Set(func(s *setting) {
			s.Fault = func(c restCall) *fault {
				switch {
				case c.Route != discordtest.Callback:
					return &fault{Status: http.StatusNotFound, Body: `{"code":10015}`}
				case callbacks.Add(1) == 1:
					return &fault{Status: http.StatusBadGateway}
				default:
					return &fault{Status: http.StatusNotFound, Body: `{"code":10062}`}
				}
			}
		})
		later(r.ann, -10*time.Second).Press(board, "A→C")
		r.awaitUndelivered(1)
		r.Set(func(s *setting) { s.Fault = nil })
		r.public(r.ann.Run("board"), "Moves: 0")
	})
}

func TestALimitOnOnePressHoldsUpNoLaterOne(t *testing.T) {
	simulate(t, func(r *rig) {
		board := r.public(r.ann.Run("play disks:3"))
		r.fail(discordtest.Edit, 1, fault{Status: http.StatusTooManyRequests, Body: `{"retry_after":600}`})
		later(r.ann, -2*time.Second).Press(board, "A→C") // it is in doubt, so it is deferred and then edited
		r.awaitUndelivered(1)
		r.want(r.tap(r.bob, board, "A→B"), "Moves: 2")
	})
}
