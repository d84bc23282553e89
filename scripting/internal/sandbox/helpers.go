package sandbox

import lua "github.com/yuin/gopher-lua"

// helper names a Go function that rewritten code calls. The name is compiled as
// a global that no script can spell, and patch then turns that into a constant.
type helper string

const (
	storeHelper     helper = "(store)"
	concatHelper    helper = "(concat)"
	moduloHelper    helper = "(modulo)"
	powerHelper     helper = "(power)"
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
	powerHelper:     {IsG: true, GFunction: power},
	orderHelper:     {IsG: true, GFunction: order},
	boundHelper:     {IsG: true, GFunction: loopBound},
	spreadHelper:    {IsG: true, GFunction: spread},
	closureHelper:   {IsG: true, GFunction: chargeClosure},
	tableHelper:     {IsG: true, GFunction: chargeTable},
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

// order returns its argument, the right side of a comparison, and charges for it
// if it is a string: gopher-lua compares a whole string in one step.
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

// spread returns all its arguments, and charges for copying them.
func spread(ls *lua.LState) int {
	threadOf(ls).step(ls.GetTop() / valuesPerStep)
	return ls.GetTop()
}

// chargeClosure returns its argument, a function that was just made, and charges for it.
func chargeClosure(ls *lua.LState) int {
	t, upvalues := threadOf(ls), ls.ToFunction(1).Upvalues
	t.charge(allocSteps, closureBytes+len(upvalues)*upvalueBytes)
	t.capture(upvalues)
	return 1
}

// chargeTable pays for a table that was just made. Its arguments are the table,
// the numbers of its items and keys, and any further items.
func chargeTable(ls *lua.LState) int {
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
