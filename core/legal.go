package core

import "slices"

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
	m.spendOnJudging(id, &d.checkPrice, len(l.shapes)*cards.count())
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
	m.work.total += len(shapes) * hookWork
	if err == nil && m.work.total > m.rules.workLimit() {
		err = m.rules.Spec.Actions[id].tooMany()
	}
	if err != nil && m.err == nil {
		m.err = err
	}
	return shapes
}

// judge gives those of cards with which a move passes every check.
func (m *machine) judge(d *dispatch, move *Move, cards CardSet, refused []int) CardSet {
	m.forgetWaivers(d)
	for i, b := range d.checks {
		if cards.empty() || m.err != nil {
			return CardSet{}
		}
		subject := cards
		if b.when != nil || len(b.waivers) > 0 {
			var faulted CardSet
			subject, faulted = m.subjects(b, move, cards)
			if cards = cards.minus(faulted); subject.empty() {
				continue
			}
		}
		no, faulted := m.sift(b.check, move, subject)
		if cards = cards.minus(no).minus(faulted); !no.empty() {
			refused[i] += no.count()
		}
	}
	return cards
}

// subjects gives those of cards that a rule applies to.
func (m *machine) subjects(b *binding, move *Move, cards CardSet) (subject, faulted CardSet) {
	for _, waiver := range b.waivers {
		if waiver.when == nil {
			return CardSet{}, faulted
		}
		var waived, bad CardSet
		if waiver.shared {
			waived, bad = m.siftShared(waiver, move, cards)
		} else {
			waived, bad = m.sift(waiver.when, move, cards)
		}
		cards, faulted = cards.minus(waived).minus(bad), faulted.or(bad)
	}
	if b.when == nil || cards.empty() {
		return cards, faulted
	}
	subject, bad := m.sift(b.when, move, cards)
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
		waited := s.waited&(1<<seat) != 0
		if seat != turn && !waited && m.hasMove(seat, m.rules.outOfTurn) {
			return seat
		}
	}
	return turn
}

// choices gives the seat that must act, and lists its moves in the memory of reuse.
//
// If the seat on turn has no move, any other seat that has one is asked, even if
// it has waited. Its list then lacks Wait, so that bots cannot wait for ever.
func (m *machine) choices(reuse []Move) (seat int, legal []Move, askedAgain bool) {
	s := m.state
	seat = m.actor()
	legal = m.appendLegal(reuse[:0], seat)
	if seat != s.turn() {
		return seat, append(legal, Move{Action: Wait, Seat: seat}), false
	}
	if len(legal) > 0 {
		return seat, legal, false
	}
	for i := range m.rules.hands {
		other := m.rules.seatAfter(s, s.lastMover, i)
		if m.err == nil && m.hasMove(other, m.rules.moves) {
			return other, m.appendLegal(legal, other), true
		}
	}
	return seat, legal, false
}

func (m *machine) hasMove(seat int, actions []ActionID) bool {
	return slices.ContainsFunc(actions, func(id ActionID) bool { return !m.list(id, seat).any.empty() })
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
		if !l.any.empty() {
			moves = l.appendTo(moves, d.axis, m.rules.distinct(l.any))
		}
	}
	return moves
}

func (l *listing) appendTo(moves []Move, axis int, cards CardSet) []Move {
	for !cards.empty() {
		c := cards.first()
		card := singletons[c]
		cards = cards.minus(card)
		for i := range l.passed {
			if l.passed[i].and(card).empty() {
				continue
			}
			if moves = append(moves, l.shapes[i]); axis >= 0 {
				moves[len(moves)-1].Args[axis] = CardValue(c)
			}
		}
	}
	return moves
}

// refuser gives the first check that refuses a move.
func (m *machine) refuser(move *Move) *binding {
	d := &m.rules.dispatch[move.Action]
	m.forgetWaivers(d)
	for _, b := range d.checks {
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
