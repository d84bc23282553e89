package core

import (
	"context"
	"errors"
	"slices"
)

// machine carries out one step on a state that it owns.
//
// The first fault or unanswered question is kept in err. Every method that sees
// it there returns without doing more.
type machine struct {
	rules *Rules
	state *State
	err   error
	ctx   context.Context // interrupts its scripts; nil if nothing can

	// rule and move belong to the hook whose op is running.
	rule *rule
	move *Move

	calls   []*Call // calls[:running] are those of the hooks under way
	running int

	counters
	requests
	questions
	narration

	version    int // counts writes; a listing is valid until the next one
	listings   []listing
	partial    [maxQueryDepth]listing // scratch for questions about some cards only
	applying   []application          // a stack of the rules that apply to each event under way
	frames     [maxEventDepth + 1]Move
	answerList answerList
	options    []Value // scratch for the values of one argument
	offer      *Offer  // the result of the last script that an argument depends on
	poll       poll
	asking     []asker
	memos      [maxQueryDepth + 1][]waiverMemo // by the depth of asking
	oneRound   bool                            // stop where the next round would be dealt
	onlyFiles  []string                        // while set, only these files' rules hear the event
	oneOffs    []*rule                         // the one-offs that hear it too

	faults     []*Fault // of checks that could not be run
	amendments []Request
	activity   []Activity
}

// application is a rule that applies to an event under way.
type application struct {
	*binding
	acted bool // its effect did something
}

// counters are what a step has used of its limits.
type counters struct {
	work            work
	depth, tells    int
	toleratedFaults int // faults that ruled out only a candidate
}

// Activity counts what one rule did.
type Activity struct {
	Applied int // times that it changed something, or waived another rule
	Refused int // candidate moves that it was the first to refuse
}

// acquire gives a machine set to work on s. Machines are reused, and several
// may be at work at once: a bot looks ahead while a move waits for its answer.
func (r *Rules) acquire(s *State) *machine {
	var m *machine
	if n := len(r.spare); n > 0 {
		m, r.spare = r.spare[n-1], r.spare[:n-1]
	} else {
		m = &machine{
			rules:    r,
			listings: make([]listing, len(r.hands)*len(r.dispatch)),
			activity: make([]Activity, len(r.rules)),
		}
	}
	m.state, m.questions, m.narration, m.faults = s, questions{}, narration{}, nil
	m.oneRound, m.onlyFiles, m.oneOffs, m.ctx = false, nil, nil, nil
	clear(m.activity)
	m.begin()
	return m
}

func (m *machine) release() { m.rules.spare = append(m.rules.spare, m) }

// begin readies the machine for a step.
func (m *machine) begin() {
	m.err, m.counters, m.requests, m.amendments = nil, counters{}, requests{}, nil
	m.version++
}

// fail stops the step, because a rule has passed one of its limits.
func (m *machine) fail(by *rule, format string, args ...any) {
	if m.err == nil {
		fault := by.fault(format, args...)
		fault.Secret, fault.runaway = by.secret, true
		m.err = fault
	}
}

// call runs a script, and turns its failure into the machine's.
func (m *machine) call(run Hook, c *Call) (Reply, bool) {
	reply, err := run(c)
	if err == nil || m.err != nil {
		return reply, m.err == nil
	}
	m.err = err
	if c.rule != nil && c.rule.blame(err) {
		m.spendOnFault(c.rule, reply.Steps)
	}
	return reply, false
}

// blame marks an error as this rule's if it is a fault, and reports whether it is.
func (r *rule) blame(err error) bool {
	fault, ok := errors.AsType[*Fault](err)
	if ok {
		fault.Rule, fault.File, fault.Secret = r.ID(), r.Origin, r.secret
	}
	return ok
}

// tolerateFault clears the step's error if it is a fault that rules out only one
// candidate, and keeps the fault to be reported. It reports whether it did so.
func (m *machine) tolerateFault() bool {
	fault, ok := errors.AsType[*Fault](m.err)
	if !ok || fault.runaway {
		return false
	}
	if m.work.exhausted {
		fault.runaway = true
		return false
	}
	m.err = nil
	m.toleratedFaults++
	if !slices.ContainsFunc(m.faults, fault.SameAs) {
		m.faults = append(m.faults, fault)
	}
	return true
}

// SameAs reports whether two faults are one mistake met twice.
func (f *Fault) SameAs(other *Fault) bool { return f.Rule == other.Rule && f.At == other.At }

// raise runs the rules on an event that has at most one field.
func (m *machine) raise(id ActionID, seat int, field Value) {
	if len(m.rules.dispatch[id].acts) > 0 {
		m.carryOut(&Move{Action: id, Seat: seat, Args: [MaxArgs]Value{field}})
	}
}

// carryOut decides which rules apply to a move or event. It then runs the `effect`
// of each, and then the `after` of each.
func (m *machine) carryOut(event *Move) {
	if m.err != nil {
		return
	}
	if m.depth == maxEventDepth {
		m.fail(m.rule, "rules set each other off without end: the limit is %d events deep", maxEventDepth)
		return
	}
	move := &m.frames[m.depth] // so that the caller's copy need not be on the heap
	*move = *event
	m.depth++
	base, onlyFiles := len(m.applying), m.onlyFiles
	m.onlyFiles = nil
	d := &m.rules.dispatch[move.Action]
	m.forgetWaivers(d)
	for _, b := range d.acts {
		hears := onlyFiles == nil || m.hears(b, onlyFiles)
		if hears && (b.alwaysApplies() || m.applies(b, move)) && (!b.LastResort || m.needsWaiver(b, move)) {
			m.applying = append(m.applying, application{binding: b})
			m.secretChange = m.secretChange || b.Conceals
		}
	}
	for i := base; i < len(m.applying); i++ {
		if effect := m.applying[i].effect; effect != nil {
			acted := m.act(effect, move) // this may move m.applying in memory
			m.applying[i].acted = acted
		}
	}
	for i := base; i < len(m.applying); i++ {
		a := m.applying[i]
		afterActed := a.after != nil && m.act(a.after, move)
		if a.acted || afterActed {
			m.activity[a.index].Applied++
		}
	}
	m.applying = m.applying[:base]
	m.depth--
}

// act runs an `effect` or an `after`, and reports whether it did anything.
func (m *machine) act(h *hook, move *Move) bool {
	if m.err != nil {
		return false
	}
	m.spend(h.rule, hookWork)
	return m.run(h, move)
}

// applies reports whether a rule's `when` holds for a move, and no waiver lifts it.
func (m *machine) applies(b *binding, move *Move) bool {
	return (len(b.waivers) == 0 || m.waiverOf(b, move) == nil) && m.holds(b.when, move)
}

// holds runs a `when` or a check, and reports whether it said yes: for a check,
// that means a refusal. A rule with no `when` always applies.
func (m *machine) holds(h *hook, move *Move) bool {
	if h == nil {
		return true
	}
	m.spend(h.rule, hookWork)
	return m.err == nil && m.test(h, move)
}
