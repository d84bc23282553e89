package sandbox

import (
	"fmt"

	"houserules/scripting/internal/lua"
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

func (t *thread) TooDeep() {
	Fail(t.state, "functions call each other too deeply (the limit is %d calls); "+
		"look for one that calls itself without end", MaxDepth)
}

func (t *thread) TooManyValues() {
	Fail(t.state, "too many values are being passed around (the limit is %s)", withCommas(maxStackSlots))
}

// Index gives a string the functions of the string library. Other values have no fields.
func (t *thread) Index(object, key lua.LValue) lua.LValue {
	if object.Type() != lua.LTString {
		Fail(t.state, "cannot read field %s of %s", brief(key), kindOf(object))
	}
	return t.state.Index(t.vm.strings, key)
}

func (t *thread) Length(v lua.LValue) lua.LValue {
	Fail(t.state, "cannot take the length (#) of %s", kindOf(v))
	return nil
}

func (t *thread) CannotCompare(a, b lua.LValue) {
	Fail(t.state, "cannot compare %s with %s", kindOf(a), kindOf(b))
}

func (t *thread) CannotCall(v lua.LValue) {
	if explain := behaviorOf(v).Call; explain != nil {
		t.state.Apply(explain, v)
	}
	if name := calledAs(t.state); name != "" {
		Fail(t.state, "cannot call %q: it is %s, not a function", name, kindOf(v))
	}
	Fail(t.state, "cannot call %s: it is not a function", kindOf(v))
}

// behaviorOf gives what scripts can do with a value if it is an object, and otherwise nothing.
func behaviorOf(v lua.LValue) lua.Behavior {
	if data, ok := v.(*lua.LUserData); ok && data.Behavior != nil {
		return *data.Behavior
	}
	return lua.Behavior{}
}

// kindOf puts the type of a value into a sentence.
func kindOf(v lua.LValue) string {
	switch v.(type) {
	case *lua.LNilType:
		return "nil (a missing value)"
	case *lua.LUserData:
		return "an object"
	}
	return "a " + v.Type().String()
}

// brief quotes a value in a message, without letting it flood the screen.
func brief(v lua.LValue) string {
	if s, ok := v.(lua.LString); ok {
		return fmt.Sprintf("%.40q", string(s))
	}
	return ToString(v)
}

// calledAs returns the name by which the script called the running Go function, if it used one.
func calledAs(ls *lua.LState) string {
	if name := ls.CalledAs(); isName(name) {
		return name
	}
	return ""
}
