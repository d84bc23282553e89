package core

import (
	"slices"
	"strings"
)

// listing holds one seat's legal moves of one action: for each shape, the
// cards that pass. An action with no card has the set noCard, or an empty one.
type listing struct {
	version int
	shapes  []Move
	passed  []CardSet
	any     CardSet
	refused []int // by check
	faulty  bool
	filling bool
	move    Move // scratch for the candidate being judged
}

var noCard = singletons[0]

// list gives a seat's legal moves of one action.
func (m *machine) list(id ActionID, seat int) *listing {
	l := m.listingOf(id, seat)
	if l.version != m.version {
		l.filling = true
		m.fill(l, id, seat, AllCards)
		if l.filling = false; m.err == nil {
			l.version = m.version
		}
	}
	return l
}

func (m *machine) listingOf(id ActionID, seat int) *listing {
	return &m.listings[int(id)*len(m.rules.hands)+seat]
}

func (m *machine) fill(l *listing, id ActionID, seat int, among CardSet) {
	d := &m.rules.dispatch[id]
	cards := noCard
	if d.axis >= 0 {
		cards = m.rules.within(m.state, &m.rules.Spec.Actions[id].Params[d.axis], seat).and(among)
	}
	l.shapes, l.passed, l.any = m.shapesOf(id, seat), l.passed[:0], CardSet{}
	if len(l.refused) != len(d.checks) {
		l.refused = make([]int, len(d.checks))
	}
	clear(l.refused)
	excused := m.excused
	for i := range l.shapes {
		l.move = l.shapes[i]
		passed := m.judge(d, &l.move, cards, l.refused)
		l.passed, l.any = append(l.passed, passed), l.any.or(passed)
	}
	l.faulty = m.excused != excused
}

func (m *machine) shapesOf(id ActionID, seat int) []Move {
	if fixed := m.rules.dispatch[id].shapes; fixed != nil {
		return fixed[seat]
	}
	shapes, err := m.rules.shapes(m.state, id, seat)
	if err != nil && m.err == nil {
		m.err = err
	}
	m.work += len(shapes) * hookWork
	return shapes
}

// judge gives those of cards with which a move passes every check.
func (m *machine) judge(d *dispatch, move *Move, cards CardSet, refused []int) CardSet {
	for i, b := range d.checks {
		if cards.empty() || m.err != nil {
			return CardSet{}
		}
		subject := cards
		if b.when != nil || len(b.waivers) > 0 {
			var faulted CardSet
			subject, faulted = m.subjects(b, move, d.axis, cards)
			if cards = cards.minus(faulted); subject.empty() {
				continue
			}
		}
		no, faulted := m.sift(b.check, move, d.axis, subject)
		cards = cards.minus(no).minus(faulted)
		refused[i] += no.count()
	}
	return cards
}

// subjects gives those of cards that a rule applies to.
func (m *machine) subjects(b *binding, move *Move, axis int, cards CardSet) (subject, faulted CardSet) {
	for _, waiver := range b.waivers {
		if waiver.when == nil {
			return CardSet{}, faulted
		}
		waived, bad := m.sift(waiver.when, move, axis, cards)
		cards, faulted = cards.minus(waived).minus(bad), faulted.or(bad)
	}
	if b.when == nil || cards.empty() {
		return cards, faulted
	}
	subject, bad := m.sift(b.when, move, axis, cards)
	return subject, faulted.or(bad)
}

// actor gives the seat that must act: the first that may move out of turn and
// has not declined to, or else the seat on turn.
func (m *machine) actor() int {
	s, turn := m.state, m.state.turn()
	if len(m.rules.outOfTurn) == 0 {
		return turn
	}
	for i := range m.rules.hands {
		seat := m.rules.seatAfter(s, s.lastMover, i)
		if seat == turn || s.waited&(1<<seat) != 0 {
			continue
		}
		for _, id := range m.rules.outOfTurn {
			if !m.list(id, seat).any.empty() {
				return seat
			}
		}
	}
	return turn
}

