//go:build linux

package e2e

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"syscall"
	"testing"
	"time"

	"hanoi/internal/discordtest"
)

func TestStopsLoseNoAcknowledgedPress(t *testing.T) {
	const (
		gameCount      = 20
		firstChannelID = 600
		stops          = 10
		pressesPerStop = 60
	)
	h := newHost(t)
	random := rand.New(rand.NewPCG(1, 2))
	bot := h.startBot()
	var games []*circlingGame
	for i := range gameCount {
		player := h.discord.Person(i)
		player.Channel = strconv.Itoa(firstChannelID + i)
		board := player.Run("play disks:4").Reply()
		games = append(games, &circlingGame{player: player, board: board})
	}
	h.discord.Set(func(s *discordtest.Settings) { s.Delay = 30 * time.Millisecond })

	for stop := range stops {
		var sent []*discordtest.Interaction
		for range pressesPerStop {
			game := games[random.IntN(len(games))]
			sent = append(sent, game.pressNext())
		}
		// The stop follows the answer to an early press, so that later ones are likely to be under way.
		early := sent[random.IntN(len(sent)/2)]
		h.discord.Await("an answer", func() bool { return isAcknowledged(early) })
		signals := []syscall.Signal{syscall.SIGKILL, syscall.SIGKILL, syscall.SIGTERM}
		_ = bot.stop(signals[stop%len(signals)]) // a kill is an error

		bot = h.startBot()
		checkNoAcknowledgedPressIsLost(t, games)
	}
	bot.kill()
}

func isAcknowledged(x *discordtest.Interaction) bool {
	return x.State().Callback != discordtest.CallbackNone
}

// A circlingGame takes the smallest disk round and round, so the number of moves gives the position.
type circlingGame struct {
	player       discordtest.Person
	board        discordtest.Message
	checkedMoves int                        // how many moves the game had at the last check
	presses      []*discordtest.Interaction // those sent since, answered or not
}

// pressNext makes one more move, without waiting for an answer.
func (g *circlingGame) pressNext() *discordtest.Interaction {
	round := []string{"A→B", "B→C", "C→A"}
	press := g.player.Press(g.board, round[g.sentMoves()%len(round)])
	g.presses = append(g.presses, press)
	return press
}

func (g *circlingGame) sentMoves() int { return g.checkedMoves + len(g.presses) }

// acknowledgedMoves returns the count of moves after the last press that got a first answer, with a board or without.
func (g *circlingGame) acknowledgedMoves() int {
	moves := g.checkedMoves
	for i, press := range g.presses {
		if isAcknowledged(press) {
			moves = g.checkedMoves + i + 1
		}
	}
	return moves
}

// checkNoAcknowledgedPressIsLost asks for each game's board. A press that was saved and not answered may be on it too.
func checkNoAcknowledgedPressIsLost(t *testing.T, games []*circlingGame) {
	var asked []*discordtest.Interaction
	for _, g := range games {
		asked = append(asked, g.player.Run("board"))
	}
	for i, g := range games {
		g.board = asked[i].Reply()
		moves := movesShown(g.board)
		if moves < g.acknowledgedMoves() || moves > g.sentMoves() {
			t.Fatalf("%d moves were sent and %d acknowledged:\n%s", g.sentMoves(), g.acknowledgedMoves(), g.board.Content)
		}
		g.checkedMoves = moves
		g.presses = nil
	}
}

var moveCountOnBoard = regexp.MustCompile(`Moves: (\d+)`)

// movesShown returns the count of moves on a board, or -1 for any other message.
func movesShown(m discordtest.Message) int {
	match := moveCountOnBoard.FindStringSubmatch(m.Content)
	if match == nil {
		return -1
	}
	moves, _ := strconv.Atoi(match[1]) // the pattern admits only digits
	return moves
}

func TestWhatExpiredDuringAPauseChangesNothing(t *testing.T) {
	h := newHost(t)
	h.discord.Set(func(s *discordtest.Settings) { s.LateIsNoFault = true })
	bot := h.startBot()
	defer bot.kill()
	ann := h.discord.Person(1)
	ann.Run("play disks:3").Reply()
	ann.Run("move moves:ac ab").Reply()

	_ = bot.cmd.Process.Signal(syscall.SIGSTOP)
	var stopped syscall.WaitStatus
	if _, err := syscall.Wait4(bot.cmd.Process.Pid, &stopped, syscall.WUNTRACED, nil); err != nil {
		t.Fatal(err)
	}
	ann.Run("undo")
	time.Sleep(3100 * time.Millisecond) // until Discord gives up
	retry := ann.Run("undo")
	_ = bot.cmd.Process.Signal(syscall.SIGCONT)
	if board := retry.Reply(); movesShown(board) != 1 {
		t.Errorf("after one undo that counts:\n%s", board.Content)
	}
}

func TestAWinUnderAnotherProgramsShortLockOutlastsAKill(t *testing.T) {
	h := newHost(t)
	bot := h.startBot()
	ann := h.discord.Person(1)
	board := ann.Run("play disks:1").Reply()
	other := h.openDatabase("hanoi.db")
	defer other.Close()
	lock, err := other.Begin()
	must(t, err)
	time.AfterFunc(300*time.Millisecond, func() { _ = lock.Rollback() }) // else the win is not saved
	ann.Press(board, "A→C").Reply()
	bot.kill()

	var wins int
	must(t, other.QueryRow("SELECT count(*) FROM results").Scan(&wins))
	if wins != 1 {
		t.Errorf("%d wins are saved", wins)
	}
}
