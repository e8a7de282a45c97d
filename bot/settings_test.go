package bot

import (
	"net/http"
	"strings"
	"testing"

	"hanoi/internal/discordtest"
)

func TestACrowdAtDawnMakesOneAnnouncement(t *testing.T) {
	simulateLag(t, func(r *rig) {
		r.ann.ManagesServer = true
		r.private(r.ann.Run("settings announce:true"), "<#500>")
		var dailies []*discordtest.Interaction
		for i := range 10 {
			dailies = append(dailies, r.Person(100+i).Run("daily"))
		}
		r.awaitAcknowledged(dailies...)
		r.settle()
		r.restart()
		dailies = append(dailies, r.bob.Run("daily"))
		var posts []seen
		for _, x := range dailies {
			r.awaitPrivate(x, "Moves: 0")
		}
		r.settle()
		for _, x := range dailies {
			for _, shown := range x.State().Shown {
				if !shown.Private {
					posts = append(posts, shown)
				}
			}
		}
		if len(posts) != 1 || !strings.Contains(posts[0].Content, "Today's kind") {
			r.Fatalf("the channel sees %+v", posts)
		}
		r.awaitPrivate(r.ann.Press(posts[0], "Daily"), "Moves: 0")
	})
}

func TestAnAnnouncementThatFailsIsNotMadeAgain(t *testing.T) {
	simulate(t, func(r *rig) {
		r.ann.ManagesServer = true
		r.private(r.ann.Run("settings announce:true"))
		r.fail(discordtest.FollowUp, 1, fault{Status: http.StatusForbidden, Body: `{"code":50013}`})
		r.private(r.ann.Run("daily"))
		r.awaitUndelivered(1)
		second := r.bob.Run("daily")
		r.private(second)
		r.settle()
		if shown := second.State().Shown; len(shown) != 1 {
			r.Errorf("shown: %+v", shown)
		}
	})
}

func TestASlowPrivateAnswerLeavesNoTraceInTheChannel(t *testing.T) {
	simulateLag(t, func(r *rig) {
		r.ann.ManagesServer = true
		r.private(r.ann.Run("settings answers:private"), "Saved")
		arrives := make(chan struct{})
		r.Set(func(s *setting) { s.BeforeDownload = func() { <-arrives } })
		x := r.bob.Attach("check", []byte("ac"), 2)
		r.awaitDefer(x)
		close(arrives)
		r.awaitPrivate(x, "Optimal")
		if shown := x.State().Shown; len(shown) != 1 {
			r.Errorf("it took a placeholder and a follow-up: %+v", shown)
		}
	})
}
