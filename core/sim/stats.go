package sim

import (
	"math"
	"math/big"
	"math/bits"

	"gonum.org/v1/gonum/stat/distuv"
)

// chance is the significance level: how often an interval may miss the truth, or
// luck may pass for a change.
const chance = 0.05

// Estimate is a mean with its 95% interval.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// moments are the exact sums of some whole numbers, and of their squares.
type moments struct {
	sum                     int64
	squaresHigh, squaresLow uint64
}

func (m *moments) add(x int64) {
	size := uint64(max(x, -x))
	high, low := bits.Mul64(size, size)
	m.merge(moments{x, high, low})
}

func (m *moments) merge(other moments) {
	var carry uint64
	m.sum += other.sum
	m.squaresLow, carry = bits.Add64(m.squaresLow, other.squaresLow, 0)
	m.squaresHigh += other.squaresHigh + carry
}

func (m moments) isZero() bool { return m == moments{} }

// standardError is that of the mean of n numbers. It is 0 for fewer than two.
func (m moments) standardError(n int64) float64 {
	if n < 2 {
		return 0
	}
	// n·Σx² − (Σx)², in whole numbers so that nothing cancels.
	spread, sum := new(big.Int).SetUint64(m.squaresHigh), big.NewInt(m.sum)
	spread.Lsh(spread, 64).Add(spread, new(big.Int).SetUint64(m.squaresLow))
	scaled, _ := spread.Mul(spread, big.NewInt(n)).Sub(spread, sum.Mul(sum, sum)).Float64()
	return math.Sqrt(scaled/float64(n-1)) / float64(n)
}

// student gives Student's t for a mean of n numbers. Past a million it is the
// same to any digit that is shown, and gonum loses precision.
func student(n int64) distuv.StudentsT {
	return distuv.StudentsT{Sigma: 1, Nu: float64(min(max(n-1, 1), 1_000_000))}
}

// mean estimates the mean of n numbers, each of which was multiplied by scale.
func (m moments) mean(n int64, scale float64) Estimate {
	mean, margin := float64(m.sum)/float64(n), student(n).Quantile(1-chance/2)*m.standardError(n)
	return Estimate{mean / scale, (mean - margin) / scale, (mean + margin) / scale}
}

// rate estimates a share of n games by Wilson's method, which holds near 0 and 1.
func (m moments) rate(n int64, scale float64) Estimate {
	games, z := float64(n), distuv.UnitNormal.Quantile(1-chance/2)
	share, shrink := float64(m.sum)/scale/games, 1+z*z/games
	center := (share + z*z/(2*games)) / shrink
	margin := z * math.Sqrt(share*(1-share)/games+z*z/(4*games*games)) / shrink
	return Estimate{share, max(0, min(share, center-margin)), min(1, max(share, center+margin))}
}

// pValue gives the chance of a mean this far from 0 in n differences, if the
// two sides were alike.
func (m moments) pValue(n int64) float64 {
	if m.sum == 0 {
		return 1
	}
	spread := m.standardError(n)
	if spread == 0 {
		return signTest(n, 0)
	}
	return 2 * student(n).CDF(-math.Abs(float64(m.sum)/float64(n)/spread))
}

// mcNemarP is pValue for differences that are all -1, 0 or 1: McNemar's exact test.
func (m moments) mcNemarP() float64 {
	flips := int64(m.squaresLow)
	return signTest((flips+m.sum)/2, (flips-m.sum)/2)
}

func signTest(ups, downs int64) float64 {
	if ups == downs {
		return 1
	}
	return min(1, 2*distuv.Binomial{N: float64(ups + downs), P: 0.5}.CDF(float64(min(ups, downs))))
}
