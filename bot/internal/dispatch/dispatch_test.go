package dispatch

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/internal/ident"
)

func TestAQueueKeepsItsOrderAndHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := New()
		began := time.Now()
		queues := []Queue{{Channel: 1}, {Channel: 1}, {Channel: 2}, {Channel: 1, Person: 7}, {}, {}, {Channel: 1}}
		waits := make([]time.Duration, len(queues))
		for i, queue := range queues {
			ticket, _ := d.Admit(ident.ID(i), 7, queue)
			go func() {
				defer ticket.Leave()
				defer ticket.Turn.End()
				<-ticket.Turn.Begun
				waits[i] = time.Since(began) / time.Second
				time.Sleep(time.Second)
			}()
		}
		if left := d.Workload.Drain(1500 * time.Millisecond); left != 2 {
			t.Errorf("a drain that is cut short leaves %d", left)
		}
		left := d.Workload.Drain(time.Minute)
		if left+len(d.Turns.last) != 0 || !slices.Equal(waits, []time.Duration{0, 1, 0, 0, 0, 0, 2}) {
			t.Errorf("%d are left, and they waited %d seconds", left, waits)
		}
	})
}

func TestOnePersonCannotTakeAllTheRoom(t *testing.T) {
	d := New()
	decisions := map[Decision]int{}
	for interaction := range ident.ID(maxInFlight) {
		_, decision := d.Admit(interaction, 7, Queue{Channel: interaction})
		decisions[decision]++
	}
	_, anothers := d.Admit(maxInFlight, 8, Queue{})
	_, repeated := d.Admit(maxInFlight, 8, Queue{})
	if decisions[Handle] != maxOfPerson || decisions[Refuse] != maxRefusals || anothers != Handle || repeated != Ignore {
		t.Errorf("%v, and then %v and %v", decisions, anothers, repeated)
	}
}
