package sheet

import (
	"errors"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"
)

func (t Text) typed() (value any, format string) {
	if t == "" {
		return nil, "@"
	}
	return string(t), "@"
}

func (c Count) typed() (value any, format string) { return int(c), "0" }

func (s Seconds) typed() (value any, format string) { return time.Duration(s).Seconds(), "0.000" }

func (m Moment) typed() (value any, format string) { return m.inUTC(), `yyyy-mm-dd hh:mm:ss "UTC"` }

// Workbook returns the table as an .xlsx file, whose first row stays in view.
func (t Table) Workbook() ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	name := book.GetSheetName(0)
	if err := errors.Join(book.SetSheetProps(name, &printedToFit), book.SetPageLayout(name, &onePageWide)); err != nil {
		return nil, err
	}
	stream, err := book.NewStreamWriter(name)
	if err != nil {
		return nil, err
	}
	rows := t.withHeader()
	w := workbookWriter{book: book, stream: stream, styles: map[string]int{}}
	if err := errors.Join(w.setWidths(rows), stream.SetPanes(&frozenHeader)); err != nil {
		return nil, err
	}
	for i, row := range rows {
		if err := w.writeRow(i+1, row); err != nil {
			return nil, err
		}
	}
	if err := stream.Flush(); err != nil {
		return nil, err
	}
	file, err := book.WriteToBuffer()
	return file.Bytes(), err
}

var (
	frozenHeader = excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	printedToFit = excelize.SheetPropsOptions{FitToPage: new(true)}
	onePageWide  = excelize.PageLayoutOptions{Orientation: new("landscape"), FitToWidth: new(1), FitToHeight: new(0)}
)

type workbookWriter struct {
	book   *excelize.File
	stream *excelize.StreamWriter
	styles map[string]int // by number format
}

// setWidths makes each column wide enough, since a spreadsheet shows ### for a date that does not fit.
// A width is counted in digits, and a text's bytes are near enough to that.
func (w workbookWriter) setWidths(rows [][]Cell) error {
	const margin, widest = 4, 50
	for column := range rows[0] {
		longest := 0
		for _, row := range rows {
			longest = max(longest, len(row[column].field()))
		}
		if err := w.stream.SetColWidth(column+1, column+1, float64(min(longest+margin, widest))); err != nil {
			return err
		}
	}
	return nil
}

func (w workbookWriter) writeRow(number int, row []Cell) error {
	cells := make([]any, len(row))
	for i, cell := range row {
		value, format := cell.typed()
		style, err := w.style(format)
		if err != nil {
			return err
		}
		cells[i] = excelize.Cell{Value: value, StyleID: style}
	}
	firstCell := "A" + strconv.Itoa(number)
	return w.stream.SetRow(firstCell, cells)
}

func (w workbookWriter) style(format string) (int, error) {
	if style, isKnown := w.styles[format]; isKnown {
		return style, nil
	}
	style, err := w.book.NewStyle(&excelize.Style{CustomNumFmt: &format, Alignment: &excelize.Alignment{Horizontal: "left", WrapText: true}})
	w.styles[format] = style
	return style, err
}
