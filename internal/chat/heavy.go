package chat

import (
	"context"
	"time"

	"hanoi/internal/ident"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// Heavy work is bounded by the memory that it takes, so that no crowd can make the bot outgrow its host.
// Small files have a pool of their own, so that they do not wait behind large ones.
const (
	smallPool    = 8 << 20 // bytes
	largestSmall = 256 << 10
	largePool    = 40 << 20
	memoryWait   = time.Minute

	searchesAtOnce     = 2 // each takes up to 10 MiB
	longSearchesAtOnce = 1 // takes up to 50 MiB
	briefJobsAtOnce    = 2 // each takes up to 8 MiB
)

type limits struct {
	budget                 budget
	people                 people
	small, large           *semaphore.Weighted
	searches, longSearches *semaphore.Weighted
	briefJobs              chan struct{}
}

func newLimits() *limits {
	return &limits{
		budget:       budget{people: map[ident.ID]*rate.Limiter{}},
		people:       people{active: map[ident.ID]*person{}},
		small:        semaphore.NewWeighted(smallPool),
		large:        semaphore.NewWeighted(largePool),
		searches:     semaphore.NewWeighted(searchesAtOnce),
		longSearches: semaphore.NewWeighted(longSearchesAtOnce),
		briefJobs:    make(chan struct{}, briefJobsAtOnce),
	}
}

// SlowWork is a request that holds up no other. Only such a one can wait for memory, for a search, or for other requests.
type SlowWork struct{ *Request }

// GiveUpTurn lets the requests behind this one go ahead. Whatever the handler has read may then be out of date,
// so what it changes afterwards must check its own conditions.
func (r *Request) GiveUpTurn() SlowWork {
	if r.EndTurn != nil {
		r.EndTurn()
	}
	return SlowWork{Request: r}
}

// A Cost is what a piece of heavy work takes.
type Cost struct {
	Units  int // of the asker's budget
	Memory int // bytes, until the reply is delivered
}

// Spend pays for heavy work and waits for its memory, or refuses it. A handler calls it once at most.
// It is free where the front end is not metered.
func (w SlowWork) Spend(ctx context.Context, cost Cost) error {
	r := w.Request
	if !r.Frontend.Metered {
		return nil
	}
	refund := func() {}
	if cost.Units > 0 {
		var err error
		refund, err = r.pay(cost.Units)
		if err != nil {
			return err
		}
	}
	pool := r.limits.large
	if cost.Memory <= largestSmall {
		pool = r.limits.small
	}
	bytes := int64(min(cost.Memory, largePool))
	ctx, cancel := context.WithTimeout(ctx, memoryWait)
	defer cancel()
	if err := pool.Acquire(ctx, bytes); err != nil {
		refund()
		return ErrBusy
	}
	r.Afterwards(func(Delivery) { pool.Release(bytes) })
	return nil
}

// Search does work that may search a puzzle's positions. It waits for the searches before it, however long that is,
// and fails only if ctx ends.
func (w SlowWork) Search(ctx context.Context, work func()) error {
	searches := w.limits.searches
	if err := searches.Acquire(ctx, 1); err != nil {
		return err
	}
	defer searches.Release(1)
	work()
	return nil
}

// PaidSearch is Search out of the asker's budget.
func (w SlowWork) PaidSearch(ctx context.Context, work func()) error {
	const mostUnits = 5 // a busy machine is not the user's fault
	if err := w.refuseDebtor(); err != nil {
		return err
	}
	return w.Search(ctx, func() { w.chargeByTime(mostUnits, work) })
}

// LongSearch does a search that may take seconds, out of the asker's budget. It holds up only other long ones, and
// refuses to wait for those for more than a minute.
func (w SlowWork) LongSearch(ctx context.Context, work func()) error {
	if err := w.refuseDebtor(); err != nil {
		return err
	}
	searches := w.limits.longSearches
	ctx, cancel := context.WithTimeout(ctx, memoryWait)
	defer cancel()
	if err := searches.Acquire(ctx, 1); err != nil {
		return ErrBusy
	}
	defer searches.Release(1)
	if err := w.refuseDebtor(); err != nil { // the searches that it waited for may have been the asker's own
		return err
	}
	w.chargeByTime(BudgetUnits, work)
	return nil
}

func (w SlowWork) refuseDebtor() error {
	if !w.Frontend.Metered {
		return nil
	}
	_, err := w.pay(0)
	return err
}

// chargeByTime charges for work once it is done, since a search that was kept takes no time.
func (w SlowWork) chargeByTime(mostUnits int, work func()) {
	const free = 20 * time.Millisecond
	began := time.Now()
	work()
	if took := time.Since(began); w.Frontend.Metered && took > free {
		w.limits.budget.charge(w.User, w.At, min(mostUnits, 1+int(took/unitOfTime)))
	}
}

// Briefly does work that takes megabytes for milliseconds, such as drawing a picture. It keeps the request's turn.
func (r *Request) Briefly(work func()) {
	r.limits.briefJobs <- struct{}{}
	defer func() { <-r.limits.briefJobs }()
	work()
}
