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

// ask sends a metered command.
func ask(ctx context.Context, router *Router, user ident.ID, command string) Reply {
	r := Request{At: time.Now(), User: user, Lang: lang.For("en"), Frontend: Frontend{Metered: true}, Command: command}
	return router.Handle(ctx, r)
}

func spending(name string, memory int) Command {
	spend := func(ctx context.Context, r *Request) (Reply, error) {
		return Reply{}, r.GiveUpTurn().Spend(ctx, Cost{Units: 1, Memory: memory})
	}
	return Command{Name: name, Handle: spend}
}

func TestHeavyWorkWaitsForItsMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const fitAtOnce = 4
		commands := []Command{spending("large", largePool/fitAtOnce), spending("small", 1000)}
		router := NewRouter([]Feature{{Commands: commands}}, nil)
		var last Reply
		for user := range ident.ID(fitAtOnce) {
			last = ask(t.Context(), router, user+1, "large")
		}
		if reply := ask(t.Context(), router, 99, "large"); reply.Text != ErrBusy.Reply(lang.For("en")).Text {
			t.Errorf("with all memory taken: %q", reply.Text)
		}
		if reply := ask(t.Context(), router, 99, "small"); reply.Result.Refused {
			t.Errorf("small work waits behind large: %s", reply.Text)
		}
		time.AfterFunc(memoryWait/2, func() { last.Result.Done(Delivered) })
		if reply := ask(t.Context(), router, 99, "large"); reply.Result.Refused {
			t.Error("a delivered reply keeps its memory")
		}
	})
}

func TestSearchesTakeTurnsAndAreNeverRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const askers = 200
		search := func(ctx context.Context, r *Request) (Reply, error) {
			return Reply{}, r.GiveUpTurn().Search(ctx, func() { time.Sleep(time.Minute) })
		}
		router := NewRouter([]Feature{{Commands: []Command{{Name: "hint", Handle: search}}}}, nil)
		began := time.Now()
		var all sync.WaitGroup
		for range askers {
			all.Go(func() {
				if reply := ask(t.Context(), router, 1, "hint"); reply.Result.Refused || reply.Result.Err != nil {
					t.Errorf("%s (%v)", reply.Text, reply.Result.Err)
				}
			})
		}
		all.Wait()
		if took := time.Since(began); took != askers/searchesAtOnce*time.Minute {
			t.Errorf("on the test's own clock they took %v", took)
		}
	})
}
