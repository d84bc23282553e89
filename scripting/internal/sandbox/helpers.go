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
func concat(ls *lua.LState) int {
	b := builder{thread: threadOf(ls)}
	for i := range ls.GetTop() {
		s, ok := b.thread.text(ls.Get(i + 1))
		if !ok {
			Fail(ls, "cannot join (concatenate) %s with ..", kindOf(ls.Get(i+1)))
		}
		b.add(s)
	}
	return b.push()
}

// operand returns argument n of an arithmetic operator.
func operand(ls *lua.LState, n int) float64 {
	v := ls.Get(n)
	if x, ok := v.(lua.LNumber); ok {
		return float64(x)
	}
	x, ok := threadOf(ls).number(v)
	if !ok && v.Type() == lua.LTString {
		Fail(ls, "%s", cannotCalculate("the string "+brief(v)))
	} else if !ok {
		Fail(ls, "%s", cannotCalculate(kindOf(v)))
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

func modulo(ls *lua.LState) int { return pushNumber(ls, floorModulo(operand(ls, 1), operand(ls, 2))) }

func negate(ls *lua.LState) int { return pushNumber(ls, -operand(ls, 1)) }

// onStrings is the metamethod for arithmetic on strings, which gopher-lua would read as Go literals.
func onStrings(operator string) lua.LGFunction {
	return func(ls *lua.LState) int {
		return pushNumber(ls, calculate(operator, operand(ls, 1), operand(ls, 2)))
	}
}

// order passes on the right side of a comparison, and pays if it is a string:
// gopher-lua compares those byte by byte in one step.
func order(ls *lua.LState) int {
	if s, ok := ls.Get(1).(lua.LString); ok {
		threadOf(ls).step(len(s) / bytesPerStep)
	}
	return 1
}

// loopBound converts the start, limit or step of a numeric for.
func loopBound(ls *lua.LState) int {
	v := ls.Get(1)
	if v.Type() == lua.LTNumber {
		return 1
	}
	x, ok := threadOf(ls).number(v)
	if !ok {
		Fail(ls, "a for loop counts with numbers, but was given %s", kindOf(v))
	}
	return pushNumber(ls, x)
}

// spread passes on any number of values, and pays for copying them.
func spread(ls *lua.LState) int {
	threadOf(ls).step(ls.GetTop() / valuesPerStep)
	return ls.GetTop()
}

// adoptClosure passes on a function that was just made, and pays for it.
func adoptClosure(ls *lua.LState) int {
	t, upvalues := threadOf(ls), ls.ToFunction(1).Upvalues
	t.charge(allocSteps, closureBytes+len(upvalues)*upvalueBytes)
	t.capture(upvalues)
	return 1
}

// adoptTable pays for a table that was just made. Its arguments are the table,
// the numbers of its items and keys, and any further items.
func adoptTable(ls *lua.LState) int {
	t, table, items, keys := threadOf(ls), ls.ToTable(1), ls.ToInt(2), ls.ToInt(3)
	t.charge(2*allocSteps, tableBytes+items*slotBytes)
	if keys > 0 {
		t.charge((2+keys)*2*allocSteps, hashBytes+keys*keyBytes)
	}
	trim(table, items)
	t.appendArgs(table, items, 4)
	return push(ls, table)
}

// unflatten builds a table from a list of alternating keys and values. Its
// arguments are that list, the number of its pairs, and any further items.
func unflatten(ls *lua.LState) int {
	t, flat, fields := threadOf(ls), ls.ToTable(1), ls.ToInt(2)
	t.charge(4*allocSteps, 2*tableBytes+2*fields*slotBytes)
	table := ls.CreateTable(1, 1)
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
	return push(ls, table)
}

// appendArgs stores the arguments from first on after the table's first items.
func (t *thread) appendArgs(table *lua.LTable, items, first int) {
	for arg := first; arg <= t.state.GetTop(); arg++ {
		items++
		t.step(1)
		t.setAt(table, items, t.state.Get(arg))
	}
}
