package portable

import (
	"math"
	"math/big"
	"sync"
)

// π/2 as the sum of three floats. Taking a multiple of it off an angle cancels
// the first bits, so two would not be enough.
const (
	halfPi1 = 0x1.921fb54442d18p+0
	halfPi2 = 0x1.1a62633145c07p-54
	halfPi3 = math.Pi/2 - halfPi1 - halfPi2
)

var halfPi = wide{halfPi1, halfPi2}

// hugeAngle is the size from which even three floats are not enough.
const hugeAngle = 1 << 30

// splitAngle gives x as a number of right angles, and a rest from -π/4 to π/4.
// Whole circles may be left out.
func splitAngle(x float64) (rightAngles int, rest wide) {
	if math.Abs(x) >= hugeAngle {
		return splitHugeAngle(x)
	}
	n := math.Round(x / halfPi1)
	return int(n), widen(x).minus(product(n, halfPi1)).minus(product(n, halfPi2)).minus(product(n, halfPi3))
}

// hugeBits covers the 1,024 bits that a float can have before its point, and a wide number after it.
const hugeBits = 1280

func newBig(x float64) *big.Float { return big.NewFloat(x).SetPrec(hugeBits) }

func splitHugeAngle(x float64) (rightAngles int, rest wide) {
	count := newBig(x)
	count.Mul(count, rightAnglesPerRadian())
	nearest, _ := newBig(0).Add(count, newBig(math.Copysign(0.5, x))).Int(nil)
	fraction := count.Sub(count, newBig(0).SetInt(nearest))
	hi, _ := fraction.Float64()
	lo, _ := fraction.Sub(fraction, newBig(hi)).Float64()
	return int(nearest.Mod(nearest, big.NewInt(4)).Int64()), wide{hi, lo}.times(halfPi)
}

// rightAnglesPerRadian gives 2/π, by Viète's product √2/2 · √(2+√2)/2 · ...
// Each factor adds two correct bits.
var rightAnglesPerRadian = sync.OnceValue(func() *big.Float {
	result, root, two := newBig(1), newBig(0), newBig(2)
	for range hugeBits / 2 {
		root.Sqrt(root.Add(root, two))
		result.Quo(result.Mul(result, root), two)
	}
	return result
})
