package portable

import "math"

// Go works constants out with far more bits than a float64 has, so taking off
// the nearest float64 leaves the rest.
const (
	ln2Hi  = 0x1.62e42fefa39efp-1
	ln10Hi = 0x1.26bb1bbb55516p+1
)

var (
	ln2  = wide{ln2Hi, math.Ln2 - ln2Hi}
	ln10 = wide{ln10Hi, math.Ln10 - ln10Hi}
)

// expSeries is (e^x - 1) / x, long enough for |x| up to ln(2)/2.
var expSeries = inverseFactorials(1, 1, 21)

// maxExponent is so large that e^x overflows beyond it, and e^-x rounds to 0.
const maxExponent = 800

// splitExp gives e^x as (1 + fraction) * 2^twos. The 1 is left out so that a
// small fraction keeps all its bits.
func splitExp(x wide) (fraction wide, twos int) {
	n := math.Round(x.hi / math.Ln2)
	rest := x.minus(ln2.times(widen(n)))
	return expSeries.at(rest).times(rest), int(n)
}

// exp gives e^x, rounded.
func exp(x wide) float64 {
	fraction, twos := splitExp(x)
	return math.Ldexp(one.plus(fraction).hi, twos)
}

// expMinusOne gives e^x - 1.
func expMinusOne(x float64) wide {
	fraction, twos := splitExp(widen(x))
	if twos == 0 {
		return fraction
	}
	return one.plus(fraction).shifted(twos).minus(one)
}

// log gives the natural logarithm of a positive, finite x.
func log(x float64) wide {
	m, twos := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, twos = m+m, twos-1
	}
	// ln(m) = 2(s + s³/3 + s⁵/5 + ...), where s = (m-1)/(m+1).
	s := sum(m, -1).over(sum(m, 1))
	half := inverseOdds.at(s.times(s)).times(s)
	return half.plus(half).plus(ln2.times(widen(float64(twos))))
}

// Exp is [math.Exp].
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	return exp(widen(max(-maxExponent, min(x, maxExponent))))
}

// Log is [math.Log].
func Log(x float64) float64 {
	if x < 0 || !isOrdinary(x) {
		return math.Log(x)
	}
	return log(x).hi
}

// Log10 is [math.Log10].
func Log10(x float64) float64 {
	if x < 0 || !isOrdinary(x) {
		return math.Log(x)
	}
	return log(x).over(ln10).hi
}

// Pow is [math.Pow].
func Pow(x, y float64) float64 {
	switch {
	case !isOrdinary(x) || !isOrdinary(y):
		return math.Pow(x, y)
	case x > 0:
		return powOfPositive(x, y)
	case y != math.Trunc(y):
		return math.NaN()
	case y/2 == math.Trunc(y/2):
		return powOfPositive(-x, y)
	}
	return -powOfPositive(-x, y)
}

// maxMultiplied is the largest exponent that is worked out by multiplying. That
// is quicker, and exact where a result lies halfway between two floats, as 10^23 does.
const maxMultiplied = 64

func powOfPositive(x, y float64) float64 {
	switch {
	case y == 2:
		return x * x
	case y == 0.5:
		return math.Sqrt(x)
	case y == math.Trunc(y) && math.Abs(y) <= maxMultiplied:
		return wholePower(x, int(y))
	}
	logX := log(x)
	if estimate := logX.hi * y; math.Abs(estimate) > maxExponent {
		return Exp(estimate)
	}
	return exp(logX.times(widen(y)))
}

// wholePower gives x^n by repeated squaring. The power of two in x is kept
// apart, so that nothing overflows on the way.
func wholePower(x float64, n int) float64 {
	m, twos := math.Frexp(x)
	result, square := one, widen(m)
	for bits := max(n, -n); bits > 0; bits >>= 1 {
		if bits&1 == 1 {
			result = result.times(square)
		}
		square = square.times(square)
	}
	if n < 0 {
		result = one.over(result)
	}
	return math.Ldexp(result.hi, twos*n)
}
