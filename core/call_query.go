package core

import (
	"slices"
	"strings"
)

// asker is a hook that is waiting to hear what is legal.
type asker struct {
	rule *rule
	move Move
}

// query answers a hook's question about what is legal. find gives the answer,
// and whether any check faulted on the way.
//
// If a check faulted, a "no" may be wrong. An asker that is itself a check then
// fails with the same fault. For any other, see [machine.review].
func (m *machine) query(find func() (found, faulty bool)) Value {
	me := asker{m.rule, *m.move}
	if i := slices.Index(m.asking, me); i >= 0 || len(m.asking) == maxQueryDepth {
		m.failInCircle(max(i, 0))
		return Value{}
	}
	m.asking = append(m.asking, me)
	found, faulty := find()
	m.asking = m.asking[:len(m.asking)-1]
	if !found && faulty && m.err == nil {
		if me.rule != nil && me.rule.Check != nil {
			m.err = m.faults[len(m.faults)-1]
		} else {
			m.legalityUnsure = true
		}
	}
	return Bool(found)
}

// failInCircle stops the step, because the askers from an index on wait for each other.
func (m *machine) failInCircle(from int) {
	var names []string
	culprit := m.rule
	for _, a := range m.asking[from:] {
		if a.rule == nil {
			continue
		}
		// The message names them all, so it is secret if any of them is.
		names = append(names, a.rule.ID())
		if a.rule.secret {
			culprit = a.rule
		}
	}
	circle := strings.Join(append(names, m.rule.ID()), " asks ")
	m.fail(culprit, "rules ask what is legal in a circle: %s", circle)
}

// can reports whether a seat has a legal move of one of the actions, with one
// of the given cards where the action takes a card.
func (m *machine) can(seat int, actions []ActionID, among CardSet) Value {
	return m.query(func() (found, faulty bool) {
		for _, id := range actions {
			if listed, ok := m.listedCards(id, seat); ok {
				if !listed.and(among).empty() {
					return true, false
				}
				continue
			}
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

// listedCards gives the cards with which a seat can make an action, if its moves happen to be listed already.
func (m *machine) listedCards(id ActionID, seat int) (CardSet, bool) {
	l := m.listingOf(id, seat)
	isSure := l.version == m.version && !l.faulty && !l.filling
	return l.any, isSure && m.rules.dispatch[id].cardArg >= 0 && !m.rules.Options.Legacy.EveryReadCosts
}

// allows reports whether one move would be legal.
func (m *machine) allows(move Move) Value {
	return m.query(func() (found, faulty bool) {
		if m.rules.typeCheck(m.state, &move) != nil {
			return false, false
		}
		if m.checkOffers(&move) != nil {
			return false, m.err != nil && m.tolerateFault()
		}
		firstRefuser := m.firstRefuser(&move)
		if m.err != nil {
			return false, m.tolerateFault()
		}
		return firstRefuser == nil, false
	})
}
