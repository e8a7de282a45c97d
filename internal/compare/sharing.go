package main

import (
	"bytes"
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	_ "modernc.org/sqlite" // to fill a bot's database

	"hanoi/internal/discordtest"
)

// A greedyLoad is what one member or one class does. Once it is prepared, it runs beside a bystander, and then says how it went.
type greedyLoad struct {
	name    string
	prepare func(*contender) (run func() string)
}

var greedyLoads = []greedyLoad{
	{name: "100 students hand in 4 MB, 30 s before the close", prepare: (*contender).largeHandIns},
	{name: "one member takes 16 hints a second in eight bicolour games", prepare: (*contender).manyHints},
	{name: "one member runs two long searches", prepare: (*contender).twoLongSearches},
	{name: "one member has joined 5,000 races, and is forgotten", prepare: (*contender).manyRaces},
}

// compareSharing prints how long someone in another server waits under each greedy load.
func compareSharing() {
	for _, load := range greedyLoads {
		bot := launch(inScratch("hanoi"))
		run := load.prepare(bot)
		watch := bot.watchBoards()
		bot.server.Set(func(s *discordtest.Settings) { s.Delay = networkDelay })
		player := bot.openTables(1, "play disks:5", false)[0]
		ended := make(chan string, 1)
		go func() { ended <- run() }()
		requestWait := bot.standBy(player, func() bool { return len(ended) > 0 })
		fmt.Printf("%s: %s; a tap waits at most %.2f s, a small request %.2f s; peak %.0f MB\n",
			load.name, <-ended, watch.longestWaitSoFar(player), requestWait, bot.peakMegabytes())
		bot.kill()
	}
}

// smallRequests each take a number that makes a search a new one.
var smallRequests = []func(number int) string{
	func(int) string { return "animate disks:4" },
	func(int) string { return "check pegs:4 moves:ab ac ad cd bd" },
	func(number int) string { return "count disks:11 pegs:4 start:" + scattered(11, 4, number) },
}

// scattered writes a position that differs for each number.
func scattered(disks, pegs, number int) string {
	stacks := make([]string, pegs)
	for disk := disks; disk >= 1; disk-- {
		stacks[(number+1)>>(disk-1)%pegs] += fmt.Sprint(" ", disk)
	}
	return strings.Join(stacks, "|")
}

// standBy taps and makes small requests until a load has ended, and returns the most seconds that such a request took.
func (c *contender) standBy(player *table, hasEnded func() bool) (longest float64) {
	var asked []*discordtest.Interaction
	for number := 0; !hasEnded(); number++ {
		time.Sleep(300 * time.Millisecond)
		player.tap()
		bystander := c.newcomer()
		bystander.Guild = "901"
		asked = append(asked, bystander.Run(smallRequests[number%len(smallRequests)](number)))
	}
	for _, x := range asked {
		longest = max(longest, c.lastAnswer(x).Changed.Sub(x.Sent()).Seconds())
	}
	return longest
}

// lastAnswer waits for as long as the answer takes.
func (c *contender) lastAnswer(x *discordtest.Interaction) discordtest.Message {
	for len(x.State().Shown) == 0 || !isAnswered(x) {
		time.Sleep(10 * time.Millisecond)
	}
	shown := x.State().Shown
	return shown[len(shown)-1]
}

// tally waits for the answers, and says how many have a text.
func (c *contender) tally(asked []*discordtest.Interaction, text string) string {
	found := 0
	var last time.Time
	for _, x := range asked {
		answer := c.lastAnswer(x)
		if strings.Contains(answer.Content, text) {
			found++
		}
		if answer.Changed.After(last) {
			last = answer.Changed
		}
	}
	return fmt.Sprintf("%d of %d get %q, within %.0f s", found, len(asked), text, last.Sub(asked[0].Sent()).Seconds())
}

