package chat

import (
	"context"
	"math"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"hanoi/internal/ident"
)

// people knows whose ordered requests are under way, so that forgetting someone can wait for theirs.
type people struct {
	mu     sync.Mutex
	active map[ident.ID]*person
}

type person struct {
	running   *semaphore.Weighted // each request has one part, and the one that runs alone has all
	notBefore time.Time           // when a request last ran alone; it is written only by one that has all parts
	holders   int                 // guarded by the lock of the people
}

const (
	allParts = math.MaxInt32
	// LongestDelay is more than any request takes from being made to being handled.
	LongestDelay = 15 * time.Minute
)

func (all *people) hold(user ident.ID) *person {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.active[user] == nil {
		all.active[user] = &person{running: semaphore.NewWeighted(allParts)}
	}
	all.active[user].holders++
	return all.active[user]
}

func (all *people) release(user ident.ID) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.active[user].holders--
	if all.active[user].holders == 0 {
		delete(all.active, user)
	}
}

// enter counts an ordered request as under way until leave is called. It refuses one that comes
// while another of that person's runs alone, or that was made before such a one.
func (all *people) enter(r *Request) (leave func(), err error) {
	p := all.hold(r.User)
	if !p.running.TryAcquire(1) {
		all.release(r.User)
		return nil, errErasing
	}
	leave = sync.OnceFunc(func() {
		p.running.Release(1)
		all.release(r.User)
	})
	if r.At.Before(p.notBefore) {
		leave()
		return nil, errErasing
	}
	return leave, nil
}

var errErasing = Refuse("bad.erasing")

// Alone waits for the asker's other ordered requests to end, and then does work while none of theirs can run.
// If work succeeds, none that was made before this request will run any more.
func (w SlowWork) Alone(ctx context.Context, work func() error) error {
	r := w.Request
	all := &r.limits.people
	p := all.hold(r.User)
	time.AfterFunc(LongestDelay, func() { all.release(r.User) }) // until then, notBefore must be remembered
	if r.leave != nil {
		r.leave()
	}
	if err := p.running.Acquire(ctx, allParts); err != nil {
		return err
	}
	defer p.running.Release(allParts)
	if err := work(); err != nil {
		return err
	}
	p.notBefore = r.At
	return nil
}
