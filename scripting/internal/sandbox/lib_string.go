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
	{"len", func(L *lua.LState) int { return pushNumber(L, len(stringArg(L, 1))) }},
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

// part pays for a piece of an existing string, whose bytes it shares.
func (t *thread) part(s string) lua.LValue {
	t.charge(2, stringBytes)
	return lua.LString(s)
}

func stringSub(L *lua.LState) int {
	return push(L, threadOf(L).part(substring(stringArg(L, 1), intArg(L, 2), optionalIntArg(L, 3, -1))))
}

func stringByte(L *lua.LState) int {
	first := optionalIntArg(L, 2, 1)
	s := substring(stringArg(L, 1), first, optionalIntArg(L, 3, first))
	reserveResults(L, len(s))
	for i := range len(s) {
		pushNumber(L, int(s[i]))
	}
	return len(s)
}

func stringChar(L *lua.LState) int {
	bytes := make([]byte, spread(L))
	for i := range bytes {
		code := intArg(L, i+1)
		if code < 0 || code > 255 {
			badArg(L, i+1, "a number from 0 to 255")
		}
		bytes[i] = byte(code)
	}
	return pushString(L, string(bytes))
}

func stringRep(L *lua.LState) int {
	s, count := stringArg(L, 1), max(intArg(L, 2), 0)
	threadOf(L).chargeString(int(min(int64(len(s))*int64(count), MaxString+1)))
	return push(L, lua.LString(strings.Repeat(s, count)))
}

func editBytes(edit func([]byte)) lua.LGFunction {
	return func(L *lua.LState) int {
		bytes := []byte(stringArg(L, 1))
		edit(bytes)
		return pushString(L, string(bytes))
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
