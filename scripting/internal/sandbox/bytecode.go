package sandbox

import (
	"slices"

	gopher "github.com/yuin/gopher-lua"

	"houserules/scripting/internal/lua"
)

func withOp(in lua.Instruction, op int) lua.Instruction {
	return in&^(0x3f<<26) | lua.Instruction(op)<<26
}
func withC(in lua.Instruction, c int) lua.Instruction   { return in&^(0x1ff<<9) | lua.Instruction(c)<<9 }
func withBx(in lua.Instruction, bx int) lua.Instruction { return in&^0x3ffff | lua.Instruction(bx) }

// maxUpvalues stays below 256, where gopher-lua's count wraps around.
const maxUpvalues = 200

// patch adjusts the bytecode of a compiled function, and of those inside it.
func patch(proto *lua.FunctionProto) {
	if len(proto.DbgUpvalues) > maxUpvalues {
		compileFault(proto.LineDefined, "this function uses too many outer locals (the limit is %d)", maxUpvalues)
	}

	// The compiler's buffers are far too large, and copying lets them be freed.
	proto.Code = slices.Clone(proto.Code)
	proto.DbgCalls = slices.Clone(proto.DbgCalls)
	proto.DbgSourcePositions = slices.Clone(proto.DbgSourcePositions)

	line := max(proto.LineDefined, 1)
	for pc, word := range proto.Code {
		proto.Code[pc] = uint32(patchInstruction(proto, lua.Instruction(word)))
		if proto.DbgSourcePositions[pc] == 0 { // added by the rewriter or the compiler
			proto.DbgSourcePositions[pc] = line
		}
		line = proto.DbgSourcePositions[pc]
	}
	for _, inner := range proto.FunctionPrototypes {
		patch(inner)
	}
}

func patchInstruction(proto *lua.FunctionProto, in lua.Instruction) lua.Instruction {
	switch in.Op() {
	case gopher.OP_GETGLOBAL:
		if fn, ok := helpers[helper(ToString(proto.Constants[in.Bx()]))]; ok {
			return withBx(withOp(in, gopher.OP_LOADK), addConstant(proto, fn))
		}
	case gopher.OP_MOVEN:
		// A run of moves counts as one step, so keep it short.
		return withC(in, min(in.C(), valuesPerStep))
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
