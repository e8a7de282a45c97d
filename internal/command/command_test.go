package command

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/bot"
	"hanoi/internal/chat"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/solver"
)

var (
	noon    = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	discord = bot.Frontend()
)

// request returns a command from Discord. Its options are names and values in turn.
func request(command string, options ...string) chat.Request {
	r := chat.Request{At: noon, User: 1, Channel: 1, Lang: lang.For("en"), Frontend: discord, Command: command}
	r.Options = map[string]string{}
	for pair := range slices.Chunk(options, 2) {
		r.Options[pair[0]] = pair[1]
	}
	return r
}

// scattered returns the options of a puzzle of 64 disks between random positions.
func scattered(random *rand.Rand, pegs int, rule solver.Rule) []string {
	position := func() string {
		pos := make(solver.Position, notation.MaxDisks)
		for disk := range pos {
			pos[disk] = solver.Peg(random.IntN(pegs))
		}
		return notation.PegList(pos.Board(pegs), "")
	}
	return []string{"disks", "64", "pegs", strconv.Itoa(pegs), "rule", rule.String(), "start", position(), "goal", position()}
}

func TestTheLargestPuzzlesFitIDsAndMessages(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	router := WithoutStore()
	isTooLong := func(b chat.Button) bool { return len(b.ID) > chat.MaxID }
	for i := range 60 {
		rule := solver.Rule(i % 3)
		puzzle := scattered(random, 3, rule)
		for _, r := range []chat.Request{
			request("solve", puzzle...),
			request("count", puzzle...),
			request("step", append(puzzle, "at", "last")...),
			request("check", append(puzzle, "moves", "ab")...),
		} {
			r.Lang = lang.All()[i%len(lang.All())]
			reply := router.Handle(t.Context(), r)
			fits := discord.Fits(reply.Text) && !slices.ContainsFunc(slices.Concat(reply.Rows...), isTooLong)
			if reply.Answer != chat.Public || !fits {
				t.Fatalf("%s: %v\n%s", r.Command, reply.Rows, reply.Text)
			}
		}
		form := router.Handle(t.Context(), request("check", scattered(random, solver.MaxPegs, rule)...)).Form
		if len(form.ID) > chat.MaxID {
			t.Fatalf("a form's ID is too long: %s", form.ID)
		}
	}
}

func TestTheLargestMagneticPuzzlesFitIDsAndMessages(t *testing.T) {
	tower := solver.Magnetic.Puzzle(notation.MaxDisks, 3)
	solution, err := tower.Solve()
	must(t, err)
	boardAfter := func(share int64) string {
		step, err := solution.Step(new(big.Int).Div(solution.Len(), big.NewInt(share)))
		must(t, err)
		return notation.PegList(step.Board, "")
	}
	puzzle := []string{"disks", "64", "rule", "magnetic", "start", boardAfter(7), "goal", boardAfter(3)}
	for _, l := range lang.All() {
		for _, r := range []chat.Request{
			request("solve", puzzle...),
			request("count", puzzle...),
			request("step", append(puzzle, "at", boardAfter(5))...),
			request("step", append(puzzle, "at", "last")...),
			request("step", "disks", "1000", "rule", "magnetic", "at", "last"),
			request("check", append(puzzle, "moves", "ab")...),
		} {
			r.Lang = l
			if reply := WithoutStore().Handle(t.Context(), r); reply.Answer != chat.Public || reply.Result.Err != nil || !discord.Fits(reply.Text) {
				t.Errorf("%s: %v\n%s", r.Command, reply.Result.Err, reply.Text)
			}
		}
	}
}

func TestTheLargestColouredTasksFitAFormsID(t *testing.T) {
	for _, rule := range []solver.Rule{solver.Magnetic, solver.Bicolour} {
		board := rule.Puzzle(notation.MaxDisks/rule.DisksPerSize(), 3).StartBoard()
		_, err := rule.Play(board, solver.Move{From: 0, To: 2})
		must(t, err)
		listed := notation.PegList(board, "")
		r := request("check", "rule", rule.String(), "start", listed, "goal", listed)
		if reply := WithoutStore().Handle(t.Context(), r); reply.Form == nil {
			t.Errorf("%v: %s (%v)", rule, reply.Text, reply.Result.Err)
		}
	}
}

func TestAFileLargerThanItSaysIsRefused(t *testing.T) {
	text := strings.Repeat("ab ba"+strings.Repeat(" ", 1<<16)+"\n", 170)
	r := request("check", "file", "1")
	file := upload(text)
	file.Size = 0
	r.Uploads = []chat.Upload{file}
	if reply := WithoutStore().Handle(t.Context(), r); !strings.Contains(reply.Text, "10 MiB") {
		t.Error(reply.Text)
	}
}
