package core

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
	if awaited := m.awaited(); awaited != nil {
		seat = awaited[0]
		legal = m.appendLegal(reuse[:0], seat)
		if m.rules.BotMayWait(Position{state: s}, seat) {
			return seat, append(legal, Move{Action: Wait, Seat: seat}), false
		}
		return seat, legal, m.rules.whoMoves(s) == Anyone
	}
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
	for _, id := range actions {
		if !m.list(id, seat).any.empty() {
			return true
		}
	}
	return false
}

// appendLegal lists a seat's distinct legal moves: by action, then by card.
func (m *machine) appendLegal(moves []Move, seat int) []Move {
	for _, id := range m.rules.moves {
		l, d := m.list(id, seat), &m.rules.dispatch[id]
		if m.err != nil {
			return moves
		}
		for i, n := range l.refused {
			if n > 0 {
				m.activity[d.checks[i].index].Refused += n
			}
		}
		switch {
		case l.any.empty():
		case m.mayOfferHidden(id):
			seen, first := m.rules.knownByFace(m.state, seat), len(moves)
			moves = l.appendTo(moves, d.cardArg, m.rules.distinct(l.any, l.any.minus(seen)))
			m.concealMoves(moves[first:], seen)
		default:
			moves = l.appendTo(moves, d.cardArg, m.rules.distinct(l.any, CardSet{}))
		}
	}
	return moves
}

func (m *machine) mayOfferHidden(id ActionID) bool {
	d := &m.rules.dispatch[id]
	return d.fromHidden || d.takesCards && m.state.anyFaceDown()
}

func (l *listing) appendTo(moves []Move, cardArg int, cards CardSet) []Move {
	for !cards.empty() {
		c := cards.first()
		card := singletons[c]
		cards = cards.minus(card)
		for i := range l.passed {
			if l.passed[i].and(card).empty() {
				continue
			}
			moves = append(moves, l.templates[i])
			if cardArg >= 0 {
				moves[len(moves)-1].Args[cardArg] = CardValue(c)
			}
		}
	}
	return moves
}
