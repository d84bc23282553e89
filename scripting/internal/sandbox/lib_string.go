package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// stringLibrary works on bytes, as Lua does.
var stringLibrary = []builtin{
	{"byte", stringByte},
	{"char", stringChar},
	{"find", stringFind},
	{"format", stringFormat},
	{"gmatch", stringGmatch},
	{"gsub", stringGsub},
	{"len", func(ls *lua.LState) int { return pushNumber(ls, len(stringArg(ls, 1))) }},
	{"lower", editBytes(swapCase('A', 'Z'))},
	{"match", stringMatch},
	{"rep", stringRep},
	{"reverse", editBytes(slices.Reverse[[]byte])},
	{"sub", stringSub},
	{"upper", editBytes(swapCase('a', 'z'))},
}

// fromStart turns a position that may count from the end into one that counts from 1.
func fromStart(position int, s string) int {
	if position < 0 {
		return max(position+len(s)+1, 0)
	}
	return position
}

// substring returns the bytes from first to last, both Lua positions.
func substring(s string, first, last int) string {
	first, last = max(fromStart(first, s), 1), min(fromStart(last, s), len(s))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

// part charges for a piece of an existing string. The bytes are shared, so they cost nothing.
func (t *thread) part(s string) lua.LValue {
	t.charge(2, stringBytes)
	return lua.LString(s)
}

func stringSub(ls *lua.LState) int {
	return push(ls, threadOf(ls).part(substring(stringArg(ls, 1), intArg(ls, 2), optionalIntArg(ls, 3, -1))))
}

func stringByte(ls *lua.LState) int {
	first := optionalIntArg(ls, 2, 1)
	s := substring(stringArg(ls, 1), first, optionalIntArg(ls, 3, first))
	reserveResults(ls, len(s))
	for i := range len(s) {
		pushNumber(ls, int(s[i]))
	}
	return len(s)
}

func stringChar(ls *lua.LState) int {
	bytes := make([]byte, spread(ls))
	for i := range bytes {
		code := intArg(ls, i+1)
		if code < 0 || code > 255 {
			badArg(ls, i+1, "a number from 0 to 255")
		}
		bytes[i] = byte(code)
	}
	return pushString(ls, string(bytes))
}

func stringRep(ls *lua.LState) int {
	s, count := stringArg(ls, 1), max(intArg(ls, 2), 0)
	threadOf(ls).chargeString(int(min(int64(len(s))*int64(count), MaxString+1)))
	return push(ls, lua.LString(strings.Repeat(s, count)))
}

func editBytes(edit func([]byte)) lua.LGFunction {
	return func(ls *lua.LState) int {
		bytes := []byte(stringArg(ls, 1))
		edit(bytes)
		return pushString(ls, string(bytes))
	}
}

func swapCase(first, last byte) func([]byte) {
	return func(bytes []byte) {
		for i, c := range bytes {
			if first <= c && c <= last {
				bytes[i] ^= 'a' - 'A'
			}
		}
	}
}
