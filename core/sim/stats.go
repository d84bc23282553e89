package sim

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"houserules/core"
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

// around gives a mean with a margin on each side.
func around(mean, margin float64) Estimate { return Estimate{mean, mean - margin, mean + margin} }

// within cuts the interval down to what is possible.
func (e Estimate) within(least, most float64) Estimate {
	return Estimate{e.Mean, min(e.Mean, max(e.Low, least)), max(e.Mean, min(e.High, most))}
}

func (e Estimate) covers(x float64) bool { return e.Low <= x && x <= e.High }

// IsUnbounded reports whether the games were too few for the interval to have an upper end.
func (e Estimate) IsUnbounded() bool { return e.High >= unbounded }

// isEven reports whether the interval reaches as far down as up, so that "±" describes it.
func (e Estimate) isEven() bool {
	return math.Abs(e.Low+e.High-2*e.Mean) <= 1e-6*(e.High-e.Low)
}

// student gives Student's t for a mean of n numbers. Past a million it is the
// same to any digit that is shown, and gonum loses precision.
func student(n int64) distuv.StudentsT {
	return distuv.StudentsT{Sigma: 1, Nu: float64(min(max(n-1, 1), 1_000_000))}
}

// standardError is that of the average. It is 0 for fewer than two numbers.
func (m moments) standardError() float64 {
	if m.n < 2 {
		return 0
	}
	return math.Sqrt(m.scatter() / float64(m.n-1) / float64(m.n))
}

// unbounded is the margin of a mean about which nothing is known.
const unbounded = core.MaxNumber

// mean estimates the mean of numbers that were each multiplied by scale.
//
// Student's interval alone is too narrow when a rare game counts for much, since
// a run may hold few such games or none. So each end of the interval is worked out
// as if there had been one more game, as far from the average as outlier says.
func (m moments) mean(scale, outlier float64) Estimate {
	if m.n < 2 {
		return Estimate{m.average() / scale, -unbounded, unbounded}
	}
	n := float64(m.n)
	scatter := m.scatter() + outlier*outlier*n/(n+1)
	margin := outlier/(n+1) + student(m.n).Quantile(1-chance/2)*math.Sqrt(scatter/n/(n+1))
	return around(m.average()/scale, margin/scale)
}

// outlier gives how far from the average a game that was not seen might lie: as
// far as the farthest that was, and farther in a small run, which sees less of the
// extremes. If all were alike, it is their own size, or else one unit.
func (m moments) outlier(unit float64) float64 {
	if m.isConstant() {
		return max(float64(m.largest()), unit)
	}
	farthest := max(float64(m.most)-m.average(), m.average()-float64(m.least))
	n := float64(m.n)
	// A few games may also be close together by luck, so their own size counts too.
	return farthest*(1+3/math.Sqrt(n)) + 3*math.Abs(m.average())/n
}

// rate estimates a share by the exact method of Clopper and Pearson. The counts
// need not be whole: a win may be split.
func rate(hits, tries float64) Estimate {
	share, misses := hits/tries, tries-hits
	const plenty = 100_000 // from here on the normal curve is as good, and gonum loses precision
	if min(hits, misses) > plenty {
		return around(share, distuv.UnitNormal.Quantile(1-chance/2)*math.Sqrt(share*(1-share)/tries))
	}
	e := Estimate{share, 0, 1}
	if hits > 0 {
		e.Low = distuv.Beta{Alpha: hits, Beta: misses + 1}.Quantile(chance / 2)
	}
	if misses > 0 {
		e.High = distuv.Beta{Alpha: hits + 1, Beta: misses}.Quantile(1 - chance/2)
	}
	return e.within(0, 1)
}

// pValue gives the chance of differences whose mean is this far from 0, if the two
// sides were alike. If they have one size, as wins and losses do, the test is
// McNemar's exact one. Otherwise it is the t-test.
func (m moments) pValue() float64 {
	if m.sum == 0 {
		return 1
	}
	if m.hasOneSize() {
		lead := m.sum / m.largest()
		return signTest((m.nonzero+lead)/2, (m.nonzero-lead)/2)
	}
	// A few differences can never say more than by all having the same sign.
	return max(2*student(m.n).CDF(-math.Abs(m.average()/m.standardError())), math.Pow(2, float64(1-m.nonzero)))
}

func signTest(ups, downs int64) float64 {
	return min(1, 2*distuv.Binomial{N: float64(ups + downs), P: 0.5}.CDF(float64(min(ups, downs))))
}
