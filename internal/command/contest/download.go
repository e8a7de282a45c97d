package contest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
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
	homework, err := f.find(ctx, r, b.Contest, mustBe(game.Homework), mustRunIt)
	if err != nil {
		return chat.Reply{}, err
	}
	class, err := f.Store.Class(ctx, homework.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	unsent := slices.DeleteFunc(slices.Clone(class), func(work game.Work) bool { return work.Student <= b.After })
	if len(unsent) == 0 || !homework.CollectsPrograms {
		return chat.Reply{}, chat.Refuse("program.none")
	}
	files, err := tableFiles(r, homework, classTable(homework, byName(class)), "")
	if err != nil {
		return chat.Reply{}, err
	}
	students, size := howManyFit(unsent, files, r.Frontend.MaxUpload)
	if err := r.Pay(1 + size/mebibyte); err != nil {
		return chat.Reply{}, err
	}
	var archive []byte
	busy := r.MakeFile(ctx, size, chat.Job{IsLarge: size > chat.LargestSmallFile, Memory: 3 * size}, func() {
		archive, err = f.zipOf(ctx, homework, files, unsent[:students], r.At)
	})
	return b.reply(r, homework, archive, unsent[:students], len(unsent)-students), cmp.Or(busy, err)
}

// zipOf returns some files and each student's folder as a zip.
func (f *Feature) zipOf(ctx context.Context, homework *game.Contest, files []chat.File, students []game.Work, at time.Time) ([]byte, error) {
	for _, listed := range students {
		work, stored, err := f.Store.WorkWithFiles(ctx, homework.ID, listed.Student) // one at a time, so that games are saved between them
		if err != nil {
			return nil, err
		}
		if len(work.Attempts) > 0 { // else they have been forgotten meanwhile
			files = append(files, studentFiles(homework, work, stored)...)
		}
	}
	return zipped(files, at)
}

// howManyFit returns how many of the first students fit beside the tables in a zip of some size, and what that then takes. One always does.
func howManyFit(class []game.Work, tables []chat.File, room int) (students, taken int) {
	for _, table := range tables {
		taken += len(table.Data) + kibibyte
	}
	for _, work := range class {
		if students > 0 && taken+zippedSize(work) > room {
			break
		}
		students++
		taken += zippedSize(work)
	}
	return students, taken
}

// reply sends the part's zip, and a button for the next part if any students are left.
func (b *programsButton) reply(r *chat.Request, homework *game.Contest, archive []byte, sent []game.Work, studentsLeft int) chat.Reply {
	name := fileStem(homework)
	reply := chat.Reply{Answer: chat.Private, Text: r.Lang.Say("program.all", lang.Int(len(sent)))}
	if isOneOfSeveral := b.Part > 1 || studentsLeft > 0; isOneOfSeveral {
		name += fmt.Sprint("-part-", b.Part)
		reply.Text = r.Lang.Say("program.lastPart", lang.Int(b.Part), lang.Int(len(sent)))
	}
	if studentsLeft > 0 {
		reply.Text = r.Lang.Say("program.part", lang.Int(b.Part), lang.Int(len(sent)), lang.Int(studentsLeft))
		next := programsAction.Button(r.Lang.Say("button.nextPart"), programsButton{Contest: b.Contest, Part: b.Part + 1, After: sent[len(sent)-1].Student})
		reply.Rows = [][]chat.Button{{next.In(chat.Inviting)}}
	}
	reply.TryToAttach(r, onlyTheReason, chat.File{Name: name + ".zip", Alt: r.Lang.Say("program.alt"), Data: archive})
	return reply
}
