package view

import (
	"fmt"
	"strings"

	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/solver"
)

// passing writes what a call gives each role, as in "source=source, target=spare, spare=target".
// It names the roles, since a student's parameters may stand in any order.
func passing[Value fmt.Stringer](given ...Value) lang.Arg {
	var arguments []string
	for role, value := range given {
		arguments = append(arguments, fmt.Sprintf("%v=%v", judge.Role(role), value))
	}
	return lang.Text(strings.Join(arguments, ", "))
}

// slipNames has a sentence for each name that scripts know a slip by.
var slipNames = map[string]lang.Key{
	"first-call":     "slipName.firstCall",
	"second-call":    "slipName.secondCall",
	"both-calls":     "slipName.bothCalls",
	"print":          "slipName.print",
	"order":          "slipName.order",
	"base-case":      "slipName.baseCase",
	"target":         "slipName.target",
	"swapped-calls":  "slipName.swappedCalls",
	"missing-call":   "slipName.missingCall",
	"missing-return": "slipName.missingReturn",
	"disk-number":    "slipName.diskNumber",
	"size":           "slipName.size",
	"fixed-spare":    "slipName.fixedSpare",
	"no-base-case":   "slipName.noBaseCase",
}

// slipName returns a kind of slip in a language. What is no kind, such as "", stays as it is.
func slipName(l *lang.Language, kind string) string {
	if key, isKnown := slipNames[kind]; isKnown {
		return l.Say(key)
	}
	return kind
}

// Slip names a list's mistake, and any other that prints the same, and says how to mend each.
func Slip(l *lang.Language, s *judge.Slip, p solver.Puzzle) string {
	if s == nil {
		return ""
	}
	name := lang.Text(slipName(l, s.Mistake.Kind()))
	if s.Mistake == judge.NoBaseCase {
		return l.Say("slip.endless", name)
	}
	rows := []string{l.Say("slip.found", name), mend(l, s, p)}
	for _, twin := range s.Twins {
		rows = append(rows, l.Say("slip.twin", lang.Text(slipName(l, twin.Mistake.Kind()))), mend(l, &twin, p))
	}
	return Lines(rows...)
}

// mend says how to put a slip right.
func mend(l *lang.Language, s *judge.Slip, p solver.Puzzle) string {
	first := passing(judge.RightFirstCall[:]...)
	second := passing(judge.RightSecondCall[:]...)
	outer := solver.Call{From: p.Start[0], To: s.Goal}
	pegs := pegsOf(outer)
	switch s.Mistake {
	case judge.WrongFirstCall:
		return l.Say("slip.firstCall", first, passing(s.Written...))
	case judge.WrongSecondCall:
		return l.Say("slip.secondCall", second, passing(s.Written...))
	case judge.WrongPrint:
		return l.Say("slip.print", lang.Text(s.Written[0].String()), lang.Text(s.Written[1].String()))
	case judge.WrongPrintOfSmallest:
		return l.Say("slip.printSmallest", lang.Text(s.Written[0].String()), lang.Text(s.Written[1].String()))
	case judge.PrintsBefore:
		return l.Say("slip.before")
	case judge.PrintsAfter:
		return l.Say("slip.after")
	case judge.SwappedCalls:
		return l.Say("slip.swapped", first, second)
	case judge.BothCallsWrong:
		return l.Say("slip.bothCalls", first, second)
	case judge.FixedSpare:
		return l.Say("slip.fixedSpare", lang.Text(pegs[judge.Spare].String()), first, second)
	case judge.NoFirstCall:
		return l.Say("slip.noFirst", first)
	case judge.NoSecondCall:
		return l.Say("slip.noSecond", second)
	case judge.StopsEarly:
		return l.Say("slip.early")
	case judge.StopsLate:
		return l.Say("slip.late")
	case judge.NoReturn:
		return l.Say("slip.noReturn")
	case judge.WrongDiskNumber:
		return l.Say("slip.diskNumber")
	case judge.OneDiskTooFew:
		return l.Say("slip.size", lang.Int(s.Disks))
	case judge.OneDiskTooMany:
		return l.Say("slip.tooMany", lang.Int(s.Disks))
	default:
		return l.Say("slip.target", Roles(outer), passing(pegs[s.Written[0]], pegs[s.Written[1]], pegs[s.Written[2]]))
	}
}

// departure says which move the recursion makes where a list first differs, and in which call.
func departure(l *lang.Language, d *judge.Departure) string {
	if d == nil {
		return ""
	}
	number := lang.Int(d.Number)
	move := lang.Text(Arrow(d.Expected))
	disk := lang.Int(d.Expected.Disk)
	innermost := len(d.Calls) - 1
	maker := d.Calls[innermost]
	if innermost == 0 {
		return l.Say("check.expectedOuter", number, move, disk, namedCall(maker))
	}
	caller := d.Calls[innermost-1]
	if maker.From == caller.From {
		return l.Say("check.expectedFirst", number, move, disk, namedCall(caller))
	}
	return l.Say("check.expectedSecond", number, move, disk, namedCall(caller))
}
