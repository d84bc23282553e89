// Package portable has the functions of package math whose last bits depend on
// the processor, in a form that gives the same bits on all of them. A save is
// replayed when it is opened, so a rule must get the same numbers everywhere.
//
// Each function works with about 100 bits and rounds once, at the end. So its
// result is the nearest float64 in all but the rarest cases, and is exact when
// the true result is a float64. math/big could do that too, but so slowly that
// a script's budget would allow only a few hundred calls.
//
// The code uses only what IEEE 754 defines to the bit: + - * /, [math.Sqrt] and
// [math.FMA]. Go may fuse a product with a sum, and does on some processors, so
// every product that is added to something is wrapped in float64() to forbid it.
package portable

import "math"

// wide is a number held as the sum of two floats, also known as a double-double.
// hi is the float64 nearest to it, and lo is the rest.
type wide struct{ hi, lo float64 }

var one = widen(1)

func widen(x float64) wide { return wide{hi: x} }

// sum gives a+b exactly.
func sum(a, b float64) wide {
	hi := a + b
	fromB := hi - a
	fromA := hi - fromB
	return wide{hi, (a - fromA) + (b - fromB)}
}

// product gives a*b exactly.
func product(a, b float64) wide {
	hi := float64(a * b)
	return wide{hi, math.FMA(a, b, -hi)}
}

func (a wide) negated() wide { return wide{-a.hi, -a.lo} }

func (a wide) plus(b wide) wide {
	high, low := sum(a.hi, b.hi), sum(a.lo, b.lo)
	high = sum(high.hi, high.lo+low.hi)
	return sum(high.hi, high.lo+low.lo)
}

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	p := product(a.hi, b.hi)
	return sum(p.hi, p.lo+(float64(a.hi*b.lo)+float64(a.lo*b.hi)))
}

func (a wide) over(b wide) wide {
	estimate := a.hi / b.hi
	rest := a.minus(b.times(widen(estimate)))
	return sum(estimate, rest.hi/b.hi)
}

func (a wide) sqrt() wide {
	if a.hi == 0 {
		return a
	}
	estimate := math.Sqrt(a.hi)
	rest := a.minus(product(estimate, estimate))
	return sum(estimate, rest.hi/(estimate+estimate))
}

// shifted gives a * 2^n.
func (a wide) shifted(n int) wide { return wide{math.Ldexp(a.hi, n), math.Ldexp(a.lo, n)} }

// series holds the coefficients of a power series, from that of x^0 on.
type series []wide

func (s series) at(x wide) (total wide) {
	for i := len(s) - 1; i >= 0; i-- {
		total = total.times(x).plus(s[i])
	}
	return total
}

// inverseFactorials gives n coefficients: 1/first!, 1/(first+stride)! and so on.
func inverseFactorials(first, stride, n int) (s series) {
	coefficient := one
	for i := 0; len(s) < n; i++ {
		coefficient = coefficient.over(widen(float64(max(i, 1))))
		if i == first+len(s)*stride {
			s = append(s, coefficient)
		}
	}
	return s
}

// inverseOdds is 1 + x/3 + x²/5 + ..., long enough for |x| up to 0.04.
var inverseOdds = func() (s series) {
	for i := range 21 {
		s = append(s, one.over(widen(float64(2*i+1))))
	}
	return s
}()

// tiny is the size below which sin, tan and their relatives round to their argument.
const tiny = 0x1p-30

func isFinite(x float64) bool { return !math.IsInf(x, 0) && !math.IsNaN(x) }

// isOrdinary is false for zero, the infinities and NaN. For those, package math
// answers from a list of special cases, which is the same on every processor.
func isOrdinary(x float64) bool { return x != 0 && isFinite(x) }
