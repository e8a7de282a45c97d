package live

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"hanoi/bot/internal/recent"
	"hanoi/bot/internal/respond"
	"hanoi/internal/chat"
)

// Boards keeps current the messages that presses update. Each press brings the next content, and it is sent at once.
type Boards struct {
	hold     Hold
	noteWait func(pressArrived time.Time) // is called when a message first shows a press

	mu      sync.Mutex // also guards every board
	active  map[string]*board
	resting *recent.Map[string, boardSummary]
}

// A Press is an interaction on a message.
type Press struct {
	Answer *respond.Answer
	Order  uint64 // among all arrivals
}

// A board is a message that presses are updating.
type board struct {
	message
	newest     uint64  // the order of the newest press that has been offered
	unanswered int     // presses that still wait for their answer
	unseen     []Press // those that the message does not show yet
	stamp      int     // of what the message surely shows, or 0

	// The version of the newest press that Discord has accepted, and that press's order.
	// If a later press is rejected, its move is taken back, and the message should show this again.
	lastAccepted      *version
	lastAcceptedOrder uint64
}

// A boardSummary is what is kept of a board between presses.
type boardSummary struct {
	newest uint64
	stamp  int
	token  respond.Token
}

// NewBoards returns boards that tell noteWait of each press's arrival when their message first shows it.
func NewBoards(hold Hold, noteWait func(pressArrived time.Time)) *Boards {
	const summariesKept = 4096
	return &Boards{
		hold:     hold,
		noteWait: noteWait,
		active:   map[string]*board{},
		resting:  recent.New[string, boardSummary](summariesKept),
	}
}

// Len returns how many messages are being updated.
func (all *Boards) Len() int {
	all.mu.Lock()
	defer all.mu.Unlock()
	return len(all.active)
}

// WillShow reports whether a message has, or is about to get, a version that is no older than the stamped one.
func (all *Boards) WillShow(messageID string, stamp int) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	summary, _ := all.resting.Get(messageID)
	return all.active[messageID] != nil || summary.stamp == stamp
}

// Offer makes a reply the newest version of the pressed message, without waiting. The caller must then call await,
// which returns when the press has its answer: the reply is shown, or a newer one has replaced it.
func (all *Boards) Offer(ctx context.Context, messageID string, press Press, reply chat.Reply) (await func() error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	b := all.boardOf(ctx, messageID)
	firstResult := make(chan error, 1)
	v := &version{press: press.Answer, triesLeft: mostTries, content: func(context.Context) (chat.Reply, error) { return reply, nil }}
	v.ended = func(err error) {
		b.noteEdit(v, press, err, all.noteWait)
		select {
		case firstResult <- err:
		default: // an earlier try has answered the press
		}
	}

	b.unanswered++
	// A handler that gave up its turn may end after that of a later press.
	isOutdated := press.Order < b.newest
	if isOutdated {
		firstResult <- errReplaced
	} else {
		b.newest = press.Order
		b.unseen = append(b.unseen, press)
		b.notBefore = time.Time{} // the limit was on an earlier press's token, and this press must be answered now
		b.offer(v)
	}

	return func() error {
		err := <-firstResult
		if errors.Is(err, errReplaced) {
			err = press.Answer.Acknowledge(ctx)
		}
		all.mu.Lock()
		defer all.mu.Unlock()
		b.noteAnswer(v, press, isOutdated, err)
		b.moveOn()
		return err
	}
}

func (all *Boards) boardOf(ctx context.Context, messageID string) *board {
	if b := all.active[messageID]; b != nil {
		return b
	}
	summary, _ := all.resting.Get(messageID)
	b := &board{newest: summary.newest, stamp: summary.stamp}
	b.message = message{ctx: ctx, mu: &all.mu, hold: all.hold, token: summary.token}
	b.atRest = func() {
		if b.unanswered == 0 && all.active[messageID] == b {
			delete(all.active, messageID)
			all.resting.Put(messageID, boardSummary{newest: b.newest, stamp: b.stamp, token: b.token})
		}
	}
	all.active[messageID] = b
	return b
}

// noteEdit notes how a try at showing a press's version has ended.
func (b *board) noteEdit(v *version, press Press, err error, noteWait func(time.Time)) {
	if errors.Is(err, errReplaced) {
		return
	}
	b.stamp = 0
	if b.isShown(b.wanted) {
		b.stamp = b.shown.reply.Live.Stamp
	}
	if err != nil {
		return
	}
	b.unseen = slices.DeleteFunc(b.unseen, func(earlier Press) bool {
		isShown := earlier.Order <= press.Order
		if isShown {
			noteWait(earlier.Answer.Arrived)
		}
		return isShown
	})
}

// noteAnswer notes how a press has ended.
func (b *board) noteAnswer(v *version, press Press, isOutdated bool, err error) {
	b.unanswered--
	if _, isAccepted := press.Answer.Accepted(); !isAccepted {
		return
	}
	b.token = press.Answer.Token()
	if isOutdated || press.Order < b.lastAcceptedOrder {
		return
	}
	if b.wanted == b.lastAccepted { // a later press was rejected before this one was accepted
		b.wanted = v
	}
	b.lastAccepted = v
	b.lastAcceptedOrder = press.Order
}
