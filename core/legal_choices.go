package core

import (
	"errors"
	"slices"
)

// Choices are the moves open to whoever must act next.
type Choices struct {
	Seat     int
	Legal    []Move
	Faults   []*Fault   // of checks that could not be run
	Activity []Activity // by rule: the candidates that each refused
	// AskedAgain says that the seat is asked only because the seat on turn has no
	// move, or that it has waited [MaxWaits] times. Waiting is still legal, but leads back to the same choice.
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
	m := r.acquire(p.state)
	defer m.release()
	templates, _ := m.templates(nil, id, seat) // Choices reports it if there are too many
	if cardArg := r.dispatch[id].cardArg; cardArg < 0 {
		moves = templates
	} else {
		cards, _ := r.options(nil, p.state, &r.Spec.Actions[id].Params[cardArg], seat)
		for _, card := range cards[:min(len(cards), MaxCandidates/max(1, len(templates)))] {
			for _, template := range templates {
				template.Args[cardArg] = card
				moves = append(moves, template)
			}
		}
	}
	m.concealMoves(moves, r.knownByFace(p.state, seat))
	return moves
}

// Verify runs every `when` and check on every seat's candidates, and gives
// their faults.
func (r *Rules) Verify(p Position) []*Fault {
	m := r.acquire(p.state)
	defer m.release()
	for id := FirstDeclared; int(id) < len(r.dispatch) && m.err == nil; id++ {
		if action := &r.Spec.Actions[id]; !action.Event && m.closedBy(id) < 0 {
			for seat := range r.hands {
				if !r.isOut(p.state, seat) {
					m.verify(id, seat)
				}
			}
		}
	}
	return m.allFaults()
}

func (m *machine) verify(id ActionID, seat int) {
	d, cards := &m.rules.dispatch[id], cardless
	if d.cardArg >= 0 {
		cards = m.rules.nameableCards(m.state, &m.rules.Spec.Actions[id].Params[d.cardArg], seat)
	}
	m.work.renewOwn() // one move never judges every seat's candidates
	templates := m.templatesOf(new(listing), id, seat)
	m.spendOnJudging(id, &d.verifyPrice, len(templates)*cards.count())
	for _, move := range templates {
		m.forgetWaivers(d)
		for _, b := range d.all {
			inScope, _ := m.cardsInScope(b, &move, cards)
			if b.check != nil {
				m.testCards(b.check, &move, inScope)
			}
			if m.err != nil {
				return
			}
		}
	}
}
