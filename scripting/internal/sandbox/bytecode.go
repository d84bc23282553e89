package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// instruction is one word of gopher-lua's bytecode. From the top, it has 6 bits
// of opcode, 8 of A, 9 of C and 9 of B. Bx is C and B together.
type instruction uint32

func (in instruction) op() int { return int(in >> 26) }
func (in instruction) b() int  { return int(in & 0x1ff) }
func (in instruction) c() int  { return int(in >> 9 & 0x1ff) }
func (in instruction) bx() int { return int(in & 0x3ffff) }

func (in instruction) withOp(op int) instruction { return in&^(0x3f<<26) | instruction(op)<<26 }
func (in instruction) withB(b int) instruction   { return in&^0x1ff | instruction(b) }
func (in instruction) withC(c int) instruction   { return in&^(0x1ff<<9) | instruction(c)<<9 }
func (in instruction) withBx(bx int) instruction { return in&^0x3ffff | instruction(bx) }

// maxUpvalues stays below 256, where gopher-lua's count wraps around.
const maxUpvalues = 200

// patch adjusts the bytecode of a compiled function, and of those inside it.
func patch(proto *lua.FunctionProto) {
	if len(proto.DbgUpvalues) > maxUpvalues {
		compileFault(proto.LineDefined, "this function uses too many outer locals (the limit is %d)", maxUpvalues)
	}
	proto.IsVarArg &^= lua.VarArgNeedsArg // it would build a table for each call, free of charge

	// The compiler's buffers are far too large, and copying lets them be freed.
	proto.Code = slices.Clone(proto.Code)
	proto.DbgCalls = slices.Clone(proto.DbgCalls)
	proto.DbgSourcePositions = slices.Clone(proto.DbgSourcePositions)

	line := max(proto.LineDefined, 1)
	for pc, word := range proto.Code {
		proto.Code[pc] = uint32(patchInstruction(proto, instruction(word)))
		if proto.DbgSourcePositions[pc] == 0 { // added by the rewriter or the compiler
			proto.DbgSourcePositions[pc] = line
		}
		line = proto.DbgSourcePositions[pc]
	}
	for _, inner := range proto.FunctionPrototypes {
		patch(inner)
	}
}

func patchInstruction(proto *lua.FunctionProto, in instruction) instruction {
	switch in.op() {
	case lua.OP_GETGLOBAL:
		if fn, ok := helpers[helper(ToString(proto.Constants[in.bx()]))]; ok {
			return in.withOp(lua.OP_LOADK).withBx(addConstant(proto, fn))
		}
	case lua.OP_GETTABLEKS:
		// The general form hands the key to __index without allocating a copy.
		return in.withOp(lua.OP_GETTABLE)
	case lua.OP_MOVEN:
		// A run of moves counts as one step, so keep it short.
		return in.withC(min(in.c(), valuesPerStep))
	case lua.OP_NEWTABLE:
		// Without a size, the first item and the first key each make room for 32.
		return in.withB(max(in.b(), 2)).withC(max(in.c(), 1))
	}
	return in
}

func addConstant(proto *lua.FunctionProto, v lua.LValue) int {
	last := len(proto.Constants) - 1
	for i := last; i >= 0 && i > last-len(helpers); i-- {
		if proto.Constants[i] == v {
			return i
		}
	}
	proto.Constants = append(proto.Constants, v)
	return last + 1
}

func longestLiteral(proto *lua.FunctionProto) int {
	longest := 0
	for _, constant := range proto.Constants {
		if s, ok := constant.(lua.LString); ok {
			longest = max(longest, len(s))
		}
	}
	for _, inner := range proto.FunctionPrototypes {
		longest = max(longest, longestLiteral(inner))
	}
	return longest
}
