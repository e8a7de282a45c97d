package dispatch

import (
	"sync"
	"time"
)

// Bounds on the interactions in flight.
const (
	maxInFlight = 4096
	maxInQueue  = 512
	maxRefusals = 256 // "try again" answers; past these, an interaction gets none
)

// A Workload counts the work in flight, to bound it and to wait for it.
type Workload struct {
	Limit int // of the interactions that are handled at once

	mu       sync.Mutex
	serving  int
	inQueue  map[Queue]int
	refusing int
	jobs     int           // of every kind
	idle     chan struct{} // closed when the last job ends
}

func newWorkload() *Workload { return &Workload{Limit: maxInFlight, inQueue: map[Queue]int{}} }

// admit counts an interaction until leave is called, if there is room for it.
func (w *Workload) admit(q Queue) (leave func(), ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	queueIsFull := q != Queue{} && w.inQueue[q] >= maxInQueue
	if w.serving >= w.Limit || queueIsFull {
		return nil, false
	}
	w.serving++
	w.inQueue[q]++
	return w.begin(func() {
		w.serving--
		w.inQueue[q]--
		if w.inQueue[q] == 0 {
			delete(w.inQueue, q)
		}
	}), true
}

// admitRefusal does the same for an interaction that is only told to try again.
func (w *Workload) admitRefusal() (leave func(), ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.refusing >= maxRefusals {
		return nil, false
	}
	w.refusing++
	return w.begin(func() { w.refusing-- }), true
}

// Extend counts work that an admitted interaction leaves behind.
func (w *Workload) Extend() (leave func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.begin(func() {})
}

// begin counts a job. Its caller holds the lock, and so does whoever calls uncount.
func (w *Workload) begin(uncount func()) (leave func()) {
	if w.jobs == 0 {
		w.idle = make(chan struct{})
	}
	w.jobs++
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		uncount()
		w.jobs--
		if w.jobs == 0 {
			close(w.idle)
		}
	}
}

// Drain waits until nothing is in flight, or else for the limit, and returns how many jobs are left.
func (w *Workload) Drain(limit time.Duration) int {
	jobs, idle := w.state()
	if jobs == 0 {
		return 0
	}
	select {
	case <-idle:
		return 0
	case <-time.After(limit):
		jobs, _ = w.state()
		return jobs
	}
}

func (w *Workload) state() (jobs int, idle <-chan struct{}) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.jobs, w.idle
}
