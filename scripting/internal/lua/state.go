package lua

// Host does what the interpreter leaves to its owner. To stop a script, it panics,
// and then calls [LState.Unwind].
type Host interface {
	// Checkpoint is called when StepsLeft falls below 0.
	Checkpoint()
	// TooDeep and TooManyValues stop a script that has passed a limit of its state.
	TooDeep()
	TooManyValues()

	// These get the operands that are not of the usual types.
	Index(object, key LValue) LValue
	Length(v LValue) LValue
	Calculate(operator string, a, b LValue) LValue
	Negate(v LValue) LValue
	CannotCompare(a, b LValue)
	CannotCall(v LValue)
}

// LState is a stack of values and of the calls in progress.
type LState struct {
	Host Host
	// StepsLeft goes down by one for each instruction.
	StepsLeft int

	stack     []LValue
	base, top int // the running Go function has stack[base:top]
	maxValues int
	frames    []frame    // never grows beyond its first capacity
	open      []*Upvalue // those still on the stack, from the bottom up
}

// NewState makes a state for at most so many calls in progress, and so many values in all of them.
func NewState(host Host, maxCalls, maxValues int) *LState {
	return &LState{Host: host, stack: make([]LValue, 2*len(registers{})), frames: make([]frame, 0, maxCalls), maxValues: maxValues}
}

// GetTop gives how many values the running Go function has on the stack.
func (ls *LState) GetTop() int { return ls.top - ls.base }

// SetTop drops values, or pushes nils, until there are n.
func (ls *LState) SetTop(n int) {
	for ls.GetTop() < n {
		ls.Push(LNil)
	}
	ls.top = ls.base + n
}

// Get gives the nth value on the stack, counting from 1, or nil. A negative n counts from the top.
func (ls *LState) Get(n int) LValue {
	i := ls.base + n - 1
	if n < 0 {
		i = ls.top + n
	}
	if i < ls.base || i >= ls.top {
		return LNil
	}
	return ls.stack[i]
}

// Replace changes the nth value on the stack, which must be there.
func (ls *LState) Replace(n int, v LValue) { ls.stack[ls.base+n-1] = v }

// Push puts a value on the stack.
func (ls *LState) Push(v LValue) {
	if ls.top == len(ls.stack) {
		ls.grow(ls.top + 1)
	}
	ls.stack[ls.top] = v
	ls.top++
}

// Pop drops n values.
func (ls *LState) Pop(n int) { ls.top -= n }

// reserve makes sure that the stack has a number of slots. That may move it in memory.
func (ls *LState) reserve(slots int) {
	if slots > len(ls.stack) {
		ls.grow(slots)
	}
}

func (ls *LState) grow(slots int) {
	most := ls.maxValues + len(registers{}) // the last function uses few of the registers that it reserves
	if slots > most {
		ls.Host.TooManyValues()
	}
	grown := make([]LValue, min(2*slots, most))
	copy(grown, ls.stack)
	ls.stack = grown
	for _, u := range ls.open {
		u.value = &ls.stack[u.slot]
	}
}

// Unwind ends every call in progress.
func (ls *LState) Unwind() {
	ls.closeUpvalues(0)
	ls.base, ls.top, ls.frames = 0, 0, ls.frames[:0]
}

// Forget lets go of the values that finished calls have left behind. No call may be in progress.
func (ls *LState) Forget() {
	clear(ls.stack)
	clear(ls.frames[:cap(ls.frames)])
}

// Where gives the position of the Lua function that is level calls out, counting
// from 1, or failing that of the outermost. It gives "" and 0 if none is running.
func (ls *LState) Where(level int) (chunk string, line int) {
	for i := len(ls.frames) - 1; i >= 0 && level > 0; i-- {
		f := &ls.frames[i]
		if f.fn == nil {
			continue
		}
		chunk, line = f.fn.Proto.SourceName, f.fn.Proto.LineDefined
		if f.pc > 0 {
			line = f.fn.Proto.DbgSourcePositions[f.pc-1]
		}
		level--
	}
	return chunk, line
}

// CalledAs gives the name by which a script is now calling something, or "".
func (ls *LState) CalledAs() string {
	if n := len(ls.frames); n > 0 && ls.frames[n-1].fn != nil {
		f := &ls.frames[n-1]
		for _, call := range f.fn.Proto.DbgCalls {
			if call.Pc == f.pc-1 {
				return call.Name
			}
		}
	}
	return ""
}

// NewFunction is [NewFunction].
func (*LState) NewFunction(fn LGFunction) *LFunction { return NewFunction(fn) }

// CreateTable is [NewTable].
func (*LState) CreateTable(items, keys int) *LTable { return NewTable(items, keys) }

// NewTable makes an empty table.
func (*LState) NewTable() *LTable { return NewTable(0, 0) }
