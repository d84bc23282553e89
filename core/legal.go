package core

import "slices"

// listing holds one seat's legal moves of one action: for each template, the
// cards that pass the checks.
type listing struct {
	version   int // the machine's, when it was filled
	templates []Move
	spare     []Move // memory for templates that depend on the table
	passed    []CardSet
	any       CardSet // the cards that pass with any template
	refused   []int   // by check: how many candidates it was the first to refuse
	faulty    bool    // a check faulted, so moves may be missing
	filling   bool    // it is being filled, so a check that asks about it must use another
	move      Move    // scratch for the candidate being judged
}

// cardless stands in for the cards of an action that takes none, so that its
// moves can be listed like those of a hand of one card.
var cardless = singletons[0]

// list gives a seat's legal moves of one action.
func (m *machine) list(id ActionID, seat int) *listing {
	l := m.listingOf(id, seat)
	if l.version != m.version {
		l.filling = true
		if d := &m.rules.dispatch[id]; d.isBare && !m.rules.isOut(m.state, seat) {
			m.fillBare(l, d, seat)
		} else {
			m.fill(l, id, seat, AllCards)
		}
		l.filling = false
		if m.err == nil {
			l.version = m.version
		}
	}
	return l
}

func (m *machine) listingOf(id ActionID, seat int) *listing {
	return &m.listings[int(id)*len(m.rules.hands)+seat]
}

// fill works a listing out, for the given cards only.
func (m *machine) fill(l *listing, id ActionID, seat int, among CardSet) {
	d := &m.rules.dispatch[id]
	l.templates, l.passed, l.any, l.faulty = nil, l.passed[:0], CardSet{}, false
	if len(l.refused) != len(d.checks) {
		l.refused = make([]int, len(d.checks))
	}
	clear(l.refused)
	if m.rules.isOut(m.state, seat) && !m.rules.Spec.Actions[id].Talk {
		return
	}
	if len(m.rules.phases) > 0 {
		if phase := m.closedBy(id); phase >= 0 {
			l.refused[phase]++
			return
		}
	}
	toleratedFaults := m.toleratedFaults
	l.templates = m.templatesOf(l, id, seat)
	if d.cardArg >= 0 {
		param := &m.rules.Spec.Actions[id].Params[d.cardArg]
		m.fillWithCards(l, id, m.rules.nameableCards(m.state, param, seat).and(among))
	} else {
		if d.depends != nil && among != AllCards {
			l.templates = withCardAmong(l.templates, among)
		}
		m.fillCardless(l, id)
	}
	l.faulty = m.toleratedFaults != toleratedFaults
}

// withCardAmong drops the moves whose first card argument is not among some cards.
func withCardAmong(moves []Move, among CardSet) []Move {
	return slices.DeleteFunc(moves, func(move Move) bool {
		i := slices.IndexFunc(move.Args[:], func(arg Value) bool { return arg.kind == KindCard })
		return i >= 0 && !among.Has(move.Args[i].Card())
	})
}

// fillBare is [machine.fill] for an action that has just one move, and no phase to
// heed. Most listings are of this kind, above all those of seats that are not on turn.
func (m *machine) fillBare(l *listing, d *dispatch, seat int) {
	if len(l.templates) == 0 {
		l.templates, l.passed, l.refused = d.templates[seat], []CardSet{cardless}, make([]int, len(d.checks))
	}
	for i, n := range l.refused {
		if n > 0 { // quicker than clear, for so few
			l.refused[i] = 0
		}
	}
	toleratedFaults := m.toleratedFaults
	l.any = CardSet{}
	m.spendOnJudging(l.templates[0].Action, &d.checkPrice, 1)
	m.forgetWaivers(d)
	if m.passes(d.checks, &l.templates[0], l.refused) {
		l.any = cardless
	}
	l.faulty = m.toleratedFaults != toleratedFaults
}

func (m *machine) fillWithCards(l *listing, id ActionID, cards CardSet) {
	d, held := &m.rules.dispatch[id], cards.count()
	if len(l.templates)*held > MaxCandidates {
		m.passLimit(id)
		l.templates = l.templates[:MaxCandidates/held]
	}
	m.spendOnJudging(id, &d.checkPrice, len(l.templates)*held)
	first := m.checksPassedByAll(d, l.templates, cards)
	for i := range l.templates {
		l.move = l.templates[i]
		m.forgetWaivers(d)
		passed := m.judge(d.checks[first:], &l.move, cards, l.refused[first:])
		l.passed, l.any = append(l.passed, passed), l.any.or(passed)
	}
}

// checksPassedByAll counts the first checks that are known to pass every
// template, as the turn rule does. They need not be tried on each.
func (m *machine) checksPassedByAll(d *dispatch, templates []Move, cards CardSet) (n int) {
	if len(templates) < 2 {
		return 0
	}
	for n < len(d.checks) && d.checks[n].alwaysApplies() && m.allowsAnyArgs(d.checks[n].check, &templates[0], cards) {
		n++
	}
	return n
}

