package sandbox

import (
	"context"
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// callStackSize leaves room for the outermost function and for a helper.
const callStackSize = MaxDepth + 2

// VM runs scripts, for one goroutine at a time.
type VM struct {
	// Sample, if it is set, is told every few steps which line is running. That changes only the speed.
	Sample func(chunk string, line int)

	root     *lua.LState
	math     Math
	standard []global        // the globals that every script gets
	ctx      context.Context // interrupts the scripts that are running
	// threads[i] runs the calls nested i deep. threads[:running] are busy.
	threads []*thread
	running int
	// notes holds the notes on tables that have a real metatable. See [notes].
	notes map[*lua.LTable]*notes
	// longestFrozen is the length of the longest string that Freeze has met.
	longestFrozen int
	// spent is what all finished calls have used.
	spent Limits
}

// New returns a VM with no scripts in it.
func New(math Math) *VM {
	vm := &VM{
		math: math,
		root: lua.NewState(lua.Options{
			SkipOpenLibs:     true,
			CallStackSize:    callStackSize,
			RegistrySize:     256,
			RegistryGrowStep: 2048,
			RegistryMaxSize:  maxStackSlots,
		}),
		notes: map[*lua.LTable]*notes{},
		ctx:   context.Background(),
	}
	vm.openLibraries()
	return vm
}

// State returns a state for making tables, functions and userdata. It must not run scripts.
func (vm *VM) State() *lua.LState { return vm.root }

// SetContext lets ctx interrupt scripts from now on: once it is done, Call and
// Run soon return its error. It returns the context that ctx replaces.
func (vm *VM) SetContext(ctx context.Context) (previous context.Context) {
	previous, vm.ctx = vm.ctx, ctx
	return previous
}

// Run runs a chunk with env as its globals. Like Call, it is re-entrant.
func (vm *VM) Run(c *Chunk, env *lua.LTable, l Limits) (results []lua.LValue, err error) {
	c, err = c.with(vm.math)
	if err != nil {
		return nil, err
	}
	if vm.isFrozen(env) {
		if err := checkAssignments(c.proto); err != nil {
			return nil, err
		}
	}
	t, err := vm.enter(l)
	if err != nil {
		return nil, err
	}
	defer vm.leave()

	t.noteString(c.longestLiteral)
	if err := t.call(&lua.LFunction{Proto: c.proto, Env: env}, nil, lua.MultRet); err != nil {
		return nil, err
	}
	for i := range t.state.GetTop() {
		results = append(results, t.state.Get(i+1))
	}
	t.state.SetTop(0)
	return results, nil
}

// Call calls fn, and returns its first result and the steps it used.
//
// A host function may use Call again. The nested call has a budget of its own
// and costs the outer one nothing, so a host function that a script can repeat
// should Charge for it.
func (vm *VM) Call(fn lua.LValue, l Limits, args ...lua.LValue) (result lua.LValue, steps int, err error) {
	t, err := vm.enter(l)
	if err != nil {
		return lua.LNil, 0, err
	}
	defer vm.leave()

	if err := t.call(fn, args, 1); err != nil {
		return lua.LNil, t.stepsUsed(), err
	}
	result = t.state.Get(1)
	t.state.Pop(1)
	return result, t.stepsUsed(), nil
}

// Charge bills the running script for a host function's work, and raises a
// fault when its budget is spent.
func (vm *VM) Charge(ls *lua.LState, steps, bytes int) {
	if t, ok := ls.Context().(*thread); ok {
		t.charge(steps, bytes)
	}
}

// enter claims the next thread and gives it a budget.
func (vm *VM) enter(l Limits) (*thread, error) {
	outerMemory := 0
	if vm.running > 0 {
		outer := vm.threads[vm.running-1]
		if vm.running == maxNestedCalls {
			return nil, faultAt(outer.state, 1,
				fmt.Sprintf("scripts set each other off too deeply (the limit is %d levels)", maxNestedCalls))
		}
		outerMemory = outer.outerMemory + outer.memory
	}
	if vm.running == len(vm.threads) {
		vm.threads = append(vm.threads, newThread(vm))
	}
	t := vm.threads[vm.running]
	vm.running++
	t.budget = budget{limits: l, stepLimit: l.Steps, stepsAfter: l.Steps, outerMemory: outerMemory}
	t.captured = t.captured[:0]
	t.noteString(vm.longestFrozen)
	return t, nil
}

func (vm *VM) leave() {
	vm.running--
	vm.spent = vm.threads[vm.running].addTo(vm.spent)
}

// Spent returns what all calls have used since the VM was made, those under way included.
func (vm *VM) Spent() Limits {
	spent := vm.spent
	for _, t := range vm.threads[:vm.running] {
		spent = t.addTo(spent)
	}
	return spent
}

func (t *thread) addTo(sum Limits) Limits {
	return Limits{Steps: sum.Steps + t.stepsUsed(), Memory: sum.Memory + t.memory}
}
