package sandbox

import (
	"context"

	lua "github.com/yuin/gopher-lua"
)

// thread is a Lua stack and the budget of the call that runs on it.
//
// It also serves as the stack's context. gopher-lua calls the context's Done
// before every instruction, and has no other hook with which to count them.
type thread struct {
	context.Context
	budget
	vm    *VM
	state *lua.LState
	// captured are the locals, still on the stack, that closures have captured.
	captured []*lua.Upvalue
}

func newThread(vm *VM) *thread {
	return &thread{Context: context.Background(), vm: vm}
}

func threadOf(ls *lua.LState) *thread { return ls.Context().(*thread) }

// call runs fn and leaves its results on the stack.
func (t *thread) call(fn lua.LValue, args []lua.LValue, results int) (err error) {
	if t.state == nil {
		t.state, _ = t.vm.root.NewThread() // nothing to cancel: root has no context
		t.state.SetContext(t)
		t.state.Panic = raiseReworded
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			err = errorFrom(t.state, thrown)
			// The stack is now unusable. PCall would reset it, but it also builds
			// a trace and detaches closures from their locals. A new one is cheaper.
			t.state = nil
		}
	}()
	t.state.Push(fn)
	for _, arg := range args {
		t.state.Push(arg)
	}
	t.state.Call(len(args), results)
	return nil
}

// Done counts one instruction. To stop the script it panics, so its channel is nil.
func (t *thread) Done() <-chan struct{} {
	t.step(1)
	return nil
}
