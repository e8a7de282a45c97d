// Package sheet writes a table of typed cells as CSV, or as a workbook that a spreadsheet reads alike in every locale.
package sheet

import "time"

// A Table has a name for each column, and a cell for each column in each row.
type Table struct {
	Columns []string
	Rows    [][]Cell
}

// A Cell is a [Text], a [Count], [Seconds] or a [Moment].
type Cell interface {
	field() string                     // in a CSV file
	typed() (value any, format string) // in a workbook: as excelize takes it, and the number format that shows it
}

type (
	// A Text stays text, whatever it looks like. An empty one is an empty cell.
	Text string
	// A Count is a whole number.
	Count int
	// Seconds are written to the millisecond.
	Seconds time.Duration
	// A Moment is written in UTC, to the second.
	Moment time.Time
)

func (m Moment) inUTC() time.Time { return time.Time(m).UTC().Truncate(time.Second) }

// withHeader returns all of the table's rows, with the columns' names as the first.
func (t Table) withHeader() [][]Cell {
	header := make([]Cell, len(t.Columns))
	for i, name := range t.Columns {
		header[i] = Text(name)
	}
	return append([][]Cell{header}, t.Rows...)
}
