package command

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"hanoi/internal/game"
	"hanoi/solver"
)

// A button's ID is "1:action:number:number…": a version, a name from the action
// table, and numbers in base 36. It has room for 100 characters.
const (
	idVersion = "1"
	maxID     = 100
)

var errBadButton = errors.New("not one of our buttons")

type numbers []*big.Int

func (n numbers) int(i int) int      { return int(n[i].Int64()) }
func (n numbers) game(i int) game.ID { return game.ID(n[i].Int64()) }

func base36[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 36) }

func writeID(action string, numbers ...string) string {
	return idVersion + ":" + action + ":" + strings.Join(numbers, ":")
}

func (s *Service) readID(id string) (action string, n numbers, ok bool) {
	fields := strings.Split(id, ":")
	if len(id) > maxID || len(fields) < 3 || fields[0] != idVersion || s.actions[fields[1]].numbers != len(fields)-2 {
		return "", nil, false
	}
	for _, field := range fields[2:] {
		number, ok := new(big.Int).SetString(field, 36)
		if !ok || number.Sign() < 0 {
			return "", nil, false
		}
		n = append(n, number)
	}
	return fields[1], n, true
}

// pack writes a puzzle of up to 64 disks as one number of mixed radix. From the
// lowest digit up: pegs, rule, disks, and then for the start and the goal either
// a tower's peg, or one more than the last peg followed by each disk's peg.
func pack(p solver.Puzzle) string {
	n, place := new(big.Int), big.NewInt(1)
	var scratch big.Int
	put := func(digit, radix int) {
		n.Add(n, scratch.Mul(scratch.SetInt64(int64(digit)), place))
		place.Mul(place, scratch.SetInt64(int64(radix)))
	}
	put(p.Pegs-3, 8)
	put(int(p.Rule), 3)
	put(p.Disks()-1, 64)
	for _, pos := range []solver.Position{p.Start, p.Goal} {
		if pos.IsTower() {
			put(int(pos[0]), p.Pegs+1)
			continue
		}
		put(p.Pegs, p.Pegs+1)
		for _, peg := range pos {
			put(int(peg), p.Pegs)
		}
	}
	return n.Text(36)
}

// puzzle undoes pack for the first number. Every number gives a valid puzzle of at most 64 disks.
func (n numbers) puzzle() solver.Puzzle {
	rest, digit := new(big.Int).Set(n[0]), new(big.Int)
	take := func(radix int) int {
		rest.DivMod(rest, big.NewInt(int64(radix)), digit)
		return int(digit.Int64())
	}
	p := solver.Puzzle{Pegs: 3 + take(8), Rule: solver.Rule(take(3))}
	disks := 1 + take(64)
	for _, pos := range []*solver.Position{&p.Start, &p.Goal} {
		peg := take(p.Pegs + 1)
		*pos = solver.Tower(disks, solver.Peg(peg))
		for d := 0; peg == p.Pegs && d < disks; d++ {
			(*pos)[d] = solver.Peg(take(p.Pegs))
		}
	}
	return p
}
