package core

import (
	"slices"

	"houserules/core/snapshot"
)

// requests are what the rules have asked for so far in a step. Endings wait
// until every `after` has run, so that a later rule can cancel them.
type requests struct {
	endTurn, endRound, redeal bool
	nextSeat, roundWinner     Value
	ending                    *Result
	requester                 *rule // the last rule that asked for anything
	legalityUnsure            bool  // a check faulted, so "no legal move" may be false

	secretChange bool   // the change of rules being judged is secret
	rejection    string // why it was voted down
}

// start sets a new game up. The cards in stacked are the first to be drawn.
func (m *machine) start(stacked []Card) {
	m.raise(OnSetup, NoSeat, Value{})
	m.nextRound(stacked)
	m.resolve()
}

// play carries out a move that has passed its checks.
func (m *machine) play(move *Move) {
	s, r := m.state, m.rules
	if move.Action == Wait {
		m.wait(move.Seat)
		return
	}
	action := &r.Spec.Actions[move.Action]
	if m.narrating {
		m.tellMove(move)
	}
	for _, waiver := range r.dispatch[move.Action].waivers {
		if m.holds(waiver.when, move) {
			m.activity[waiver.index].Applied++
			m.noteWaiver(waiver, move)
		}
	}
	m.carryOut(move)
	if !action.Talk {
		s.moves, s.lastMover = s.moves+1, move.Seat
		m.endWaiting()
		m.remember(move, r.dispatch[move.Action].untold)
	}
	m.resolve()
}

// resolve carries out the endings that were asked for, and then raises `settle`,
// until the rules ask for nothing more.
func (m *machine) resolve() {
	s := m.state
	for endings := 0; m.err == nil && s.result == nil; endings++ {
		switch {
		case endings > maxEndingsInARow && m.requester != nil:
			m.fail(m.requester, "turns or rounds keep ending with no move: the limit is %d in a row", maxEndingsInARow)
		case m.ending != nil:
			m.finishGame()
		case m.redeal:
			s.redeals++
			m.noteGranted(redealRequest)
			m.deal(nil)
		case s.scored:
			m.review(OnStandings, SeatValue(s.winner))
			if m.ending == nil && m.oneRound && m.err == nil {
				m.err = errRoundOver
			} else if m.ending == nil {
				m.nextRound(nil)
			}
		case m.endRound:
			m.finishRound()
		case m.endTurn:
			m.finishTurn()
		default:
			m.review(OnSettle, Value{})
			if m.endingRequested() {
				continue
			}
			if m.endTurn = m.rules.turnMustPass(s); !m.endTurn {
				return
			}
		}
	}
}

// endingRequested reports whether the rules have asked for any ending.
func (m *machine) endingRequested() bool {
	return m.ending != nil || m.endRound || m.endTurn || m.redeal
}

// review raises an event whose rules look at the position and may end things.
// If a check faulted meanwhile, the round and the game go on: a broken rule must
// not lose anyone the game.
func (m *machine) review(id ActionID, field Value) {
	m.legalityUnsure = false
	m.raise(id, m.state.turn(), field)
	if m.legalityUnsure {
		m.ending, m.endRound = nil, false
		m.noteDropped(gameRequest, roundRequest)
	}
	if m.ending != nil {
		m.ending.fromPosition = true
	}
}

func (m *machine) finishGame() {
	m.raise(OnGameEnd, m.state.turn(), Value{})
	if m.ending != nil && m.err == nil {
		m.state.result = m.ending
		m.announce(snapshot.Ended, "", m.ending.Text)
	}
}

func (m *machine) finishRound() {
	s, winner := m.state, m.roundWinner
	m.raise(OnRoundEnd, s.turn(), winner)
	if m.endRound {
		m.noteGranted(roundRequest)
		m.raise(OnScore, s.turn(), winner)
		s.scored, s.winner, m.endRound = true, winner.Seat(), false
	}
}

func (m *machine) finishTurn() {
	s := m.state
	m.raise(OnTurnEnd, s.turn(), Value{})
	if !m.endTurn || m.ending != nil || m.endRound {
		return
	}
	m.noteGranted(turnRequest, skipRequest)
	seat := m.nextSeat.Seat()
	if seat == NoSeat {
		seat = m.rules.nextInPlay(s, s.turn(), 1)
	}
	for ; s.skips > 0; s.skips-- {
		m.announceSkip(seat)
		seat = m.rules.nextInPlay(s, seat, 1)
	}
	s.cells[cellTurn] = SeatValue(seat)
	m.startTurn()
}

func (m *machine) startTurn() {
	s := m.state
	m.endTurn, m.nextSeat = false, Value{}
	if m.rules.turnMustPass(s) {
		s.cells[cellTurn] = SeatValue(m.rules.nextInPlay(s, s.turn(), 1))
	}
	s.cells[cellTurns].n++
	m.reset(ForTurn)
	m.raise(OnTurnStart, s.turn(), Value{})
}

// reset returns the variables of one lifetime to their defaults.
func (m *machine) reset(lifetime Lifetime) {
	for _, i := range m.rules.resets[lifetime] {
		m.state.cells[i] = m.rules.cells[i].initial
	}
	m.version++
}

func (m *machine) nextRound(stacked []Card) {
	if m.err != nil {
		return
	}
	m.state.cells[cellRound].n++
	m.announceRound()
	m.deal(stacked)
}

// deal gathers the whole deck, shuffles it and starts the round. The order
// depends only on the seed and the round, so an undo never changes a deal and two
// variants can be compared on the same cards.
func (m *machine) deal(stacked []Card) {
	s, r := m.state, m.rules
	m.endRound, m.endTurn, m.redeal, m.nextSeat = false, false, false, Value{}
	s.scored, s.skips, s.waited = false, 0, 0
	m.noteDropped(turnRequest, skipRequest, roundRequest, redealRequest)
	s.cells[cellTurn], s.cells[cellDirection] = SeatValue(0), Number(1)
	s.random = NewRandom(s.seed, uint64(s.cells[cellRound].n), uint64(s.redeals))
	s.aside = s.aside.afterDeal(gameCards(r.Cards))
	s.copyCards(r.undealt)
	for seat, stock := range r.stocks {
		if seat == 0 || stock != r.stocks[0] {
			s.random.shuffle(s.piles[stock])
		}
	}
	for _, c := range slices.Backward(stacked) {
		pile := int(s.where[c])
		s.lift(c)
		s.push(c, pile)
	}
	r.bringSeatsBack(s)
	m.reset(ForRound)
	m.reset(ForTurn)
	m.dealing, m.stirred = true, AllCards
	m.noteShuffle(dealMove)
	m.raise(OnRoundStart, NoSeat, Value{})
	m.dealing = false
	s.lastMover = s.turn()
	if !m.endingRequested() {
		m.startTurn()
	}
}
