package main

import (
	"encoding/json"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"hanoi/internal/discordtest"
)

const (
	channelCount   = 1000
	firstChannelID = 1000
)

// smallestDiskRound are the buttons that take the smallest disk round the pegs, which is always legal and never wins.
var smallestDiskRound = []string{"A→B", "B→C", "C→A"}

// A panicReporter ends the run when a bot breaks one of Discord's rules or does not answer.
type panicReporter struct{}

func (panicReporter) Helper()                           {}
func (panicReporter) Errorf(format string, args ...any) { log.Panicf(format, args...) }
func (panicReporter) Fatalf(format string, args ...any) { log.Panicf(format, args...) }

// A contender is a bot's process on a stand-in of its own, with a board in each channel.
type contender struct {
	server    *discordtest.Server
	process   *exec.Cmd
	channels  [channelCount]channel
	newcomers int
}

// A channel has one player with one game.
type channel struct {
	player  discordtest.Person
	board   discordtest.Message
	presses int
}

// rivals are hanoi and the bare bot that it is measured against.
type rivals struct {
	hanoi *contender
	bare  *contender
}

// startRivals starts hanoi, and then the bare bot with hanoi's replies. Their boards are text, since the bare bot draws nothing.
func startRivals() rivals {
	hanoi := startPlaying([]string{"play disks:5 view:text"}, inScratch("hanoi"))
	solution := hanoi.solve(0).Reply()
	board := hanoi.press(0).Reply()
	replies, err := json.Marshal(bareReplies{Solution: solution, Board: board})
	check(err)

	self, err := os.Executable()
	check(err)
	bare := startBot(self, bareRepliesVariable+"="+string(replies))
	// The bare bot answers even "play" with the solution. A press of hanoi's buttons turns that message into a board.
	for i := range channelCount {
		bare.channels[i].board.Rows = hanoi.channels[i].board.Rows
		bare.press(i).Reply()
	}
	return rivals{hanoi: hanoi, bare: bare}
}

func (r rivals) kill() {
	r.hanoi.kill()
	r.bare.kill()
}

// launch runs a program in a new folder against a new stand-in.
func launch(program string, env ...string) *contender {
	dir, err := os.MkdirTemp(scratch, "bot")
	check(err)
	logFile, err := os.Create(filepath.Join(dir, "log"))
	check(err)
	defer logFile.Close()

	server := discordtest.New(panicReporter{})
	process := exec.Command(program)
	process.Dir = dir
	process.Stderr = logFile
	process.Env = append(env, "DISCORD_TOKEN="+discordtest.Token, "DISCORD_API_URL="+server.URL)
	check(process.Start())
	server.AwaitSession(1)
	return &contender{server: server, process: process}
}

// startBot launches a program, and starts a game with a picture in every channel.
func startBot(program string, env ...string) *contender {
	return startPlaying([]string{"play disks:5"}, program, env...)
}

// startPlaying gives the channels each of some commands in turn.
func startPlaying(commands []string, program string, env ...string) *contender {
	c := launch(program, env...)
	for i := range channelCount {
		player := c.server.Person(i)
		player.Channel = strconv.Itoa(firstChannelID + i)
		board := player.Run(commands[i%len(commands)]).Reply()
		c.channels[i] = channel{player: player, board: board}
	}
	return c
}

// newcomer returns someone who has not used the bot yet, in a channel that is new too.
func (c *contender) newcomer() discordtest.Person {
	const firstNewcomer = 10_000_000
	c.newcomers++
	person := c.server.Person(firstNewcomer + c.newcomers)
	person.Channel = strconv.Itoa(firstNewcomer + c.newcomers)
	return person
}

func (c *contender) stop(signal os.Signal) {
	check(c.process.Process.Signal(signal))
	_ = c.process.Wait() // a kill is an error
}

func (c *contender) kill() { c.stop(os.Kill) }

// startAgain runs a stopped bot once more in the same folder, and waits for its session.
func (c *contender) startAgain() {
	stopped := c.process
	history := c.server.History()
	c.process = &exec.Cmd{Path: stopped.Path, Dir: stopped.Dir, Env: stopped.Env}
	check(c.process.Start())
	c.server.AwaitSession(len(history.Identifies) + history.Resumes + 1)
}

// channelFor spreads numbered interactions over the channels.
func (c *contender) channelFor(number int) *channel {
	return &c.channels[number%channelCount]
}

// solve is a sender that asks for the solution for five disks.
func (c *contender) solve(number int) *discordtest.Interaction {
	return c.channelFor(number).player.Run("solve disks:5")
}

// press is a sender that moves the smallest disk on to the next peg.
func (c *contender) press(number int) *discordtest.Interaction {
	ch := c.channelFor(number)
	label := smallestDiskRound[ch.presses%len(smallestDiskRound)]
	ch.presses++
	return ch.player.Press(ch.board, label)
}
