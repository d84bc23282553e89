package lua

import (
	"slices"

	gopher "github.com/yuin/gopher-lua"
)

// Upvalue is a local that an inner function has captured. It stays on the stack
// until its block ends, and is then closed: moved into the Upvalue.
type Upvalue struct {
	value  *LValue
	closed LValue
	slot   int
}

// Value gives what the local holds.
func (u *Upvalue) Value() LValue { return *u.value }

// IsClosed reports whether the local's block has ended.
func (u *Upvalue) IsClosed() bool { return u.value == &u.closed }

// capture gives the upvalue of a slot. All the functions that capture it share one.
func (ls *LState) capture(slot int) *Upvalue {
	i := len(ls.open)
	for i > 0 && ls.open[i-1].slot >= slot {
		i--
	}
	if i == len(ls.open) || ls.open[i].slot != slot {
		ls.open = slices.Insert(ls.open, i, &Upvalue{value: &ls.stack[slot], slot: slot})
	}
	return ls.open[i]
}

// closeUpvalues closes those from a slot up.
func (ls *LState) closeUpvalues(slot int) {
	for n := len(ls.open) - 1; n >= 0 && ls.open[n].slot >= slot; n-- {
		u := ls.open[n]
		u.closed, u.value = *u.value, &u.closed
		ls.open[n], ls.open = nil, ls.open[:n]
	}
}

// closure makes one of a frame's inner functions. The instructions that come next in the
// frame say where each of its upvalues is from.
func (ls *LState) closure(f *frame, index int) *LFunction {
	proto := f.fn.Proto.FunctionPrototypes[index]
	fn := &LFunction{Proto: proto, Env: f.fn.Env, Upvalues: make([]*Upvalue, proto.NumUpvalues)}
	for i := range fn.Upvalues {
		if from := Instruction(f.fn.Proto.Code[f.pc+i]); from.Op() == gopher.OP_GETUPVAL {
			fn.Upvalues[i] = f.fn.Upvalues[from.B()]
		} else {
			fn.Upvalues[i] = ls.capture(f.base + from.B())
		}
	}
	return fn
}
