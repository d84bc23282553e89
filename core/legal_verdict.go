package core

import (
	"slices"
)

// accepts runs the checks on a move, and makes their refusal the step's error.
// If several refuse, a public reason is given before a secret one.
func (m *machine) accepts(move *Move) bool {
	var refusal *Refusal
	d := &m.rules.dispatch[move.Action]
	if m.err = m.checkOffers(move); m.err != nil {
		return false
	}
	m.forgetWaivers(d)
	for _, b := range d.checks {
		if m.onlyFiles != nil && !m.hears(b, m.onlyFiles) {
			continue
		}
		if m.applies(b, move) && m.holds(b.check, move) {
			if found := m.refusal(b, move); refusal == nil || !found.Secret {
				refusal = found
			}
			if !refusal.Secret {
				break
			}
		}
	}
	if refusal != nil {
		m.err = refusal
	}
	return m.err == nil
}

// refusal runs a check again for its reason, which the cache does not keep.
// The reason is the one that the public settings give, so that it cannot give
// a secret setting away. If those would allow the move, the refusal is secret.
func (m *machine) refusal(b *binding, move *Move) *Refusal {
	reply := func(run Hook, public bool) Reply {
		if run == nil {
			return Reply{Yes: true}
		}
		reply, _ := m.call(run, &Call{m: m, rule: b.rule, move: move, viewer: allSeeing, public: public})
		return reply
	}
	refusal := &Refusal{Rule: b.ID(), At: b.At, Secret: b.secret}
	if public := reply(b.Check, true); public.Yes && reply(b.When, true).Yes {
		refusal.Reason = public.Text
	} else {
		m.err = nil
		refusal.Reason, refusal.Secret = reply(b.Check, false).Text, true
	}
	return refusal
}

// Ruling is what one rule makes of a move.
type Ruling string

// The rulings.
const (
	Passed  Ruling = "passed"
	Refused Ruling = "refused"
	Waived  Ruling = "waived"
	Idle    Ruling = "does not apply"
	Applies Ruling = "applies"
	Faulted Ruling = "faulted"
	Hidden  Ruling = "depends on something hidden"
)

// Verdict is one rule's part in judging a move.
type Verdict struct {
	Rule   Decl
	Ruling Ruling
	Detail string // the reason, the waiver or the fault
}

// Why gives every rule's verdict on a move, without making it.
func (v View) Why(move Move) ([]Verdict, error) {
	r, p := v.rules, v.position
	if r.Spec.Actions[move.Action].Event {
		return nil, Mistake("No rule judges that.")
	}
	if err := r.typeCheck(p.state, &move); err != nil {
		return nil, err
	}
	seen := r.knownByFace(p.state, move.Seat)
	isBlind := slices.ContainsFunc(move.Args[:], func(arg Value) bool { return !seen.hasAll(arg.Cards()) })
	m := r.acquire(p.state)
	defer m.release()
	if err := m.checkOffers(&move); err != nil {
		return nil, err
	}
	var verdicts []Verdict
	d := &r.dispatch[move.Action]
	rules := d.all
	if phase := m.closedBy(move.Action); phase >= 0 {
		rules = d.checks[phase : phase+1] // the others may count on their own phase
	}
	m.forgetWaivers(d)
	for _, b := range rules {
		verdict := m.verdict(b, &move)
		if m.err != nil {
			verdict.Ruling, verdict.Detail, m.err = Faulted, m.err.Error(), nil
		}
		// Anyone may know whether a move is legal, but not always what it will bring about.
		if !v.open && (b.check == nil && m.dependsOnHidden(b, &move) || isBlind && b.isConditional() && verdict.Ruling != Refused) {
			verdict.Ruling, verdict.Detail = Hidden, ""
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts, nil
}

// isConditional reports whether a rule applies to some moves only, for a reason that may be their cards.
func (b *binding) isConditional() bool {
	return b.phase == nil && b.Name != TurnRule && !b.alwaysApplies()
}

// dependsOnHidden reports whether the mover cannot know if a rule applies.
func (m *machine) dependsOnHidden(b *binding, move *Move) bool {
	readsHidden := func(b *binding) bool { return m.readsHidden(b, move, move.Seat) }
	return readsHidden(b) || slices.ContainsFunc(b.waivers, readsHidden)
}

// readsHidden reports whether a rule's `when` reads what a seat may not know.
func (m *machine) readsHidden(b *binding, move *Move, seat int) bool {
	c := &Call{m: m, rule: b.rule, move: move, viewer: seat}
	if b.When != nil {
		m.call(b.When, c)
		m.err = nil
	}
	return c.misuse != nil || c.redacted
}

func (m *machine) verdict(b *binding, move *Move) Verdict {
	if waiver := m.waiverOf(b, move); waiver != nil {
		return Verdict{b.Decl, Waived, waiver.ID()}
	}
	switch {
	case !m.holds(b.when, move), b.LastResort && !m.needsWaiver(b, move):
		return Verdict{b.Decl, Idle, ""}
	case b.check == nil:
		return Verdict{b.Decl, Applies, ""}
	case m.holds(b.check, move):
		reply, _ := m.call(b.Check, &Call{m: m, rule: b.rule, move: move, viewer: allSeeing})
		return Verdict{b.Decl, Refused, reply.Text}
	default:
		return Verdict{b.Decl, Passed, ""}
	}
}
