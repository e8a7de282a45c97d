package bot

// These tests have one request arrive while another is under way.

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/internal/discordtest"
)

// handInSlowly hands in a file, and returns once the bot is fetching it. The file arrives when finish is called.
func (r *rig) handInSlowly(student person, post seen, moves string) (x *discordtest.Interaction, finish func()) {
	r.Helper()
	var isFetching atomic.Bool
	arrives := make(chan struct{})
	r.Set(func(s *setting) {
		s.BeforeDownload = func() {
			isFetching.Store(true)
			<-arrives
		}
	})
	finish = sync.OnceFunc(func() { close(arrives) })
	r.Cleanup(finish)
	x = student.Submit(student.Press(post, "Hand in"), "", []byte(moves))
	r.Await("the download", isFetching.Load)
	return x, finish
}

// awaitDefer returns when the bot has told Discord that an interaction takes long.
func (r *rig) awaitDefer(x *discordtest.Interaction) {
	r.Helper()
	r.Await("a first answer", func() bool { return x.State().Callback != discordtest.CallbackNone })
}

func TestForgetErasesAHandInThatIsUnderWay(t *testing.T) {
	simulateLag(t, func(r *rig) {
		r.bob.Nickname = "Bartholomew"
		post := r.open("homework disks:2")
		question := r.private(r.bob.Run("forget"))
		_, finish := r.handInSlowly(r.bob, post, "ab ac bc")
		erasing := r.bob.Press(question, "Yes, erase everything")
		r.awaitDefer(erasing)
		finish()
		r.awaitPrivate(erasing, "Done")
		r.settle()

		r.awaitPrivate(r.ann.Press(post, "Results"), "handed in: 0")
		if bytes.Contains(r.databaseBytes(), []byte(r.bob.Nickname)) {
			r.Error("the name is in the database's bytes")
		}
	})
}

func TestTheLaterHandInCountsThoughItIsJudgedFirst(t *testing.T) {
	simulateLag(t, func(r *rig) {
		post := r.open("homework disks:2")
		older, finish := r.handInSlowly(r.bob, post, "ab ab")
		r.awaitPrivate(r.bob.Submit(r.bob.Press(post, "Hand in"), "ab"), "Unfinished")
		finish()
		r.awaitPrivate(older, "the one that counts")
		result := r.awaitPrivate(r.bob.Press(post, "Results"), "Your result")
		r.want(result, "**Unfinished**", "attempts: 2")
	})
}

func TestAHandInThatIsUnderWayAtCloseNowIsKept(t *testing.T) {
	simulateLag(t, func(r *rig) {
		post := r.open("homework disks:2")
		results := r.awaitPrivate(r.ann.Press(post, "Results"), "handed in: 0")
		handIn, finish := r.handInSlowly(r.bob, post, "ab ac bc")
		tooLate := r.Person(3).Press(post, "Hand in")
		tooLate.Reply()
		r.awaitPrivate(r.ann.Press(results, "Close now"), "handed in: 0")
		r.awaitPrivate(r.Person(3).Submit(tooLate, "ab ac bc"), "closed")
		finish()
		r.awaitPrivate(handIn, "Handed in")
		r.awaitPrivate(r.ann.Press(post, "Results"), "Passed: **1**")
	})
}

func TestACrowdThatPressesRematchOnPrivateCopiesOpensOneRace(t *testing.T) {
	simulate(t, func(r *rig) {
		post := r.open("race disks:8 minutes:1")
		var crowd []person
		var copies []seen
		for i := range 8 {
			p := later(r.Person(10+i), 2*time.Minute)
			crowd = append(crowd, p)
			copies = append(copies, r.awaitPrivate(p.Press(post, "Results"), "closed"))
		}
		var presses []*discordtest.Interaction
		for i, p := range crowd {
			presses = append(presses, p.Press(copies[i], "Rematch"))
		}
		races := 0
		for _, press := range presses {
			if reply := r.answer(press); !reply.Private {
				races++
			} else if !slices.Contains(reply.Labels(), "Join") {
				r.Errorf("this does not lead to the rematch:\n%s", reply.Content)
			}
		}
		if list := r.private(later(r.ann, 2*time.Minute).Run("posts")); races != 1 || strings.Count(list.Content, "Race") != 2 {
			r.Errorf("%d new races:\n%s", races, list.Content)
		}
	})
}
