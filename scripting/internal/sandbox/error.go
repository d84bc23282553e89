package sandbox

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// Error is a script's fault.
type Error struct {
	// Chunk is the name given to Compile.
	Chunk string
	// Line and Column count from 1, and are 0 if unknown. Column counts bytes.
	Line, Column int
	// Message has no position prefix, no Go text and no address.
	Message string
	// Incomplete marks a syntax error that is one only because the text ended too soon.
	Incomplete bool

	cause error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("%s:%d: %s", e.Chunk, e.Line, e.Message)
}

// Unwrap returns the Go panic behind an internal error, and otherwise nil.
func (e *Error) Unwrap() error { return e.cause }

// unwind is the panic that carries an error out of a script.
type unwind struct{ err error }

// Fail raises a fault at the Lua line that called the running host function.
func Fail(ls *lua.LState, format string, args ...any) {
	Abort(ls, faultAt(ls, 1, fmt.Sprintf(format, args...)))
}

// Abort unwinds the script. The enclosing Call or Run returns exactly err.
func Abort(_ *lua.LState, err error) {
	panic(unwind{err})
}

// Where returns the position of the innermost Lua function, or "" and 0 if none is running.
func Where(ls *lua.LState) (chunk string, line int) {
	return position(ls, 1)
}

func faultAt(ls *lua.LState, level int, message string) *Error {
	chunk, line := position(ls, level)
	return &Error{Chunk: chunk, Line: line, Message: message}
}

// position finds the Lua function that is level calls out, or failing that the outermost.
func position(ls *lua.LState, level int) (chunk string, line int) {
	for i := 0; level > 0 && i <= callStackSize; i++ {
		frame, ok := ls.GetStack(i)
		if !ok {
			break
		}
		if _, err := ls.GetInfo("Sl", frame, lua.LNil); err == nil && frame.CurrentLine >= 0 {
			chunk, line = frame.Source, frame.CurrentLine
			if line == 0 { // entered, but not yet begun
				line = frame.LineDefined
			}
			level--
		}
	}
	return chunk, line
}
