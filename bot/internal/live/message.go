// Package live keeps a message showing its newest content, through whichever token can still edit it.
//
// A board and a contest's post differ only in where the next content comes from, and how often it may be sent.
// Each has one edit in flight and one version waiting, and a newer version replaces the waiting one.
//
//	state     what is known                                 what ends it
//	current   the wanted version is shown                   a newer one is offered: waiting
//	waiting   another is wanted, and a pause is not over    the pause ends: sending
//	sending   an edit is in flight                          it lands: current, or waiting if a newer one has come
//	                                                        it fails or hangs: waiting, and after three tries, behind
//	                                                        Discord says "too soon": waiting, for as long as it says
//	behind    no token or no try is left                    the next press offers a version: waiting
//
// An edit that hung may still land on top of a newer one, so the wanted version is then sent again.
package live

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"hanoi/bot/internal/respond"
	"hanoi/bot/internal/rest"
	"hanoi/internal/chat"
)

// Timing holds the intervals of editing.
type Timing struct {
	Overtake  time.Duration // until the next edit of a message stops waiting for one that hangs
	PostPause time.Duration // between two edits of a post
	Postpone  time.Duration // after Discord has said "too soon" and not for how long; it doubles each time
}

// Hold counts some work that the bot should finish before it stops, until release is called.
type Hold func() (release func())

// A version is one content of a message.
type version struct {
	content func(context.Context) (chat.Reply, error)
	// press is the interaction that this version answers, whose own token is tried first. It is nil if there is none.
	press *respond.Answer
	// ended is told how each try ends, or errReplaced if there will be none. It is called under the message's lock.
	ended func(error)

	wasSent   bool
	failures  int // tries that failed or hung
	postponed int // tries that came too soon
}

const mostFailures = 3

var errReplaced = errors.New("a newer version has replaced it")

// A message is the state of one message in Discord. Its owner holds the lock round each method, except for change.
type message struct {
	mu     *sync.Mutex
	timing Timing
	hold   Hold
	pause  time.Duration // after each edit
	// atRest is called when nothing is in flight or left to send.
	atRest func()

	token  respond.Token // of an interaction that Discord has accepted
	wanted *version      // nil if the message should stay as it is
	shown  *version      // nil unless it is surely on the message
	seen   *chat.Reply   // what is surely on the message, or nil

	// sending is the edit that we are waiting for. When it hangs we stop waiting and send a newer one.
	sending      *edit
	inFlight     int // edits, also those that we no longer wait for
	lateLandings int // edits that ended when their version was no longer wanted
	isPausing    bool
	release      func() // set while there is work
}

// An edit is one try at showing a version.
type edit struct {
	version            *version
	lateLandingsBefore int
	overtake           *time.Timer
}

// want makes a version the one to show, in place of any that is still waiting.
func (m *message) want(v *version) {
	if m.wanted != nil && !m.wanted.wasSent {
		m.wanted.ended(errReplaced)
	}
	m.wanted = v
}

// change does something under the lock, and then whatever that calls for.
func (m *message) change(ctx context.Context, do func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	do()
	m.advance(ctx)
}

// advance begins an edit if one is due.
func (m *message) advance(ctx context.Context) {
	isBehind := m.needsEdit()
	if isBehind && m.release == nil {
		m.release = m.hold()
	}
	switch {
	case isBehind && m.sending == nil && !m.isPausing:
		m.send(ctx)
	case !isBehind && m.inFlight == 0:
		m.atRest()
		if m.release != nil {
			m.release()
			m.release = nil
		}
	}
}

func (m *message) needsEdit() bool {
	v := m.wanted
	if v == nil || v == m.shown || v.failures >= mostFailures {
		return false
	}
	return v.hasOwnToken() || m.token.IsLive()
}

// hasOwnToken reports whether the version's press can still show it: it has not been answered yet, or its answer was accepted.
func (v *version) hasOwnToken() bool {
	if v.press == nil {
		return false
	}
	_, isAccepted := v.press.Accepted()
	return !v.wasSent || isAccepted && v.press.Token().IsLive()
}

func (m *message) send(ctx context.Context) {
	v := m.wanted
	e := &edit{version: v, lateLandingsBefore: m.lateLandings}
	e.overtake = time.AfterFunc(m.timing.Overtake, func() { m.change(ctx, func() { m.stopWaitingFor(e) }) })
	deliver := m.token.Edit
	if v.hasOwnToken() {
		deliver = v.press.Send
	}
	seen := m.seen
	dropsPicture := v.failures > 0 // the picture may be what holds it up
	v.wasSent = true
	m.sending = e
	m.seen = nil
	m.inFlight++

	go func() {
		reply, err := v.content(ctx)
		if err == nil && dropsPicture && reply.File != nil {
			reply = v.press.WithoutFile(reply, nil)
		}
		isNeedless := v.press == nil && looksTheSame(seen, reply)
		if err == nil && !isNeedless {
			err = deliver(ctx, reply)
		}
		m.change(ctx, func() { m.landed(ctx, e, reply, err) })
	}()
}

func looksTheSame(seen *chat.Reply, next chat.Reply) bool {
	return seen != nil && seen.Text == next.Text && slices.EqualFunc(seen.Rows, next.Rows, slices.Equal)
}

func (m *message) stopWaitingFor(e *edit) {
	if m.sending == e {
		m.sending = nil
		e.version.failures++
	}
}

// landed notes the end of an edit. Even one that failed may have changed the message.
func (m *message) landed(ctx context.Context, e *edit, reply chat.Reply, err error) {
	v := e.version
	e.overtake.Stop()
	m.inFlight--
	if m.sending == e {
		m.sending = nil
	}
	mayBeCovered := e.lateLandingsBefore != m.lateLandings
	pause := m.pause
	switch {
	case v != m.wanted:
		m.landedLate()
	case rest.MeaningOf(err) == rest.TooSoon && (v.press == nil || v.hasOwnToken()):
		pause = rest.Backoff(m.timing.Postpone, time.Minute, v.postponed, err)
		v.postponed++
	case err != nil:
		v.failures++
	case mayBeCovered:
		v.failures = min(v.failures, mostFailures-1)
	default:
		m.shown = v
	}
	if err == nil && m.inFlight == 0 && !mayBeCovered {
		m.seen = &reply
	}
	m.pauseFor(ctx, pause)
	v.ended(err)
}

// landedLate notes that an old version may now be on the message, so that the wanted one gets another try.
func (m *message) landedLate() {
	m.lateLandings++
	m.shown = nil
	m.seen = nil
	if m.wanted != nil {
		m.wanted.failures = min(m.wanted.failures, mostFailures-1)
	}
}

func (m *message) pauseFor(ctx context.Context, pause time.Duration) {
	if pause == 0 || m.isPausing {
		return
	}
	m.isPausing = true
	time.AfterFunc(pause, func() { m.change(ctx, func() { m.isPausing = false }) })
}
