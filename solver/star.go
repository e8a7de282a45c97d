package solver

import (
	"math"
	"math/big"
)

// Stockmeyer's algorithm takes a tower from one outer peg of a star to another. It parks the smaller disks on the
// third outer peg, takes the rest across as the adjacent rule does, and brings the parked disks back.

// starLength returns S(n) = 2·S(n − k) + 3^k − 1, where k disks are taken across.
func starLength(disks, pegs int, direct bool) *big.Int {
	if pegs == 3 || disks == 0 {
		return adjacentLength(disks, pegs, direct)
	}
	across := takenAcross(disks)
	n := starLength(disks-across, pegs, direct)
	n.Lsh(n, 1)
	return n.Add(n, adjacentLength(across, 3, direct))
}

func stockmeyerPark(disks int, spares pegSet) (parked int, on Peg) {
	return disks - takenAcross(disks), spares.without(Centre).first()
}

// takenAcross returns the best k. The disks move twice 1, 2, 3, 4, 6, 8, 9 … times, which are the numbers 2^a · 3^b,
// and a disk is taken across if its number is a power of 3. From above 3^(k−1) up to 3^k, there are
// as many such numbers as 3^k has bits.
func takenAcross(disks int) int {
	bitsPerPower := math.Log2(3)
	place := 0 // of 3^k among the numbers, counted from 1
	for k := 0; ; k++ {
		place += int(float64(k)*bitsPerPower) + 1
		if place > disks {
			return k
		}
	}
}
