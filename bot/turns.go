package bot

import (
	"sync"

	"hanoi/internal/ident"
)

// A lane is a set of interactions that are handled in the order of their arrival.
type lane struct{ channel, person ident.ID }

// queues hands out turns: for each key one at a time, in the order in which they were asked for.
type queues[K comparable] struct {
	mu   sync.Mutex
	last map[K]chan struct{} // is closed when the last turn that was handed out has ended
}

// A turn has begun when its channel is closed. It must be ended, and may be so more than once.
type turn struct {
	begun <-chan struct{}
	end   func()
}

func (q *queues[K]) join(key K) turn {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.last == nil {
		q.last = map[K]chan struct{}{}
	}
	begun := q.last[key]
	if begun == nil {
		begun = make(chan struct{})
		close(begun)
	}
	ended := make(chan struct{})
	q.last[key] = ended
	end := func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		close(ended)
		if q.last[key] == ended {
			delete(q.last, key)
		}
	}
	return turn{begun: begun, end: sync.OnceFunc(end)}
}
