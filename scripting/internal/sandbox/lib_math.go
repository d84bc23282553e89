package sandbox

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/scripting/internal/portable"
)

const radiansPerDegree = math.Pi / 180

var mathLibrary = []builtin{
	{"abs", ofOne(math.Abs)},
	{"acos", ofOne(portable.Acos)},
	{"asin", ofOne(portable.Asin)},
	{"atan", ofOne(portable.Atan)},
	{"atan2", ofTwo(portable.Atan2)},
	{"ceil", ofOne(math.Ceil)},
	{"cos", ofOne(portable.Cos)},
	{"cosh", ofOne(portable.Cosh)},
	{"deg", ofOne(func(x float64) float64 { return x / radiansPerDegree })},
	{"exp", ofOne(portable.Exp)},
	{"floor", ofOne(math.Floor)},
	{"fmod", mathFmod},
	{"frexp", mathFrexp},
	{"ldexp", ofTwo(func(x, exponent float64) float64 { return math.Ldexp(x, toInt(exponent)) })},
	{"log", ofOne(portable.Log)},
	{"log10", ofOne(portable.Log10)},
	{"max", pickExtreme(func(x, best float64) bool { return x > best })},
	{"min", pickExtreme(func(x, best float64) bool { return x < best })},
	{"mod", mathFmod},
	{"modf", mathModf},
	{"pow", ofTwo(portable.Pow)},
	{"rad", ofOne(func(x float64) float64 { return x * radiansPerDegree })},
	{"sin", ofOne(portable.Sin)},
	{"sinh", ofOne(portable.Sinh)},
	{"sqrt", ofOne(math.Sqrt)},
	{"tan", ofOne(portable.Tan)},
	{"tanh", ofOne(portable.Tanh)},
}

// processorFunctions take the place of the portable ones under [ProcessorMath].
var processorFunctions = map[string]lua.LGFunction{
	"acos":  ofOne(math.Acos),
	"asin":  ofOne(math.Asin),
	"atan":  ofOne(math.Atan),
	"atan2": ofTwo(math.Atan2),
	"cos":   ofOne(math.Cos),
	"cosh":  ofOne(math.Cosh),
	"exp":   ofOne(math.Exp),
	"log":   ofOne(math.Log),
	"log10": ofOne(processorLog10),
	"pow":   ofTwo(math.Pow),
	"sin":   ofOne(math.Sin),
	"sinh":  ofOne(math.Sinh),
	"tan":   ofOne(math.Tan),
	"tanh":  ofOne(math.Tanh),
}

func (m Math) library() []builtin {
	library := slices.Clone(mathLibrary)
	for i, b := range library {
		if fn, differs := processorFunctions[b.name]; differs && m == ProcessorMath {
			library[i].fn = fn
		}
	}
	return library
}

func ofOne(f func(float64) float64) lua.LGFunction {
	return func(ls *lua.LState) int { return pushNumber(ls, f(numberArg(ls, 1))) }
}

func ofTwo(f func(_, _ float64) float64) lua.LGFunction {
	return func(ls *lua.LState) int { return pushNumber(ls, f(numberArg(ls, 1), numberArg(ls, 2))) }
}

func pickExtreme(beats func(x, best float64) bool) lua.LGFunction {
	return func(ls *lua.LState) int {
		best, count := numberArg(ls, 1), spread(ls)
		for i := 2; i <= count; i++ {
			if x := numberArg(ls, i); beats(x, best) {
				best = x
			}
		}
		return pushNumber(ls, best)
	}
}

// processorLog10 is exact for powers of ten, as C's is. Go's gives 2.9999999999999996 for 1000.
func processorLog10(x float64) float64 {
	result := math.Log10(x)
	if whole := math.Round(result); x > 0 && math.Pow10(toInt(whole)) == x {
		return whole
	}
	return result
}

func mathFmod(ls *lua.LState) int {
	x, y := numberArg(ls, 1), numberArg(ls, 2)
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	threadOf(ls).step(max(high-low, 0)) // math.Mod takes off one bit at a time
	return pushNumber(ls, math.Mod(x, y))
}

func mathFrexp(ls *lua.LState) int {
	fraction, exponent := math.Frexp(numberArg(ls, 1))
	return pushNumber(ls, fraction) + pushNumber(ls, exponent)
}

func mathModf(ls *lua.LState) int {
	x := numberArg(ls, 1)
	whole, fraction := math.Modf(x)
	if math.IsInf(x, 0) {
		fraction = math.Copysign(0, x)
	}
	return pushNumber(ls, whole) + pushNumber(ls, fraction)
}
