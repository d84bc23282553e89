package sandbox_test

import (
	"math"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"houserules/scripting/internal/sandbox"
)

// powers are all the ways to write 9 to the power 1.5.
var powers = []string{
	"return 9^1.5",
	"local x = 9 return x^1.5",
	"local x, y = 9, 1.5 x = x^y return x",
	"local function two() return 1.5, 0 end return 9^two()",
	`return "9"^"1.5"`,
	"return math.pow(9, 1.5)",
}

func TestEveryFormOfPowerIsExact(t *testing.T) {
	for _, source := range powers {
		if got := newScript().load(t, source); got != lua.LNumber(27) {
			t.Errorf("%s gives %.17g", source, got)
		}
	}
}

func TestMathGivesTheSameBitsEverywhere(t *testing.T) {
	for expression, want := range map[string]float64{
		"2^10": 1024, "10^15": 1e15, "10^-5": 1e-5, "10^308": 1e308, "8^(1/3)": 2, "math.log10(1000)": 3,
		"math.exp(1)": math.E, "math.log(10)": math.Ln10, "math.log10(math.exp(1))": 0.4342944819032518,
		"math.sin(math.pi)": 1.2246467991473532e-16, "math.cos(1e22)": 0.523214785395139, "math.tan(1)": 1.5574077246549023,
		"math.asin(1)": math.Pi / 2, "math.acos(-1)": math.Pi, "math.atan(1)": math.Pi / 4, "math.atan2(1, 2)": 0.4636476090008061,
		"math.sinh(1)": 1.1752011936438014, "math.cosh(1)": 1.5430806348152437, "math.tanh(0.5)": 0.46211715726000974,
		"math.deg(math.pi)": 180, "math.rad(90)": math.Pi / 2,
		// A processor that fused the product with the sum would get these wrong.
		"1 % 0.1": 0, "math.abs(1) % 0.1": 0, "0.1 * 10 - 1": 0, "math.abs(0.1) * 10 - 1": 0,
		// Processors differ on turning these into whole numbers.
		"#('%d'):format(1e300)": 20, "#('%d'):format(0/0)": 20, "#('abc'):sub(1, 1e300)": 3, "#('abc'):sub(0/0)": 3,
		"math.ldexp(1, 1e300)": math.Inf(1), "({[2^63] = 1})[2^63]": 1, "#tostring(0/0) + #tostring(-(0/0))": 6,
	} {
		if got := newScript().load(t, "return "+expression); got != lua.LNumber(want) {
			t.Errorf("%s is %.17g, want %.17g", expression, got, want)
		}
	}
}

func TestProcessorMathIsThatOfPackageMath(t *testing.T) {
	want := map[string]float64{"return math.exp(20.5)": math.Exp(20.5), "return math.sin(math.pi)": math.Sin(math.Pi)}
	for _, source := range powers {
		want[source] = math.Pow(9, 1.5)
	}
	vm := sandbox.New(sandbox.ProcessorMath)
	for source, want := range want {
		if got := (script{vm, vm.NewEnv(nil)}).load(t, source); got != lua.LNumber(want) {
			t.Errorf("%s gives %.17g, want %.17g", source, got, want)
		}
	}
}

func TestPowersAloneStillUseUpTheBudget(t *testing.T) {
	f := fault{"local x, y = 2, 3 while true do local a, b, c, d = x^y, x^y, x^y, x^y end", 1, "ran for too long"}
	_, err := newScript().run(f.source, sandbox.Limits{Steps: 1000, Memory: 1000})
	f.check(t, err)
}
