package lua

import gopher "github.com/yuin/gopher-lua"

// The types that are shared with the compiler.
type (
	// LValue is any Lua value.
	LValue = gopher.LValue
	// LValueType is what Lua's `type` tells.
	LValueType = gopher.LValueType
	// LNilType is the type of [LNil].
	LNilType = gopher.LNilType
	// LBool is true or false.
	LBool = gopher.LBool
	// LNumber is a number.
	LNumber = gopher.LNumber
	// LString is a string.
	LString = gopher.LString
	// FunctionProto is a compiled function.
	FunctionProto = gopher.FunctionProto
)

// The types of value.
const (
	LTNumber   = gopher.LTNumber
	LTString   = gopher.LTString
	LTFunction = gopher.LTFunction
	LTUserData = gopher.LTUserData
	LTTable    = gopher.LTTable
)

// True and false.
const (
	LTrue  LBool = true
	LFalse LBool = false
)

// LNil is nil.
var LNil = gopher.LNil

func isNil(v LValue) bool {
	_, ok := v.(*LNilType)
	return ok
}

// LVAsBool reports whether a value is neither nil nor false.
func LVAsBool(v LValue) bool {
	if b, ok := v.(LBool); ok {
		return bool(b)
	}
	return !isNil(v)
}

// LVCanConvToString reports whether a value is a string or a number.
func LVCanConvToString(v LValue) bool { return gopher.LVCanConvToString(v) }

const lowestReady = -1024

// readyNumbers are made once, because any other number costs an allocation.
var readyNumbers = func() (numbers [3072]LValue) {
	for i := range numbers {
		numbers[i] = LNumber(lowestReady + i)
	}
	return numbers
}()

// Int gives a whole number as a value.
func Int(n int) LValue {
	if i := uint(n - lowestReady); i < uint(len(readyNumbers)) {
		return readyNumbers[i]
	}
	return LNumber(n)
}

// calculated gives the result of arithmetic as a value. Like gopher-lua, with which
// older games were saved, it turns -0 into 0.
func calculated(x LNumber) LValue {
	n := int(x)
	if i := uint(n - lowestReady); i < uint(len(readyNumbers)) && LNumber(n) == x {
		return readyNumbers[i]
	}
	return x
}

// LGFunction is a function written in Go. Its arguments are on the stack. It pushes
// its results, and returns how many they are.
type LGFunction func(*LState) int

// LFunction is a function, in Go or in Lua.
type LFunction struct {
	IsG bool // it is in Go
	// WalksList marks the iterator that ipairs gives, whose usual case the
	// interpreter runs by itself. Like that iterator, it charges one step.
	WalksList bool
	GFunction LGFunction

	Proto    *FunctionProto
	Env      *LTable // its globals
	Upvalues []*Upvalue
}

// NewFunction makes a value of a Go function.
func NewFunction(fn LGFunction) *LFunction { return &LFunction{IsG: true, GFunction: fn} }

func (*LFunction) String() string { return "function" }

// Type gives [LTFunction].
func (*LFunction) Type() LValueType { return LTFunction }

// LUserData is an object of the host's.
type LUserData struct {
	Value    any
	Behavior *Behavior // nil if scripts can only pass it around
}

// Behavior is what scripts can do with an object. Anything that is nil is a fault.
type Behavior struct {
	// Field reads object.name. It gets no arguments on the stack, which makes it quick.
	Field func(ls *LState, object *LUserData, name string) LValue

	Index  *LFunction // of the object and a key, for what Field does not read
	Assign *LFunction // of the object, a key and a value
	Length *LFunction // of the object
	Call   *LFunction // of the object; it can only explain why that is a fault
}

func (*LUserData) String() string { return "userdata" }

// Type gives [LTUserData].
func (*LUserData) Type() LValueType { return LTUserData }
