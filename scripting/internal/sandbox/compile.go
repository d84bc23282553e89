package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	lua "github.com/yuin/gopher-lua"
)

// Chunk is a compiled script. It never changes, so VMs on many goroutines may share it.
type Chunk struct {
	proto          *lua.FunctionProto
	paths          []Path
	longestLiteral int

	// withProcessorPower compiles the script again, for a VM with [ProcessorMath].
	// It is nil if the script has no ^, which is all that would differ.
	withProcessorPower func() (*Chunk, error)
	fractionalPower    bool // some exponent may not be a whole number
}

// NeedsPortableMath reports whether the script seems to use any math whose
// results depend on the processor under [ProcessorMath].
func (c *Chunk) NeedsPortableMath() bool {
	return c.fractionalPower || slices.ContainsFunc(c.paths, func(p Path) bool {
		return len(p.Names) == 2 && p.Names[0] == "math" && processorFunctions[p.Names[1]] != nil
	})
}

// with gives the form of the chunk that suits a kind of math.
func (c *Chunk) with(math Math) (*Chunk, error) {
	if math == ProcessorMath && c.withProcessorPower != nil {
		return c.withProcessorPower()
	}
	return c, nil
}

// Compile compiles Lua 5.1 source. Its error is an [*Error].
func Compile(name, source string) (*Chunk, error) { return compile(name, source, PortableMath) }

func compile(name, source string, math Math) (chunk *Chunk, err error) {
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
		compileFault(1, "this script is too large (the limit is %s)", byteSize(MaxSource))
	}
	r := newRewriter(math)
	tree := r.script(parse(source))
	proto, err := lua.Compile(tree, name)
	if err != nil {
		// The parser has ruled out everything but running out of registers.
		line := 1
		if failure, ok := errors.AsType[*lua.CompileError](err); ok {
			line = max(failure.Line, 1)
		}
		compileFault(line, "the code that starts here holds too much at once "+
			"(the limit is 200 locals and unfinished values); split it up")
	}
	patch(proto)
	chunk = &Chunk{proto: proto, paths: r.paths, longestLiteral: longestLiteral(proto), fractionalPower: r.fractionalPower}
	if r.anyPower {
		chunk.withProcessorPower = sync.OnceValues(func() (*Chunk, error) { return compile(name, source, ProcessorMath) })
	}
	return chunk, nil
}

// compileFault ends a compilation with a fault.
func compileFault(line int, format string, args ...any) {
	panic(&Error{Line: line, Message: fmt.Sprintf(format, args...)})
}
