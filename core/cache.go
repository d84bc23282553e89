package core

import "slices"

// The cache stops growing at these sizes. See [Rules.countMiss] for what happens then.
const (
	maxHookNodes  = 40_000
	maxCacheNodes = 200_000
	maxPath       = 200
)

// hook is one function of a rule, with the cache of its earlier runs.
//
// A hook depends only on the answers to its reads, so its runs form a tree:
// each path lists the reads and writes of one run, and ends in the reply.
// Following a path does all that the script would have done.
type hook struct {
	rule    *rule
	run     Hook
	writes  bool
	cardArg int // see dispatch

	paths     *node[pathEntry]
	pathNodes nodePool[pathEntry]
	record    hitRecord

	cardCache     *node[cardReplies]
	cardNodes     nodePool[cardReplies]
	skipCardCache bool // its runs are too costly or too varied for a card cache
}

// pathEntry is what a node of a hook's paths holds: its op if it has one, or the
// result if the path ends there.
type pathEntry struct {
	op op
	hookResult
	parent *node[pathEntry]
}

// op is a read or write that is more than a look-up. It may depend only on the
// machine and on what the hook has read before.
type op func(*machine) Value

type hookResult struct {
	yes  bool  // the reply; for a hook that writes, whether it wrote
	work int32 // what the run cost, or 0 if it was cheap
}

// recordedRead is one read or op of a run, with its answer.
type recordedRead struct {
	read  read
	op    op
	value Value
}

// run gives a hook's reply to a move, from the cache as far as it reaches.
func (m *machine) run(h *hook, move *Move) bool {
	n := h.paths
	if n == nil {
		return m.runAndCache(h, move, m.nextCall().trace)
	}
	for n.read.kind != readNothing {
		var value Value
		switch n.read.kind {
		case readCell: // the commonest, so it saves a call
			value = m.state.cells[n.read.index]
		case readOp:
			value = m.do(n.data.op, h.rule, move)
			if m.err != nil {
				return false
			}
		default:
			value = m.read(n.read, move)
		}
		next := n.directChild(value) // this is node.child, which is too long to be inlined
		if next == nil {
			next = n.hashedChild(value)
		}
		if next == nil {
			return m.runAndCache(h, move, m.pathTo(n, value))
		}
		n = next
	}
	h.record.hits++
	if n.data.work > 0 {
		m.spend(h.rule, int(n.data.work))
	}
	return n.data.yes
}

// saysNoWhateverTheArgs reports whether the cache shows that a hook says no, cheaply and
// without a look at the move's arguments. It runs no script.
func (m *machine) saysNoWhateverTheArgs(h *hook, move *Move) bool {
	n := h.paths
	for n != nil && n.read.kind != readNothing {
		if n.read.kind == readArg || n.read.kind == readOp {
			return false
		}
		n = n.child(m.read(n.read, move))
	}
	return n != nil && n.data.hookResult == hookResult{}
}

func (m *machine) do(o op, by *rule, move *Move) Value {
	m.rule, m.move = by, move
	return o(m)
}

// nextCall gives the memory of the next hook to run, with an empty trace. Hooks
// set each other off, so there is one for each depth.
func (m *machine) nextCall() *Call {
	if m.running == len(m.calls) {
		m.calls = append(m.calls, &Call{})
	}
	c := m.calls[m.running]
	c.trace = c.trace[:0]
	return c
}

// pathTo lists the reads that lead to a node, and the node's own with its answer.
func (m *machine) pathTo(n *node[pathEntry], value Value) []recordedRead {
	path := m.nextCall().trace
	for ; n != nil; n, value = n.data.parent, n.key {
		path = append(path, recordedRead{n.read, n.data.op, value})
	}
	slices.Reverse(path)
	return path
}

// runAndCache runs the script and remembers its path. The reads and writes in done
// have already happened, so the script gets their answers and they are not redone.
func (m *machine) runAndCache(h *hook, move *Move, done []recordedRead) bool {
	r := m.rules
	recording := len(done) > 0 || !h.record.givenUp && !r.Options.Uncached
	trace, result, ok := m.execute(h, move, done, recording)
	if !ok || !recording || h.record.givenUp {
		return result.yes
	}
	if len(trace) <= maxPath && r.fullness(h) < 1 {
		r.addPath(h, trace, result)
	}
	r.countMiss(h)
	return result.yes
}

func (r *Rules) addPath(h *hook, trace []recordedRead, result hookResult) {
	before := h.pathNodes.used
	if h.paths == nil {
		h.paths = h.pathNodes.next()
	}
	n := h.paths
	defer func() { r.cacheNodes += h.pathNodes.used - before }()
	for i, entry := range trace {
		n.read, n.data.op = entry.read, entry.op
		next := n.child(entry.value)
		if next == cheapNo || next == cheapYes {
			return // a run that this one set off has added the same path
		}
		if end := sharedEnd(result); i == len(trace)-1 && end != nil && n.leadsDirectly(entry.value) {
			n.linkDirectly(entry.value, end, &h.pathNodes)
			return
		}
		if next == nil {
			next = n.addChild(entry.value, &h.pathNodes)
			next.data.parent = n
		}
		n = next
	}
	n.data.hookResult = result
}

// Most paths end in one of these, which saves both memory and waiting for it. They never change.
var (
	cheapNo  = &node[pathEntry]{}
	cheapYes = &node[pathEntry]{data: pathEntry{hookResult: hookResult{yes: true}}}
)

// sharedEnd gives the node for a result, or nil if that needs one of its own.
func sharedEnd(result hookResult) *node[pathEntry] {
	switch {
	case result.work > 0:
		return nil
	case result.yes:
		return cheapYes
	default:
		return cheapNo
	}
}

// execute runs the script, and gives what it read if it is recording. That is valid
// until the next hook runs. It reports false if the run failed.
func (m *machine) execute(h *hook, move *Move, done []recordedRead, recording bool) ([]recordedRead, hookResult, bool) {
	c := m.nextCall()
	*c = Call{m: m, rule: h.rule, move: move, writable: h.writes, recording: recording, trace: done, viewer: allSeeing}
	m.running++
	reply, ok := m.call(h.run, c)
	m.running--
	if !ok {
		return nil, hookResult{}, false
	}
	result := hookResult{yes: reply.Yes || c.wrote}
	if reply.Steps > cheapSteps {
		result.work = int32(reply.Steps)
		m.spend(h.rule, reply.Steps)
	}
	return c.trace, result, m.err == nil
}
