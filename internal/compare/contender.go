package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"hanoi/internal/discordtest"
)

const channels = 1000

type reporter struct{}

func (reporter) Helper()                           {}
func (reporter) Errorf(format string, args ...any) { log.Panicf(format, args...) }
func (reporter) Fatalf(format string, args ...any) { log.Panicf(format, args...) }

// A contender is a bot's process on a stand-in of its own, with a board in each channel.
type contender struct {
	server  *discordtest.Server
	process *exec.Cmd
	people  [channels]discordtest.Person
	boards  [channels]discordtest.Message
	presses [channels]int
}

// contenders starts hanoi, and then the bare bot with hanoi's replies.
func contenders() (both [2]*contender, stop func()) {
	both[0] = start(built("hanoi"))
	replies, err := json.Marshal([]discordtest.Message{both[0].solve(0).Reply(), both[0].press(0).Reply()})
	check(err)
	self, err := os.Executable()
	check(err)
	both[1] = start(self, bareReplies+"="+string(replies))
	for i := range both[1].boards {
		both[1].boards[i].Rows = both[0].boards[i].Rows
		both[1].press(i).Reply()
	}
	return both, func() {
		both[0].kill()
		both[1].kill()
	}
}

func start(program string, env ...string) *contender {
	c := &contender{server: discordtest.New(reporter{}), process: exec.Command(program)}
	dir, err := os.MkdirTemp(scratch, "bot")
	check(err)
	logFile, err := os.Create(filepath.Join(dir, "log"))
	check(err)
	defer logFile.Close()
	c.process.Dir, c.process.Stderr = dir, logFile
	c.process.Env = append(env, "DISCORD_TOKEN="+discordtest.Token, "DISCORD_API_URL="+c.server.URL)
	check(c.process.Start())
	c.server.AwaitSession(1)
	for i := range channels {
		c.people[i] = c.server.Person(i)
		c.people[i].Channel = strconv.Itoa(1000 + i)
		c.boards[i] = c.people[i].Run("play disks:5").Reply()
	}
	return c
}

func (c *contender) kill() {
	check(c.process.Process.Kill())
	_ = c.process.Wait() // it was killed
}

func (c *contender) solve(i int) *discordtest.Interaction {
	return c.people[i%channels].Run("solve disks:5")
}

// press takes the smallest disk round, which is always legal and never wins.
func (c *contender) press(i int) *discordtest.Interaction {
	i %= channels
	c.presses[i]++
	return c.people[i].Press(c.boards[i], []string{"C→A", "A→B", "B→C"}[c.presses[i]%3])
}

// cpuSeconds adds up the time that the process's threads have run.
func (c *contender) cpuSeconds() (seconds float64) {
	paths, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", c.process.Process.Pid))
	for _, path := range paths {
		seconds += procField(path, "") / 1e9
	}
	return seconds
}

func (c *contender) megabytes() float64 {
	return procField(fmt.Sprintf("/proc/%d/status", c.process.Process.Pid), "VmRSS:") / 1000
}

func procField(path, label string) float64 {
	text, err := os.ReadFile(path)
	check(err)
	_, rest, _ := strings.Cut(string(text), label)
	n, err := strconv.ParseFloat(strings.Fields(rest)[0], 64)
	check(err)
	return n
}
