package lua

import gopher "github.com/yuin/gopher-lua"

// MultRet asks for all the results of a call.
const MultRet = -1

// frame is a call of a Lua function. One with no function stands for a Go function that is calling back.
type frame struct {
	fn   *LFunction
	pc   int // the next instruction
	slot int // where the function was on the stack, and where its results go
	base int // its first register
	want int // how many results, or MultRet
}

// Call calls the function that lies under the top args values, and leaves want results in their place.
func (ls *LState) Call(args, want int) {
	base, depth, slot := ls.base, len(ls.frames), ls.top-args-1
	if depth > 0 {
		ls.pushFrame(frame{})
	}
	ls.call(slot, args, want)
	ls.base, ls.frames = base, ls.frames[:depth]
}

// call runs the function in a slot to its end.
func (ls *LState) call(slot, args, want int) {
	if fn := ls.function(slot); fn.IsG {
		ls.callGo(fn, slot, args, want)
	} else {
		ls.enter(fn, slot, args, want)
		ls.execute()
	}
}

func (ls *LState) function(slot int) *LFunction {
	fn, ok := ls.stack[slot].(*LFunction)
	if !ok {
		ls.Host.CannotCall(ls.stack[slot])
	}
	return fn
}

func (ls *LState) callGo(fn *LFunction, slot, args, want int) {
	ls.base, ls.top = slot+1, slot+1+args
	n := fn.GFunction(ls)
	ls.giveResults(slot, ls.top-n, n, want)
}

// giveResults moves n results down to a slot, as many as are wanted, and makes them the top of the stack.
func (ls *LState) giveResults(slot, from, n, want int) {
	if want == MultRet {
		want = n
	}
	ls.reserve(slot + want)
	for i := range want {
		if i < n {
			ls.stack[slot+i] = ls.stack[from+i]
		} else {
			ls.stack[slot+i] = LNil
		}
	}
	ls.top = slot + want
}

// enter makes the frame for a call of a Lua function.
func (ls *LState) enter(fn *LFunction, slot, args, want int) {
	base, params := slot+1, int(fn.Proto.NumParameters)
	given := min(args, params)
	if fn.Proto.IsVarArg&gopher.VarArgIsVarArg != 0 {
		// The extra arguments stay where they are, and the registers go above them.
		base += max(args, params)
		ls.reserve(base + given)
		copy(ls.stack[base:], ls.stack[slot+1:slot+1+given])
	}
	ls.reserve(base + len(registers{}))
	unset := ls.stack[base+given : base+int(fn.Proto.NumUsedRegisters)]
	for i := range unset {
		unset[i] = LNil
	}
	ls.pushFrame(frame{fn: fn, slot: slot, base: base, want: want})
}

func (ls *LState) pushFrame(f frame) {
	if len(ls.frames) == cap(ls.frames) {
		ls.Host.TooDeep()
	}
	ls.frames = append(ls.frames, f)
}

// leave ends the top frame, whose n results start at a slot.
func (ls *LState) leave(f *frame, from, n int) {
	ls.closeUpvalues(f.base)
	ls.giveResults(f.slot, from, n, f.want)
	ls.frames = ls.frames[:len(ls.frames)-1]
}

// tailCall ends the top frame with a call of the function in a slot. A Lua function takes the frame over.
func (ls *LState) tailCall(f *frame, slot, args int) {
	fn := ls.function(slot)
	ls.closeUpvalues(f.base)
	if fn.IsG {
		ls.callGo(fn, slot, args, MultRet)
		ls.leave(f, slot, ls.top-slot)
		return
	}
	copy(ls.stack[f.slot:], ls.stack[slot:slot+1+args])
	ls.frames = ls.frames[:len(ls.frames)-1]
	ls.enter(fn, f.slot, args, f.want)
}

// extraArgs puts a frame's `...` on the stack, from a slot on.
func (ls *LState) extraArgs(f *frame, slot, want int) {
	first := f.slot + 1 + int(f.fn.Proto.NumParameters)
	ls.giveResults(slot, first, f.base-first, want)
}

// count reads the operand that says how many values there are from a slot up. It
// is one more than that, or 0 for all that the last instruction left there.
func (ls *LState) count(operand, slot int) int {
	if operand == 0 {
		return ls.top - slot
	}
	return operand - 1
}

// iterate takes one turn of a `for ... in`, whose function, state and last key start at a slot.
// The values go just after those.
func (ls *LState) iterate(slot, want int) {
	ls.reserve(slot + 6)
	copy(ls.stack[slot+3:], ls.stack[slot:slot+3])
	ls.call(slot+3, 2, want)
}

// Apply calls a Go function on behalf of the running script, and gives its first result.
// It leaves the stack as it was.
func (ls *LState) Apply(fn *LFunction, args ...LValue) LValue {
	base, top := ls.base, ls.top
	slot := top
	if n := len(ls.frames); n > 0 {
		slot = max(slot, ls.frames[n-1].base+len(registers{}))
	}
	ls.reserve(slot + 1 + len(args))
	copy(ls.stack[slot+1:], args)
	ls.callGo(fn, slot, len(args), 1)
	ls.base, ls.top = base, top
	return ls.stack[slot]
}
