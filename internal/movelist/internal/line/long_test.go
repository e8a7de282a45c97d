package line

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"hanoi/internal/movelist/internal/token"
)

func TestALongLineReadsTheSameWithoutItsRepeats(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, moves := range [][]string{
		{"[1,0,2],", "[2,0,1],", "[1,2,1],"},
		{"('A', 'C'), ", "('C', 'B'), "},
		{`{"disk": 1, "from": "A", "to": "C"}, `, `{"disk": 2, "from": "A", "to": "B"}, `},
		{"ac ", "ab ", "cb "},
		{"13 ", "12 ", "32 "},
		{"A->C; ", "B->A; "},
		{"1: A->C, ", "2: B->A, "},
		{"A->C (disk 1), ", "B->A (disk 2), "},
		{"A->C 1, ", "2 B->A, "},
		{"Move disk 1 from A to C. ", "Move disk 2 from A to B. "},
		{`{"step": N, "from": "A", "to": "C"}, `, `{"step": N, "from": "A", "to": "B"}, `},
		{"(N, 'A', 'C'), ", "(N, 'C', 'B'), "},
	} {
		for _, extra := range []string{"", "[", "moves = [", "Move 9 disks from A to C: ", "# ", "... ", "A-> ", "7 ", "[1,0],", "a "} {
			const length = 1000
			for _, place := range []int{0, 3, length / 2, length - 1} {
				var text strings.Builder
				for i := range length {
					if i == place {
						text.WriteString(extra)
					}
					text.WriteString(strings.ReplaceAll(moves[random.IntN(len(moves))], "N", strconv.Itoa(i+1)))
				}
				reader := NewReader(&token.Words{}, 3)
				got := reader.ReadText(text.String())
				got.sample = nil
				if !reflect.DeepEqual(got, reader.readWhole(text.String())) {
					t.Errorf("%q with %q before move %d", moves[0], extra, place)
				}
			}
		}
	}
}