// appendLegal lists a seat's distinct legal moves: by action, then by card.
func (m *machine) appendLegal(moves []Move, seat int) []Move {
	for _, id := range m.rules.moves {
		l, d := m.list(id, seat), &m.rules.dispatch[id]
		if m.err != nil {
			return moves
		}
		for i, n := range l.refused {
			m.activity[d.checks[i].index].Refused += n
		}
		for cards := m.rules.distinct(l.any); !cards.empty(); {
			c := cards.first()
			cards = cards.without(c)
			for i := range l.passed {
				if !l.passed[i].Has(c) {
					continue
				}
				moves = append(moves, l.shapes[i])
				if d.axis >= 0 {
					moves[len(moves)-1].Args[d.axis] = CardValue(c)
				}
			}
		}
	}
	if seat != m.state.turn() {
		moves = append(moves, Move{Action: Wait, Seat: seat})
	}
	return moves
}

// asker is a hook that is waiting to hear what is legal.
type asker struct {
	rule *rule
	move Move
}

// query answers a hook's question about what is legal. find gives the answer,
// and whether any check faulted on the way.
//
// A "no" that rests on a fault must not pass for the truth. It is the asker's
// fault too if the asker is itself a check, and otherwise it holds up endings.
func (m *machine) query(find func() (found, faulty bool)) Value {
	me := asker{m.rule, *m.move}
	if i := slices.Index(m.asking, me); i >= 0 || len(m.asking) == maxQueryDepth {
		m.failCircle(max(i, 0))
		return Value{}
	}
	m.asking = append(m.asking, me)
	found, faulty := find()
	m.asking = m.asking[:len(m.asking)-1]
	if !found && faulty && m.err == nil {
		if me.rule != nil && me.rule.Check != nil {
			m.err = m.faults[len(m.faults)-1]
		} else {
			m.inDoubt = true
		}
	}
	return Bool(found)
}

func (m *machine) failCircle(from int) {
	var names []string
	secret := m.rule.secret
	for _, a := range m.asking[from:] {
		if a.rule != nil {
			names, secret = append(names, a.rule.ID()), secret || a.rule.secret
		}
	}
	circle := strings.Join(append(names, m.rule.ID()), " asks ")
	fault := m.fail(m.rule, "rules ask what is legal in a circle: %s", circle)
	fault.runaway, fault.Secret = true, secret
}

// can reports whether a seat has a legal move of one of the actions, with one
// of the given cards where the action takes a card.
func (m *machine) can(seat int, actions []ActionID, among CardSet) Value {
	return m.query(func() (found, faulty bool) {
		for _, id := range actions {
			l := &m.partial[len(m.asking)-1]
			if among == AllCards && !m.listingOf(id, seat).filling {
				l = m.list(id, seat)
			} else {
				m.fill(l, id, seat, among)
			}
			if !l.any.empty() {
				return true, false
			}
			faulty = faulty || l.faulty
		}
		return false, faulty
	})
}

// allows reports whether one move would be legal.
func (m *machine) allows(move Move) Value {
	return m.query(func() (found, faulty bool) {
		if m.rules.typeCheck(m.state, &move) != nil {
			return false, false
		}
		refuser := m.refuser(&move)
		if m.err != nil {
			return false, m.excuse()
		}
		return refuser == nil, false
	})
}

// refuser gives the first check that refuses a move.
func (m *machine) refuser(move *Move) *binding {
	for _, b := range m.rules.dispatch[move.Action].checks {
		if m.applies(b, move) && m.holds(b.check, move) {
			return b
		}
	}
	return nil
}

func (r *Rules) typeCheck(s *State, move *Move) error {
	params := r.Spec.Actions[move.Action].Params
	for i := range params {
		if err := r.fits(s, &params[i], move.Seat, move.Args[i]); err != nil {
			return err
		}
	}
	return nil
}
