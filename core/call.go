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
	bot  *Bot // if it is one that is running
	move *Move

	writable bool
	deciding bool // it is looking at hidden answers, and may not write for now
	wrote    bool
	looked   bool // it has read something besides its move
	public   bool // settings and the fields of cards read as the players believe them to be
	redacted bool // a read gave nil in place of something that the viewer may not know
	viewer   int  // the seat whose view limits the reads
	random   *Random
	misuse   error

	recording bool
	trace     []recordedRead
	next      int // how far the run has got in trace; any entries beyond are replayed
}

// allSeeing is the viewer of a rule, which may read everything.
const allSeeing = -2

// ErrMisuse marks an error of [Call.Err] that the script caused, by a call that it
// may not make. It has no text of its own.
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
func (c *Call) CanWrite() bool { return c.writable && !c.deciding }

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

// maxLookBack bounds the search for a read that the hook has already made.
const maxLookBack = 32

// read looks up one fact. While a run is being recorded, a repeated read is
// answered from the record, which keeps the cached path short.
func (c *Call) read(kind readKind, index int) Value {
	r := read{kind, int16(index)}
	readsState := kind != readArg && kind != readSeat
	c.looked = c.looked || readsState
	if !c.recording {
		return c.m.read(r, c.move)
	}
	for i := c.next - 1; i >= max(0, c.next-maxLookBack); i-- {
		earlier := &c.trace[i]
		if earlier.read == r {
			return earlier.value
		}
		mayHaveWritten := earlier.op != nil && c.writable
		if mayHaveWritten && readsState {
			break
		}
	}
	if c.next == len(c.trace) {
		c.trace = append(c.trace, recordedRead{read: r, value: c.m.read(r, c.move)})
	}
	c.next++
	return c.trace[c.next-1].value
}

// perform runs an op, unless the cache has run it already.
func (c *Call) perform(o op) Value {
	c.looked = true
	if c.Err() != nil {
		return Value{}
	}
	if !c.recording {
		return c.m.do(o, c.rule, c.move)
	}
	if c.next == len(c.trace) {
		value := c.m.do(o, c.rule, c.move)
		c.trace = append(c.trace, recordedRead{read{kind: readOp}, o, value})
	}
	c.next++
	return c.trace[c.next-1].value
}

func (c *Call) write(o op) Value {
	switch {
	case !c.writable:
		c.misused("only a rule's effect or after may change the table")
	case c.deciding:
		c.misused("the function `decided` may only read the table, because the answers are still hidden: act on them after g:ask_all")
	}
	c.wrote = true
	return c.perform(o)
}
