//go:build linux

package e2e

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/internal/discordtest"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/solver"
)

const classSize = 30

// A classroom is the built bot with a teacher and a class, who all read one language. Each call takes 250 ms.
type classroom struct {
	*host
	t        *testing.T
	l        *lang.Language
	bot      *botProcess
	teacher  discordtest.Person
	students []discordtest.Person
}

func inEachLanguage(t *testing.T, test func(*classroom)) {
	for _, l := range lang.All() {
		t.Run(l.Locale, func(t *testing.T) {
			t.Parallel()
			c := &classroom{host: newHost(t), t: t, l: l}
			c.bot = c.startBot()
			defer func() { c.bot.kill() }()
			c.discord.Set(func(s *discordtest.Settings) { s.Delay = 250 * time.Millisecond })
			for i := range classSize + 1 {
				person := c.discord.Person(7_654_321 + i)
				person.Locale = l.Locale
				c.students = append(c.students, person)
			}
			c.teacher = c.students[classSize]
			c.students = c.students[:classSize]
			test(c)
		})
	}
}

func (c *classroom) killAndRestart() {
	c.bot.kill()
	c.bot = c.startBot()
}

// private waits for the private answer to x, which may come after an edit of the post through the same token.
func (c *classroom) private(x *discordtest.Interaction) discordtest.Message {
	isPrivate := func(m discordtest.Message) bool { return m.Private }
	c.discord.Await("a private answer", func() bool { return slices.ContainsFunc(x.State().Shown, isPrivate) })
	shown := x.State().Shown
	return shown[slices.IndexFunc(shown, isPrivate)]
}

func (c *classroom) await(m discordtest.Message, text string) discordtest.Message {
	c.discord.Await(text, func() bool { return strings.Contains(c.discord.Now(m).Content, text) })
	return c.discord.Now(m)
}

func (c *classroom) want(m discordtest.Message, texts ...string) {
	c.t.Helper()
	for _, text := range texts {
		if !strings.Contains(m.Content, text) {
			c.t.Errorf("no %q in\n%s", text, m.Content)
		}
	}
}

// forgetAndSearch has a person forgotten, and then looks for their ID and name in every file of the bot's.
func (c *classroom) forgetAndSearch(p discordtest.Person) {
	id, _ := strconv.ParseUint(p.ID, 10, 64) // the stand-in wrote it
	traces := [][]byte{[]byte(p.ID), binary.BigEndian.AppendUint64(nil, id)}
	if p.Nickname != "" {
		traces = append(traces, []byte(p.Nickname))
	}
	isStored := func(trace []byte) bool { return bytes.Contains(c.everythingStored(), trace) }
	if !slices.ContainsFunc(traces, isStored) {
		c.t.Fatal("nothing was stored, so this shows nothing")
	}
	question := p.Run("forget").Reply()
	c.want(p.Press(question, c.l.Say("button.erase")).Reply(), c.l.Say("forget.done"))
	if i := slices.IndexFunc(traces, isStored); i >= 0 {
		c.t.Errorf("%q is still stored", traces[i])
	}
}

func (c *classroom) everythingStored() []byte {
	var all []byte
	files, _ := filepath.Glob(filepath.Join(c.dir, "*")) // the pattern is well formed
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			c.t.Fatal(err)
		}
		all = append(all, data...)
	}
	return all
}

// A racer has a board and the labels of the moves that are still to be pressed.
type racer struct {
	discordtest.Person
	board discordtest.Message
	moves []string
}

var pegList = regexp.MustCompile(`(?m)^-# A: .*$`)

func (c *classroom) shortestWay(board discordtest.Message) (labels []string) {
	layout, err := notation.ReadPosition(strings.ReplaceAll(pegList.FindString(board.Content), c.l.Say("puzzle.empty"), ""), solver.Classic)
	if err != nil {
		c.t.Fatal(err)
	}
	solution, err := solver.New(len(layout.Listed)).From(layout.Listed).Solve()
	if err != nil {
		c.t.Fatal(err)
	}
	for m := range solution.Moves() {
		labels = append(labels, m.From.String()+"→"+m.To.String())
	}
	return labels
}

// joinAll has everybody press Join at once, and takes up each game where its board shows it.
func (c *classroom) joinAll(racers []*racer, post discordtest.Message) {
	var presses []*discordtest.Interaction
	for _, r := range racers {
		presses = append(presses, r.Press(post, c.l.Say("button.join")))
	}
	for i, r := range racers {
		r.board = c.private(presses[i])
		r.moves = c.shortestWay(r.board)
	}
}

