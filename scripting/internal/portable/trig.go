package portable

import "math"

// The series for sin(x)/x and cos(x), in powers of -x². They are long enough for |x| up to π/4.
var (
	sinSeries = inverseFactorials(1, 2, 14)
	cosSeries = inverseFactorials(0, 2, 14)
)

// sine gives the sine of so many right angles plus rest.
func sine(rightAngles int, rest wide) (result wide) {
	negatedSquare := rest.times(rest).negated()
	if rightAngles&1 == 0 {
		result = sinSeries.at(negatedSquare).times(rest)
	} else {
		result = cosSeries.at(negatedSquare)
	}
	if rightAngles&2 != 0 {
		return result.negated()
	}
	return result
}

// Sin is [math.Sin].
func Sin(x float64) float64 {
	if math.Abs(x) < tiny {
		return x
	}
	if !isFinite(x) {
		return math.NaN()
	}
	return sine(splitAngle(x)).hi
}

// Cos is [math.Cos].
func Cos(x float64) float64 {
	if !isFinite(x) {
		return math.NaN()
	}
	rightAngles, rest := splitAngle(x)
	return sine(rightAngles+1, rest).hi
}

// Tan is [math.Tan].
func Tan(x float64) float64 {
	if math.Abs(x) < tiny {
		return x
	}
	if !isFinite(x) {
		return math.NaN()
	}
	rightAngles, rest := splitAngle(x)
	return sine(rightAngles, rest).over(sine(rightAngles+1, rest)).hi
}

// angleOf gives the angle of the point (x, y), from 0 to π. y is not negative.
func angleOf(y, x wide) wide {
	switch {
	case x.hi < 0:
		return halfPi.plus(halfPi).minus(angleOf(y, x.negated()))
	case y.hi > x.hi:
		return halfPi.minus(angleOf(x, y))
	}
	// Halving the angle twice brings its tangent below 0.2, where the series
	// t - t³/3 + t⁵/5 - ... is short.
	t := y.over(x)
	for range 2 {
		t = t.over(one.plus(one.plus(t.times(t)).sqrt()))
	}
	return inverseOdds.at(t.times(t).negated()).times(t).shifted(2)
}

// otherSide gives √(1-x²): the third side of a right triangle with sides 1 and x.
func otherSide(x float64) wide { return sum(1, -x).times(sum(1, x)).sqrt() }

// Asin is [math.Asin].
func Asin(x float64) float64 {
	size := math.Abs(x)
	switch {
	case size > 1 || math.IsNaN(x):
		return math.NaN()
	case size < tiny:
		return x
	}
	return math.Copysign(angleOf(widen(size), otherSide(x)).hi, x)
}

// Acos is [math.Acos].
func Acos(x float64) float64 {
	if math.Abs(x) > 1 || math.IsNaN(x) {
		return math.NaN()
	}
	return angleOf(otherSide(x), widen(x)).hi
}

// Atan is [math.Atan].
func Atan(x float64) float64 { return Atan2(x, 1) }

// Atan2 is [math.Atan2].
func Atan2(y, x float64) float64 {
	if !isOrdinary(y) || !isOrdinary(x) {
		return math.Atan2(y, x)
	}
	if x > 0 && math.Abs(y/x) < tiny*tiny {
		return y / x
	}
	// Only the ratio counts. Near 1, neither number overflows on the way.
	_, twos := math.Frexp(max(math.Abs(y), math.Abs(x)))
	return math.Copysign(angleOf(widen(math.Abs(y)).shifted(-twos), widen(x).shifted(-twos)).hi, y)
}
