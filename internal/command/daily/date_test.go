package daily

import (
	"testing"

	"hanoi/internal/game"
)

func TestDatesAsPeopleTypeThem(t *testing.T) {
	const today = game.FirstThemedDay + 1
	for _, typed := range []string{
		"2027-01-04", " 2027-1-4 ", "2027/01/04", "2027. 1. 4.", "2027년 1월 4일", "20270104", "２０２７－０１－０４", "2027–01–04", "Yesterday", "어제",
		"Monday", "mon", "last monday", "월요일",
	} {
		if day, ok := readDay(typed, today); !ok || day != game.FirstThemedDay {
			t.Errorf("%q is read as %v, %v", typed, day, ok)
		}
	}
	for _, typed := range []string{"04/01/2027", "1/4", "2027-02-30", "2027-13-01", "1970-01-01", "2027-01-041", "soon", "day"} {
		if day, ok := readDay(typed, today); ok {
			t.Errorf("%q is read as %v", typed, day)
		}
	}
}