// tapAll has each racer who has moves left make one, and waits for the boards.
func tapAll(racers []*racer) (tapped bool) {
	presses := map[*racer]*discordtest.Interaction{}
	for _, r := range racers {
		if len(r.moves) > 0 {
			presses[r] = r.Press(r.board, r.moves[0])
			r.moves = r.moves[1:]
		}
	}
	for r, press := range presses {
		r.board = press.Reply()
	}
	return len(presses) > 0
}

func finish(racers []*racer) {
	for tapped := true; tapped; {
		tapped = tapAll(racers)
	}
}

func TestARaceOfThirtyWithAKill(t *testing.T) {
	inEachLanguage(t, func(c *classroom) {
		post := c.teacher.Run("race disks:3").Reply()
		began := time.Now()
		var racers []*racer
		for _, student := range c.students {
			student.At = began
			racers = append(racers, &racer{Person: student})
		}
		c.joinAll(racers, post)
		best := len(racers[0].moves)
		c.await(post, c.l.Say("race.counts", lang.Int(0), lang.Int(classSize)))
		tapAll(racers)

		c.killAndRestart()
		c.joinAll(racers, post)
		// Pairs tie, and the later pairs are the quicker. The quickest of all wastes a move, and the first is too late.
		for i, r := range racers {
			if len(r.moves) != best-1 {
				c.t.Fatalf("after one move and a kill:\n%s", r.board.Content)
			}
			r.At = began.Add(time.Duration(classSize-i/2) * time.Second)
		}
		late, wasteful := racers[0], racers[classSize-1]
		wasteful.At = began.Add(time.Second)
		wasteful.board = wasteful.Press(wasteful.board, c.l.Say("button.undo")).Reply()
		wasteful.moves = c.shortestWay(wasteful.board)
		finish(racers[1:])
		c.await(post, c.l.Say("race.counts", lang.Int(classSize-1), lang.Int(1)))

		late.At = began.Add(11 * time.Minute)
		finish(racers[:1])
		c.want(late.board, c.l.Say("race.tooLate"))
		winner := racers[classSize-2]
		closed := c.await(post, c.l.Say("race.winner", lang.Text(lang.Isolated(winner.Name))))
		c.checkPlaces(closed, racers)

		c.forgetAndSearch(winner.Person)
		c.forgetAndSearch(late.Person)
		c.forgetAndSearch(c.teacher)
	})
}

func (c *classroom) checkPlaces(post discordtest.Message, racers []*racer) {
	row := func(place, racer int) string {
		return fmt.Sprintf("**%d.** %s", place, lang.Isolated(racers[racer].Name))
	}
	want := []string{row(1, classSize-2)}
	for first := classSize - 4; first >= 2; first -= 2 {
		place := len(want) + 1
		want = append(want, row(place, first), row(place, first+1))
	}
	want = append(want, row(classSize-2, 1), row(classSize-1, classSize-1))
	got := regexp.MustCompile(`\*\*\d+\.\*\* .Player \d+.`).FindAllString(post.Content, -1)
	if !slices.Equal(got, want) {
		c.t.Errorf("want %q in\n%s", want, post.Content)
	}
}

// A recursion is a student's program, as the order in which it passes on source (0), target (1) and spare (2).
type recursion struct {
	outer, first, second [3]int
	printsFirst          bool
	verdict, slip        string
	slipName             lang.Key // in a sentence
}

var recursions = []recursion{
	{outer: [3]int{0, 2, 1}, first: [3]int{0, 2, 1}, second: [3]int{2, 1, 0}, verdict: "Optimal"},
	{outer: [3]int{0, 2, 1}, first: [3]int{0, 1, 2}, second: [3]int{2, 1, 0}, verdict: "Illegal", slip: "first-call", slipName: "slipName.firstCall"},
	{outer: [3]int{0, 2, 1}, first: [3]int{0, 2, 1}, second: [3]int{2, 0, 1}, verdict: "Illegal", slip: "second-call", slipName: "slipName.secondCall"},
	{outer: [3]int{0, 1, 2}, first: [3]int{0, 2, 1}, second: [3]int{2, 1, 0}, verdict: "Unfinished", slip: "target", slipName: "slipName.target"},
	{outer: [3]int{0, 2, 1}, first: [3]int{0, 2, 1}, second: [3]int{2, 1, 0}, printsFirst: true, verdict: "Illegal", slip: "order", slipName: "slipName.order"},
}

