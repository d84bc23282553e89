package core

import "slices"

// The cache stops growing at these sizes, and goes on serving what it has.
const (
	maxHookNodes  = 40_000
	maxCacheNodes = 200_000
	maxPath       = 200
)

// hook is one function of a rule, with what is known of its behavior.
//
// A hook depends only on the answers to its reads, so its runs form a tree:
// each path lists the reads and writes of one run, and ends in the reply.
// Following a path does all that the script would have done.
type hook struct {
	rule   *rule
	run    Hook
	writes bool
	axis   int // see dispatch

	paths *node[pathStep]
	nodes int

	sieve     *node[verdicts]
	unsieving bool // its runs do not suit a sieve
}

type pathStep struct {
	parent *node[pathStep]
	op     op
	outcome
}

// op is a read or write that is more than a look-up. It may depend only on the
// machine and on what the hook has read before.
type op func(*machine) Value

type outcome struct {
	yes  bool // the reply; for a hook that writes, whether it wrote
	work int32
}

// traced is one read or op of a run, with its answer.
type traced struct {
	read  read
	op    op
	value Value
}

// run gives a hook's reply to a move, from the cache as far as it reaches.
func (m *machine) run(h *hook, move *Move) bool {
	n := h.paths
	if n == nil {
		return m.learn(h, move, nil)
	}
	for n.read.kind != readNothing {
		var value Value
		if n.read.kind != readOp {
			value = m.read(n.read, move)
		} else if value = m.do(n.data.op, h.rule, move); m.err != nil {
			return false
		}
		next := n.child(value)
		if next == nil {
			return m.learn(h, move, pathTo(n, value))
		}
		n = next
	}
	if n.data.work > 0 {
		m.spend(h.rule, int(n.data.work))
	}
	return n.data.yes
}

func (m *machine) do(o op, by *rule, move *Move) Value {
	m.rule, m.move = by, move
	return o(m)
}

func pathTo(n *node[pathStep], value Value) (path []traced) {
	for ; n != nil; n, value = n.data.parent, n.key {
		path = append(path, traced{n.read, n.data.op, value})
	}
	slices.Reverse(path)
	return path
}

// learn runs the script and remembers its path. The steps in done have already
// happened, so the script is given their answers again and they are not redone.
func (m *machine) learn(h *hook, move *Move, done []traced) bool {
	trace, result, ok := m.execute(h, move, done)
	r := m.rules
	if !ok || r.Options.Uncached || len(trace) > maxPath || h.nodes > maxHookNodes || r.cacheNodes > maxCacheNodes {
		return result.yes
	}
	if h.paths == nil {
		h.paths = r.pathSlab.next()
	}
	n := h.paths
	for _, step := range trace {
		n.read, n.data.op = step.read, step.op
		next := n.child(step.value)
		if next == nil {
			next = n.adopt(step.value, &r.pathSlab)
			next.data.parent = n
			h.nodes++
			r.cacheNodes++
		}
		n = next
	}
	n.data.outcome = result
	return result.yes
}

func (m *machine) execute(h *hook, move *Move, done []traced) ([]traced, outcome, bool) {
	c := &Call{m: m, rule: h.rule, move: move, writable: h.writes, recording: true, trace: done, viewer: allSeeing}
	reply, ok := m.call(h.run, c)
	if !ok {
		return nil, outcome{}, false
	}
	result := outcome{yes: reply.Yes || c.wrote}
	if reply.Steps > cheapSteps {
		result.work = int32(reply.Steps)
		m.spend(h.rule, reply.Steps)
	}
	return c.trace, result, m.err == nil
}
