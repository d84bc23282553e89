package sim

import (
	"math/big"
	"math/bits"
)

// moments are what the statistics need to know of some whole numbers. They are
// exact, so the order in which the numbers come makes no difference.
type moments struct {
	n, nonzero              int64 // how many there are, and how many of those are not 0
	least, most             int64
	sum                     int64
	squaresHigh, squaresLow uint64
}

func (m *moments) add(x int64) {
	size := max(x, -x)
	one := moments{n: 1, nonzero: min(size, 1), least: x, most: x, sum: x}
	one.squaresHigh, one.squaresLow = bits.Mul64(uint64(size), uint64(size))
	m.merge(one)
}

func (m *moments) merge(other moments) {
	if other.n == 0 {
		return
	}
	if m.n == 0 {
		*m = other
		return
	}
	m.n, m.nonzero, m.sum = m.n+other.n, m.nonzero+other.nonzero, m.sum+other.sum
	m.least, m.most = min(m.least, other.least), max(m.most, other.most)
	var carry uint64
	m.squaresLow, carry = bits.Add64(m.squaresLow, other.squaresLow, 0)
	m.squaresHigh += other.squaresHigh + carry
}

// isZero reports whether none of the numbers is other than 0.
func (m moments) isZero() bool { return m.nonzero == 0 }

func (m moments) isConstant() bool { return m.least == m.most }

func (m moments) average() float64 { return float64(m.sum) / float64(m.n) }

// largest gives the size of the number that is farthest from 0.
func (m moments) largest() int64 { return max(m.most, -m.least) }

func (m moments) squares() *big.Int {
	squares := new(big.Int).SetUint64(m.squaresHigh)
	return squares.Lsh(squares, 64).Add(squares, new(big.Int).SetUint64(m.squaresLow))
}

// scatter gives the sum of the squared distances from the average.
func (m moments) scatter() float64 {
	// n·Σx² − (Σx)², in whole numbers so that nothing cancels.
	squares, sum := m.squares(), big.NewInt(m.sum)
	scaled, _ := squares.Mul(squares, big.NewInt(m.n)).Sub(squares, sum.Mul(sum, sum)).Float64()
	return scaled / float64(m.n)
}

// hasOneSize reports whether the numbers other than 0 differ only in their signs.
func (m moments) hasOneSize() bool {
	size := big.NewInt(m.largest())
	return size.Mul(size, size).Mul(size, big.NewInt(m.nonzero)).Cmp(m.squares()) == 0
}
