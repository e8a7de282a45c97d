package solver

import (
	"math/big"
	"math/bits"
)

var one = big.NewInt(1)

func planLength(plan []Part) *big.Int {
	sum := new(big.Int)
	for _, part := range plan {
		sum.Add(sum, part.length())
	}
	return sum
}

// length returns the part's number of moves, which the caller must not change.
func (t Part) length() *big.Int {
	if t.isMove() {
		return one
	}
	n := new(big.Int)
	switch {
	case t.pegs() > 3:
		return frameStewart(t.disks, t.pegs())
	case t.rule == Classic:
		n.Lsh(one, uint(t.disks))
	case t.rule == Adjacent:
		n.Exp(big.NewInt(3), big.NewInt(int64(t.disks)), nil)
		if t.direct() {
			return n.Rsh(n, 1) // (3^n - 1) / 2
		}
	case t.direct():
		n = rootThrees(t.disks + 1)
	default:
		n.Rsh(rootThrees(t.disks+2), 1)
	}
	return n.Sub(n, one)
}

// rootThrees returns b where (1+√3)^k = a + b√3, which solves the cyclic rule's recurrences.
func rootThrees(k int) *big.Int {
	a, b := big.NewInt(1), new(big.Int)
	var aa, bb, ab big.Int
	for i := bits.Len(uint(k)) - 1; i >= 0; i-- {
		aa.Mul(a, a)
		bb.Mul(b, b)
		ab.Mul(a, b)
		a.Add(&aa, &bb).Add(a, &bb).Add(a, &bb)
		b.Lsh(&ab, 1)
		if k>>i&1 == 1 {
			ab.Lsh(b, 1)
			b.Add(a, b)
			a.Add(b, &ab)
		}
	}
	return b
}

// frameStewart adds up the disks' moves: C(t+pegs-3, pegs-3) of them move 2^t times each.
func frameStewart(disks, pegs int) *big.Int {
	sum, term := new(big.Int), new(big.Int)
	for t := 0; disks > 0; t++ {
		n := min(disks, choose(t+pegs-3, pegs-3))
		sum.Add(sum, term.Lsh(term.SetInt64(int64(n)), uint(t)))
		disks -= n
	}
	return sum
}

// toPark returns how many of two or more disks Frame–Stewart sets aside on one peg.
func toPark(disks, pegs int) int {
	t := 1
	for choose(t+pegs-2, pegs-2) <= disks {
		t++
	}
	rest := disks - choose(t+pegs-3, pegs-2)
	return choose(t+pegs-4, pegs-2) + min(rest, choose(t+pegs-4, pegs-3))
}

func choose(n, k int) int {
	c := 1
	for i := range k {
		c = c * (n - i) / (i + 1)
	}
	return c
}
