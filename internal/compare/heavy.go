package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"syscall"
	"time"

	"hanoi/internal/discordtest"
)

const crowd = 60

// A heavyLoad is what a crowd asks for at once.
type heavyLoad struct {
	name string
	send func(bot *contender) []*discordtest.Interaction
}

var heavyLoads = []heavyLoad{
	{name: "60 GIFs of 255 moves", send: crowdRuns("animate disks:8")},
	{name: "60 files of 9 MB", send: crowdRuns("solve disks:18")},
	{name: "60 counts of a million disks", send: crowdRuns("count disks:1000000")},
	{name: "60 checks of 10 MB", send: checks(crowd, "1 2\n2 1\n")},
	{name: "6 checks of 10 MB in one line", send: checks(6, "[1,0,1],[1,1,0],")},
	{name: "200 hints, each with a search of its own", send: (*contender).crowdHints},
	{name: "12 of the longest searches", send: (*contender).longSearches},
	{name: "4,000 presses", send: (*contender).crowdPresses},
}

// compareHeavy prints the peak memory under each heavy load and under all together, with 10,000 games open.
func compareHeavy() {
	bot := startBot(inScratch("hanoi"))
	defer bot.kill()
	bot.openGamesUpTo(10_000)
	watch := bot.watchBoards()
	bot.server.Set(func(s *discordtest.Settings) { s.Delay = networkDelay })
	for _, load := range heavyLoads {
		bot.printPeak(watch, load.name, load.send)
	}
	bot.printPeak(watch, "all but the presses together", allHeavyLoads)
}

func allHeavyLoads(bot *contender) (sent []*discordtest.Interaction) {
	for _, load := range slices.Backward(heavyLoads[:len(heavyLoads)-1]) {
		sent = append(sent, load.send(bot)...)
	}
	return sent
}

// printPeak sends a load to a bot that has just started, while one person goes on playing.
func (c *contender) printPeak(watch *boardWatch, name string, send func(*contender) []*discordtest.Interaction) {
	c.stop(syscall.SIGTERM)
	c.startAgain()
	player := c.openTables(1, "play disks:5", false)[0]
	sent := send(c)
	began := time.Now()
	refused := 0
	for _, x := range sent {
		for !isAnswered(x) {
			player.tap()
			time.Sleep(300 * time.Millisecond)
		}
		if shown := x.State().Shown; len(shown) > 0 && strings.Contains(shown[len(shown)-1].Content, "try again") {
			refused++
		}
		x.Discard()
	}
	fmt.Printf("%s: peak %.0f MB, done in %.0f s, %d told to try again; a player waits at most %.2f s\n",
		name, c.peakMegabytes(), time.Since(began).Seconds(), refused, watch.longestWaitSoFar(player))
}

// isAnswered reports whether x has had all that it will get. Of a deferred command that is its answer or a follow-up.
func isAnswered(x *discordtest.Interaction) bool {
	state := x.State()
	if x.IsPress() {
		return state.Callback != discordtest.CallbackNone
	}
	return len(state.Shown) > 0 && !strings.Contains(state.Shown[len(state.Shown)-1].Content, "message of its own")
}

func crowdRuns(command string) func(*contender) []*discordtest.Interaction {
	return func(bot *contender) (sent []*discordtest.Interaction) {
		for range crowd {
			sent = append(sent, bot.newcomer().Run(command))
		}
		return sent
	}
}

// checks has some people check a file that repeats a text.
func checks(people int, text string) func(*contender) []*discordtest.Interaction {
	return func(bot *contender) (sent []*discordtest.Interaction) {
		file := bytes.Repeat([]byte(text), 10_000_000/len(text))
		for range people {
			sent = append(sent, bot.newcomer().Attach("check", file, len(file)))
		}
		return sent
	}
}

// crowdHints starts games of ten disks on four pegs. They have more goals than the solver keeps searches for.
func (c *contender) crowdHints() (sent []*discordtest.Interaction) {
	var players []discordtest.Person
	var started []*discordtest.Interaction
	for number := range 200 {
		player := c.newcomer()
		players = append(players, player)
		started = append(started, player.Run("play pegs:4 start:D goal:"+scattered(10, 4, number)))
	}
	for _, x := range started {
		x.Reply()
	}
	for _, player := range players {
		sent = append(sent, player.Run("hint"))
	}
	return sent
}

// longSearches asks for different puzzles of the size and rule that take most time and memory.
func (c *contender) longSearches() (sent []*discordtest.Interaction) {
	const nearlyATower = "12 11 10 9 8 7 6 5 4 3 2 " // a whole one takes half as long
	for _, smallest := range []string{"| 1", "| | 1", "| | | 1", "| | | | 1"} {
		for _, goal := range "CDE" {
			command := fmt.Sprintf("count disks:12 pegs:5 rule:cyclic start:%s goal:%c", nearlyATower+smallest, goal)
			sent = append(sent, c.newcomer().Run(command))
		}
	}
	return sent
}

func (c *contender) crowdPresses() (sent []*discordtest.Interaction) {
	for number := range 4000 {
		sent = append(sent, c.press(number))
		if number%10 == 0 {
			time.Sleep(5 * time.Millisecond)
		}
	}
	return sent
}

// compareForget prints what forgetting someone does to a player, with a million results stored.
func compareForget() {
	bot := launch(inScratch("hanoi"))
	defer bot.kill()
	leaver := bot.newcomer()
	bot.alterDatabase(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999999)
		INSERT INTO results (player, day, game) SELECT ` + leaver.ID + ` + i % 2500, 20000 + i / 2500, i FROM n;
		INSERT INTO standings SELECT player, day, 0, 9, 15 + game % 37, game FROM results`)

	watch := bot.watchBoards()
	player := bot.openTables(1, "play disks:5", false)[0]
	erase := leaver.Press(leaver.Run("forget").Reply(), "Yes, erase everything")
	for len(erase.State().Shown) == 0 {
		player.tap()
		time.Sleep(10 * time.Millisecond)
	}
	fmt.Printf("forget among a million results: done in %.1f s, peak %.0f MB; with no delay a press waits at most %.2f s\n",
		erase.Reply().Changed.Sub(erase.Sent()).Seconds(), bot.peakMegabytes(), watch.longestWaitSoFar(player))
}

// compareShards prints what an idle shard costs.
func compareShards() {
	const (
		shards = 65
		idle   = 50 * time.Second // more than a heartbeat's interval
	)
	bot := launch(inScratch("hanoi"))
	defer bot.kill()
	alone := bot.megabytes()
	bot.server.Set(func(s *discordtest.Settings) {
		s.Shards = shards
		s.Concurrency = shards
	})
	bot.stop(syscall.SIGTERM)
	bot.startAgain()
	bot.server.Await("every shard", func() bool { return bot.server.History().Open == shards })
	cpuBefore := bot.cpuSeconds()
	time.Sleep(idle)
	cpu := (bot.cpuSeconds() - cpuBefore) / idle.Minutes() / shards
	fmt.Printf("an idle shard: %.0f KB, and %.2f ms of CPU a minute\n",
		(bot.megabytes()-alone)/(shards-1)*kilobytesPerMegabyte, cpu*millisPerSecond)
}
