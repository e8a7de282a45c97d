package play

import (
	"regexp"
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
	layout := "20060102"
	if parts := yearFirst.FindStringSubmatch(typed); parts != nil {
		layout = "2006 1 2"
		typed = strings.Join(parts[1:], " ")
	}
	date, err := time.Parse(layout, typed)
	return game.DayOf(date), err == nil && date.Year() >= 2000
}
