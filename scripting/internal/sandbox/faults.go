package sandbox

import (
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// errorFrom turns what a script threw into the error of its Call or Run.
func errorFrom(ls *lua.LState, thrown any) error {
	if u, ok := thrown.(unwind); ok {
		return u.err
	}
	fault := faultAt(ls, 1, "the script could not go on because of an internal error")
	fault.cause = fmt.Errorf("panic: %v", thrown)
	return fault
}

// raiseReworded turns an error that gopher-lua raises into a fault in plain words.
func raiseReworded(ls *lua.LState) {
	chunk, line := Where(ls)
	message := strings.TrimPrefix(ToString(ls.Get(-1)), fmt.Sprintf("%s:%d:", chunk, line))
	Fail(ls, "%s", reword(strings.TrimSpace(message)))
}

var (
	arithmeticFault = regexp.MustCompile(`^cannot perform \w+ operation between (\w+) and (\w+)$`)
	compareFault    = regexp.MustCompile(`^attempt to compare (\w+) with (\w+)$`)
	indexFault      = regexp.MustCompile(`^attempt to index a non-table object\((\w+)\)`)
)

func reword(message string) string {
	if m := arithmeticFault.FindStringSubmatch(message); m != nil {
		if m[1] == "number" {
			return cannotCalculate(aType(m[2]))
		}
		return cannotCalculate(aType(m[1]))
	}
	if m := compareFault.FindStringSubmatch(message); m != nil {
		return cannotCompare(m[1], m[2])
	}
	if m := indexFault.FindStringSubmatch(message); m != nil {
		return "cannot use a field of " + aType(m[1])
	}
	switch message {
	case "stack overflow":
		return fmt.Sprintf("functions call each other too deeply (the limit is %d calls); "+
			"look for one that calls itself without end", MaxDepth)
	case "registry overflow":
		return fmt.Sprintf("too many values are being passed around (the limit is %s)", withCommas(maxStackSlots))
	case "attempt to call a non-function object":
		return "cannot call this value: it is not a function"
	case "__unm undefined":
		return cannotCalculate("a value that is not a number")
	case "__len undefined":
		return "cannot take the length (#) of this value"
	}
	return message
}

func cannotCalculate(what string) string { return "cannot do arithmetic on " + what }

func cannotCompare(left, right string) string {
	return fmt.Sprintf("cannot compare %s with %s", aType(left), aType(right))
}

// aType puts the name of a Lua type into a sentence.
func aType(name string) string {
	switch name {
	case "nil":
		return "nil (a missing value)"
	case "userdata":
		return "an object"
	}
	return "a " + name
}

func kindOf(v lua.LValue) string { return aType(v.Type().String()) }

// brief quotes a value in a message, without letting it flood the screen.
func brief(v lua.LValue) string {
	if s, ok := v.(lua.LString); ok {
		return fmt.Sprintf("%.40q", string(s))
	}
	return ToString(v)
}

// failingMetamethods belong to nil, booleans, numbers and functions. They only
// raise faults, with more helpful messages than gopher-lua would give.
var failingMetamethods = []builtin{
	{"__index", func(ls *lua.LState) int {
		Fail(ls, "cannot read field %s of %s", brief(ls.Get(2)), kindOf(ls.Get(1)))
		return 0
	}},
	{"__len", func(ls *lua.LState) int {
		Fail(ls, "cannot take the length (#) of %s", kindOf(ls.Get(1)))
		return 0
	}},
	{"__unm", negate},
	{"__call", callNonFunction},
}

func callNonFunction(ls *lua.LState) int {
	if name := calledAs(ls); name != "" {
		Fail(ls, "cannot call %q: it is %s, not a function", name, kindOf(ls.Get(1)))
	}
	Fail(ls, "cannot call %s: it is not a function", kindOf(ls.Get(1)))
	return 0
}

// calledAs returns the name by which the script called the running Go function, if it used one.
func calledAs(ls *lua.LState) string {
	frame, _ := ls.GetStack(0)
	if _, err := ls.GetInfo("n", frame, lua.LNil); err != nil || !isName(frame.Name) {
		return ""
	}
	return frame.Name
}
