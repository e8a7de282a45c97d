package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"hanoi/internal/chat"
)

// A painter keeps one message showing its newest version, however fast people press.
//
// It has one stroke under way and one version waiting. A newer version replaces the waiting
// one, whose press is then just acknowledged. So the message is at most two calls behind.
// A stroke that hangs is overtaken, and if it lands after all, the newest version is drawn again.
type painter struct {
	*bot
	trace
	messageID string
	leave     func()

	newest   *version
	accepted *version  // the newest whose press Discord has accepted
	unseen   []arrival // the presses that the message does not reflect yet, for the measure of lag
	pending  int       // versions whose press is not answered yet

	shown         *version // nil unless it is surely on the message
	leader        *stroke  // under way, and not overtaken
	strokes       int      // under way, overtaken or not
	staleLandings int      // strokes that ended when their version was no longer the one wanted
}

// A version is one press's reply, as the content of the message.
type version struct {
	painter *painter
	press   *exchange
	reply   chat.Reply
	settled chan error // takes the result of its first stroke, or errReplaced

	outdated   bool // it was older than the newest from the start
	drawn      bool // a stroke has begun
	unanswered bool // its press failed, so its own token cannot draw it
	takenBack  bool // Discord rejected its press, so the game is as it was before
	setbacks   int  // strokes that failed or hung
}

type arrival struct {
	order uint64
	at    time.Time
}

// A stroke is one attempt to draw a version.
type stroke struct {
	version     *version
	reply       chat.Reply
	webhook     string // to draw through, if not the version's own press
	staleBefore int    // the painter's staleLandings when it began
	timer       *time.Timer
}

const (
	mostSetbacks  = 3 // after so many, a version is left to the next press to repair
	tokenLifetime = 14 * time.Minute
)

var errReplaced = errors.New("a newer version has replaced it")

func (v *version) settle(err error) {
	select {
	case v.settled <- err:
	default: // an earlier stroke has settled it
	}
}

// await returns the outcome of the version's press, once that has been answered or has failed.
func (v *version) await(ctx context.Context) error {
	err := <-v.settled
	if errors.Is(err, errReplaced) {
		err = v.press.acknowledge(ctx)
	}
	v.painter.step(func() { v.painter.answered(v, err) })
	return err
}

// draw makes the stroke's call. It runs without the lock.
func (s *stroke) draw(ctx context.Context) {
	press := s.version.press
	var err error
	if s.webhook == "" {
		err = press.send(ctx, s.reply)
	} else {
		err = press.edit(ctx, s.webhook, s.reply)
	}
	p := s.version.painter
	p.step(func() { p.landed(s, err) })
}

// step changes the painter under the lock, and begins whatever stroke that calls for.
func (p *painter) step(change func()) {
	p.painters.mu.Lock()
	defer p.painters.mu.Unlock()
	change()
	s := p.next()
	if s != nil {
		go s.draw(p.serving)
	}
	isIdle := p.strokes == 0 && p.pending == 0
	if isIdle && p.painters.active[p.messageID] == p {
		p.painters.retire(p)
	}
}

// The caller of each method below holds the lock.

func (p *painter) add(v *version) {
	p.pending++
	if v.press.order < p.order { // its handler stepped aside, and a later press has been handled since
		v.outdated = true
		v.settle(errReplaced)
		return
	}
	if p.newest != nil && !p.newest.drawn {
		p.newest.settle(errReplaced)
	}
	p.newest = v
	p.order = v.press.order
	p.unseen = append(p.unseen, arrival{order: v.press.order, at: v.press.arrived})
}

// wanted returns the version that the message should show, or nil if it should stay as it is.
func (p *painter) wanted() *version {
	if p.newest != nil && p.newest.takenBack {
		return p.accepted
	}
	return p.newest
}

// next returns the stroke to begin now, if there is one.
func (p *painter) next() *stroke {
	v := p.wanted()
	needsStroke := v != nil && v != p.shown && v.setbacks < mostSetbacks
	if p.leader != nil || !needsStroke {
		return nil
	}
	s := &stroke{version: v, reply: v.reply, staleBefore: p.staleLandings}
	if v.unanswered {
		if time.Since(p.pressed) > tokenLifetime {
			return nil
		}
		s.webhook = p.webhook
	}
	if v.setbacks > 0 && v.reply.File != nil { // the picture may be what holds it up
		s.reply = v.press.withoutFile(v.reply, nil)
	}
	v.drawn = true
	p.leader = s
	p.strokes++
	p.stamp = 0
	s.timer = time.AfterFunc(p.timing.overtake, func() { p.step(func() { p.overtake(s) }) })
	return s
}

func (p *painter) overtake(s *stroke) {
	if p.leader == s {
		p.leader = nil
		s.version.setbacks++
	}
}

// landed notes the end of a stroke. Even one that failed may have changed the message.
func (p *painter) landed(s *stroke, err error) {
	v := s.version
	s.timer.Stop()
	p.strokes--
	if p.leader == s {
		p.leader = nil
	}
	switch {
	case v != p.wanted():
		p.staleLandings++
		p.shown = nil
		p.stamp = 0
	case err != nil:
		v.setbacks++
	case s.staleBefore == p.staleLandings: // else an older version may have landed on top of it
		p.shown = v
		p.stamp = v.reply.Live.Stamp
	}
	if err == nil {
		p.measureLag(v)
	} else {
		v.noteFailure(err)
	}
	v.settle(err)
}

// noteFailure records what the failure of a call says about the version's press.
func (v *version) noteFailure(err error) {
	_, accepted, _ := v.press.firstState()
	v.unanswered = !accepted
	v.takenBack = v.press.delivery(err) == chat.Rejected
}

// answered notes how a version's press ended.
func (p *painter) answered(v *version, err error) {
	p.pending--
	_, accepted, _ := v.press.firstState()
	if !accepted {
		v.noteFailure(err)
		return
	}
	p.webhook = v.press.webhook()
	p.pressed = v.press.arrived
	isNewer := p.accepted == nil || p.accepted.press.order < v.press.order
	if isNewer && !v.outdated {
		p.accepted = v
	}
}

// measureLag counts the presses that the message now reflects for the first time.
func (p *painter) measureLag(shown *version) {
	p.unseen = slices.DeleteFunc(p.unseen, func(press arrival) bool {
		isReflected := press.order <= shown.press.order
		if isReflected {
			p.metrics.boardLag.UpdateDuration(press.at)
		}
		return isReflected
	})
}
