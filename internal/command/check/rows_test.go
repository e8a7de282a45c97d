package check

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/solver"
)

// BenchmarkRows judges answers of 7 to 31 moves in each listing style: whole, without their last line, and on one line.
func BenchmarkRows(b *testing.B) {
	var rows [][]byte
	for _, style := range []notation.Style{notation.Steps, notation.Plain, notation.Judge, notation.JSON} {
		for disks := 3; disks <= 5; disks++ {
			solution, _ := solver.New(disks).Solve()
			var listing strings.Builder
			if err := (notation.Listing{Solution: solution, Style: style}).Write(&listing, nil); err != nil {
				b.Fatal(err)
			}
			whole := strings.TrimSpace(listing.String())
			for _, text := range []string{whole, whole[:strings.LastIndex(whole, "\n")], strings.ReplaceAll(whole, "\n", " ")} {
				row, _ := json.Marshal(map[string]string{"text": text})
				rows = append(rows, row)
			}
		}
	}
	file := chat.Typed(string(bytes.Join(rows, []byte("\n"))))
	shell := &chat.Request{Lang: lang.For("en"), Frontend: chat.Frontend{MaxDownload: 1 << 20}}
	checker := &batch{request: shell, counts: map[string]int{}}
	for b.Loop() {
		if err := checker.checkFile(b.Context(), io.Discard, file); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(rows)), "µs/row")
}
