package dispatch

import "sync"

// Turns hands out turns: for each key one at a time, in the order in which they were asked for. The zero value is ready to use.
type Turns[K comparable] struct {
	mu   sync.Mutex
	last map[K]chan struct{} // is closed when the last turn that was handed out has ended
}

// A Turn must be ended, and may be so more than once.
type Turn struct {
	Begun <-chan struct{} // is closed when the turn before it has ended
	End   func()
}

// noWait is the Begun of a turn that has none before it.
var noWait = func() chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}()

// Join returns the next turn for a key.
func (t *Turns[K]) Join(key K) Turn {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.last == nil {
		t.last = map[K]chan struct{}{}
	}
	begun := t.last[key]
	if begun == nil {
		begun = noWait
	}
	ended := make(chan struct{})
	t.last[key] = ended
	end := func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		close(ended)
		if t.last[key] == ended {
			delete(t.last, key)
		}
	}
	return Turn{Begun: begun, End: sync.OnceFunc(end)}
}
