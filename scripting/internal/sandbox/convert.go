package sandbox

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const spaces = " \t\n\v\f\r"

// ToString is Lua 5.1's tostring, except that it never shows an address.
// Userdata whose Value is a fmt.Stringer gives that.
func ToString(v lua.LValue) string {
	if s, ok := toText(v); ok {
		return s
	}
	if b, ok := v.(lua.LBool); ok {
		return b.String()
	}
	return v.Type().String()
}

// toText converts the values that may stand where a string is wanted.
func toText(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		return formatNumber(float64(v)), true
	case *lua.LUserData:
		if s, ok := v.Value.(fmt.Stringer); ok {
			return s.String(), true
		}
	}
	return "", false
}

// text is toText, and charges for converting a number.
func (t *thread) text(v lua.LValue) (string, bool) {
	if v.Type() == lua.LTNumber {
		t.step(numberSteps)
	}
	return toText(v)
}

// number converts the values that may stand where a number is wanted.
func (t *thread) number(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		t.step(numberSteps + len(v))
		x, ok := parseNumber(string(v))
		if ok && isExtreme(x) {
			t.step(extremeSteps)
		}
		return x, ok
	}
	return 0, false
}

// extremeSteps pays for converting a number that isExtreme.
const extremeSteps = 1000

// isExtreme reports whether x may be beyond the fast conversions of strconv.
func isExtreme(x float64) bool {
	x = math.Abs(x)
	return x > 1e30 || x != 0 && x < 1e-30
}

// formatNumber is C's "%.14g".
func formatNumber(x float64) string {
	switch {
	case math.IsNaN(x):
		return "nan" // its sign depends on the processor
	case math.IsInf(x, 1):
		return "inf"
	case math.IsInf(x, -1):
		return "-inf"
	case x != 0 && math.Abs(x) < 1e14 && x == math.Trunc(x):
		return strconv.FormatInt(int64(x), 10)
	}
	return strconv.FormatFloat(x, 'g', 14, 64)
}

// parseNumber reads a number as C does: 010 is ten, and 0b1 and 1_000 are not numbers.
func parseNumber(s string) (float64, bool) {
	s = strings.Trim(s, spaces)
	if strings.Contains(s, "_") {
		return 0, false
	}
	if strings.ContainsAny(s, "xX") && !strings.ContainsAny(s, "pP") {
		s += "p0" // Go insists on the exponent of a hexadecimal number
	}
	x, err := strconv.ParseFloat(s, 64)
	return x, err == nil || errors.Is(err, strconv.ErrRange)
}

// toInt truncates x. Processors differ on a number that does not fit, so it is clamped first.
func toInt(x float64) int {
	const bound = 1 << 30
	switch {
	case x >= -bound && x <= bound:
		return int(x)
	case math.IsNaN(x):
		return 0
	}
	return int(math.Copysign(bound, x))
}
