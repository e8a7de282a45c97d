package contest

import (
	"context"
	"slices"
	"sync"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// pendingHandIns knows the hand-ins that are being fetched or judged, so that a homework's final results can wait for them.
//
// A hand-in begins here before it reads the homework, and the results become final here before they read the entries.
// So either the results wait for the hand-in, or the hand-in learns that it is too late.
type pendingHandIns struct {
	mu         sync.Mutex
	byHomework map[ident.ID][]chan struct{} // each is closed when its hand-in has ended
	final      map[ident.ID][]time.Time     // the closes at which a homework's final results have lately been shown
}

// begin counts a hand-in as pending until end is called. It is too late if the homework's final results had been shown
// before it began, unless the homework has been extended since.
func (p *pendingHandIns) begin(homework ident.ID) (isTooLateFor func(*game.Contest) bool, end func()) {
	ended := make(chan struct{})
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byHomework == nil {
		p.byHomework = map[ident.ID][]chan struct{}{}
	}
	p.byHomework[homework] = append(p.byHomework[homework], ended)
	finalCloses := slices.Clone(p.final[homework])
	isTooLateFor = func(c *game.Contest) bool { return slices.ContainsFunc(finalCloses, c.Closes.Equal) }
	return isTooLateFor, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		close(ended)
		p.byHomework[homework] = slices.DeleteFunc(p.byHomework[homework], func(other chan struct{}) bool { return other == ended })
		if len(p.byHomework[homework]) == 0 {
			delete(p.byHomework, homework)
		}
	}
}

// makeFinal returns when the hand-ins that have begun by now have ended. Any that begins later is too late.
func (p *pendingHandIns) makeFinal(ctx context.Context, homework *game.Contest) error {
	p.mu.Lock()
	begun := slices.Clone(p.byHomework[homework.ID])
	p.noteFinal(homework.ID, homework.Closes)
	p.mu.Unlock()
	for _, ended := range begun {
		select {
		case <-ended:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// noteFinal remembers a close for as long as a hand-in that was made in time can still be on its way.
func (p *pendingHandIns) noteFinal(homework ident.ID, closes time.Time) {
	if slices.ContainsFunc(p.final[homework], closes.Equal) {
		return
	}
	if p.final == nil {
		p.final = map[ident.ID][]time.Time{}
	}
	p.final[homework] = append(p.final[homework], closes)
	time.AfterFunc(chat.LongestDelay, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.final[homework] = slices.DeleteFunc(p.final[homework], closes.Equal)
		if len(p.final[homework]) == 0 {
			delete(p.final, homework)
		}
	})
}
