package sandbox

import (
	"math/bits"

	lua "github.com/yuin/gopher-lua"
)

var tableLibrary = []builtin{
	{"concat", tableConcat},
	{"getn", func(L *lua.LState) int { return pushNumber(L, tableArg(L, 1).Len()) }},
	{"insert", tableInsert},
	{"maxn", tableMaxN},
	{"remove", tableRemove},
	{"sort", tableSort},
}

// writableArg returns the table that a library function is about to change.
func writableArg(L *lua.LState) (*thread, *lua.LTable) {
	t, table := threadOf(L), tableArg(L, 1)
	t.checkWritable(table)
	return t, table
}

func tableConcat(L *lua.LState) int {
	table, separator := tableArg(L, 1), ""
	if L.Get(2) != lua.LNil {
		separator = stringArg(L, 2)
	}
	first, last := optionalIntArg(L, 3, 1), optionalIntArg(L, 4, table.Len())
	b := builder{thread: threadOf(L)}
	for i := first; i <= last; i++ {
		s, ok := b.thread.text(getAt(table, i))
		if !ok {
			Fail(L, "table.concat cannot join item %d: it is %s", i, kindOf(getAt(table, i)))
		}
		b.add(s)
		if i < last {
			b.add(separator)
		}
	}
	return b.push()
}

func tableInsert(L *lua.LState) int {
	t, table := writableArg(L)
	end := table.Len() + 1
	switch L.GetTop() {
	case 2:
		t.setAt(table, end, L.Get(2))
	case 3:
		position := intArg(L, 2)
		t.step(max(end-position, 0))
		for i := end; i > position; i-- {
			t.setAt(table, i, getAt(table, i-1))
		}
		t.setAt(table, position, L.Get(3))
	default:
		Fail(L, "table.insert takes a list and a value, or a list, a position and a value")
	}
	return 0
}

func tableRemove(L *lua.LState) int {
	t, table := writableArg(L)
	length := table.Len()
	position := optionalIntArg(L, 2, length)
	if position < 1 || position > length {
		return 0
	}
	t.step((length - position) / valuesPerStep)
	removed := table.Remove(position)
	trim(table, length-1)
	return push(L, removed)
}

func tableMaxN(L *lua.LState) int {
	t, table := threadOf(L), tableArg(L, 1)
	if n := t.vm.notesOn(table); n != nil {
		t.step(len(n.removed))
	}
	largest := lua.LNumber(table.Len())
	for key, _ := firstKey(table); key != lua.LNil; key, _ = table.Next(key) {
		t.step(3)
		if n, ok := key.(lua.LNumber); ok {
			largest = max(largest, n)
		}
	}
	return push(L, largest)
}

func tableSort(L *lua.LState) int {
	t, table := writableArg(L)
	less := t.lessThan
	if before := L.Get(2); before != lua.LNil {
		if before.Type() != lua.LTFunction {
			badArg(L, 2, "a function")
		}
		less = func(a, b lua.LValue) bool { return lua.LVAsBool(t.callBack(before, a, b)) }
	}

	n := table.Len()
	t.charge(allocSteps+n*bits.Len(uint(n)), n*slotBytes)
	items := make([]lua.LValue, n)
	for i := range items {
		items[i] = table.RawGetInt(i + 1)
	}
	mergeSort(items, make([]lua.LValue, n/2), less)
	for i, item := range items {
		t.setItem(table, i+1, item)
	}
	return 0
}

func (t *thread) lessThan(a, b lua.LValue) bool {
	if s, ok := a.(lua.LString); ok {
		t.step(len(s) / bytesPerStep)
	}
	return t.state.LessThan(a, b)
}

// callBack calls a script's function from a library function, and returns its first result.
func (t *thread) callBack(fn lua.LValue, args ...lua.LValue) lua.LValue {
	t.step(2)
	t.state.Push(fn)
	for _, arg := range args {
		t.state.Push(arg)
	}
	t.state.Call(len(args), 1)
	result := t.state.Get(-1)
	t.state.Pop(1)
	return result
}

// mergeSort keeps ties in order. Unlike package slices, it makes the same
// comparisons under every version of Go, and a script can count those.
func mergeSort(items, scratch []lua.LValue, less func(a, b lua.LValue) bool) {
	if len(items) < 2 {
		return
	}
	middle := len(items) / 2
	mergeSort(items[:middle], scratch, less)
	mergeSort(items[middle:], scratch, less)
	left, right := scratch[:copy(scratch, items[:middle])], items[middle:]
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && less(right[0], left[0]) {
			items[i], right = right[0], right[1:]
		} else {
			items[i], left = left[0], left[1:]
		}
	}
}
