package judge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/notation"
	"hanoi/solver"
)

// These are model-written, and the reader's vocabulary lacks most of their words.
var wordings = []string{
	"Move disk {disk} from {from} to {to}", "Step {step}: disk {disk} {from} -> {to}", "{from} --> {to}", "{from} {to}",
	"{disk} {from} {to}", "[{disk}, {from}, {to}]", "({from}, {to}, {disk})", "{from}=>{disk}=>{to}", "move {from} {to}",
	"Move disk{disk}from{from}to{to}", "lift it off rod{from}and drop it onto rod{to}", "[{step}/15] {from} > {to}",
	"the {disk}th ring leaves P{from} for P{to}", "Put disk {disk} on {to}, taking it from {from}",
	"Lege Scheibe {disk} von Turm {from} auf Turm {to}", "Déplacer le disque {disk} de {from} vers {to}",
	"Mueve el disco {disk} de {from} a {to}", "Leve o disco {disk} do pino {from} para o pino {to}",
	"Sposta il disco {disk} da {from} a {to}", "Leg schijf {disk} naar {to} van {from}", "ring {disk} fra {from} til {to}",
	"Przełóż krążek {disk} z {from} na {to}", "Přesuň kotouč z věže {from} do věže {to}", "Mută discul {disk} de pe {from} pe {to}",
	"Siirto {step}: tangosta {from} tankoon {to}", "tah {step}/15: kolík {from} proti {to}", "{disk}. diski {from} çubuğundan {to} çubuğuna taşı",
	"Tedd a(z) {disk}. korongot {from} rúdról {to} rúdra", "Pindahkan cakram {disk} dari tiang {from} ke tiang {to}",
	"Chuyển đĩa {disk} từ cột {from} sang cột {to}", "Переложить диск {disk} со стержня {from} на стержень {to}",
	"Μετακίνησε τον δίσκο {disk} από {from} στο {to}", "دیسک {disk} را از {from} به {to} ببر", "הזז דיסקית {disk} מעמוד {from} לעמוד {to}",
	"चकती {disk} को {from} से {to} पर रखो", "ย้ายจาน {disk} จาก {from} ไป {to}", "Hamisha sahani {disk} kutoka {from} kwenda {to}",
	"{disk}번 원반을 {from}에서 {to}로 옮긴다", "円盤{disk}を{from}から{to}へ移す", "第{step}步：把{disk}号盘从{from}柱搬到{to}柱",
	"将编号为{disk}的圆片由{from}放至{to}",
}

var orderedPegs = [][]string{{"A", "B", "C"}, {"a", "b", "c"}, {"1", "2", "3"}, {"0", "1", "2"}, {"X", "Y", "Z"}}

// formatsOf returns a wording with each row of names that it can be read with. Small letters get lost in words that have no spaces.
func formatsOf(wording string) []format {
	var formats []format
	for _, pegs := range orderedPegs {
		touchesALetter := strings.Contains(wording, "d{from}") || strings.Contains(wording, "P{from}") || strings.Contains(wording, "m{from}")
		if !touchesALetter || pegs[0] == "1" || pegs[0] == "0" || pegs[0] == "A" && !strings.Contains(wording, "P{") {
			formats = append(formats, format{line: wording, pegs: pegs})
		}
	}
	return formats
}

// played returns the verdict that some moves have earned, without the reader.
func played(moves []solver.Move, disks int, namesDisks bool) string {
	p := solver.New(disks)
	pos := slices.Clone(p.Start)
	for i, m := range moves {
		if !namesDisks {
			m.Disk = 0
		}
		if _, err := p.Play(pos, m); err != nil {
			return fmt.Sprint("Illegal ", i+1)
		}
	}
	switch {
	case !slices.Equal(pos, p.Goal):
		return fmt.Sprint("Unfinished ", len(moves))
	case len(moves) < 1<<disks:
		return fmt.Sprint("Optimal ", len(moves))
	default:
		return fmt.Sprint("Solved ", len(moves))
	}
}

