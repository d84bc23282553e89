package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"houserules/scripting/internal/portable"
)

// Math says how a VM works out ^ and the functions of the math library.
type Math int

const (
	// PortableMath gives the same bits on every processor.
	PortableMath Math = iota
	// ProcessorMath uses Go's package math, whose last bits depend on the
	// processor. It is only for replaying what was first played that way.
	ProcessorMath
)

// operand returns argument n of an arithmetic operator.
func operand(ls *lua.LState, n int) float64 {
	v := ls.Get(n)
	if x, ok := v.(lua.LNumber); ok {
		return float64(x)
	}
	x, ok := threadOf(ls).number(v)
	if !ok && v.Type() == lua.LTString {
		Fail(ls, "%s", cannotCalculate("the string "+brief(v)))
	}
	if !ok {
		Fail(ls, "%s", cannotCalculate(kindOf(v)))
	}
	return x
}

// calculate applies an arithmetic operator as Lua 5.1 does.
func (m Math) calculate(operator string, a, b float64) float64 {
	switch operator {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return a / b
	case "%":
		return floorModulo(a, b)
	}
	if m == ProcessorMath {
		return math.Pow(a, b)
	}
	return portable.Pow(a, b)
}

func floorModulo(a, b float64) float64 {
	// float64() rounds the product. Without it, some processors would multiply and
	// subtract in one operation, and get another last bit.
	return a - float64(math.Floor(a/b)*b)
}

func modulo(ls *lua.LState) int { return pushNumber(ls, floorModulo(operand(ls, 1), operand(ls, 2))) }

// power is a ^ b. The operator would take one step, and calling this takes at
// least three, so it gives two back.
func power(ls *lua.LState) int {
	threadOf(ls).stepsLeft += 2
	return pushNumber(ls, portable.Pow(operand(ls, 1), operand(ls, 2)))
}

func negate(ls *lua.LState) int { return pushNumber(ls, -operand(ls, 1)) }

// onStrings is the metamethod for arithmetic on strings, which gopher-lua would read as Go literals.
func onStrings(operator string) lua.LGFunction {
	return func(ls *lua.LState) int {
		return pushNumber(ls, threadOf(ls).vm.math.calculate(operator, operand(ls, 1), operand(ls, 2)))
	}
}