func (c *contender) largeHandIns() func() string {
	teacher := c.newcomer()
	teacher.At = time.Now().Add(30*time.Second - 24*time.Hour)
	post := teacher.Run("homework disks:4 days:1").Reply()
	const moves = "Move disk 1 from A to B\nMove disk 1 from B to A\n"
	output := bytes.Repeat([]byte(moves), 4_000_000/len(moves))
	c.server.Set(func(s *discordtest.Settings) { s.BeforeDownload = func() { time.Sleep(500 * time.Millisecond) } })
	forms := map[discordtest.Person]*discordtest.Interaction{}
	for range 100 {
		student := c.newcomer()
		forms[student] = student.Press(post, "Hand in")
	}
	return func() string {
		var handIns []*discordtest.Interaction
		for student, form := range forms {
			handIns = append(handIns, student.Submit(form, "", output))
		}
		return c.tally(handIns, "Handed in")
	}
}

func (c *contender) manyHints() func() string {
	member := c.newcomer()
	var inChannels []discordtest.Person
	for number := range 8 {
		member.Channel = c.newcomer().Channel
		var stacks [3]string
		for size := 6; size >= 1; size-- {
			stacks[number>>(size-1)%2] += fmt.Sprintf(" %dr", size)
			stacks[2] += fmt.Sprintf(" %db", size)
		}
		member.Run("play disks:6 rule:bicolour goal:" + strings.Join(stacks[:], "|")).Reply()
		inChannels = append(inChannels, member)
	}
	return func() string {
		var hints []*discordtest.Interaction
		for number := range 16 * 20 {
			hints = append(hints, inChannels[number%len(inChannels)].Run("hint"))
			time.Sleep(time.Second / 16)
		}
		return c.tally(hints, "Best next move")
	}
}

func (c *contender) twoLongSearches() func() string {
	member := c.newcomer()
	return func() string {
		const search = "count disks:12 pegs:5 rule:cyclic goal:"
		return c.tally([]*discordtest.Interaction{member.Run(search + "E"), member.Run(search + "D")}, "moves")
	}
}

func (c *contender) manyRaces() func() string {
	member := c.newcomer()
	answer := func(m discordtest.Message, label string) discordtest.Message {
		x := member.Press(m, label)
		c.server.Await(label, func() bool { return slices.ContainsFunc(x.State().Shown, isPrivate) })
		shown := x.State().Shown
		return shown[slices.IndexFunc(shown, isPrivate)]
	}
	for range 5000 {
		post := member.Run("race disks:3").Reply()
		answer(post, "Join")
		closed := answer(answer(post, "Results"), "Close now")
		answer(answer(closed, "Delete"), "Yes, delete it")
	}
	return func() string {
		question := member.Run("forget").Reply()
		return c.tally([]*discordtest.Interaction{member.Press(question, "Yes, erase everything")}, "Done")
	}
}

func isPrivate(m discordtest.Message) bool { return m.Private }

// compareLongGames prints the memory that 10,000 games of the most moves take, when played and under the heavy loads.
func compareLongGames() {
	bot := startBot(inScratch("hanoi"))
	defer bot.kill()
	bot.openGamesUpTo(10_000)
	const roundTheThreePegs = "\x01\x12\x20"
	bot.alterDatabase("UPDATE games SET history = ?", bytes.Repeat([]byte(roundTheThreePegs), 6660))
	bot.flood(10_000, (*contender).press)
	fmt.Printf("10,000 games of 20,000 moves, and 10,000 presses: peak %.0f MB\n", bot.peakMegabytes())
	watch := bot.watchBoards()
	bot.server.Set(func(s *discordtest.Settings) { s.Delay = networkDelay })
	bot.printPeak(watch, "with all heavy loads but the presses", allHeavyLoads)
}

// alterDatabase stops the bot for a statement on its database.
func (c *contender) alterDatabase(statement string, args ...any) {
	c.stop(syscall.SIGTERM)
	db, err := sql.Open("sqlite", filepath.Join(c.process.Dir, "hanoi.db"))
	check(err)
	_, err = db.Exec(statement, args...)
	check(err)
	check(db.Close())
	c.startAgain()
}
