package live

import (
	"context"
	"errors"
	"sync"
	"time"

	"hanoi/bot/internal/respond"
	"hanoi/internal/chat"
	"hanoi/internal/recent"
)

// Boards keeps current the messages that presses update.
type Boards struct {
	noteWait func(pressArrived time.Time)

	mu sync.Mutex
	// A message's ID is a key of waiting for as long as its goroutine runs. The value is nil if no version waits.
	waiting     map[string]*version
	newestPress *recent.Map[string, uint64] // its order, by message ID
}

// A version is what a board should show after a press.
type version struct {
	reply    chat.Reply
	answer   *respond.Answer
	arrivals []time.Time // of its press, and of those whose versions it has replaced
	result   chan error  // gets the error of sending it, or errReplaced
}

var errReplaced = errors.New("a newer version has replaced it")

// NewBoards returns boards that tell noteWait of each press's arrival when their message first shows it.
func NewBoards(noteWait func(pressArrived time.Time)) *Boards {
	const messagesRemembered = 4096
	return &Boards{
		noteWait:    noteWait,
		waiting:     map[string]*version{},
		newestPress: recent.New[string, uint64](messagesRemembered),
	}
}

// IsUpdating reports whether a version is on its way to a message.
func (all *Boards) IsUpdating(messageID string) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	_, isRunning := all.waiting[messageID]
	return isRunning
}

// Offer makes a reply the newest version of the pressed message, without waiting. The caller must then call await,
// which returns when the press has its answer: the reply, or a defer if a newer version has replaced that.
// The order is the press's place among all arrivals.
func (all *Boards) Offer(ctx context.Context, messageID string, order uint64, answer *respond.Answer, reply chat.Reply) (await func() error) {
	v := &version{
		reply:    reply,
		answer:   answer,
		arrivals: []time.Time{answer.Arrived},
		result:   make(chan error, 1),
	}
	all.put(ctx, messageID, order, v)
	return func() error {
		err := <-v.result
		if errors.Is(err, errReplaced) {
			return answer.Acknowledge(ctx)
		}
		return err
	}
}

// put makes a version the one that waits, and starts the message's goroutine if it has none.
func (all *Boards) put(ctx context.Context, messageID string, order uint64, v *version) {
	all.mu.Lock()
	defer all.mu.Unlock()
	newest, _ := all.newestPress.Get(messageID)
	if order < newest { // a handler that gave up its turn may end after that of a later press
		v.result <- errReplaced
		return
	}
	all.newestPress.Put(messageID, order)

	older, isRunning := all.waiting[messageID]
	if older != nil {
		v.arrivals = append(older.arrivals, v.arrivals...)
		older.result <- errReplaced
	}
	all.waiting[messageID] = v
	if !isRunning {
		go all.sendVersions(ctx, messageID)
	}
}

// sendVersions is a board's goroutine. It ends when no version is waiting.
func (all *Boards) sendVersions(ctx context.Context, messageID string) {
	for {
		v := all.take(messageID)
		if v == nil {
			return
		}
		err := v.answer.Send(ctx, v.reply)
		if err == nil {
			for _, arrived := range v.arrivals {
				all.noteWait(arrived)
			}
		}
		v.result <- err
	}
}

// take removes the waiting version and returns it. If there is none, the message's goroutine must end.
func (all *Boards) take(messageID string) *version {
	all.mu.Lock()
	defer all.mu.Unlock()
	v := all.waiting[messageID]
	all.waiting[messageID] = nil
	if v == nil {
		delete(all.waiting, messageID)
	}
	return v
}
