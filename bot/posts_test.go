package bot

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/internal/discordtest"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/solver"
)

// open returns a new post, once the bot knows that it has arrived.
func (r *rig) open(command string) seen {
	r.Helper()
	post := r.public(r.ann.Run(command))
	r.settle()
	return post
}

// awaitPost waits until a message holds a text, and returns it as it is then.
func (r *rig) awaitPost(post seen, text string) seen {
	r.Helper()
	r.Await(fmt.Sprintf("%q on the post", text), func() bool { return strings.Contains(r.Now(post).Content, text) })
	return r.Now(post)
}

// join returns the private board, which may come after an edit of the post through the same token.
func (r *rig) join(p person, post seen) (seen, *discordtest.Interaction) {
	r.Helper()
	x := p.Press(post, "Join")
	return r.awaitPrivate(x, "Moves: "), x
}

func (r *rig) awaitPrivate(x *discordtest.Interaction, text string) seen {
	r.Helper()
	isIt := func(m seen) bool { return m.Private && strings.Contains(m.Content, text) }
	r.Await(fmt.Sprintf("%q in private", text), func() bool { return slices.ContainsFunc(x.State().Shown, isIt) })
	shown := x.State().Shown
	return shown[slices.IndexFunc(shown, isIt)]
}

var pegList = regexp.MustCompile(`(?m)^-# A: .*$`)

// solveUnaided wins a classic three-peg game with no hint.
func (r *rig) solveUnaided(p person, board seen) seen {
	r.Helper()
	layout, err := notation.ReadPosition(pegList.FindString(board.Content), solver.Classic)
	if err != nil {
		r.Fatal(err)
	}
	solution, err := solver.New(len(layout.Listed)).From(layout.Listed).Solve()
	if err != nil {
		r.Fatal(err)
	}
	for m := range solution.Moves() {
		board = r.tap(p, board, m.From.String()+"→"+m.To.String())
	}
	return r.want(board, "Solved")
}

func TestARaceNamesItsWinnerWithNoPress(t *testing.T) {
	simulateLag(t, func(r *rig) {
		post := r.open("race disks:2 minutes:1")
		board, x := r.join(r.bob, post)
		if callback := x.State().Callback; callback != discordtest.CallbackMessage {
			r.Errorf("Join was answered with callback %d, though the post's own token lasts", callback)
		}
		r.awaitPost(post, "still playing: 1")
		r.solveUnaided(r.bob, board)
		r.awaitPost(post, "**1.** "+lang.Isolated(r.bob.Name))

		// The bot goes by Discord's clock, which it reads from the last interaction.
		last := r.Person(3)
		last.At = x.Sent().Add(58 * time.Second)
		r.join(last, post)
		closed := r.awaitPost(post, "Winner: "+lang.Isolated(r.bob.Name))
		ann := later(r.ann, time.Minute)
		if replay := r.private(ann.Press(closed, "Replay")); len(replay.Files) != 1 {
			r.Errorf("the replay has no film:\n%s", replay.Content)
		}
		r.public(ann.Press(closed, "Rematch"), "2 disks", "still playing: 0")
	})
}

func TestAPressGivesAPostANewToken(t *testing.T) {
	simulateLag(t, func(r *rig) {
		post := r.open("race disks:2 minutes:60")
		r.ExpireTokens()
		bob := later(r.bob, 20*time.Minute)
		board, _ := r.join(bob, post)
		r.awaitPost(post, "still playing: 1")
		r.solveUnaided(bob, board)
		r.awaitPost(post, "Finished: 1")

		r.restart()
		r.awaitPrivate(later(r.Person(3), 2*time.Hour).Press(post, "Join"), "race is closed")
		r.awaitPost(post, "Winner: "+lang.Isolated(bob.Name))
	})
}

func TestAPostWhoseTokenDiedEarlyIsMendedByTheNextPress(t *testing.T) {
	simulateLag(t, func(r *rig) {
		post := r.open("race")
		r.ExpireTokens()
		r.join(r.bob, post)
		r.awaitLog("cannot update a post")
		r.settle()
		r.awaitPrivate(r.ann.Press(post, "Results"), "still playing: 1")
		r.awaitPost(post, "still playing: 1")
	})
}

func TestADeletedPostLosesNothing(t *testing.T) {
	simulateLag(t, func(r *rig) {
		post := r.open("race disks:2")
		r.DeleteMessage(post)
		for _, p := range []person{r.ann, r.bob} { // the first finds it out by an edit, the second by its defer
			board, x := r.join(p, post)
			r.awaitPrivate(x, "The post has been deleted")
			r.settle()
			won := r.solveUnaided(p, board)
			r.awaitPrivate(p.Press(won, "Results"), "Your place")
		}
		list := r.private(r.ann.Run("posts"))
		again := r.public(r.ann.Press(list, "1"), "Finished: 2")
		r.awaitLog(`command="button post"`)
		r.join(r.Person(3), again)
		r.awaitPost(again, "still playing: 1")
	})
}

