package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// These methods let a long script be compiled a piece at a time, with each
// piece run after the one before.

// Returns reports whether the chunk has a return statement outside its functions.
func (c *Chunk) Returns() bool {
	body := c.proto.Code[:len(c.proto.Code)-1] // the compiler ends every chunk with a return
	return slices.ContainsFunc(body, func(word uint32) bool { return instruction(word).op() == lua.OP_RETURN })
}

// Defines reports whether the chunk declares a local outside its functions, or
// assigns a global anywhere.
func (c *Chunk) Defines() bool { return len(c.proto.DbgLocals) > 0 || assignsGlobal(c.proto) }

func assignsGlobal(proto *lua.FunctionProto) bool {
	isAssignment := func(word uint32) bool { return instruction(word).op() == lua.OP_SETGLOBAL }
	return slices.ContainsFunc(proto.Code, isAssignment) || slices.ContainsFunc(proto.FunctionPrototypes, assignsGlobal)
}

// MovedDown returns the chunk as it would be with some blank lines above it.
func (c *Chunk) MovedDown(lines int) *Chunk {
	moved := *c
	moved.proto, moved.paths = movedDown(c.proto, lines), slices.Clone(c.paths)
	for i := range moved.paths {
		moved.paths[i].Line += lines
	}
	if c.withProcessorPower != nil {
		moved.withProcessorPower = func() (*Chunk, error) {
			other, err := c.withProcessorPower()
			if err != nil {
				return nil, err
			}
			return other.MovedDown(lines), nil
		}
	}
	return &moved
}

func movedDown(proto *lua.FunctionProto, lines int) *lua.FunctionProto {
	moved := *proto
	moved.LineDefined, moved.LastLineDefined = proto.LineDefined+lines, proto.LastLineDefined+lines
	moved.DbgSourcePositions = slices.Clone(proto.DbgSourcePositions)
	for pc := range moved.DbgSourcePositions {
		moved.DbgSourcePositions[pc] += lines
	}
	moved.FunctionPrototypes = slices.Clone(proto.FunctionPrototypes)
	for i, inner := range moved.FunctionPrototypes {
		moved.FunctionPrototypes[i] = movedDown(inner, lines)
	}
	return &moved
}