func (m *machine) fillCardless(l *listing, id ActionID) {
	d := &m.rules.dispatch[id]
	m.spendOnJudging(id, &d.checkPrice, len(l.templates))
	first := m.checksPassedWhateverTheArgs(d, l.templates)
	for i := range l.templates {
		m.forgetWaivers(d)
		// Without a card to fill in, nothing writes to the template.
		if m.passes(d.checks[first:], &l.templates[i], l.refused[first:]) {
			l.passed, l.any = append(l.passed, cardless), cardless
		} else {
			l.passed = append(l.passed, CardSet{})
		}
	}
}

// checksPassedWhateverTheArgs is [machine.checksPassedByAll] for moves without a card argument.
func (m *machine) checksPassedWhateverTheArgs(d *dispatch, templates []Move) (n int) {
	if len(templates) < 3 {
		return 0
	}
	for ; n < len(d.checks); n++ {
		b := d.checks[n]
		isOutOfScope := b.when != nil && len(b.waivers) == 0 && m.saysNoWhateverTheArgs(b.when, &templates[0])
		refusesNone := b.alwaysApplies() && m.saysNoWhateverTheArgs(b.check, &templates[0])
		if !isOutOfScope && !refusesNone {
			break
		}
	}
	return n
}

// templatesOf gives the templates that the rules keep, or else works them out in a listing's memory.
func (m *machine) templatesOf(l *listing, id ActionID, seat int) []Move {
	if d := &m.rules.dispatch[id]; d.templates != nil && (!d.takesSeat || !m.rules.anyoneIsOut(m.state)) {
		return d.templates[seat]
	}
	templates, complete := m.templates(l.spare, id, seat)
	l.spare = templates
	if !complete {
		m.passLimit(id)
	}
	m.work.total += len(templates) * hookWork
	if m.err == nil && m.work.total > m.rules.workLimit() {
		m.err = m.rules.Spec.Actions[id].tooMany()
	}
	return templates
}

// passLimit reports an action that has too many moves. A player still gets those
// that were listed, but a rule that asks what is legal cannot be answered.
func (m *machine) passLimit(id ActionID) {
	switch fault := m.rules.Spec.Actions[id].tooMany(); {
	case m.err != nil:
	case len(m.asking) > 0:
		m.err = fault
	case !slices.ContainsFunc(m.faults, fault.SameAs):
		m.faults = append(m.faults, fault)
	}
}

// judge gives those of cards with which a move passes every check.
func (m *machine) judge(checks []*binding, move *Move, cards CardSet, refused []int) CardSet {
	for i, b := range checks {
		if cards.empty() || m.err != nil {
			return CardSet{}
		}
		inScope := cards
		if !b.alwaysApplies() {
			var faulted CardSet
			inScope, faulted = m.cardsInScope(b, move, cards)
			cards = cards.minus(faulted)
			if inScope.empty() {
				continue
			}
		}
		no, faulted := m.testCards(b.check, move, inScope)
		cards = cards.minus(no.or(faulted))
		if !no.empty() {
			refused[i] += no.count()
		}
	}
	return cards
}

// passes is [machine.judge] for a move without a card argument. Most candidates
// are of this kind, and they need no sets of cards.
func (m *machine) passes(checks []*binding, move *Move, refused []int) bool {
	for i, b := range checks {
		if b.neverApplies() {
			continue
		}
		if !b.alwaysApplies() {
			inScope, faulted := m.cardsInScope(b, move, cardless)
			if !faulted.empty() {
				return false
			}
			if inScope.empty() {
				continue
			}
		}
		if m.err != nil {
			return false
		}
		refuses := m.run(b.check, move)
		if m.err != nil {
			m.tolerateFault()
			return false
		}
		if refuses {
			refused[i]++
			return false
		}
	}
	return m.err == nil
}

// cardsInScope gives those of cards that a rule applies to: no waiver lifts it,
// and its `when` holds.
func (m *machine) cardsInScope(b *binding, move *Move, cards CardSet) (inScope, faulted CardSet) {
	for _, waiver := range b.waivers {
		if waiver.when == nil {
			return CardSet{}, faulted
		}
		var waived, bad CardSet
		if waiver.shared {
			waived, bad = m.testSharedWaiver(waiver, move, cards)
		} else {
			waived, bad = m.testCards(waiver.when, move, cards)
		}
		cards, faulted = cards.minus(waived).minus(bad), faulted.or(bad)
	}
	if b.when == nil || cards.empty() {
		return cards, faulted
	}
	inScope, bad := m.testCards(b.when, move, cards)
	return inScope, faulted.or(bad)
}

// firstRefuser gives the first check that refuses a move, or nil.
func (m *machine) firstRefuser(move *Move) *binding {
	d := &m.rules.dispatch[move.Action]
	m.forgetWaivers(d)
	for _, b := range d.checks {
		if m.applies(b, move) && m.holds(b.check, move) {
			return b
		}
	}
	return nil
}

// typeCheck gives an error if a move's seat is out, or if any argument is not one
// that its action takes. It puts true cards in place of hidden ones.
func (r *Rules) typeCheck(s *State, move *Move) error {
	action := &r.Spec.Actions[move.Action]
	if action.IsMove() && move.Seat != NoSeat && r.isOut(s, move.Seat) {
		return Mistakef("You are out of the %s.", s.cells[r.outCell+move.Seat].Word())
	}
	r.revealArgs(s, move)
	params := action.Params
	for i := range params {
		if err := r.checkArg(s, &params[i], move.Seat, move.Args[i]); err != nil {
			return err
		}
	}
	return nil
}
