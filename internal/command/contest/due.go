package contest

import (
	"cmp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // for a host that has no zones of its own

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"hanoi/internal/chat"
)

var (
	errDueForm    = chat.Refuse("due.form")
	errDueNoZone  = chat.Refuse("due.noZone")
	errDueZone    = chat.Refuse("due.zone")
	errDueUnclear = chat.Refuse("due.clocksChange")
)

var (
	discordTimestamp = compiledLater(`^<t:(\d{1,11})(?::[a-zA-Z])?>$`)
	dateTimeAndZone  = compiledLater(`(?i)^(\d{4})[-./] ?(\d\d?)[-./] ?(\d\d?)[.,]?[ T](\d\d?:\d\d)(:\d\d)? ?([AP]M\b)? ?(.*)$`)
	zoneOffset       = compiledLater(`(?i)^(?:UTC|GMT)? ?([-+−]) ?(0?\d|1[0-4])(?::?([0-5]\d))?$`)
)

// readDue reads a Discord timestamp, or a date with the year first, a time and a zone.
func readDue(typed string) (time.Time, error) {
	text := strings.Join(strings.Fields(norm.NFKC.String(typed)), " ")
	if match := discordTimestamp().FindStringSubmatch(text); match != nil {
		seconds, _ := strconv.ParseInt(match[1], 10, 64) // the pattern admits only digits
		return time.Unix(seconds, 0), nil
	}
	match := dateTimeAndZone().FindStringSubmatch(text)
	if match == nil {
		return time.Time{}, errDueForm
	}
	date := strings.Join(match[1:4], "-")
	clock, seconds, halfOfDay, zoneName := match[4], match[5], match[6], match[7]
	onTheWall, err := readWallClock(date, clock, seconds, strings.ToUpper(halfOfDay))
	if err != nil {
		return time.Time{}, errDueForm
	}
	zone, err := readZone(zoneName)
	if err != nil {
		return time.Time{}, err
	}
	return inZone(onTheWall, zone)
}

// readWallClock returns a date and a time as if they were in UTC.
func readWallClock(date, clock, seconds, halfOfDay string) (time.Time, error) {
	seconds = cmp.Or(seconds, ":00")
	switch {
	case halfOfDay != "":
		return time.Parse("2006-1-2 3:04:05PM", date+" "+clock+seconds+halfOfDay)
	case clock+seconds == "24:00:00":
		midnight, err := time.Parse("2006-1-2", date)
		return midnight.Add(day), err
	default:
		return time.Parse("2006-1-2 15:04:05", date+" "+clock+seconds)
	}
}

// plainZones are the abbreviations that mean one offset all year, by their hours east of UTC.
// Others are refused: CST names several zones, and people write EST in summer too.
var plainZones = map[string]int{"Z": 0, "UTC": 0, "GMT": 0, "KST": 9, "JST": 9}

func readZone(name string) (*time.Location, error) {
	const hour, minute = 3600, 60
	if name == "" {
		return nil, errDueNoZone
	}
	if hours, isPlain := plainZones[strings.ToUpper(name)]; isPlain {
		return time.FixedZone("", hours*hour), nil
	}
	if match := zoneOffset().FindStringSubmatch(name); match != nil {
		hours, _ := strconv.Atoi(match[2])
		minutes, _ := strconv.Atoi(match[3]) // 0 if there are none
		offset := hours*hour + minutes*minute
		if match[1] != "+" {
			offset = -offset
		}
		return time.FixedZone("", offset), nil
	}
	withCapitals := cases.Title(language.Und).String(strings.ReplaceAll(name, "_", " "))
	for _, spelling := range []string{name, withCapitals} {
		zone, err := time.LoadLocation(strings.ReplaceAll(spelling, " ", "_"))
		if err == nil && strings.Contains(name, "/") {
			return zone, nil
		}
	}
	return nil, errDueZone
}

// inZone returns the moment at which a zone's clocks show a time. Where they change, there may be two such moments or none.
func inZone(onTheWall time.Time, zone *time.Location) (time.Time, error) {
	var moments []time.Time
	for _, near := range []time.Time{onTheWall.Add(-day), onTheWall.Add(day)} {
		_, offset := near.In(zone).Zone()
		moment := onTheWall.Add(-time.Duration(offset) * time.Second)
		if _, offsetThen := moment.In(zone).Zone(); offsetThen == offset {
			moments = append(moments, moment)
		}
	}
	if len(moments) == 0 || !moments[0].Equal(moments[len(moments)-1]) {
		return time.Time{}, errDueUnclear
	}
	return moments[0], nil
}
