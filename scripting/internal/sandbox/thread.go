package sandbox

import "houserules/scripting/internal/lua"

// thread is a Lua stack and the budget of the call that runs on it. It is the stack's [lua.Host].
type thread struct {
	budget
	vm    *VM
	state *lua.LState
	// captured are the locals, still on the stack, that closures have captured.
	captured []*lua.Upvalue
	// leftBehind is the most memory that finished calls may still hold on the stack.
	leftBehind int
}

const maxLeftBehind = 256 << 10

func newThread(vm *VM) *thread {
	t := &thread{vm: vm}
	t.state = lua.NewState(t, callStackSize, maxStackSlots)
	return t
}

func threadOf(ls *lua.LState) *thread { return ls.Host.(*thread) }

// call runs fn and leaves its results on the stack.
func (t *thread) call(fn lua.LValue, args []lua.LValue, results int) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = errorFrom(t.state, thrown)
			t.state.Unwind()
		}
	}()
	t.state.Push(fn)
	for _, arg := range args {
		t.state.Push(arg)
	}
	t.state.Call(len(args), results)
	return nil
}

// tidy ends a call. Clearing the stack costs more than most calls do, so it waits until that may free much.
func (t *thread) tidy() {
	t.leftBehind += t.memory
	if t.leftBehind > maxLeftBehind {
		t.state.Forget()
		t.leftBehind = 0
	}
}