func TestEachSlipGetsTheSameVerdictInEveryWording(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	students := []student{rightProgram}
	for s := range slippedStudents() {
		// A list that counts its disks from 0 is read so, which the verdict says.
		if s.stopsAt >= 0 {
			students = append(students, s)
		}
	}
	slices.SortFunc(students, func(a, b student) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	failed := failures{T: t}
	for _, wording := range wordings {
		for _, f := range formatsOf(wording) {
			for _, s := range students {
				disks := 3 + random.IntN(2)
				moves := s.prints(disks)
				// Pegs that count from 0 show it by the 0.
				usesFirstPeg := slices.ContainsFunc(moves, func(m solver.Move) bool { return m.From == 0 || m.To == 0 })
				if f.pegs[0] == "0" && !usesFirstPeg {
					continue
				}
				f.head = pick(random, heads)
				text := f.text(f.lines(moves))
				want := played(moves, disks, strings.Contains(wording, "{disk}"))
				if v := judgeText(t, text, Task{Disks: disks, Goal: notation.TowerOn(2)}); summary(v) != want {
					failed.add(v, "want "+want+"\n"+text)
				}
			}
		}
	}
}

// otherNotations need no second line to be read.
var otherNotations = []format{
	{line: "Move disk {disk} from {from} to {to}", pegs: []string{"A", "B", "C"}},
	{line: "Move from {from} to {to}", pegs: []string{"1", "2", "3"}},
	{line: "{from} -> {to}", pegs: []string{"A", "B", "C"}},
	{line: "{to} ← {from}", pegs: []string{"a", "b", "c"}},
	{line: "{from}{to}", pegs: []string{"a", "b", "c"}},
	{line: "{from} {to}", pegs: []string{"A", "B", "C"}},
	{line: "{from} {to}", pegs: []string{"1", "2", "3"}},
	{line: "{from}-{to}", pegs: []string{"1", "2", "3"}},
	{line: "({from}, {to})", pegs: []string{"A", "B", "C"}},
	{line: "[{disk},{from},{to}]", pegs: []string{"0", "1", "2"}},
	{line: `{"to": "{to}", "from": "{from}"}`, pegs: []string{"A", "B", "C"}},
}

func TestAMoveInAnyNotationAtAnyPlaceNeverPassesUnnamed(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 8))
	failed := failures{T: t}
	for range 6000 {
		f := pick(random, formatsOf(pick(random, wordings)))
		f.head = pick(random, heads)
		f.end = pick(random, ends)
		disks := 2 + random.IntN(3)
		lines := f.lines(rightProgram.prints(disks))

		other := pick(random, otherNotations)
		if random.IntN(2) == 0 {
			other = pick(random, formatsOf(pick(random, wordings)))
		}
		extra := pick(random, slices.Collect(solver.New(disks).Ways()))
		extra.Disk = 1 + random.IntN(disks)
		inserted := other.lines([]solver.Move{extra})[0]
		framed := fmt.Sprintf(pick(random, append([]string{"%s", "%s", "%s", "```\n%s\n```", "# %s"}, remarks...)), inserted)
		at := pick(random, []int{0, len(lines), random.IntN(len(lines))})

		above := f.head + strings.Join(append(slices.Clone(lines[:at]), framed[:strings.Index(framed, inserted)]), "\n")
		lineNumber := 1 + strings.Count(above, "\n")
		text := f.text(slices.Insert(lines, at, framed))
		v := judgeText(t, text, Task{Disks: disks, Goal: notation.TowerOn(2)})
		isCounted := v.Moves > len(lines)
		if v.Outcome >= Solved && !isCounted && !slices.Contains(v.Account.Skipped, lineNumber) {
			failed.add(v, fmt.Sprintf("line %d of\n%s", lineNumber, text))
		}
	}
}

func TestEachLineMayHaveANotationOfItsOwn(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	failed := failures{T: t}
	for range 1000 {
		moves, want := randomSolution(random)
		var lines []string
		// Pegs 1 and 2 would mean either in a list that counts both ways.
		otherCount := pick(random, []string{"0", "1"})
		notations := slices.DeleteFunc(slices.Clone(otherNotations), func(f format) bool { return f.pegs[0] == otherCount })
		for _, m := range moves {
			lines = append(lines, pick(random, notations).lines([]solver.Move{m})...)
		}
		text := strings.Join(lines, "\n")
		if v := judgeText(t, text, Task{}); v.Outcome != want || v.Moves != len(moves) || len(v.Account.Skipped) > 0 {
			failed.add(v, text)
		}
	}
}