func TestThePressedCopyOfAPostIsKeptCurrent(t *testing.T) {
	simulateLag(t, func(r *rig) {
		first := r.open("race")
		second := r.public(r.ann.Press(r.private(r.ann.Run("posts")), "1"))
		r.awaitLog(`command="button post"`)
		r.join(r.ann, second)
		r.awaitPost(second, "still playing: 1")
		r.join(r.bob, first)
		r.awaitPost(first, "still playing: 2")
	})
}

func TestAPostThatHangsHoldsUpNothingElse(t *testing.T) {
	simulateLag(t, func(r *rig) {
		opening := r.ann.Run("race disks:2")
		stuck := r.public(opening)
		other := r.public(r.ann.Run("race disks:2"))
		r.settle()
		release := make(chan struct{})
		r.Set(func(s *setting) {
			s.Fault = func(c discordtest.Call) *discordtest.Fault {
				if c.Interaction == opening {
					<-release
				}
				return nil
			}
		})
		for _, post := range []seen{stuck, other} {
			board, _ := r.join(r.bob, post)
			r.solveUnaided(r.bob, board)
		}
		r.awaitPost(other, "Finished: 1")
		r.want(r.Now(stuck), "Finished: 0")
		close(release)
		r.awaitPost(stuck, "Finished: 1")
	})
}

func TestAResentFirstAnswerThatIsCalledUnknownStillGivesABoard(t *testing.T) {
	simulateLag(t, func(r *rig) {
		post := r.open("race disks:2")
		var tries atomic.Int32
		r.Set(func(s *setting) {
			s.Fault = func(c restCall) *fault {
				switch {
				case c.Route != discordtest.Callback:
					return nil
				case tries.Add(1) == 1:
					return &fault{Late: true, Status: http.StatusNoContent, Lag: 1200 * time.Millisecond}
				default:
					return &fault{Status: http.StatusNotFound, Body: `{"code":10062}`}
				}
			}
		})
		board, _ := r.join(r.bob, post)
		r.awaitLog(`command="button join" outcome=ok`)
		r.Set(func(s *setting) { s.Fault = nil })
		r.solveUnaided(r.bob, board)
		r.awaitPost(post, "Finished: 1")
	})
}

func TestAPostsLastEditWaitsUntilDiscordAllowsIt(t *testing.T) {
	for name, trouble := range map[string]fault{
		"too many edits": {Status: http.StatusBadRequest, Body: `{"code":30046}`},
		"an outage":      {Status: http.StatusBadGateway},
		"a long wait":    {Status: http.StatusTooManyRequests, Body: `{"retry_after":12}`},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(r *rig) {
				post := r.open("race disks:2")
				r.fail(discordtest.Edit, 5, trouble)
				r.join(r.bob, post)
				time.Sleep(2 * time.Minute)
				r.awaitPost(post, "still playing: 1")
			})
		})
	}
}

func TestAPostIsNotEditedToWhatItShows(t *testing.T) {
	simulateLag(t, func(r *rig) {
		post := r.open("race disks:2")
		r.join(r.bob, post)
		edited := r.awaitPost(post, "still playing: 1").Changed
		for range 3 {
			r.join(r.bob, post)
			r.private(r.ann.Press(post, "Results"))
		}
		r.settle()
		if now := r.Now(post).Changed; !now.Equal(edited) {
			r.Errorf("the post was edited again after %v", now.Sub(edited))
		}
	})
}

func TestReopenAndDeadlineChangeThePostOrSayThatTheyCannot(t *testing.T) {
	simulateLag(t, func(r *rig) {
		post := r.open("homework disks:2")
		results := r.awaitPrivate(r.ann.Press(post, "Results"), "handed in")
		results = r.ann.Press(results, "Close now").Reply()
		r.awaitPost(post, "Closed on")
		results = r.tap(r.ann, results, "Reopen")
		r.awaitPost(post, "a hand-in is late")
		time.Sleep(2 * time.Minute)
		results = r.ann.Submit(r.ann.Press(results, "Deadline"), "2026-12-25 12:01 UTC").Reply()
		post = r.awaitPost(post, "<t:1798200060:f>")
		r.awaitPrivate(r.bob.Submit(r.bob.Press(post, "Hand in"), "ab ac bc"), "It is late")

		r.restart()
		r.awaitPrivate(r.ann.Press(results, "Close now"), "it is out of date")
	})
}

func TestDeleteAsksFirstAndThenEmptiesThePost(t *testing.T) {
	simulateLag(t, func(r *rig) {
		post := r.open("homework disks:2 title:Recursion")
		r.awaitPrivate(r.bob.Submit(r.bob.Press(post, "Hand in"), "ab ac bc"), "Handed in")
		results := r.awaitPrivate(r.ann.Press(post, "Results"), "Passed: **1**")
		question := r.want(r.tap(r.ann, results, "Delete"), "can't be undone")
		r.want(r.ann.Press(question, "Yes, delete it").Reply(), "It is deleted")
		if post = r.awaitPost(post, "has been deleted"); len(post.Labels()) > 0 {
			r.Errorf("the post still offers %v", post.Labels())
		}
	})
}
