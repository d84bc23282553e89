package core

import (
	"errors"
	"slices"
)

// accepts runs the checks on a move, and makes their refusal the step's error.
// A reason that the players may hear wins over one that they may not.
func (m *machine) accepts(move *Move) bool {
	var refusal *Refusal
	d := &m.rules.dispatch[move.Action]
	m.forgetWaivers(d)
	for _, b := range d.checks {
		if m.only != nil && !slices.Contains(m.only, b.fileKey()) {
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
	Detail string // the reason, the waiving rule or the fault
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
	m := r.acquire(p.state)
	defer m.release()
	var verdicts []Verdict
	m.forgetWaivers(&r.dispatch[move.Action])
	for _, b := range r.dispatch[move.Action].all {
		verdict := m.verdict(b, &move)
		if m.err != nil {
			verdict.Ruling, verdict.Detail, m.err = Faulted, m.err.Error(), nil
		}
		// Legality is no secret, but what a move will bring about may be.
		if b.check == nil && !v.open && (m.peeks(b, &move) || slices.ContainsFunc(b.waivers, func(w *binding) bool { return m.peeks(w, &move) })) {
			verdict.Ruling, verdict.Detail = Hidden, ""
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts, nil
}

// peeks reports whether a rule's `when` reads what the mover cannot see.
func (m *machine) peeks(b *binding, move *Move) bool {
	c := &Call{m: m, rule: b.rule, move: move, viewer: move.Seat}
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
	case !m.holds(b.when, move):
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

// Choices are the moves open to whoever must act next.
type Choices struct {
	Seat     int
	Legal    []Move
	Faults   []*Fault   // of checks that could not be run
	Activity []Activity // by rule: the candidates that each refused
	// AskedAgain says that the seat is asked only because the seat on turn has no
	// move. Waiting is still legal, but leads back to the same choice.
	AskedAgain bool
}

// ForBots gives the moves that a bot may pick from: those that [Playout.Legal]
// lists. A bot that is asked again may not wait, or it could wait for ever.
func (c Choices) ForBots() []Move {
	if !c.AskedAgain {
		return c.Legal
	}
	return slices.DeleteFunc(slices.Clone(c.Legal), func(move Move) bool { return move.Action == Wait })
}

// Choices lists the legal moves, or the answers to the pending question.
func (r *Rules) Choices(p Position) Choices {
	if q := p.Question(); q != nil {
		answers, _ := new(answerList).fill(r, p.state, q)
		return Choices{Seat: q.Seat, Legal: answers}
	}
	if p.state.result != nil {
		return Choices{Seat: p.Turn()}
	}
	m := r.acquire(p.state)
	defer m.release()
	var c Choices
	c.Seat, c.Legal, c.AskedAgain = m.choices(nil)
	if c.AskedAgain {
		c.Legal = append(c.Legal, Move{Action: Wait, Seat: c.Seat})
	}
	if m.err != nil {
		c.Legal = nil
	}
	c.Faults, c.Activity = m.allFaults(), slices.Clone(m.activity)
	return c
}

func (m *machine) allFaults() []*Fault {
	if fault, ok := errors.AsType[*Fault](m.err); ok {
		return append(m.faults, fault)
	}
	return m.faults
}

// Candidates lists a seat's distinct moves of an action, legal or not.
func (r *Rules) Candidates(p Position, id ActionID, seat int) (moves []Move) {
	shapes, _ := r.shapes(p.state, id, seat) // too many are told as a fault of Choices
	axis := r.dispatch[id].axis
	if axis < 0 {
		return shapes
	}
	cards, _ := r.options(nil, p.state, &r.Spec.Actions[id].Params[axis], seat)
	for _, card := range cards[:min(len(cards), MaxCandidates/max(1, len(shapes)))] {
		for _, shape := range shapes {
			shape.Args[axis] = card
			moves = append(moves, shape)
		}
	}
	return moves
}

// Verify runs every `when` and check on every seat's candidates, and gives
// their faults.
func (r *Rules) Verify(p Position) []*Fault {
	m := r.acquire(p.state)
	defer m.release()
	for id := FirstDeclared; int(id) < len(r.dispatch) && m.err == nil; id++ {
		if action := &r.Spec.Actions[id]; !action.Event {
			for seat := range r.hands {
				m.verify(id, seat)
			}
		}
	}
	return m.allFaults()
}

func (m *machine) verify(id ActionID, seat int) {
	d, cards := &m.rules.dispatch[id], noCard
	if d.axis >= 0 {
		cards = m.rules.within(m.state, &m.rules.Spec.Actions[id].Params[d.axis], seat)
	}
	m.work.renewOwn() // one move never judges every seat's candidates
	shapes := m.shapesOf(id, seat)
	m.spendOnJudging(id, &d.verifyPrice, len(shapes)*cards.count())
	for _, move := range shapes {
		m.forgetWaivers(d)
		for _, b := range d.all {
			if subject, _ := m.subjects(b, &move, cards); b.check != nil {
				m.sift(b.check, &move, subject)
			}
			if m.err != nil {
				return
			}
		}
	}
}
