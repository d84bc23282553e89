package sandbox

import (
	"cmp"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// builtin is a library function under its Lua name.
type builtin struct {
	name string
	fn   lua.LGFunction
}

// badArg raises a fault about argument n of the running library function.
func badArg(ls *lua.LState, n int, want string) {
	got := kindOf(ls.Get(n))
	switch v := ls.Get(n).(type) {
	case lua.LNumber, lua.LString:
		got = brief(v)
	}
	Fail(ls, "argument %d of %s must be %s, not %s", n, cmp.Or(calledAs(ls), "this function"), want, got)
}

func anyArg(ls *lua.LState, n int) lua.LValue {
	if ls.GetTop() < n {
		Fail(ls, "argument %d of %s is missing", n, cmp.Or(calledAs(ls), "this function"))
	}
	return ls.Get(n)
}

func numberArg(ls *lua.LState, n int) float64 {
	if x, ok := ls.Get(n).(lua.LNumber); ok {
		return float64(x)
	}
	x, ok := threadOf(ls).number(ls.Get(n))
	if !ok {
		badArg(ls, n, "a number")
	}
	return x
}

func intArg(ls *lua.LState, n int) int { return toInt(numberArg(ls, n)) }

func optionalIntArg(ls *lua.LState, n, otherwise int) int {
	if ls.Get(n) == lua.LNil {
		return otherwise
	}
	return intArg(ls, n)
}

func stringArg(ls *lua.LState, n int) string {
	s, ok := threadOf(ls).text(ls.Get(n))
	if !ok {
		badArg(ls, n, "a string")
	}
	return s
}

// tableArg returns the first argument, the only one that any library function wants to be a table.
func tableArg(ls *lua.LState) *lua.LTable {
	table, ok := ls.Get(1).(*lua.LTable)
	if !ok {
		badArg(ls, 1, "a table")
	}
	return table
}

// The push functions return how many results they pushed, as a library function must.

func push(ls *lua.LState, v lua.LValue) int {
	ls.Push(v)
	return 1
}

// smallNumbers holds the commonest results ready, to save allocating them.
var smallNumbers = func() (numbers [1024]lua.LValue) {
	for i := range numbers {
		numbers[i] = lua.LNumber(i)
	}
	return numbers
}()

func pushNumber[N int | float64](ls *lua.LState, x N) int {
	if x >= 1 && x < N(len(smallNumbers)) && x == N(int(x)) {
		return push(ls, smallNumbers[int(x)])
	}
	return push(ls, lua.LNumber(x))
}

// pushString pushes a new string, and pays for it.
func pushString(ls *lua.LState, s string) int {
	threadOf(ls).chargeString(len(s))
	return push(ls, lua.LString(s))
}

// reserveResults pays for n results, before they are pushed.
func reserveResults(ls *lua.LState, n int) {
	if n > maxValues {
		Fail(ls, "too many values at once (the limit is %s)", withCommas(maxValues))
	}
	threadOf(ls).step(n)
}

// builder builds a string that never grows beyond MaxString.
type builder struct {
	thread *thread
	text   strings.Builder
}

// firstRoom is enough for most strings, which saves growing them piece by piece.
const firstRoom = 48

func (b *builder) add(s string) {
	b.thread.checkString(b.text.Len() + len(s))
	b.thread.charge(1, len(s)) // for the buffer's spare room; push pays for the rest
	if b.text.Cap() == 0 {
		b.text.Grow(max(len(s), firstRoom))
	}
	b.text.WriteString(s)
}

func (b *builder) push() int { return pushString(b.thread.state, b.text.String()) }
