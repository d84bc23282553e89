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

// badArg refuses argument n of the running library function.
func badArg(L *lua.LState, n int, want string) {
	got := kindOf(L.Get(n))
	switch v := L.Get(n).(type) {
	case lua.LNumber, lua.LString:
		got = brief(v)
	}
	Fail(L, "argument %d of %s must be %s, not %s", n, cmp.Or(calledAs(L), "this function"), want, got)
}

func anyArg(L *lua.LState, n int) lua.LValue {
	if L.GetTop() < n {
		Fail(L, "argument %d of %s is missing", n, cmp.Or(calledAs(L), "this function"))
	}
	return L.Get(n)
}

func numberArg(L *lua.LState, n int) float64 {
	x, ok := threadOf(L).number(L.Get(n))
	if !ok {
		badArg(L, n, "a number")
	}
	return x
}

func intArg(L *lua.LState, n int) int { return toInt(numberArg(L, n)) }

func optionalIntArg(L *lua.LState, n, otherwise int) int {
	if L.Get(n) == lua.LNil {
		return otherwise
	}
	return intArg(L, n)
}

func stringArg(L *lua.LState, n int) string {
	s, ok := threadOf(L).text(L.Get(n))
	if !ok {
		badArg(L, n, "a string")
	}
	return s
}

func tableArg(L *lua.LState, n int) *lua.LTable {
	table, ok := L.Get(n).(*lua.LTable)
	if !ok {
		badArg(L, n, "a table")
	}
	return table
}

// The push functions return how many results they pushed, as a library function must.

func push(L *lua.LState, v lua.LValue) int {
	L.Push(v)
	return 1
}

// smallNumbers spare an allocation for the commonest results.
var smallNumbers = func() (numbers [1024]lua.LValue) {
	for i := range numbers {
		numbers[i] = lua.LNumber(i)
	}
	return numbers
}()

func pushNumber[N int | float64](L *lua.LState, x N) int {
	if x >= 1 && x < N(len(smallNumbers)) && x == N(int(x)) {
		return push(L, smallNumbers[int(x)])
	}
	return push(L, lua.LNumber(x))
}

// pushString pushes a new string, and pays for it.
func pushString(L *lua.LState, s string) int {
	threadOf(L).chargeString(len(s))
	return push(L, lua.LString(s))
}

// reserveResults pays for n results, before they are pushed.
func reserveResults(L *lua.LState, n int) {
	if n > maxValues {
		Fail(L, "too many values at once (the limit is %s)", figure(maxValues))
	}
	threadOf(L).step(n)
}

// builder builds a string that never grows beyond MaxString.
type builder struct {
	thread *thread
	text   strings.Builder
}

func (b *builder) add(s string) {
	b.thread.checkString(b.text.Len() + len(s))
	b.thread.charge(1, len(s)) // for the buffer's spare room; push pays for the rest
	b.text.WriteString(s)
}

func (b *builder) push() int { return pushString(b.thread.state, b.text.String()) }
