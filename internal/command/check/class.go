package check

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/lists"
	"hanoi/internal/judge"
	"hanoi/internal/notation"
	"hanoi/internal/view"
)

// A result is one list's verdict as scripts get it. docs/check.md describes the keys.
type result struct {
	File      string `json:"file"`
	Verdict   string `json:"verdict"`
	Number    int    `json:"number"`
	Moves     int    `json:"moves"`
	Line      int    `json:"line"`
	Minimum   string `json:"minimum"`
	Slip      string `json:"slip,omitempty"`
	EndsOn    string `json:"ends_on,omitempty"`
	Disks     int    `json:"disks"`
	FirstLine int    `json:"first_line"`
	LastLine  int    `json:"last_line"`
	Message   string `json:"message"`

	Skipped    []int           `json:"skipped,omitempty"`
	OtherLists [][2]int        `json:"other_lists,omitempty"`
	StartName  string          `json:"start_name,omitempty"`
	GoalName   string          `json:"goal_name,omitempty"`
	ID         json.RawMessage `json:"id,omitempty"`

	Pegs               int    `json:"pegs"`
	Remaining          string `json:"remaining"`
	notation.BoardJSON        // after the legal moves

	status int
	remark string // in a class's table: its slip, or what else a teacher must not miss
}

// checkAll judges several lists, or one for a script. It goes on past a bad one, and has the worst status.
func checkAll(ctx context.Context, r *chat.Request, uploads []chat.Upload, task judge.Task) chat.Reply {
	var reply chat.Reply
	var results []result
	for _, list := range uploads {
		row := resultOf(ctx, r, list, task, view.ScriptOptions)
		results = append(results, row)
		reply.Script.Status = max(reply.Script.Status, row.status)
	}
	write := writeTable
	if jsonOption.Of(r) {
		write = writeJSON
	}
	reply.Script.Output = func(w io.Writer, _ func(float64)) error { return write(w, results) }
	return reply
}

func resultOf(ctx context.Context, r *chat.Request, list chat.Upload, task judge.Task, options view.Options) result {
	v, err := lists.Judge(ctx, r, list, task)
	if err != nil {
		return refusedResult(r, list.Name, err)
	}
	row := result{
		File:    list.Name,
		Verdict: v.Outcome.String(),
		Number:  v.Number(),
		Moves:   v.Moves,
		Line:    v.Line,
		Message: view.Outcome(r.Lang, v, task, options),
		status:  status(v.Outcome),
	}
	if v.Slip != nil {
		row.Slip = v.Slip.Mistake.Kind()
	}
	if v.Outcome != judge.Unreadable {
		row.addFindings(v)
	}
	row.remark = row.summary(v)
	return row
}

// refusedResult is the row of a list that could not be had, or of a task that makes no sense.
func refusedResult(r *chat.Request, name string, err error) result {
	message := err.Error()
	if refusal, isRefused := r.RefusalOf(err); isRefused {
		message = refusal.Reply(r.Lang).Text
	}
	return result{
		File:    name,
		Verdict: judge.Unreadable.String(),
		Message: message,
		status:  status(judge.Unreadable),
		remark:  strings.Join(strings.Fields(message), " "),
	}
}

func (row *result) addFindings(v judge.Verdict) {
	row.Disks = v.Puzzle.Disks()
	row.Pegs = v.Puzzle.Pegs
	row.BoardJSON = notation.NewBoardJSON(v.Board, v.Puzzle.Rule)
	row.FirstLine = v.Account.Lines.First
	row.LastLine = v.Account.Lines.Last
	row.Skipped = v.Account.Skipped
	row.StartName = v.Choices.StartName
	row.GoalName = v.Choices.GoalName
	for _, other := range v.Account.OtherLists {
		row.OtherLists = append(row.OtherLists, [2]int{other.First, other.Last})
	}
	if v.Best != nil {
		row.Minimum = v.Best.Len().String()
	}
	if v.Remaining != nil {
		row.Remaining = v.Remaining.Len().String()
	}
	if v.EndsElsewhere {
		row.EndsOn = v.EndsOn().String()
	}
}

// summary is in English in every language, like the verdict beside it.
func (row *result) summary(v judge.Verdict) string {
	if row.Slip != "" {
		return row.Slip
	}
	var remarks []string
	if row.EndsOn != "" {
		remarks = append(remarks, "(ends on "+row.EndsOn+")")
	}
	if count := v.Account.WrongCount; count != nil {
		remarks = append(remarks, fmt.Sprintf("(says %d moves)", *count))
	}
	if v.Choices.DisksFromZero {
		remarks = append(remarks, "(disks from 0)")
	}
	if v.Choices.DisksFromLargest {
		remarks = append(remarks, "(disks from the largest)")
	}
	if len(row.Skipped) > 0 {
		remarks = append(remarks, "(skipped "+view.LineNumbers(row.Skipped)+")")
	}
	if len(row.OtherLists) > 0 {
		remarks = append(remarks, fmt.Sprintf("(lines %d to %d, of %d lists)", row.FirstLine, row.LastLine, len(row.OtherLists)+1))
	}
	return cmp.Or(strings.Join(remarks, " "), "-")
}

func writeJSON(w io.Writer, results []result) error {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	for _, row := range results {
		if err := out.Encode(row); err != nil {
			return err
		}
	}
	return nil
}

func writeTable(w io.Writer, results []result) error {
	const padding = 2
	table := tabwriter.NewWriter(w, 0, 0, padding, ' ', 0)
	for _, row := range results {
		name := row.File
		if strings.ContainsFunc(name, unicode.IsControl) { // a student chose it, and it must stay one row
			name = strconv.Quote(name)
		}
		fmt.Fprintf(table, "%s\t%s\t%d\t%s\n", name, row.Verdict, row.Number, row.remark)
	}
	return table.Flush()
}
