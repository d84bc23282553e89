package sandbox

import (
	"errors"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func baseLibrary(ls *lua.LState) []builtin {
	return []builtin{
		{"assert", baseAssert},
		{"error", baseError},
		{"ipairs", iterate(ls.NewFunction(nextItem), lua.LNumber(0))},
		{"next", baseNext},
		{"pairs", iterate(ls.NewFunction(baseNext), lua.LNil)},
		{"rawequal", func(ls *lua.LState) int { return push(ls, lua.LBool(anyArg(ls, 1) == anyArg(ls, 2))) }},
		{"select", baseSelect},
		{"tonumber", baseToNumber},
		{"tostring", baseToString},
		{"type", func(ls *lua.LState) int { return push(ls, lua.LString(anyArg(ls, 1).Type().String())) }},
		{"unpack", baseUnpack},
	}
}

func baseAssert(ls *lua.LState) int {
	if lua.LVAsBool(anyArg(ls, 1)) {
		return spread(ls)
	}
	if ls.Get(2) == lua.LNil {
		Fail(ls, "assertion failed!")
	}
	Fail(ls, "%s", ToString(ls.Get(2)))
	return 0
}

func baseError(ls *lua.LState) int {
	level := max(optionalIntArg(ls, 2, 1), 1)
	Abort(ls, faultAt(ls, level, ToString(ls.Get(1))))
	return 0
}

// iterate returns pairs or ipairs.
func iterate(iterator *lua.LFunction, start lua.LValue) lua.LGFunction {
	return func(ls *lua.LState) int {
		table := tableArg(ls)
		return push(ls, iterator) + push(ls, table) + push(ls, start)
	}
}

func nextItem(ls *lua.LState) int {
	table, i := tableArg(ls), intArg(ls, 2)+1
	threadOf(ls).step(1)
	value := getAt(table, i)
	if value == lua.LNil {
		return 0
	}
	return pushNumber(ls, i) + push(ls, value)
}

// baseNext gives the list items in order, and then the other keys as they were first added.
func baseNext(ls *lua.LState) int {
	t, table, key := threadOf(ls), tableArg(ls), ls.Get(2)
	t.step(1)
	i, inList := listIndex(key)
	inList = inList || key == lua.LNil
	if inList {
		for length := table.Len(); i < length; t.step(1) {
			i++
			if value := table.RawGetInt(i); value != lua.LNil {
				return pushNumber(ls, i) + push(ls, value)
			}
		}
	}

	// gopher-lua must skip the keys that were removed. That is charged once when a
	// traversal starts, and again for any call that does not continue the last one.
	n := t.vm.notesOn(table)
	anyRemoved := n != nil && n.removed != nil
	if anyRemoved && (inList || key != n.cursor) {
		t.step(len(n.removed))
	}
	t.step(2)
	var value lua.LValue
	if inList {
		key, value = firstKey(table)
	} else {
		key, value = table.Next(key)
	}
	if anyRemoved {
		n.cursor = key
	}
	if key == lua.LNil {
		return push(ls, key)
	}
	return push(ls, key) + push(ls, value)
}

func baseSelect(ls *lua.LState) int {
	count := spread(ls) - 1
	if s, ok := ls.Get(1).(lua.LString); ok && strings.HasPrefix(string(s), "#") {
		return pushNumber(ls, count)
	}
	n := intArg(ls, 1)
	if n < 0 {
		n += count + 1
	}
	if n < 1 {
		badArg(ls, 1, "the position of one of the other arguments")
	}
	return max(count-n+1, 0)
}

func baseToNumber(ls *lua.LState) int {
	base := optionalIntArg(ls, 2, 10)
	if base == 10 {
		if x, ok := threadOf(ls).number(anyArg(ls, 1)); ok {
			return pushNumber(ls, x)
		}
		return push(ls, lua.LNil)
	}
	if base < 2 || base > 36 {
		badArg(ls, 2, "a base from 2 to 36")
	}
	s := stringArg(ls, 1)
	threadOf(ls).step(numberSteps + len(s))
	s = strings.ToLower(strings.Trim(s, spaces))
	if base == 16 {
		s = strings.TrimPrefix(s, "0x")
	}
	n, err := strconv.ParseInt(s, base, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return push(ls, lua.LNil)
	}
	return pushNumber(ls, float64(n))
}

func baseToString(ls *lua.LState) int {
	v := anyArg(ls, 1)
	if v.Type() == lua.LTString {
		return push(ls, v)
	}
	threadOf(ls).step(numberSteps)
	return pushString(ls, ToString(v))
}

func baseUnpack(ls *lua.LState) int {
	table := tableArg(ls)
	first, last := optionalIntArg(ls, 2, 1), optionalIntArg(ls, 3, table.Len())
	count := max(last-first+1, 0)
	reserveResults(ls, count)
	for i := range count {
		ls.Push(getAt(table, first+i))
	}
	return count
}
