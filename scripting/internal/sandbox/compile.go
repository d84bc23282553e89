package sandbox

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// Chunk is a compiled script. It never changes, so VMs on many goroutines may share it.
type Chunk struct {
	proto          *lua.FunctionProto
	paths          []Path
	longestLiteral int
}

// Compile compiles Lua 5.1 source. Its error is an [*Error].
func Compile(name, source string) (chunk *Chunk, err error) {
	// The passes recurse deeply and stop at the first fault, so they report it by panicking.
	defer func() {
		if thrown := recover(); thrown != nil {
			fault, ok := thrown.(*Error)
			if !ok {
				fault = &Error{
					Line:    1,
					Message: "the script could not be read because of an internal error",
					cause:   fmt.Errorf("panic: %v", thrown),
				}
			}
			fault.Chunk = name
			chunk, err = nil, fault
		}
	}()

	if len(source) > MaxSource {
		refuse(1, "this script is too large (the limit is %s)", size(MaxSource))
	}
	tree, paths := mend(parse(source))
	proto, err := lua.Compile(tree, name)
	if err != nil {
		// The parser has ruled out everything but running out of registers.
		line := 1
		if failure, ok := errors.AsType[*lua.CompileError](err); ok {
			line = max(failure.Line, 1)
		}
		refuse(line, "the code that starts here holds too much at once "+
			"(the limit is 200 locals and unfinished values); split it up")
	}
	link(proto)
	return &Chunk{proto: proto, paths: paths, longestLiteral: longestLiteral(proto)}, nil
}

// refuse ends a compilation with a fault.
func refuse(line int, format string, args ...any) {
	panic(&Error{Line: line, Message: fmt.Sprintf(format, args...)})
}
