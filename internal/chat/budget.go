package chat

import (
	"maps"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

// Heavy work is paid for in units of about a mebibyte of file or a twentieth of a second.
const (
	// BudgetUnits is the most that one person can save up.
	BudgetUnits = 60
	unitEvery   = 2 * time.Second
	unitOfTime  = 50 * time.Millisecond
)

// A budget limits each person's heavy work over time.
type budget struct {
	mu     sync.Mutex
	people map[ident.ID]*rate.Limiter
	pruned time.Time
}

// charge takes units from a person, who may go into debt.
func (b *budget) charge(user ident.ID, at time.Time, units int) *rate.Reservation {
	b.mu.Lock()
	defer b.mu.Unlock()
	if at.Sub(b.pruned).Abs() > time.Minute {
		b.pruned = at
		isFull := func(_ ident.ID, savings *rate.Limiter) bool { return savings.TokensAt(at) >= BudgetUnits }
		maps.DeleteFunc(b.people, isFull)
	}
	if b.people[user] == nil {
		b.people[user] = rate.NewLimiter(rate.Every(unitEvery), BudgetUnits)
	}
	return b.people[user].ReserveN(at, units)
}

// pay charges the asker, or says when they can afford it. It returns how to give the units back.
func (r *Request) pay(units int) (refund func(), err error) {
	payment := r.limits.budget.charge(r.User, r.At, units)
	refund = func() { payment.CancelAt(r.At) }
	if wait := payment.DelayFrom(r.At); wait > 0 {
		refund()
		return nil, Refuse("bad.budget", lang.Int(int(math.Ceil(wait.Seconds()))))
	}
	return refund, nil
}
