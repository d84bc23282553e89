package sandbox

import (
	"math/bits"

	lua "github.com/yuin/gopher-lua"
)

var tableLibrary = []builtin{
	{"concat", tableConcat},
	{"getn", func(ls *lua.LState) int { return pushNumber(ls, tableArg(ls).Len()) }},
	{"insert", tableInsert},
	{"maxn", tableMaxN},
	{"remove", tableRemove},
	{"sort", tableSort},
}

// writableArg returns the table that a library function is about to change.
func writableArg(ls *lua.LState) (*thread, *lua.LTable) {
	t, table := threadOf(ls), tableArg(ls)
	t.checkWritable(table)
	return t, table
}

func tableConcat(ls *lua.LState) int {
	table, separator := tableArg(ls), ""
	if ls.Get(2) != lua.LNil {
		separator = stringArg(ls, 2)
	}
	first, last := optionalIntArg(ls, 3, 1), optionalIntArg(ls, 4, table.Len())
	b := builder{thread: threadOf(ls)}
	for i := first; i <= last; i++ {
		s, ok := b.thread.text(getAt(table, i))
		if !ok {
			Fail(ls, "table.concat cannot join item %d: it is %s", i, kindOf(getAt(table, i)))
		}
		b.add(s)
		if i < last {
			b.add(separator)
		}
	}
	return b.push()
}

func tableInsert(ls *lua.LState) int {
	t, table := writableArg(ls)
	end := table.Len() + 1
	switch ls.GetTop() {
	case 2:
		t.setAt(table, end, ls.Get(2))
	case 3:
		position := intArg(ls, 2)
		t.step(max(end-position, 0))
		for i := end; i > position; i-- {
			t.setAt(table, i, getAt(table, i-1))
		}
		t.setAt(table, position, ls.Get(3))
	default:
		Fail(ls, "table.insert takes a list and a value, or a list, a position and a value")
	}
	return 0
}

func tableRemove(ls *lua.LState) int {
	t, table := writableArg(ls)
	length := table.Len()
	position := optionalIntArg(ls, 2, length)
	if position < 1 || position > length {
		return 0
	}
	t.step((length - position) / valuesPerStep)
	removed := table.Remove(position)
	trim(table, length-1)
	return push(ls, removed)
}

func tableMaxN(ls *lua.LState) int {
	t, table := threadOf(ls), tableArg(ls)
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
	return push(ls, largest)
}

func tableSort(ls *lua.LState) int {
	t, table := writableArg(ls)
	less := t.lessThan
	if before := ls.Get(2); before != lua.LNil {
		if before.Type() != lua.LTFunction {
			badArg(ls, 2, "a function")
		}
		less = func(a, b lua.LValue) bool { return lua.LVAsBool(t.callBack(before, a, b)) }
	}

	n := table.Len()
	t.charge(allocSteps+n*bits.Len(uint(n)), n*slotBytes)
	room := make([]lua.LValue, n+n/2)
	items := room[:n]
	for i := range items {
		items[i] = table.RawGetInt(i + 1)
	}
	mergeSort(items, room[n:], less)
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

// mergeSort is a stable sort. Package slices may change which comparisons it makes
// in a later version of Go, and a script's comparison function would notice.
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
