package portable

import "math"

// large is the size beyond which e^-x is too small to count beside e^x.
const large = 40

// halfExp gives e^x / 2, which may fit where e^x does not.
func halfExp(x float64) float64 { return exp(widen(min(x, maxExponent)).minus(ln2)) }

// Sinh is [math.Sinh].
func Sinh(x float64) float64 {
	size := math.Abs(x)
	switch {
	case size < tiny || math.IsNaN(x):
		return x
	case size > large:
		return math.Copysign(halfExp(size), x)
	}
	// With u = e^x - 1, e^x - e^-x is u + u/(u+1), in which nothing cancels.
	u := expMinusOne(size)
	return math.Copysign(u.plus(u.over(u.plus(one))).hi/2, x)
}

// Cosh is [math.Cosh].
func Cosh(x float64) float64 {
	size := math.Abs(x)
	switch {
	case math.IsNaN(x):
		return x
	case size > large:
		return halfExp(size)
	}
	e := expMinusOne(size).plus(one)
	return e.plus(one.over(e)).hi / 2
}

// Tanh is [math.Tanh].
func Tanh(x float64) float64 {
	size := math.Abs(x)
	switch {
	case size < tiny || math.IsNaN(x):
		return x
	case size > large:
		return math.Copysign(1, x)
	}
	u := expMinusOne(size + size)
	return math.Copysign(u.over(u.plus(widen(2))).hi, x)
}
