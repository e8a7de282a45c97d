//go:build linux

package e2e

import (
	"bytes"
	"encoding/pem"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"hanoi/internal/discordtest"
)

// A host runs the program against a stand-in, always in the same folder.
type host struct {
	*testing.T
	*discordtest.Server
	dir    string
	env    []string
	starts int
}

func newHost(t *testing.T) *host {
	h := &host{T: t, Server: discordtest.New(t), dir: t.TempDir()}
	h.env = []string{"DISCORD_TOKEN=Bot " + discordtest.Token, "DISCORD_API_URL=" + h.URL, "LOG_LEVEL=debug"}
	t.Cleanup(h.Close)
	return h
}

func (h *host) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(h.Context(), program, args...)
	cmd.Dir, cmd.Env = h.dir, h.env
	return cmd
}

func (h *host) start() (*exec.Cmd, *bytes.Buffer) {
	cmd, log := h.command(), new(bytes.Buffer)
	cmd.Stderr = log
	if err := cmd.Start(); err != nil {
		h.Fatal(err)
	}
	h.starts++
	h.AwaitSession(h.starts)
	return cmd, log
}

func TestOperatingIt(t *testing.T) {
	h := newHost(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	h.env = append(h.env, "HANOI_HEALTH_ADDR="+listener.Addr().String())
	_ = listener.Close()
	bot, log := h.start()
	h.Await("health", func() bool { return h.command("health").Run() == nil })
	if out, err := h.command().CombinedOutput(); err == nil || !bytes.Contains(out, []byte("in use by another hanoi")) {
		t.Errorf("a second bot: %v\n%s", err, out)
	}

	h.Set(func(s *discordtest.Settings) { s.Delay = 500 * time.Millisecond })
	calls, x := h.History().Calls, h.Person(1).Run("solve disks:5")
	h.Await("the reply to be in flight", func() bool { return h.History().Calls > calls })
	_ = bot.Process.Signal(syscall.SIGTERM)
	if err := bot.Wait(); err != nil || len(x.State().Shown) != 1 {
		t.Errorf("after SIGTERM: %v, %+v", err, x.State())
	}
	if !strings.Contains(log.String(), "command=solve outcome=ok") || strings.Contains(log.String(), "s3cr3t") || h.command("health").Run() == nil {
		t.Errorf("log:\n%s", log)
	}

	h.Set(func(s *discordtest.Settings) { s.Delay = 0 })
	bot, log = h.start()
	h.Conn().CloseWith(4004)
	if err := bot.Wait(); err == nil || !strings.Contains(log.String(), "DISCORD_TOKEN") {
		t.Errorf("a revoked token: %v\n%s", err, log)
	}
}

func TestTheGatewayOverTLS(t *testing.T) {
	h := newHost(t)
	plain, err := url.Parse(strings.TrimSuffix(h.URL, "/api"))
	if err != nil {
		t.Fatal(err)
	}
	front := httptest.NewTLSServer(httputil.NewSingleHostReverseProxy(plain))
	defer front.Close()
	roots := filepath.Join(h.dir, "roots.pem")
	if err := os.WriteFile(roots, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	h.env = append(h.env, "SSL_CERT_FILE="+roots, "DISCORD_API_URL="+front.URL+"/api")
	h.Set(func(s *discordtest.Settings) {
		s.Fault = func(c discordtest.Call) *discordtest.Fault {
			if c.Route != "GET /gateway" {
				return nil
			}
			return &discordtest.Fault{Status: 200, Body: `{"url":"wss://` + front.Listener.Addr().String() + `/gateway"}`}
		}
	})
	bot, _ := h.start()
	// Longer than a frame's 16-bit length can say.
	if m := h.Person(1).Run("check moves:ac" + strings.Repeat(" ", 70_000)).Reply(); !strings.HasPrefix(m.Content, "Optimal: 1") {
		t.Error(m.Content)
	}
	_ = bot.Process.Kill()
	_ = bot.Wait()
}

func TestHeavyRepliesHaveABudgetAndHoldUpNoGame(t *testing.T) {
	h := newHost(t)
	bot, _ := h.start()
	ann, bob := h.Person(1), h.Person(2)
	board := ann.Run("play disks:3").Reply()
	uploads := make(chan struct{})
	h.Set(func(s *discordtest.Settings) {
		s.Fault = func(c discordtest.Call) *discordtest.Fault {
			if c.Files != nil {
				<-uploads
			}
			return nil
		}
	})
	var heavy []*discordtest.Interaction
	for range 7 {
		heavy = append(heavy, ann.Run("solve disks:19 style:plain"))
	}
	for label := range strings.FieldsSeq("A→C A→B C→B A→C B→A B→C A→C") {
		board = ann.Press(board, label).Reply()
	}
	if small := ann.Run("solve disks:5").Reply(); !strings.Contains(board.Content, "Solved") || small.Private {
		t.Errorf("while the uploads hang:\n%s\n%s", board.Content, small.Content)
	}
	close(uploads)
	var refusals []string
	for _, x := range heavy {
		if m := x.Reply(); m.Files == nil && m.Private {
			refusals = append(refusals, m.Content)
		}
	}
	if len(refusals) != 1 || !regexp.MustCompile(`try again in \d+ second`).MatchString(refusals[0]) {
		t.Errorf("refusals: %q", refusals)
	}
	ann.Ahead = time.Minute
	if bob.Run("solve disks:14").Reply().Files == nil || ann.Run("solve disks:14").Reply().Files == nil {
		t.Error("the budget reaches another person, or does not come back")
	}
	_ = bot.Process.Kill()
	_ = bot.Wait()
}

var movesMade = regexp.MustCompile(`Moves: (\d+)`)

// Each channel takes the smallest disk round and round, so the number of moves gives the position.
func TestKillsLoseNoAnsweredMove(t *testing.T) {
	h := newHost(t)
	type channel struct {
		discordtest.Person
		board   discordtest.Message
		presses []*discordtest.Interaction
		moves   int
	}
	press := func(c *channel, move int) *discordtest.Interaction {
		return c.Press(c.board, []string{"A→B", "B→C", "C→A"}[move%3])
	}
	count := func(m discordtest.Message) int {
		n, _ := strconv.Atoi(movesMade.FindStringSubmatch(m.Content + " Moves: 99999")[1])
		return n
	}
	r, channels := rand.New(rand.NewPCG(1, 2)), make([]*channel, 20)
	bot, _ := h.start()
	for i := range channels {
		c := &channel{Person: h.Person(i)}
		c.Channel = fmt.Sprint(600 + i)
		c.board, channels[i] = c.Run("play disks:4").Reply(), c
	}
	for range 10 {
		var sent []*discordtest.Interaction
		for range 60 {
			c := channels[r.IntN(len(channels))]
			x := press(c, c.moves+len(c.presses))
			c.presses, sent = append(c.presses, x), append(sent, x)
		}
		sent[r.IntN(len(sent)/2)].Reply()
		_ = bot.Process.Kill()
		_ = bot.Wait()
		bot, _ = h.start()
		for _, c := range channels {
			answered := c.moves
			for _, x := range c.presses {
				for _, m := range x.State().Shown {
					answered = max(answered, count(m))
				}
			}
			// The move after the last answered one is either new or, if it was saved unanswered, a double tap.
			m := press(c, answered).Reply()
			if count(m) != answered+1 || answered > c.moves+len(c.presses) {
				t.Fatalf("channel %s: %d moves were answered, and one more gives\n%s", c.Channel, answered, m.Content)
			}
			c.moves, c.presses = answered+1, nil
		}
	}
	_ = bot.Process.Kill()
	_ = bot.Wait()
}

func TestALongListingStreamsInLittleMemory(t *testing.T) {
	h := newHost(t)
	for _, style := range []string{"steps", "plain"} {
		cmd := h.command("solve", "64", "--style", style)
		var stderr bytes.Buffer
		cmd.Stderr = &stderr
		out, err := cmd.StdoutPipe()
		if err != nil || cmd.Start() != nil {
			t.Fatal(err)
		}
		if _, err := io.CopyN(io.Discard, out, 200<<20); err != nil {
			t.Fatal(err)
		}
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
		_ = out.Close() // as head does
		_ = cmd.Wait()
		if kB, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1])); kB > 30_000 || stderr.Len() > 0 {
			t.Errorf("%s: %d kB; %s", style, kB, &stderr)
		}
	}
}
