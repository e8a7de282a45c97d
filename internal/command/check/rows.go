package check

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"runtime/debug"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/lists"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/memory"
	"hanoi/internal/view"
)

// batchMemory keeps the garbage of one long row from piling up beside the next.
const batchMemory = 160 << 20

// batchGrowth, in percent, spares short rows a collection after every few of them.
const batchGrowth = 400

// A batch judges files of answers, a JSON object to a line, and writes each result as soon as it has it.
type batch struct {
	request *chat.Request
	counts  map[string]int // by verdict
	status  int
}

func checkRows(ctx context.Context, r *chat.Request, files []chat.Upload) chat.Reply {
	b := &batch{request: r, counts: map[string]int{}}
	output := func(w io.Writer, _ func(float64)) error {
		defer memory.KeepUnder(batchMemory)()
		usualGrowth := debug.SetGCPercent(batchGrowth)
		defer debug.SetGCPercent(usualGrowth)
		for _, file := range files {
			if err := b.checkFile(ctx, w, file); err != nil {
				return err
			}
		}
		return nil
	}
	return chat.Reply{Script: chat.Script{Output: output, Conclude: b.conclude}}
}

func (b *batch) conclude() (remark string, status int) {
	count := func(outcome judge.Outcome) lang.Arg { return lang.Int(b.counts[outcome.String()]) }
	remark = b.request.Lang.Say("check.counts",
		count(judge.Optimal), count(judge.Solved), count(judge.Unfinished), count(judge.Illegal), count(judge.Unreadable))
	return remark, b.status
}

// checkFile fails only if a result cannot be written. A file that cannot be read gets a result that says so.
func (b *batch) checkFile(ctx context.Context, w io.Writer, file chat.Upload) error {
	opened, err := file.Open(ctx)
	if err != nil {
		return b.write(w, refusedResult(b.request, file.Name, lists.RefuseFile(err)))
	}
	defer opened.Close()
	in := bufio.NewReader(transform.NewReader(opened, unicode.BOMOverride(transform.Nop)))
	for number := 1; ; number++ {
		row, err := readRow(in)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return b.write(w, refusedResult(b.request, file.Name, lists.RefuseFile(err)))
		}
		if len(bytes.TrimSpace(row)) == 0 {
			continue
		}
		if err := b.write(w, b.checkRow(ctx, file.Name, number, row)); err != nil {
			return err
		}
	}
}

func (b *batch) write(w io.Writer, row result) error {
	b.counts[row.Verdict]++
	b.status = max(b.status, row.status)
	return writeJSON(w, []result{row})
}

func (b *batch) checkRow(ctx context.Context, file string, number int, row []byte) result {
	answer, err := b.answerIn(row, number)
	var checked result
	if err != nil {
		checked = refusedResult(b.request, file, err)
	} else {
		list := chat.Typed(answer.text)
		list.Name = file
		checked = resultOf(ctx, b.request, list, answer.task, view.CommandOptions)
	}
	checked.ID = answer.id
	return checked
}

// An answer is what a row says. It shares no memory with the row, which can go before the text is judged.
type answer struct {
	id   json.RawMessage
	text string
	task judge.Task
}

// answerIn returns the id even with an error.
func (b *batch) answerIn(row []byte, number int) (a answer, err error) {
	var fields map[rowKey]rowValue
	_ = json.Unmarshal(row, &fields) // what is no object has no text
	badRow := chat.Refuse("check.badRow", lang.Int(number), lang.Int(mostRowMebibytes))
	if len(fields["id"]) > longestValue {
		return answer{}, badRow
	}
	a.id = bytes.Clone(fields["id"])
	if !fields["text"].isString() {
		return a, badRow
	}
	_ = json.Unmarshal(fields["text"], &a.text) // it is a valid string
	a.task, err = b.taskOf(fields)
	return a, err
}

// taskOf reads a row's options as if they had been typed after those of the command line.
func (b *batch) taskOf(fields map[rowKey]rowValue) (judge.Task, error) {
	r := *b.request
	r.Options = maps.Clone(r.Options)
	for _, option := range rowOptions {
		spec := option.Spec()
		value := fields[rowKey(spec.Name)]
		if value == nil || string(value) == "null" {
			continue
		}
		plain, err := spec.Plain(r.Command, value.typed())
		if err != nil {
			return judge.Task{}, err
		}
		r.Options[spec.Name] = plain
	}
	return taskOf(&r)
}
