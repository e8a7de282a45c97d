package contest

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/sheet"
	"hanoi/internal/view"
)

const mostGradedStudents = 2 * game.MaxStudents

// The button needs no payload, since it shows only the presser's own homeworks.
var gradebookAction = chat.Action[struct{}]{Name: "gradebook", Answer: chat.Private}

var markNames = map[game.Mark]lang.Key{
	game.NothingHandedIn: "mark.nothing",
	game.Failed:          "mark.failed",
	game.PassedLate:      "mark.late",
	game.Passed:          "mark.passed",
}

// A gradebook has each student's mark for each of a teacher's homeworks.
type gradebook struct {
	homeworks []game.Contest
	students  map[ident.ID]*gradedStudent
}

type gradedStudent struct {
	id     ident.ID
	latest game.Attempt // for their names
	marks  []game.Mark
}

func (f *Feature) pressGradebook(ctx context.Context, r *chat.Request, _ struct{}) (chat.Reply, error) {
	book, err := f.readGradebook(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	const smallCells, bytesPerCell, fileBytesPerCell = 10_000, 200, 20
	cells := len(book.students) * len(book.homeworks)
	var workbook []byte
	job := chat.Job{IsLarge: cells > smallCells, Memory: mebibyte + bytesPerCell*cells}
	busy := r.MakeFile(ctx, fileBytesPerCell*cells, job, func() { workbook, err = book.table(r.Lang).Workbook() })
	text := r.Lang.Say("gradebook.attached", lang.Int(len(book.students)), lang.Int(len(book.homeworks)))
	reply := chat.Reply{Answer: chat.Private, Text: text}
	name := "hanoi-gradebook-" + game.DayOf(r.At).String() + ".xlsx"
	reply.TryToAttach(r, onlyTheReason, chat.File{Name: name, Alt: r.Lang.Say("homework.alt"), Data: workbook})
	return reply, cmp.Or(busy, err)
}

func onlyTheReason(reason string) string { return reason }

func (f *Feature) readGradebook(ctx context.Context, r *chat.Request) (gradebook, error) {
	homeworks, err := f.Store.HomeworksOf(ctx, r.Server, r.User, r.At)
	if err != nil {
		return gradebook{}, err
	}
	if len(homeworks) == 0 {
		return gradebook{}, chat.Refuse("gradebook.none")
	}
	const homeworksPerUnit = 5
	if err := r.Pay(1 + len(homeworks)/homeworksPerUnit); err != nil {
		return gradebook{}, err
	}
	book := gradebook{homeworks: homeworks, students: map[ident.ID]*gradedStudent{}}
	for column := range homeworks {
		class, err := f.Store.Class(ctx, homeworks[column].ID)
		if err != nil {
			return gradebook{}, err
		}
		for _, work := range class {
			book.enter(column, work)
		}
		if len(book.students) > mostGradedStudents {
			return gradebook{}, chat.Refuse("gradebook.tooLarge", lang.Limit(mostGradedStudents))
		}
	}
	return book, nil
}

func (g gradebook) enter(column int, work game.Work) {
	student := g.students[work.Student]
	if student == nil {
		student = &gradedStudent{id: work.Student, marks: make([]game.Mark, len(g.homeworks))}
		g.students[work.Student] = student
	}
	student.marks[column] = work.Mark()
	if latest := work.Latest(); latest.At.After(student.latest.At) {
		student.latest = latest
	}
}

func (g gradebook) table(l *lang.Language) sheet.Table {
	table := sheet.Table{Columns: append([]string{"id", "name", "username"}, g.headings(l)...)}
	students := slices.SortedFunc(maps.Values(g.students), func(a, b *gradedStudent) int {
		return cmp.Or(compareNames(a.latest.Name, b.latest.Name), cmp.Compare(a.id, b.id))
	})
	for _, student := range students {
		row := []sheet.Cell{sheet.Text(idText(student.id)), sheet.Text(student.latest.Name), sheet.Text(student.latest.Username)}
		for _, mark := range student.marks {
			row = append(row, sheet.Text(l.Say(markNames[mark])))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// headings names each homework by its title or its puzzle, and its day. Where that is not enough, it numbers them.
// Each also says when its column goes, and how many students have gone from it.
func (g gradebook) headings(l *lang.Language) (headings []string) {
	uses := map[string]int{}
	for _, homework := range g.homeworks {
		heading := fmt.Sprintf("%s (%v)", cmp.Or(homework.Title, view.SizeAndRule(l, homework.Puzzle)), game.DayOf(homework.Opened))
		uses[heading]++
		if uses[heading] > 1 {
			heading += fmt.Sprint(" #", uses[heading])
		}
		heading = view.Facts(heading, l.Say("gradebook.goes", lang.Text(game.DayOf(homework.Expires).String())))
		if homework.Erased > 0 {
			heading = view.Facts(heading, l.Say("gradebook.erased", lang.Int(homework.Erased)))
		}
		headings = append(headings, heading)
	}
	return headings
}