func (p recursion) output(n int, pegs [3]string, order [3]int) string {
	if n == 0 {
		return ""
	}
	pegs = [3]string{pegs[order[0]], pegs[order[1]], pegs[order[2]]}
	line := fmt.Sprintf("원반 %d: %s -> %s\r\n", n, pegs[0], pegs[1])
	if p.printsFirst {
		return line + p.output(n-1, pegs, p.first) + p.output(n-1, pegs, p.second)
	}
	return p.output(n-1, pegs, p.first) + line + p.output(n-1, pegs, p.second)
}

// handInAll has each student hand in their program's output, every other one as a file.
func (c *classroom) handInAll(post discordtest.Message, recursionOf func(student int) recursion) {
	var forms, answers []*discordtest.Interaction
	for _, student := range c.students {
		forms = append(forms, student.Press(post, c.l.Say("button.handIn")))
	}
	for i, student := range c.students {
		p := recursionOf(i)
		output := p.output(4, [3]string{"A", "B", "C"}, p.outer)
		if i%2 == 0 {
			answers = append(answers, student.Submit(forms[i], output))
		} else {
			answers = append(answers, student.Submit(forms[i], "", []byte("\ufeff"+output)))
		}
	}
	for i, answer := range answers {
		verdict := c.private(answer)
		c.want(verdict, recursionOf(i).verdict)
		if name := recursionOf(i).slipName; name != "" {
			c.want(verdict, c.l.Say(name))
		}
	}
}

func TestAClassOfThirty(t *testing.T) {
	inEachLanguage(t, func(c *classroom) {
		starts := []string{"=1+1 ", "김민준 ", "@everyone ", "+\"a\", ", "-x ", "Zoë "}
		for i := range c.students {
			c.students[i].Nickname = fmt.Sprintf("%s학생%02d", starts[i%len(starts)], i)
		}
		post := c.teacher.Run("homework disks:4").Reply()
		c.handInAll(post, func(int) recursion { return recursions[4] }) // with no legal move, so that any later one counts
		c.killAndRestart()
		c.handInAll(post, func(student int) recursion { return recursions[student%len(recursions)] })

		student := c.students[0]
		tooLarge := student.Submit(student.Press(post, c.l.Say("button.handIn")), "", make([]byte, 10<<20+1))
		c.want(c.private(tooLarge), "10")
		own := c.private(student.Press(post, c.l.Say("button.results")))
		c.want(own, "Optimal", c.l.Say("homework.count", lang.Int(classSize)))
		if len(own.Files) > 0 || strings.Contains(own.Content, "Illegal") {
			c.t.Errorf("a student sees the class:\n%s", own.Content)
		}

		summary := c.private(c.teacher.Press(post, c.l.Say("button.results")))
		c.want(summary, c.l.Say("homework.passed", lang.Int(6), lang.Int(0), lang.Int(classSize-6)), c.l.Say("slipName.firstCall"))
		c.checkCSV(summary.Files[0].Data)
		if bytes.Contains(c.everythingStored(), []byte("A -> ")) {
			c.t.Error("a list is stored")
		}
		c.forgetAndSearch(c.students[1])
		c.forgetAndSearch(c.students[6])
	})
}

func (c *classroom) checkCSV(file []byte) {
	file, hasMark := bytes.CutPrefix(file, []byte("\ufeff"))
	rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	if err != nil || !hasMark || len(rows) != 1+classSize {
		c.t.Fatalf("%v; byte order mark: %v\n%s", err, hasMark, file)
	}
	for i, student := range c.students {
		name := student.Nickname
		if strings.ContainsAny(name[:1], "=+-@") {
			name = "'" + name
		}
		p := recursions[i%len(recursions)]
		row := rows[slices.IndexFunc(rows, func(row []string) bool { return row[0] == student.ID })]
		handedIn, err := time.Parse(time.RFC3339, row[6])
		got := []string{row[1], row[2], row[4], row[5]}
		if !slices.Equal(got, []string{name, p.verdict, p.slip, "2"}) || err != nil || time.Since(handedIn).Abs() > time.Hour {
			c.t.Errorf("student %d has the row %q", i, row)
		}
	}
}
