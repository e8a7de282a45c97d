package contest

import (
	"context"
	"slices"
	"sync"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/ident"
)

// pendingHandIns knows the hand-ins that are being fetched or judged, so that a homework's final results can wait for them.
//
// A hand-in begins here before it reads the homework, and the results become final here before they read the entries.
// So either the results wait for the hand-in, or the hand-in learns that it is too late.
type pendingHandIns struct {
	mu         sync.Mutex
	byHomework map[ident.ID][]chan struct{} // each is closed when its hand-in has ended
	final      map[ident.ID]bool            // homeworks whose final results have lately been shown
}

// begin counts a hand-in as pending until end is called. It is too late if final results have been shown without it.
func (p *pendingHandIns) begin(homework ident.ID) (isTooLate bool, end func()) {
	ended := make(chan struct{})
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byHomework == nil {
		p.byHomework = map[ident.ID][]chan struct{}{}
	}
	p.byHomework[homework] = append(p.byHomework[homework], ended)
	return p.final[homework], func() {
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
func (p *pendingHandIns) makeFinal(ctx context.Context, homework ident.ID) error {
	p.mu.Lock()
	begun := slices.Clone(p.byHomework[homework])
	p.noteFinal(homework)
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

// noteFinal remembers a homework for as long as a hand-in that was made in time can still be on its way.
func (p *pendingHandIns) noteFinal(homework ident.ID) {
	if p.final[homework] {
		return
	}
	if p.final == nil {
		p.final = map[ident.ID]bool{}
	}
	p.final[homework] = true
	time.AfterFunc(chat.LongestDelay, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.final, homework)
	})
}
