package portable_test

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"houserules/core"
	"houserules/scripting/internal/portable"
)

// function is one of ours, and its namesake in package math.
type function struct{ ours, standard func(x, y float64) float64 }

func ofOne(ours, standard func(float64) float64) function {
	return function{func(x, _ float64) float64 { return ours(x) }, func(x, _ float64) float64 { return standard(x) }}
}

var functions = map[string]function{
	"acos": ofOne(portable.Acos, math.Acos), "asin": ofOne(portable.Asin, math.Asin), "atan": ofOne(portable.Atan, math.Atan),
	"cos": ofOne(portable.Cos, math.Cos), "sin": ofOne(portable.Sin, math.Sin), "tan": ofOne(portable.Tan, math.Tan),
	"cosh": ofOne(portable.Cosh, math.Cosh), "sinh": ofOne(portable.Sinh, math.Sinh), "tanh": ofOne(portable.Tanh, math.Tanh),
	"exp": ofOne(portable.Exp, math.Exp), "log": ofOne(portable.Log, math.Log), "log10": ofOne(portable.Log10, math.Log10),
	"atan2": {portable.Atan2, math.Atan2}, "pow": {portable.Pow, math.Pow},
}

// bits gives every NaN alike, since no script can tell them apart.
func bits(x float64) uint64 {
	if math.IsNaN(x) {
		x = math.NaN()
	}
	return math.Float64bits(x)
}

func TestResultsAreTheNearestFloat(t *testing.T) {
	content, err := os.ReadFile("testdata/nearest.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(content)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		words := strings.Fields(line)
		var numbers [3]float64 // the result, and then the arguments
		for i, word := range words[1:] {
			if numbers[i], err = strconv.ParseFloat(word, 64); err != nil {
				t.Fatal(err)
			}
		}
		if got := functions[words[0]].ours(numbers[1], numbers[2]); bits(got) != bits(numbers[0]) {
			t.Errorf("%s of %v is %v, want %v", words[0], words[2:], got, numbers[0])
		}
	}
}

func TestExactCasesAreExact(t *testing.T) {
	for n := 1.0; n <= 200; n++ {
		for _, c := range [][3]float64{{n * n, 1.5, n * n * n}, {n * n * n * n, 0.25, n}, {n * n, -0.5, 1 / n}, {-n, 5, -n * n * n * n * n}} {
			if got := portable.Pow(c[0], c[1]); got != c[2] {
				t.Errorf("%v^%v is %v, want %v", c[0], c[1], got, c[2])
			}
		}
	}
	for n := -307; n <= 308; n++ {
		power, _ := strconv.ParseFloat(fmt.Sprint("1e", n), 64)
		if got, log := portable.Pow(10, float64(n)), portable.Log10(power); got != power || log != float64(n) {
			t.Errorf("10^%d is %v, and the logarithm of %v is %v", n, got, power, log)
		}
	}
	for n := -1074; n <= 1024; n++ {
		if got := portable.Pow(2, float64(n)); got != math.Ldexp(1, n) {
			t.Errorf("2^%d is %v", n, got)
		}
	}
}

func TestSpecialCasesAreThoseOfPackageMath(t *testing.T) {
	values := []float64{0, math.Copysign(0, -1), math.Inf(1), math.Inf(-1), math.NaN(), 1, -1, 0.5, -0.5, 3, -3, 1e300, -1e300}
	isSpecial := func(x float64) bool { return x == 0 || math.IsInf(x, 0) || math.IsNaN(x) }
	for name, f := range functions {
		for _, x := range values {
			for _, y := range values {
				got, want := f.ours(x, y), f.standard(x, y)
				if (isSpecial(x) || isSpecial(want)) && bits(got) != bits(want) {
					t.Errorf("%s(%v, %v) is %v, want %v", name, x, y, got, want)
				}
			}
		}
	}
}

// These bits are part of the save format: if they change, saves stop opening.
// Run this with GODEBUG=cpu.fma=off too, and with GOARCH=arm64 and -exec qemu-aarch64.
func TestBitsAreTheSameOnEveryProcessor(t *testing.T) {
	const want = "54793a836c18d6d7e34091a8bc1f8fcf1229b8a7ec6b3d9cb3496db19d322487"
	random, hash := core.NewRandom(1), sha256.New()
	argument := func() float64 {
		switch random.IntN(4) {
		case 0:
			return math.Float64frombits(random.Uint64())
		case 1:
			return float64(random.IntN(161)-80) / 4
		}
		return math.Ldexp(float64(int64(random.Uint64())), random.IntN(16)-69)
	}
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		for range 2000 {
			x, y := argument(), argument()
			fmt.Fprintln(hash, bits(functions[name].ours(x, y)))
		}
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)); got != want {
		t.Errorf("the results hash to %s, want %s", got, want)
	}
}

func BenchmarkFunctions(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				functions[name].ours(0.7, 1.5)
			}
		})
	}
}
