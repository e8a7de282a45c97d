package bot

import (
	"runtime"
	"sync"
	"time"
)

// Bounds on the work in flight.
const (
	maxInFlight = 4096
	maxQueue    = 256 // for one channel
	maxRefusals = 256 // "try again" answers; past these, an interaction gets none
)

// A workload runs jobs within bounds. Jobs that share a queue run one at a time
// and in order, on a goroutine that ends when the queue is empty.
type workload struct {
	mu       sync.Mutex
	queues   map[string][]func()
	running  int // queued ones too
	refusing int
	limit    int
}

func newWorkload() *workload { return &workload{queues: map[string][]func(){}, limit: maxInFlight} }

// start runs job in the named queue, or at once if that is "". Where there is no
// room it runs refuse in its place, and it returns false if there is none for that either.
func (w *workload) start(queue string, job, refuse func()) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	waiting, busy := w.queues[queue]
	switch {
	case w.running >= w.limit || len(waiting) >= maxQueue:
		if w.refusing >= maxRefusals {
			return false
		}
		w.refusing++
		go w.run(refuse, &w.refusing)
		return true
	case queue == "":
		go w.run(job, &w.running)
	case busy:
		w.queues[queue] = append(waiting, job)
	default:
		w.queues[queue] = nil
		go w.runQueue(queue, job)
	}
	w.running++
	return true
}

func (w *workload) run(job func(), count *int) {
	growStack()
	job()
	w.mu.Lock()
	defer w.mu.Unlock()
	*count--
}

func (w *workload) runQueue(queue string, job func()) {
	growStack()
	for job != nil {
		job()
		w.mu.Lock()
		w.running--
		if waiting := w.queues[queue]; len(waiting) > 0 {
			job, w.queues[queue] = waiting[0], waiting[1:]
		} else {
			job = nil
			delete(w.queues, queue)
		}
		w.mu.Unlock()
	}
}

// growStack grows a new goroutine's stack while it is still empty. Growing it
// step by step, deep inside the HTTP call, took a twentieth of the bot's CPU.
//
//go:noinline
func growStack() {
	var room [10 << 10]byte
	runtime.KeepAlive(&room)
}

// drain waits for the jobs to end, and returns how many had not by the limit.
func (w *workload) drain(limit time.Duration) int {
	for deadline := time.Now().Add(limit); ; time.Sleep(5 * time.Millisecond) {
		w.mu.Lock()
		left := w.running + w.refusing
		w.mu.Unlock()
		if left == 0 || time.Now().After(deadline) {
			return left
		}
	}
}
