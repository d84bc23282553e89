package sandbox

import (
	"context"

	lua "github.com/yuin/gopher-lua"
)

// thread is a Lua stack and the budget of the call that runs on it. It is also
// the stack's context, because gopher-lua asks that before every instruction
// whether it is done: the only place where steps can be counted.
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
		t.state.Panic = raisePlainly
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			err = errorFrom(t.state, thrown)
			// Only PCall can reset a stack, and it builds a trace and cuts
			// closures off from their locals. A new stack is cheaper.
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

// Done counts one instruction. It never reports an end, but raises a fault instead.
func (t *thread) Done() <-chan struct{} {
	t.step(1)
	return nil
}
