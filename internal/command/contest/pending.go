package contest

import (
	"context"
	"slices"
	"sync"

	"hanoi/internal/ident"
)

// pendingHandIns knows the hand-ins that are being fetched or judged, so that a homework's final results can wait for them.
//
// A hand-in begins here before it reads the homework, and closing writes the homework before it waits here.
// So either the hand-in sees the close and is refused, or the results wait for it.
type pendingHandIns struct {
	mu         sync.Mutex
	byHomework map[ident.ID][]chan struct{} // each is closed when its hand-in has ended
}

func (p *pendingHandIns) begin(homework ident.ID) (end func()) {
	ended := make(chan struct{})
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byHomework == nil {
		p.byHomework = map[ident.ID][]chan struct{}{}
	}
	p.byHomework[homework] = append(p.byHomework[homework], ended)
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		close(ended)
		p.byHomework[homework] = slices.DeleteFunc(p.byHomework[homework], func(other chan struct{}) bool { return other == ended })
		if len(p.byHomework[homework]) == 0 {
			delete(p.byHomework, homework)
		}
	}
}

// await returns when the hand-ins that have begun by now have ended.
func (p *pendingHandIns) await(ctx context.Context, homework ident.ID) error {
	p.mu.Lock()
	begun := slices.Clone(p.byHomework[homework])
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
