package core

// Facing is the way that a card is laid.
type Facing uint8

// The ways to lay a card.
const (
	AsThePileLies Facing = iota // whoever sees the pile sees the card
	FaceUp                      // everyone sees it
	FaceDown                    // nobody does
)

// followCards works out who still knows which cards, as some are about to go to a pile.
func (m *machine) followCards(moving CardSet, to int, facing Facing) {
	r, s := m.rules, m.state
	if facing == AsThePileLies && !r.concernsKnowledge(s, moving, to) {
		return
	}
	k := s.changeKnowledge()
	seenOnArrival := func(seat int) bool {
		return facing == FaceUp || facing == AsThePileLies && (r.Sees(seat, to) || r.Piles[to].Seen == SeenTop)
	}
	for i, known := range k.shown {
		if seat := i - 1; !known.empty() {
			k.shown[i] = known.minus(r.lostTrackOf(s, seat, known, moving, seenOnArrival(seat)))
		}
	}
	if seenOnArrival(NoSeat) {
		k.forget(moving)
	} else if len(k.hints) > 0 {
		k.dropHints(r.lostTrackOf(s, NoSeat, CardSet{}, moving, false))
	}
	k.turn(moving, facing)
	s.tidyKnowledge()
}

// concernsKnowledge reports whether anything is known of some cards that go to a pile, or of
// those that they could be taken for: their copies, or if they go unseen the rest of their hand.
func (r *Rules) concernsKnowledge(s *State, cards CardSet, to int) bool {
	concerned := cards
	for rest := cards; !rest.empty(); {
		c := rest.first()
		rest = rest.without(c)
		switch pile := s.where[c]; {
		case pile == setAside || r.Piles[pile].Seen != SeenByOwner:
		case r.Piles[to].Seen.IsPublic():
			concerned = concerned.or(r.Cards[c].copies.and(s.sets[pile]))
		default:
			concerned = concerned.or(s.sets[pile])
		}
	}
	return !concerned.and(s.known.cards()).empty()
}

// lostTrackOf gives the cards that a seat can no longer be sure of, once some have
// left a hand that it cannot see into. Anywhere else it sees which place each leaves.
func (r *Rules) lostTrackOf(s *State, seat int, known, moving CardSet, seenOnArrival bool) (lost CardSet) {
	for pile, held := range s.sets {
		leaving := held.and(moving).minus(s.known.faceUp)
		if leaving.empty() || held.minus(moving).empty() || !r.hidesOrder(seat, pile) {
			continue
		}
		if !seenOnArrival {
			lost = lost.or(held)
			continue
		}
		// A card with the face of a known one may be that very card.
		for c := range leaving.minus(known).each {
			if twins := r.Cards[c].copies.and(held).and(known).minus(moving).minus(lost); !twins.empty() {
				lost = lost.With(twins.first())
			}
		}
	}
	return lost
}
