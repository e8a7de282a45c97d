package command

import (
	"maps"
	"math"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hanoi/internal/game"
)

// Heavy work is paid for in units of about a mebibyte of file or a twentieth of a second.
const (
	budgetUnits = 60
	unitEvery   = 2 * time.Second
	heavySlots  = 8
	slotWait    = 5 * time.Second
)

// A budget limits each person's heavy work, and how much of it runs at once.
type budget struct {
	slots chan struct{}
	wait  time.Duration

	mu     sync.Mutex
	people map[game.ID]*rate.Limiter
	pruned time.Time
}

func newBudget() *budget {
	return &budget{slots: make(chan struct{}, heavySlots), wait: slotWait, people: map[game.ID]*rate.Limiter{}}
}

// reserve takes units from a person, who may go into debt.
func (b *budget) reserve(a game.Actor, units int) *rate.Reservation {
	b.mu.Lock()
	defer b.mu.Unlock()
	if a.At.Sub(b.pruned).Abs() > time.Minute {
		b.pruned = a.At
		maps.DeleteFunc(b.people, func(_ game.ID, l *rate.Limiter) bool { return l.TokensAt(a.At) >= budgetUnits })
	}
	if b.people[a.User] == nil {
		b.people[a.User] = rate.NewLimiter(rate.Every(unitEvery), budgetUnits)
	}
	return b.people[a.User].ReserveN(a.At, units)
}

func (b *budget) release() { <-b.slots }

// heavy pays for work and takes a slot, which is held until the reply is delivered.
// At a terminal nobody else is waiting, so there it is free.
func (c *call) heavy(units int) error {
	if c.Way != Discord {
		return nil
	}
	paid := c.budget.reserve(c.Actor, units)
	if wait := paid.DelayFrom(c.At); wait > 0 {
		paid.CancelAt(c.At)
		return c.refuse("bad.budget", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	}
	if c.slot {
		return nil
	}
	wait := c.budget.wait
	if c.Route(c.Request).Ordered { // the channel's presses are waiting behind this
		wait = 50 * time.Millisecond
	}
	select {
	case c.budget.slots <- struct{}{}:
		c.slot = true
		return nil
	case <-time.After(wait):
		paid.CancelAt(c.At)
		return c.refuse("bad.busy")
	}
}

// metered runs work whose cost shows only afterwards, such as a search that may be cached.
func (c *call) metered(work func()) error {
	if err := c.heavy(0); err != nil {
		return err
	}
	began := time.Now()
	work()
	if took := time.Since(began); took > 20*time.Millisecond {
		c.budget.reserve(c.Actor, min(5, 1+int(took/(50*time.Millisecond))))
	}
	return nil
}
