package core

import (
	"context"
	"errors"
	"fmt"
)

// Call is a script's only way into the game, for the length of one hook.
//
// Its methods do not return errors. After each, the script must stop if
// [Call.Err] is not nil, and the hook must return.
type Call struct {
	m    *machine
	rule *rule
	move *Move

	writable bool
	wrote    bool
	looked   bool // at more than its move
	public   bool // settings read as the players believe them to be
	redacted bool // a read gave nil in place of something that the viewer may not know
	viewer   int  // the seat whose view limits the reads
	random   *Random
	misuse   error

	recording bool
	trace     []traced
	next      int // steps before this are done; those from here to the end are replayed
}

const allSeeing = -2

// ErrMisuse marks an error of [Call.Err] that is the calling line's fault.
var ErrMisuse = errors.New("")

// Err tells why the script must stop, if it must.
func (c *Call) Err() error {
	if c.misuse != nil {
		return c.misuse
	}
	return c.m.err
}

func (c *Call) misused(format string, args ...any) {
	if c.misuse == nil {
		c.misuse = fmt.Errorf("%w%s", ErrMisuse, fmt.Sprintf(format, args...))
	}
}

// CanWrite reports whether the hook may change the state.
func (c *Call) CanWrite() bool { return c.writable }

// Touched reports whether the hook has so far read anything but its move, and
// whether it has changed anything.
func (c *Call) Touched() (looked, wrote bool) { return c.looked, c.wrote }

// Context gives the context that interrupts the script. See [View.WithContext].
func (c *Call) Context() context.Context {
	if c.m.ctx == nil {
		return context.Background()
	}
	return c.m.ctx
}

// Rules gives the rules in force.
func (c *Call) Rules() *Rules { return c.m.rules }

// lookBack bounds the search for a read that the hook has already made.
const lookBack = 32

func (c *Call) read(kind readKind, index int) Value {
	r := read{kind, int16(index)}
	c.looked = c.looked || kind != readArg && kind != readSeat
	if !c.recording {
		return c.m.read(r, c.move)
	}
	for i := c.next - 1; i >= max(0, c.next-lookBack); i-- {
		if step := &c.trace[i]; step.read == r {
			return step.value
		} else if step.op != nil && c.writable && kind != readArg && kind != readSeat {
			break
		}
	}
	if c.next == len(c.trace) {
		c.trace = append(c.trace, traced{read: r, value: c.m.read(r, c.move)})
	}
	c.next++
	return c.trace[c.next-1].value
}

func (c *Call) perform(o op) Value {
	if c.looked = true; c.Err() != nil {
		return Value{}
	}
	if !c.recording {
		return c.m.do(o, c.rule, c.move)
	}
	if c.next == len(c.trace) {
		value := c.m.do(o, c.rule, c.move)
		c.trace = append(c.trace, traced{read{kind: readOp}, o, value})
	}
	c.next++
	return c.trace[c.next-1].value
}

func (c *Call) write(o op) Value {
	if !c.writable {
		c.misused("only a rule's effect or after may change the table")
	}
	c.wrote = true
	return c.perform(o)
}
