package contest

import (
	"context"
	"errors"
	"fmt"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/store"
)

// programsButton is the payload of a button that asks for one part of a homework's programs.
// A part begins after a student and not at a count, so a hand-in between two parts pushes nobody out of both.
type programsButton struct {
	Contest ident.ID
	Part    int      // from 1
	After   ident.ID // the last student of the part before
}

func (b *programsButton) fields() []chat.Field {
	return []chat.Field{chat.Int(&b.Contest), chat.Int(&b.Part), chat.Int(&b.After)}
}

var programsAction = chat.Action[programsButton]{Name: "programs", Fields: (*programsButton).fields, Answer: chat.Private}

func (f *Feature) pressPrograms(ctx context.Context, r *chat.Request, b programsButton) (chat.Reply, error) {
	homework, err := f.homeworkRunBy(ctx, r, b.Contest)
	if err != nil {
		return chat.Reply{}, err
	}
	if r.Frontend.MaxUpload == 0 {
		return chat.Reply{}, chat.Refuse("file.forbidden")
	}
	homework, err = f.settled(ctx, r, homework)
	if err != nil {
		return chat.Reply{}, err
	}
	class, classErr := f.Store.HandIns(ctx, homework.ID)
	sizes, sizesErr := f.Store.ProgramSizes(ctx, homework.ID, b.After)
	if err := errors.Join(classErr, sizesErr); err != nil {
		return chat.Reply{}, err
	}
	if len(sizes) == 0 {
		return chat.Reply{}, chat.Refuse("program.none")
	}
	table := zipFile{name: fileStem(homework) + ".csv", data: classCSV(homework, class)}
	students, size := howManyFit(sizes, r.Frontend.MaxUpload-len(table.data)-zipOverhead)
	size += len(table.data)
	if err := r.GiveUpTurn().Spend(ctx, chat.Cost{Units: size / mebibyte, Memory: 3 * size}); err != nil {
		return chat.Reply{}, err
	}
	last := sizes[students-1].Student
	programs, err := f.Store.StudentPrograms(ctx, homework.ID, b.After, last)
	if err != nil {
		return chat.Reply{}, err
	}
	archive, err := zipped(append(studentFiles(programs), table), r.At)
	if err != nil {
		return chat.Reply{}, err
	}
	part := zipPart{programsButton: b, students: len(programs), last: last, studentsLeft: len(sizes) - students}
	return part.reply(r, homework, archive), nil
}

// howManyFit returns how many of the first programs fit in so many bytes, and what they take. That is one at least.
func howManyFit(sizes []store.ProgramSize, room int) (programs, taken int) {
	for _, size := range sizes {
		cost := size.Bytes + zipOverhead
		if programs > 0 && taken+cost > room {
			break
		}
		programs++
		taken += cost
	}
	return programs, taken
}

type zipPart struct {
	programsButton
	students, studentsLeft int
	last                   ident.ID
}

func (p zipPart) reply(r *chat.Request, homework *game.Contest, archive []byte) chat.Reply {
	name := fileStem(homework)
	reply := chat.Reply{Answer: chat.Private, Text: r.Lang.Say("program.all", lang.Int(p.students))}
	if isOneOfSeveral := p.Part > 1 || p.studentsLeft > 0; isOneOfSeveral {
		name += fmt.Sprint("-part-", p.Part)
		reply.Text = r.Lang.Say("program.lastPart", lang.Int(p.Part), lang.Int(p.students))
	}
	if p.studentsLeft > 0 {
		reply.Text = r.Lang.Say("program.part", lang.Int(p.Part), lang.Int(p.students), lang.Int(p.studentsLeft))
		next := programsAction.Button(r.Lang.Say("button.nextPart"), programsButton{Contest: p.Contest, Part: p.Part + 1, After: p.last})
		reply.Rows = [][]chat.Button{{next.In(chat.Inviting)}}
	}
	onlyReason := func(reason string) string { return reason }
	reply.Attach(r, chat.File{Name: name + ".zip", Alt: r.Lang.Say("program.alt"), Data: archive, Instead: onlyReason})
	return reply
}
