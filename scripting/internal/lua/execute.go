package lua

import (
	"fmt"

	gopher "github.com/yuin/gopher-lua"
)

// execute runs the top frame until it returns.
func (ls *LState) execute() {
	for depth := len(ls.frames); len(ls.frames) >= depth; {
		ls.run(&ls.frames[len(ls.frames)-1])
	}
}

// run runs a frame until it returns or calls a Lua function, or until the stack may have moved.
// It is one long switch, because a call for each instruction would double its cost.
func (ls *LState) run(f *frame) {
	code, constants := f.fn.Proto.Code, f.fn.Proto.Constants
	r := (*registers)(ls.stack[f.base:])
	for {
		in := Instruction(code[f.pc])
		f.pc++
		ls.Step(1)
		a := in.A()
		switch in.Op() {
		case gopher.OP_NOP:
		case gopher.OP_MOVE:
			r[a] = r[uint8(in.B())]
		case gopher.OP_MOVEN: // this move, and the C that follow it
			r[a] = r[uint8(in.B())]
			for _, word := range code[f.pc : f.pc+in.C()] {
				r[Instruction(word).A()] = r[uint8(Instruction(word).B())]
			}
			f.pc += in.C()
		case gopher.OP_LOADK:
			r[a] = constants[in.Bx()]
		case gopher.OP_LOADBOOL:
			r[a] = LBool(in.B() != 0)
			f.skipIf(in.C() != 0)
		case gopher.OP_LOADNIL:
			for i := a; i <= in.B(); i++ {
				r[i] = LNil
			}

		case gopher.OP_GETUPVAL:
			r[a] = *f.fn.Upvalues[in.B()].value
		case gopher.OP_SETUPVAL:
			*f.fn.Upvalues[in.B()].value = r[a]
		case gopher.OP_CLOSE:
			ls.closeUpvalues(f.base + a)
		case gopher.OP_CLOSURE:
			fn := ls.closure(f, in.Bx())
			r[a] = fn
			f.pc += len(fn.Upvalues)
		case gopher.OP_GETGLOBAL:
			r[a] = ls.indexTable(f.fn.Env, constants[in.Bx()])
		case gopher.OP_SETGLOBAL:
			ls.setGlobal(f.fn.Env, constants[in.Bx()], r[a])

		case gopher.OP_GETTABLE, gopher.OP_GETTABLEKS:
			v := ls.Index(r[uint8(in.B())], r.operand(constants, in.C()))
			r = (*registers)(ls.stack[f.base:])
			r[a] = v
		case gopher.OP_SELF:
			object := r[uint8(in.B())]
			method := ls.Index(object, r.operand(constants, in.C()))
			r = (*registers)(ls.stack[f.base:])
			r[a], r[a+1] = method, object
		case gopher.OP_NEWTABLE:
			r[a] = NewTable(in.B(), in.C())
		case gopher.OP_SETTABLE, gopher.OP_SETTABLEKS: // only in a constructor: the sandbox makes a call of any other
			r[a].(*LTable).RawSet(r.operand(constants, in.B()), r.operand(constants, in.C()))
		case gopher.OP_SETLIST:
			for i, item := range r[a+1 : a+1+in.B()] {
				r[a].(*LTable).RawSetInt((in.C()-1)*gopher.FieldsPerFlush+i+1, item)
			}
		case gopher.OP_LEN:
			v := ls.length(r.operand(constants, in.B()))
			r = (*registers)(ls.stack[f.base:])
			r[a] = v

		case gopher.OP_ADD:
			b, c := r.operand(constants, in.B()), r.operand(constants, in.C())
			if x, y, ok := numbers(b, c); ok {
				r[a] = calculated(x + y)
			} else {
				r[a] = ls.Host.Calculate("+", b, c)
			}
		case gopher.OP_SUB:
			b, c := r.operand(constants, in.B()), r.operand(constants, in.C())
			if x, y, ok := numbers(b, c); ok {
				r[a] = calculated(x - y)
			} else {
				r[a] = ls.Host.Calculate("-", b, c)
			}
		case gopher.OP_MUL:
			b, c := r.operand(constants, in.B()), r.operand(constants, in.C())
			if x, y, ok := numbers(b, c); ok {
				r[a] = calculated(x * y)
			} else {
				r[a] = ls.Host.Calculate("*", b, c)
			}
		case gopher.OP_DIV:
			b, c := r.operand(constants, in.B()), r.operand(constants, in.C())
			if x, y, ok := numbers(b, c); ok {
				r[a] = calculated(x / y)
			} else {
				r[a] = ls.Host.Calculate("/", b, c)
			}
		case gopher.OP_POW:
			r[a] = ls.power(r.operand(constants, in.B()), r.operand(constants, in.C()))
		case gopher.OP_UNM:
			r[a] = ls.negate(r.operand(constants, in.B()))
		case gopher.OP_NOT:
			r[a] = LBool(!LVAsBool(r[uint8(in.B())]))

		case gopher.OP_JMP:
			f.pc += in.jump()
		case gopher.OP_EQ:
			f.skipIf(equal(r.operand(constants, in.B()), r.operand(constants, in.C())) == (a == 0))
		case gopher.OP_LT:
			f.skipIf(ls.LessThan(r.operand(constants, in.B()), r.operand(constants, in.C())) == (a == 0))
		case gopher.OP_LE:
			f.skipIf(ls.atMost(r.operand(constants, in.B()), r.operand(constants, in.C())) == (a == 0))
		case gopher.OP_TEST:
			f.skipIf(LVAsBool(r[a]) == (in.C() == 0))
		case gopher.OP_TESTSET:
			if v := r[uint8(in.B())]; LVAsBool(v) == (in.C() == 0) {
				f.pc++
			} else {
				r[a] = v
			}

		case gopher.OP_FORPREP: // the sandbox has made sure that all three are numbers
			r[a] = calculated(r[a].(LNumber) - r[a+2].(LNumber))
			f.pc += in.jump()
		case gopher.OP_FORLOOP:
			limit, step := r[a+1].(LNumber), r[a+2].(LNumber)
			if i := r[a].(LNumber) + step; step > 0 && i <= limit || step <= 0 && i >= limit {
				r[a] = calculated(i)
				r[a+3] = r[a]
				f.pc += in.jump()
			}
		case gopher.OP_TFORLOOP: // the jump back to the loop's body comes next
			if !ls.walkList(r[a:], in.C()) {
				ls.iterate(f.base+a, in.C())
				r = (*registers)(ls.stack[f.base:])
			}
			if !isNil(r[a+3]) {
				r[a+2] = r[a+3]
				f.pc += Instruction(code[f.pc]).jump()
			}
			f.pc++

		case gopher.OP_CALL:
			slot := f.base + a
			fn, args := ls.function(slot), ls.count(in.B(), slot+1)
			if !fn.IsG {
				ls.enter(fn, slot, args, in.C()-1)
				return
			}
			ls.callGo(fn, slot, args, in.C()-1)
			r = (*registers)(ls.stack[f.base:])
		case gopher.OP_TAILCALL:
			ls.tailCall(f, f.base+a, ls.count(in.B(), f.base+a+1))
			return
		case gopher.OP_RETURN:
			ls.leave(f, f.base+a, ls.count(in.B(), f.base+a))
			return
		case gopher.OP_VARARG:
			ls.extraArgs(f, f.base+a, in.B()-1)
			return
		default: // the sandbox makes calls of % and ..
			panic(fmt.Sprint("lua: unknown opcode ", in.Op()))
		}
	}
}

func (f *frame) skipIf(skip bool) {
	if skip {
		f.pc++
	}
}

// Step charges n steps.
func (ls *LState) Step(n int) {
	ls.StepsLeft -= n
	if ls.StepsLeft < 0 {
		ls.Host.Checkpoint()
	}
}

// walkList is [LState.iterate] for the usual loop over ipairs. It reports false for any other.
func (ls *LState) walkList(loop []LValue, want int) bool {
	fn, isFunction := loop[0].(*LFunction)
	table, isTable := loop[1].(*LTable)
	last, isNumber := loop[2].(LNumber)
	if !isFunction || !fn.WalksList || !isTable || !isNumber || want != 2 || !(last >= 0 && last < MaxList) {
		return false
	}
	ls.Step(1)
	i := int(last) + 1
	loop[3], loop[4] = Int(i), table.RawGetInt(i)
	if isNil(loop[4]) {
		loop[3] = LNil
	}
	return true
}
