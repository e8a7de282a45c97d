package learn

import (
	"context"
	"slices"

	"hanoi/internal/chat"
)

// finished is the numbers of the lessons that a person has finished.
type finished []int

func (f finished) has(n number) bool { return slices.Contains(f, int(n)) }

// next returns the lesson after the last that is finished, or else the first that was skipped. After the whole course, it does not exist.
func (f finished) next() number {
	last := 1
	for _, lesson := range f {
		if number(lesson) != scrambleLesson { // the daily leads people there who have not begun the course
			last = max(last, lesson)
		}
	}
	for _, n := range []number{number(last), 1} {
		for f.has(n) {
			n++
		}
		if n.exists() {
			return n
		}
	}
	return 0
}

// finishedBy returns nothing if the store fails, since the course works without it.
func (f *feature) finishedBy(ctx context.Context, r *chat.Request) finished {
	lessons, _ := f.store.Lessons(ctx, r.User)
	return lessons
}
