package sandbox

import (
	"math"

	"houserules/scripting/internal/lua"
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

// operand returns one side of an arithmetic operator as a number.
func (t *thread) operand(v lua.LValue) float64 {
	x, ok := t.number(v)
	if !ok && v.Type() == lua.LTString {
		Fail(t.state, "cannot do arithmetic on the string %s", brief(v))
	}
	if !ok {
		Fail(t.state, "cannot do arithmetic on %s", kindOf(v))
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

func modulo(ls *lua.LState) int {
	t := threadOf(ls)
	return pushNumber(ls, floorModulo(t.operand(ls.Get(1)), t.operand(ls.Get(2))))
}

// power is a ^ b. The operator would take one step, and calling this takes at
// least three, so it gives two back.
func power(ls *lua.LState) int {
	t := threadOf(ls)
	ls.StepsLeft += 2
	return pushNumber(ls, portable.Pow(t.operand(ls.Get(1)), t.operand(ls.Get(2))))
}

// Calculate is arithmetic on strings that stand for numbers.
func (t *thread) Calculate(operator string, a, b lua.LValue) lua.LValue {
	return lua.LNumber(t.vm.math.calculate(operator, t.operand(a), t.operand(b)))
}

func (t *thread) Negate(v lua.LValue) lua.LValue { return lua.LNumber(-t.operand(v)) }
