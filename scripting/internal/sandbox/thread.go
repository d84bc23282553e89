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
}

type budget struct {
	limits        Limits
	stepLimit     int // limits.Steps, or less under maxStringWork
	stepsLeft     int
	memory        int
	outerMemory   int // used by the calls that this one is nested in
	longestString int
}

func newThread(vm *VM) *thread {
	return &thread{Context: context.Background(), vm: vm}
}

func threadOf(L *lua.LState) *thread { return L.Context().(*thread) }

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

func (t *thread) step(n int) {
	t.stepsLeft -= n
	if t.stepsLeft < 0 {
		t.outOfSteps()
	}
}

func (t *thread) stepsUsed() int { return t.stepLimit - max(t.stepsLeft, 0) }

func (t *thread) outOfSteps() {
	if t.stepLimit < t.limits.Steps {
		Fail(t.state, "the script ran for too long (the limit is %s steps while it holds a string of %s)",
			figure(t.stepLimit), size(t.longestString))
	}
	Fail(t.state, "the script ran for too long (the limit is %s steps); look for a loop that never ends",
		figure(t.stepLimit))
}

func (t *thread) charge(steps, bytes int) {
	t.step(steps)
	if bytes > t.limits.Memory-t.memory {
		Fail(t.state, "the script used too much memory (the limit is %s)", size(t.limits.Memory))
	}
	t.memory += bytes
	if t.outerMemory > 0 && t.outerMemory+t.memory > maxTotalMemory {
		Fail(t.state, "this script and those that set it off used too much memory (the limit is %s)",
			size(maxTotalMemory))
	}
}

// checkString refuses a string of n bytes, before it is built.
func (t *thread) checkString(n int) {
	if n > MaxString {
		Fail(t.state, "this string would be too long (the limit is %s)", size(MaxString))
	}
}

// chargeString pays for a new string of n bytes.
func (t *thread) chargeString(n int) {
	t.checkString(n)
	t.reach(n)
	t.charge(allocSteps+n/bytesPerStep, stringBytes+n+n/4) // Go rounds sizes up
}

// reach records that the script can get at a string of n bytes. See maxStringWork.
func (t *thread) reach(n int) {
	if n <= t.longestString {
		return
	}
	t.longestString = n
	if int64(n)*int64(t.stepLimit) > maxStringWork {
		limit := int(maxStringWork / int64(n))
		t.stepsLeft -= t.stepLimit - limit
		t.stepLimit = limit
	}
}
