package sandbox

import (
	"errors"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func baseLibrary(L *lua.LState) []builtin {
	return []builtin{
		{"assert", baseAssert},
		{"error", baseError},
		{"ipairs", iterate(L.NewFunction(nextItem), lua.LNumber(0))},
		{"next", baseNext},
		{"pairs", iterate(L.NewFunction(baseNext), lua.LNil)},
		{"rawequal", func(L *lua.LState) int { return push(L, lua.LBool(anyArg(L, 1) == anyArg(L, 2))) }},
		{"select", baseSelect},
		{"tonumber", baseToNumber},
		{"tostring", baseToString},
		{"type", func(L *lua.LState) int { return push(L, lua.LString(anyArg(L, 1).Type().String())) }},
		{"unpack", baseUnpack},
	}
}

func baseAssert(L *lua.LState) int {
	if lua.LVAsBool(anyArg(L, 1)) {
		return spread(L)
	}
	if L.Get(2) == lua.LNil {
		Fail(L, "assertion failed!")
	}
	Fail(L, "%s", ToString(L.Get(2)))
	return 0
}

func baseError(L *lua.LState) int {
	level := max(optionalIntArg(L, 2, 1), 1)
	Abort(L, faultAt(L, level, ToString(L.Get(1))))
	return 0
}

// iterate returns pairs or ipairs.
func iterate(iterator *lua.LFunction, start lua.LValue) lua.LGFunction {
	return func(L *lua.LState) int {
		table := tableArg(L, 1)
		return push(L, iterator) + push(L, table) + push(L, start)
	}
}

func nextItem(L *lua.LState) int {
	table, i := tableArg(L, 1), intArg(L, 2)+1
	threadOf(L).step(1)
	value := getAt(table, i)
	if value == lua.LNil {
		return 0
	}
	return pushNumber(L, i) + push(L, value)
}

// baseNext gives the list items in order, and then the other keys as they were first added.
func baseNext(L *lua.LState) int {
	t, table, key := threadOf(L), tableArg(L, 1), L.Get(2)
	t.step(1)
	i, inList := listIndex(key)
	if inList = inList || key == lua.LNil; inList {
		for length := table.Len(); i < length; t.step(1) {
			i++
			if value := table.RawGetInt(i); value != lua.LNil {
				return pushNumber(L, i) + push(L, value)
			}
		}
	}

	// gopher-lua steps over removed keys. A traversal pays for that when it
	// starts, and so does any call that does not carry on from the last.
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
		return push(L, key)
	}
	return push(L, key) + push(L, value)
}

func baseSelect(L *lua.LState) int {
	count := spread(L) - 1
	if s, ok := L.Get(1).(lua.LString); ok && strings.HasPrefix(string(s), "#") {
		return pushNumber(L, count)
	}
	n := intArg(L, 1)
	if n < 0 {
		n += count + 1
	}
	if n < 1 {
		badArg(L, 1, "the position of one of the other arguments")
	}
	return max(count-n+1, 0)
}

func baseToNumber(L *lua.LState) int {
	base := optionalIntArg(L, 2, 10)
	if base == 10 {
		if x, ok := threadOf(L).number(anyArg(L, 1)); ok {
			return pushNumber(L, x)
		}
		return push(L, lua.LNil)
	}
	if base < 2 || base > 36 {
		badArg(L, 2, "a base from 2 to 36")
	}
	s := stringArg(L, 1)
	threadOf(L).step(numberSteps + len(s))
	s = strings.ToLower(strings.Trim(s, spaces))
	if base == 16 {
		s = strings.TrimPrefix(s, "0x")
	}
	n, err := strconv.ParseInt(s, base, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return push(L, lua.LNil)
	}
	return pushNumber(L, float64(n))
}

func baseToString(L *lua.LState) int {
	v := anyArg(L, 1)
	if v.Type() == lua.LTString {
		return push(L, v)
	}
	threadOf(L).step(numberSteps)
	return pushString(L, ToString(v))
}

func baseUnpack(L *lua.LState) int {
	table := tableArg(L, 1)
	first, last := optionalIntArg(L, 2, 1), optionalIntArg(L, 3, table.Len())
	count := max(last-first+1, 0)
	reserveResults(L, count)
	for i := range count {
		L.Push(getAt(table, first+i))
	}
	return count
}
