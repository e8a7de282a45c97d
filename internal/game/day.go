package game

import (
	"time"
)

// A Day is a UTC date, as days since 1970.
type Day int

const daySeconds = 24 * 60 * 60

// DayOf returns the day on which t falls.
func DayOf(t time.Time) Day { return Day(t.Unix() / daySeconds) }

// Begins returns the day's first moment.
func (d Day) Begins() time.Time { return time.Unix(int64(d)*daySeconds, 0).UTC() }

// String returns the date as 2006-01-02.
func (d Day) String() string { return d.Begins().Format(time.DateOnly) }

// Weekday returns 0 for a Monday, up to 6 for a Sunday.
func (d Day) Weekday() int { return (int(d.Begins().Weekday()) + DaysInWeek - 1) % DaysInWeek }
