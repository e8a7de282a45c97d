package chat

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

// A crowd presses buttons that do heavy work, on the test's own clock.
type crowd struct {
	*testing.T
	router *Router
	sync.WaitGroup
}

func second() { time.Sleep(time.Second) }

var heavyWork = map[string]func(context.Context, *Request) error{
	"small": func(ctx context.Context, r *Request) error { return r.Do(ctx, Job{}, func() {}) },
	"large": func(ctx context.Context, r *Request) error { return r.Do(ctx, Job{IsLarge: true}, second) },
	"huge": func(ctx context.Context, r *Request) error {
		return r.Do(ctx, Job{IsLarge: true, Memory: 1 << 30}, second)
	},
	"search":   func(ctx context.Context, r *Request) error { return r.Search(ctx, 0, BudgetUnits, second) },
	"deadline": func(ctx context.Context, r *Request) error { return r.Search(ctx, 0, BudgetUnits, second) },
	"file":     func(ctx context.Context, r *Request) error { return r.MakeFile(ctx, 8<<20, Job{}, func() {}) },
	"forget": func(ctx context.Context, r *Request) error {
		return r.Alone(ctx, func() error { second(); return nil })
	},
}

func inCrowd(t *testing.T, test func(*crowd)) {
	synctest.Test(t, func(t *testing.T) {
		var feature Feature
		for name, work := range heavyWork {
			handle := func(ctx context.Context, r *Request, _ struct{}) (Reply, error) { return Reply{}, work(ctx, r) }
			feature.Actions = append(feature.Actions, Action[struct{}]{Name: name, HasDeadline: name == "deadline"}.Bind(handle))
		}
		c := &crowd{T: t, router: NewRouter([]Feature{feature}, nil)}
		test(c)
		c.Wait()
		time.Sleep(LongestDelay + time.Second)
		synctest.Wait()
		if known := len(c.router.people.byID); known > 0 {
			t.Errorf("%d people are still known", known)
		}
	})
}

func (c *crowd) pressAt(at time.Time, user ident.ID, work string) Reply {
	r := Request{At: at, User: user, Lang: lang.For("en"), Frontend: Frontend{Metered: true}, Press: Press{ID: "1:" + work}}
	return c.router.Handle(c.Context(), r)
}

func (c *crowd) press(user ident.ID, work string) Reply { return c.pressAt(time.Now(), user, work) }

// begin has a person ask for some work many times, and returns when all of it is running or waiting.
func (c *crowd) begin(user ident.ID, work string, times int) {
	for range times {
		c.Go(func() { c.press(user, work).Result.Done() })
	}
	synctest.Wait()
}

func (c *crowd) wantDoneIn(want time.Duration, user ident.ID, work string) {
	c.Helper()
	began := time.Now()
	reply := c.press(user, work)
	reply.Result.Done()
	if took := time.Since(began); took != want || reply.Result.Refused {
		c.Errorf("%s took %v, want %v: %s", work, took, want, reply.Text)
	}
}

func TestPeopleTakeTurnsHoweverMuchTheyAskFor(t *testing.T) {
	inCrowd(t, func(c *crowd) {
		c.begin(1, "large", 100)
		c.wantDoneIn(time.Second, 9, "large")
		c.begin(2, "large", 100)
		c.wantDoneIn(0, 9, "small")
		c.wantDoneIn(2*time.Second, 9, "large")
	})
}

func TestHugeJobsWaitForTheirMemoryAndHoldUpNoOthers(t *testing.T) {
	inCrowd(t, func(c *crowd) {
		c.begin(1, "huge", 1)
		c.begin(2, "huge", 1)
		c.wantDoneIn(time.Second, 9, "large")
		c.wantDoneIn(2*time.Second, 3, "huge")
	})
}

func TestAFileHoldsItsBytesAndNoJobsPlace(t *testing.T) {
	inCrowd(t, func(c *crowd) {
		for user := range ident.ID(laneRoom[largeFiles].bytes >> 23) {
			undelivered := c.press(1+user, "file")
			time.AfterFunc(time.Minute, func() { undelivered.Result.Done() })
		}
		c.wantDoneIn(time.Second, 9, "large")
		c.wantDoneIn(time.Minute-time.Second, 9, "file")
	})
}

func TestSearchesAreChargedAndOnlyADeadlineMayOwe(t *testing.T) {
	inCrowd(t, func(c *crowd) {
		began := time.Now()
		c.begin(1, "search", 100)
		c.Wait()
		if took := time.Since(began); took != 3*time.Second || !c.press(1, "search").Result.Refused {
			c.Errorf("a budget of three seconds lasts for %v", took)
		}
		c.wantDoneIn(time.Second, 1, "deadline")
	})
}

func TestEveryRequestIsKeptApartFromItsAskersErasure(t *testing.T) {
	inCrowd(t, func(c *crowd) {
		before := time.Now().Add(-time.Second)
		c.begin(1, "large", 1)
		c.begin(1, "forget", 1)
		c.wantDoneIn(0, 2, "small")
		if !c.press(1, "small").Result.Refused {
			c.Error("a request runs while its asker waits to be erased")
		}
		c.Wait()
		if took := time.Since(before); took != 3*time.Second || !c.pressAt(before, 1, "small").Result.Refused {
			c.Errorf("the erasure ended after %v, or an older request runs after it", took)
		}
		c.wantDoneIn(0, 1, "small")
	})
}
