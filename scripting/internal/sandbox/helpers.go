package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// helper names a Go function that mended code calls. The name is compiled as a
// global that no script can spell, and linked as a constant.
type helper string

const (
	storeHelper     helper = "(store)"
	concatHelper    helper = "(concat)"
	moduloHelper    helper = "(modulo)"
	orderHelper     helper = "(order)"
	boundHelper     helper = "(bound)"
	spreadHelper    helper = "(spread)"
	closureHelper   helper = "(closure)"
	tableHelper     helper = "(table)"
	unflattenHelper helper = "(unflatten)"
	itemHelper      helper = "(item)"
)

// helpers hold no state, so all VMs share them.
var helpers = map[helper]*lua.LFunction{
	storeHelper:     {IsG: true, GFunction: store},
	concatHelper:    {IsG: true, GFunction: concat},
	moduloHelper:    {IsG: true, GFunction: modulo},
	orderHelper:     {IsG: true, GFunction: order},
	boundHelper:     {IsG: true, GFunction: loopBound},
	spreadHelper:    {IsG: true, GFunction: spread},
	closureHelper:   {IsG: true, GFunction: adoptClosure},
	tableHelper:     {IsG: true, GFunction: adoptTable},
	unflattenHelper: {IsG: true, GFunction: unflatten},
	itemHelper:      itemMarker,
}

// itemMarker stands for the key of a list item in a flattened constructor. It is never called.
var itemMarker = &lua.LFunction{IsG: true}

// concat is a .. b .. c.
func concat(L *lua.LState) int {
	b := builder{thread: threadOf(L)}
	for i := range L.GetTop() {
		s, ok := b.thread.text(L.Get(i + 1))
		if !ok {
			Fail(L, "cannot join (concatenate) %s with ..", kindOf(L.Get(i+1)))
		}
		b.add(s)
	}
	return b.push()
}

// operand returns argument n of an arithmetic operator.
func operand(L *lua.LState, n int) float64 {
	v := L.Get(n)
	if x, ok := v.(lua.LNumber); ok {
		return float64(x)
	}
	x, ok := threadOf(L).number(v)
	if !ok && v.Type() == lua.LTString {
		Fail(L, "%s", cannotCalculate("the string "+brief(v)))
	} else if !ok {
		Fail(L, "%s", cannotCalculate(kindOf(v)))
	}
	return x
}

// calculate applies an arithmetic operator as Lua 5.1 does.
func calculate(operator string, a, b float64) float64 {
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
	return math.Pow(a, b)
}

func floorModulo(a, b float64) float64 {
	// The conversion keeps processors that can from fusing two roundings into one.
	return a - float64(math.Floor(a/b)*b)
}

func modulo(L *lua.LState) int { return pushNumber(L, floorModulo(operand(L, 1), operand(L, 2))) }

func negate(L *lua.LState) int { return pushNumber(L, -operand(L, 1)) }

// onStrings is the metamethod for arithmetic on strings, which gopher-lua would read as Go literals.
func onStrings(operator string) lua.LGFunction {
	return func(L *lua.LState) int {
		return pushNumber(L, calculate(operator, operand(L, 1), operand(L, 2)))
	}
}

// order passes on the right side of a comparison, and pays if it is a string:
// gopher-lua compares those byte by byte in one step.
func order(L *lua.LState) int {
	if s, ok := L.Get(1).(lua.LString); ok {
		threadOf(L).step(len(s) / bytesPerStep)
	}
	return 1
}

// loopBound converts the start, limit or step of a numeric for.
func loopBound(L *lua.LState) int {
	v := L.Get(1)
	if v.Type() == lua.LTNumber {
		return 1
	}
	x, ok := threadOf(L).number(v)
	if !ok {
		Fail(L, "a for loop counts with numbers, but was given %s", kindOf(v))
	}
	return pushNumber(L, x)
}

// spread passes on any number of values, and pays for copying them.
func spread(L *lua.LState) int {
	threadOf(L).step(L.GetTop() / valuesPerStep)
	return L.GetTop()
}

// adoptClosure passes on a function that was just made, and pays for it.
func adoptClosure(L *lua.LState) int {
	upvalues := len(L.ToFunction(1).Upvalues)
	// gopher-lua finds each upvalue by a search through all that are open.
	threadOf(L).charge(allocSteps+upvalues+upvalues*upvalues/bytesPerStep, closureBytes+upvalues*upvalueBytes)
	return 1
}

// adoptTable pays for a table that was just made. Its arguments are the table,
// the numbers of its items and keys, and any further items.
func adoptTable(L *lua.LState) int {
	t, table, items, keys := threadOf(L), L.ToTable(1), L.ToInt(2), L.ToInt(3)
	t.charge(2*allocSteps, tableBytes+items*slotBytes)
	if keys > 0 {
		t.charge((2+keys)*2*allocSteps, hashBytes+keys*keyBytes)
	}
	trim(table, items)
	t.appendArgs(table, items, 4)
	return push(L, table)
}

// unflatten builds a table from a list of alternating keys and values. Its
// arguments are that list, the number of its pairs, and any further items.
func unflatten(L *lua.LState) int {
	t, flat, fields := threadOf(L), L.ToTable(1), L.ToInt(2)
	t.charge(4*allocSteps, 2*tableBytes+2*fields*slotBytes)
	table := L.CreateTable(1, 1)
	for i := range fields {
		if key := flat.RawGetInt(2*i + 1); key != itemMarker {
			t.set(table, key, flat.RawGetInt(2*i+2))
		}
	}
	items := 0 // these come second, because they win over a key of the same number
	for i := range fields {
		if flat.RawGetInt(2*i+1) == itemMarker {
			items++
			t.setAt(table, items, flat.RawGetInt(2*i+2))
		}
	}
	t.appendArgs(table, items, 3)
	return push(L, table)
}

// appendArgs stores the arguments from first on after the table's first items.
func (t *thread) appendArgs(table *lua.LTable, items, first int) {
	for arg := first; arg <= t.state.GetTop(); arg++ {
		items++
		t.step(1)
		t.setAt(table, items, t.state.Get(arg))
	}
}
