package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// budget tracks what one Call or Run has used of its limits.
type budget struct {
	limits      Limits
	stepLimit   int    // limits.Steps, or less under maxUncountedWork
	loweredBy   string // what the script holds that lowered stepLimit, for the fault's message
	stepsLeft   int    // until the next checkpoint
	stepsAfter  int    // the rest of the budget
	memory      int
	outerMemory int // used by the calls that this one is nested in
}

// step charges n steps.
func (t *thread) step(n int) {
	t.stepsLeft -= n
	if t.stepsLeft < 0 {
		t.checkpoint()
	}
}

// checkInterval is how many steps may pass before an interruption is noticed.
const checkInterval = 2000

// sampleInterval takes its place for [VM.Sample]. With the step that ends it, it is a prime, so that few loops keep time with it.
const sampleInterval = 36

// checkpoint stops a script that is out of steps, or has been interrupted.
func (t *thread) checkpoint() {
	total := t.stepsLeft + t.stepsAfter
	if total < 0 {
		t.outOfSteps()
	}
	if err := t.vm.ctx.Err(); err != nil {
		Abort(t.state, err)
	}
	t.stepsLeft = min(total, checkInterval)
	if t.vm.Sample != nil {
		t.vm.Sample(Where(t.state))
		t.stepsLeft = min(total, sampleInterval)
	}
	t.stepsAfter = total - t.stepsLeft
}

func (t *thread) stepsUsed() int { return t.stepLimit - max(t.stepsLeft+t.stepsAfter, 0) }

func (t *thread) outOfSteps() {
	if t.stepLimit < t.limits.Steps {
		Fail(t.state, "the script ran for too long (the limit is %s steps while it holds %s)",
			withCommas(t.stepLimit), t.loweredBy)
	}
	Fail(t.state, "the script ran for too long (the limit is %s steps); look for a loop that never ends",
		withCommas(t.stepLimit))
}

// charge charges steps and memory.
func (t *thread) charge(steps, bytes int) {
	t.step(steps)
	if bytes > t.limits.Memory-t.memory {
		Fail(t.state, "the script used too much memory (the limit is %s)", byteSize(t.limits.Memory))
	}
	t.memory += bytes
	if t.outerMemory > 0 && t.outerMemory+t.memory > maxTotalMemory {
		Fail(t.state, "this script and those that set it off used too much memory (the limit is %s)",
			byteSize(maxTotalMemory))
	}
}

// checkString faults if a string of n bytes would be too long. Call it before building one.
func (t *thread) checkString(n int) {
	if n > MaxString {
		Fail(t.state, "this string would be too long (the limit is %s)", byteSize(MaxString))
	}
}

// chargeString pays for a new string of n bytes.
func (t *thread) chargeString(n int) {
	t.checkString(n)
	t.noteString(n)
	t.charge(allocSteps+n/bytesPerStep, stringBytes+n+n/4) // Go rounds sizes up
}

// noteString records that the script can read a string of n bytes. See maxUncountedWork.
func (t *thread) noteString(n int) {
	if t.lowerStepLimit(n) {
		t.loweredBy = "a string of " + byteSize(n)
	}
}

// capture records the locals that a new closure holds, and pays for finding them.
func (t *thread) capture(upvalues []*lua.Upvalue) {
	t.step((1 + len(upvalues)) * (1 + len(t.captured)/valuesPerStep))
	t.captured = slices.DeleteFunc(t.captured, (*lua.Upvalue).IsClosed)
	for _, upvalue := range upvalues {
		if !upvalue.IsClosed() && !slices.Contains(t.captured, upvalue) {
			t.captured = append(t.captured, upvalue)
		}
	}
	if t.lowerStepLimit(len(t.captured) * capturedWork) {
		t.loweredBy = withCommas(len(t.captured)) + " locals in inner functions"
	}
}

// lowerStepLimit makes sure that the limit is low enough for steps that may each do
// this much uncounted work. It reports whether it had to lower it.
func (t *thread) lowerStepLimit(work int) bool {
	if int64(work)*int64(t.stepLimit) <= maxUncountedWork {
		return false
	}
	limit := int(maxUncountedWork / int64(work))
	t.stepsLeft -= t.stepLimit - limit
	t.stepLimit = limit
	return true
}
