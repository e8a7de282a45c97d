package daily

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/lang"
)

var dateOption = chat.Text{Name: "date", About: "option.date"}

// yearFirst matches 2027-01-04, 2027/1/4, 2027. 1. 4. and 2027년 1월 4일. With the year last, a date could mean two days.
var yearFirst = regexp.MustCompile(`^(\d{4})\D{1,3}(\d\d?)\D{1,3}(\d\d?)\D?$`)

var daysAgo = map[string]game.Day{"": 0, "today": 0, "오늘": 0, "yesterday": 1, "어제": 1}

// weekdays has each day's names from Monday on, without "day" or "요일".
var weekdays = []string{"mon 월", "tue tues 화", "wed wednes 수", "thu thur thurs 목", "fri 금", "sat satur 토", "sun 일"}

// latestWeekday returns the last day up to today that a text such as "friday" names. "Last friday" is never today.
func latestWeekday(typed string, today game.Day) (day game.Day, ok bool) {
	name, isBeforeToday := strings.CutPrefix(typed, "last ")
	if isBeforeToday {
		today--
	}
	name = strings.TrimSuffix(strings.TrimSuffix(name, "day"), "요일")
	for day := today; day > today-game.DaysInWeek; day-- {
		if slices.Contains(strings.Fields(weekdays[day.Weekday()]), name) {
			return day, true
		}
	}
	return 0, false
}

// chosenDay returns the day that the date option names, or today.
func chosenDay(r *chat.Request) (game.Day, error) {
	today := game.DayOf(r.At)
	typed, _ := dateOption.Of(r)
	day, ok := readDay(typed, today)
	switch {
	case !ok:
		return 0, chat.Refuse("daily.badDate", lang.Text((today - 1).String()))
	case day > today:
		return 0, chat.Refuse("daily.future", lang.Text(today.String()))
	default:
		return day, nil
	}
}

func readDay(typed string, today game.Day) (day game.Day, ok bool) {
	typed = strings.ToLower(strings.TrimSpace(norm.NFKC.String(typed)))
	if ago, isWord := daysAgo[typed]; isWord {
		return today - ago, true
	}
	if day, isWeekday := latestWeekday(typed, today); isWeekday {
		return day, true
	}
	layout := "20060102"
	if parts := yearFirst.FindStringSubmatch(typed); parts != nil {
		layout = "2006 1 2"
		typed = strings.Join(parts[1:], " ")
	}
	date, err := time.Parse(layout, typed)
	return game.DayOf(date), err == nil && date.Year() >= 2000
}
