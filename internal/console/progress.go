package console

import (
	"fmt"
	"io"
	"time"
)

// A progressLine is one line of a terminal that is written again and again. Quick work never shows it.
type progressLine struct {
	out     io.Writer
	written time.Time
	isShown bool
}

func newProgressLine(out io.Writer) *progressLine {
	return &progressLine{out: out, written: time.Now()}
}

// show replaces the line, unless that was done a moment ago. An empty text erases it at once.
func (p *progressLine) show(text string) {
	const (
		every     = 300 * time.Millisecond
		eraseLine = "\r\x1b[K"
	)
	isDue := text != "" && time.Since(p.written) >= every
	mustErase := text == "" && p.isShown
	if isDue || mustErase {
		fmt.Fprint(p.out, eraseLine+text)
		p.written = time.Now()
		p.isShown = isDue
	}
}
