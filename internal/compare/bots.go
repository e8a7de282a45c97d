package main

import (
	"fmt"
	"log"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"hanoi/internal/discordtest"
)

// A sender makes the interaction of a given number.
type sender func(*contender, int) *discordtest.Interaction

// paced sends 1,000 interactions a second, and returns the bot's microseconds of CPU for each and the milliseconds that each waited.
func (c *contender) paced(send sender) (cpu float64, waits []float64) {
	const n = 3000
	before, began := c.cpuSeconds(), time.Now()
	sent := make([]*discordtest.Interaction, n)
	for i := range sent {
		time.Sleep(time.Until(began.Add(time.Duration(i) * time.Millisecond)))
		sent[i] = send(c, i)
	}
	for _, x := range sent {
		if m := x.Reply(); m.Private {
			log.Panicf("refused: %s", m.Content)
		}
		waits = append(waits, x.State().Acknowledged.Seconds()*1000)
		x.Discard()
	}
	return (c.cpuSeconds() - before) / n * 1e6, waits
}

// alternate gives two bots paced work in turn. It returns each one's median CPU and its 99th percentile of waits.
func alternate(both [2]*contender, send sender) (cpu, p99 [2]float64) {
	var cpus, waits [2][]float64
	for round := range 2 * 7 {
		i := round % 2
		c, w := both[i].paced(send)
		cpus[i], waits[i] = append(cpus[i], c), append(waits[i], w...)
	}
	for i := range both {
		slices.Sort(waits[i])
		cpu[i], p99[i] = median(cpus[i]), waits[i][len(waits[i])*99/100]
	}
	return cpu, p99
}

func replies() {
	both, stop := contenders()
	defer stop()
	for _, work := range []struct {
		name string
		send sender
	}{{"solve 5", (*contender).solve}, {"presses", (*contender).press}} {
		cpu, p99 := alternate(both, work.send)
		fmt.Printf("%s at 1,000 a second: hanoi %.0f µs of CPU a reply, bare %.0f µs: %.2f times; hanoi's p99 %.1f ms\n",
			work.name, cpu[0], cpu[1], cpu[0]/cpu[1], p99[0])
	}
}

// flood sends n interactions of each kind, as fast as they are answered.
func (c *contender) flood(n int, kinds ...sender) {
	const workers = 20 // it divides channels, so no two share a channel
	var group sync.WaitGroup
	for w := range workers {
		group.Go(func() {
			for i := w; i < n; i += workers {
				for _, send := range kinds {
					x := send(c, i)
					x.Reply()
					x.Discard()
				}
			}
		})
	}
	group.Wait()
}

func memory() {
	both, stop := contenders()
	defer stop()
	for i, c := range both {
		c.flood(10_000, (*contender).solve, (*contender).press)
		early, began := c.megabytes(), time.Now()
		c.flood(90_000, (*contender).solve, (*contender).press)
		fmt.Printf("%s: %.0f MB after 20,000 interactions, %.0f MB after 200,000: %.2f times (%.0f a second)\n",
			[]string{"hanoi", "bare"}[i], early, c.megabytes(), c.megabytes()/early, 180_000/time.Since(began).Seconds())
	}
}

func games() {
	var both [2]*contender
	for i, n := range []int{10_000, 100_000} {
		both[i] = start(built("hanoi"))
		defer both[i].kill()
		both[i].flood(n-channels, func(c *contender, i int) *discordtest.Interaction {
			p := c.people[0]
			p.Channel = strconv.Itoa(1_000_000 + i)
			x := p.Run("play disks:5")
			x.Reply()
			x.Discard()
			return p.Run("move moves:" + strings.Repeat("ab bc ca ", 10))
		})
	}
	cpu, _ := alternate(both, (*contender).press)
	fmt.Printf("presses: %.0f µs of CPU among 10,000 games, %.0f µs among 100,000: %.2f times\n", cpu[0], cpu[1], cpu[1]/cpu[0])

	c := both[1]
	c.kill()
	old, began := c.process, time.Now()
	c.process = &exec.Cmd{Path: old.Path, Dir: old.Dir, Env: old.Env}
	check(c.process.Start())
	c.server.AwaitSession(2)
	c.press(0).Reply()
	fmt.Printf("100,000 games: a press is answered %.2f s after a restart, in %.0f MB\n", time.Since(began).Seconds(), c.megabytes())
	run("go", "test", "./internal/store", "-run=^$", "-bench=LiveGames", "-benchtime=50000x")
}
