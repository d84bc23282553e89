package sandbox

import (
	"fmt"
	"strconv"
)

// Limits is the budget of one Call or Run.
type Limits struct {
	// Steps counts instructions, and the work done by library functions.
	Steps int
	// Memory counts the bytes allocated, whether or not they are kept.
	Memory int
}

// The budgets for one hook, for loading one file, and for one choice of a bot.
// Go's collector can double the memory, and the result must stay below 100 MB.
var (
	HookLimits = Limits{Steps: 100_000, Memory: 16 << 20}
	LoadLimits = Limits{Steps: 1_000_000, Memory: 16 << 20}
	BotLimits  = Limits{Steps: 10_000_000, Memory: 40 << 20}
)

// The limits that hold under every budget.
const (
	// MaxSource is the size of a script, in bytes.
	MaxSource = 256 << 10
	// MaxString is the size of a string that a script builds. A literal may be longer.
	MaxString = 64 << 10
	// MaxList is the length of a list.
	MaxList = 16 << 10
	// MaxDepth is how many function calls may be in progress.
	MaxDepth = 200
	// MaxNesting is how deep blocks and expressions may lie in each other.
	MaxNesting = 200
)

const (
	maxValues      = 8000     // results of one library call
	maxStackSlots  = 48 << 10 // values held by all the frames of a thread
	maxNestedCalls = 50       // Calls and Runs in progress in one VM
	maxTotalMemory = 48 << 20 // shared by those

	// Some instructions do work that nothing can charge for: a comparison or a
	// lookup reads a whole string, and a return searches all captured locals. So
	// the step limit is lowered until steps times that work, in bytes read, stays
	// under maxUncountedWork. Only a bot is likely to notice, and only with a
	// string over 1 KB or more than 64 captured locals.
	maxUncountedWork int64 = 10_000_000 << 10
	capturedWork           = 16 // one captured local counts as this many bytes
)

// What things cost, measured on 64-bit Go and fixed here for every machine.
const (
	tableBytes   = 224
	slotBytes    = 40  // a list item, with room to grow
	hashBytes    = 640 // the maps behind a table's first key
	keyBytes     = 200
	closureBytes = 96
	upvalueBytes = 64
	stringBytes  = 32

	bytesPerStep  = 16 // copied or scanned
	valuesPerStep = 4  // moved
	allocSteps    = 4  // making a table, a key, a closure or a string
	numberSteps   = 10 // writing or reading a number as text
)

// withCommas writes a count with thousands separators.
func withCommas(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}

// byteSize writes a number of bytes in the largest unit that fits exactly.
func byteSize(n int) string {
	switch {
	case n > 0 && n%(1<<20) == 0:
		return withCommas(n>>20) + " MB"
	case n > 0 && n%(1<<10) == 0:
		return withCommas(n>>10) + " KB"
	}
	return withCommas(n) + " bytes"
}
