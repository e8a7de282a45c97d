package main

import (
	"fmt"
	"regexp"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"hanoi/internal/discordtest"
)

// networkDelay is added to each call to Discord.
const networkDelay = 250 * time.Millisecond

// classicDaily opens the same private game whatever the date. Today's daily may have a rule that [smallestDiskRound] breaks.
const classicDaily = "daily date:2026-12-25"

// compareLag prints how long players wait for their boards on a network with delay, and what a stop loses.
func compareLag() {
	bot := launch(inScratch("hanoi"))
	defer bot.kill()
	watch := bot.watchBoards()
	bot.server.Set(func(s *discordtest.Settings) { s.Delay = networkDelay })

	alone := bot.openTables(1, "play disks:5", false)
	fmt.Printf("one player, 8 taps a second: %.2f s\n", watch.longestWait(alone, 80, 125*time.Millisecond))
	for _, oneChannel := range []bool{true, false} {
		dailies := bot.openTables(30, classicDaily, oneChannel)
		wait := watch.longestWait(dailies, 300, time.Second/30)
		fmt.Printf("30 dailies at a tap a second, in one channel %v: %.2f s\n", oneChannel, wait)
	}
	shared := bot.openTables(1, "play disks:5", false)
	shared[0].crowd = 30
	fmt.Printf("30 people on one board, a tap each every 2 s: %.2f s\n", watch.longestWait(shared, 150, 2*time.Second/30))

	printHungCall(bot, watch)
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		printLosses(bot, signal)
	}
}

// A table is a board, with the people who tap it.
type table struct {
	player discordtest.Person
	crowd  int // people who take turns, if it is not the player alone
	board  discordtest.Message
	peg    int // of the smallest disk
	taps   []*discordtest.Interaction
}

var smallestDiskOnBoard = regexp.MustCompile(`([A-C]):[ \d]* 1\b`)

// openTables has new people each start a game with a command.
func (c *contender) openTables(count int, command string, oneChannel bool) []*table {
	var tables []*table
	var asked []*discordtest.Interaction
	channel := c.newcomer().Channel
	for range count {
		player := c.newcomer()
		if oneChannel {
			player.Channel = channel
		}
		tables = append(tables, &table{player: player})
		asked = append(asked, player.Run(command))
	}
	for i, t := range tables {
		t.sitAt(asked[i].Reply())
	}
	return tables
}

func (t *table) sitAt(board discordtest.Message) {
	t.board = board
	t.peg = int(smallestDiskOnBoard.FindStringSubmatch(board.Content)[1][0] - 'A')
}

// tap moves the smallest disk on.
func (t *table) tap() {
	player := t.player
	if t.crowd > 0 {
		player.ID = strconv.Itoa(1 + len(t.taps)%t.crowd)
	}
	t.taps = append(t.taps, player.Press(t.board, smallestDiskRound[t.peg]))
	t.peg = (t.peg + 1) % len(smallestDiskRound)
}

// tapInTurn goes round the tables, with a pause between one tap and the next.
func tapInTurn(tables []*table, taps int, pause time.Duration) {
	began := time.Now()
	for i := range taps {
		time.Sleep(time.Until(began.Add(time.Duration(i) * pause)))
		tables[i%len(tables)].tap()
	}
}

var movesOnBoard = regexp.MustCompile(`Moves: (\d+)`)

func movesShown(m discordtest.Message) int {
	match := movesOnBoard.FindStringSubmatch(m.Content)
	if match == nil {
		return 0
	}
	return int(firstNumber(match[1]))
}

// A boardWatch notes when each board first showed each move.
type boardWatch struct {
	server  *discordtest.Server
	mu      sync.Mutex
	shownAt map[string][]time.Time // by message, and then by move
}

func (c *contender) watchBoards() *boardWatch {
	w := &boardWatch{server: c.server, shownAt: map[string][]time.Time{}}
	c.server.Set(func(s *discordtest.Settings) { s.Watch = w.see })
	return w
}

func (w *boardWatch) see(m discordtest.Message) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.shownAt[m.ID]) < movesShown(m) {
		w.shownAt[m.ID] = append(w.shownAt[m.ID], m.Changed)
	}
}

// longestWait taps, and returns the most seconds from a tap to a board that showed it.
func (w *boardWatch) longestWait(tables []*table, taps int, pause time.Duration) float64 {
	tapInTurn(tables, taps, pause)
	return w.longestWaitSoFar(tables...)
}

func (w *boardWatch) longestWaitSoFar(tables ...*table) float64 {
	var longest time.Duration
	for _, t := range tables {
		w.server.Await("the last board", func() bool { return movesShown(w.server.Now(t.board)) == len(t.taps) })
		w.mu.Lock()
		for i, tap := range t.taps {
			longest = max(longest, w.shownAt[t.board.ID][i].Sub(tap.Sent()))
		}
		w.mu.Unlock()
	}
	return longest.Seconds()
}

// printHungCall lets the next call hang for good, while two dailies are played in one channel.
func printHungCall(bot *contender, watch *boardWatch) {
	tables := bot.openTables(2, classicDaily, true)
	var hung atomic.Bool
	release := make(chan struct{})
	defer close(release)
	bot.server.Set(func(s *discordtest.Settings) {
		s.Fault = func(discordtest.Call) *discordtest.Fault {
			if hung.CompareAndSwap(false, true) {
				<-release
			}
			return nil
		}
	})
	tapInTurn(tables, 20, 300*time.Millisecond)
	fmt.Printf("one call hangs: that board %.2f s, another in the channel %.2f s\n",
		watch.longestWaitSoFar(tables[0]), watch.longestWaitSoFar(tables[1]))
}

// printLosses stops the bot in a crowd of dailies, and counts the acknowledged taps that it no longer knows of.
func printLosses(bot *contender, signal syscall.Signal) {
	tables := bot.openTables(30, classicDaily, true)
	tapInTurn(tables, 120, 10*time.Millisecond)
	bot.stop(signal)
	bot.startAgain()
	var asked []*discordtest.Interaction
	for _, t := range tables {
		asked = append(asked, t.player.Run(classicDaily))
	}
	acknowledged, lost := 0, 0
	for i, t := range tables {
		kept := movesShown(asked[i].Reply())
		for move, tap := range t.taps {
			if tap.State().Callback == discordtest.CallbackNone {
				continue
			}
			acknowledged++
			if move >= kept {
				lost++
			}
		}
	}
	fmt.Printf("%v in that crowd: %d of %d acknowledged taps lost\n", signal, lost, acknowledged)
}
