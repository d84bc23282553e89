package core

import "slices"

// Sees reports whether a seat may see the cards of a pile, other than those that
// lie face down.
func (r *Rules) Sees(seat, pile int) bool {
	switch p := &r.Piles[pile]; p.Seen {
	case SeenByAll:
		return true
	case SeenByOwner:
		return seat != NoSeat && seat == p.Owner
	case SeenByOthers:
		return seat != NoSeat && seat != p.Owner // the owner may be looking at an onlooker's screen
	default:
		return false
	}
}

// seesCell reports whether a seat may see a variable's cell. Cells of no variable
// count as seen; [Rules.knowsLastArg] guards those of past moves.
func (r *Rules) seesCell(seat, i int) bool {
	c := &r.cells[i]
	if c.variable == nil || c.variable.Seen == SeenByAll {
		return true
	}
	return c.variable.Seen == SeenByOwner && c.variable.Scope.hasSeat() && c.key.seat == seat
}

// visibleTo gives the cards whose faces are in a seat's sight.
func (r *Rules) visibleTo(s *State, seat int) (cards CardSet) {
	for pile := range r.Piles {
		if r.Sees(seat, pile) {
			cards = cards.or(s.sets[pile])
		} else if top := s.top(pile); r.Piles[pile].Seen == SeenTop && !top.IsNil() {
			cards = cards.With(top.Card())
		}
	}
	if s.known == nothingKnown {
		return cards
	}
	return cards.minus(s.known.faceDown).or(s.known.faceUp.and(s.inPlay()))
}

// seenBy gives the cards that a seat knows: those in its sight, and those that it
// was shown and has followed since.
func (r *Rules) seenBy(s *State, seat int) CardSet {
	cards := r.visibleTo(s, seat)
	if shown := s.known.shownTo(seat); !shown.empty() {
		cards = cards.or(shown.and(s.inPlay()))
	}
	return cards
}

// hiddenIn gives the cards of a pile that a seat does not know.
func (r *Rules) hiddenIn(s *State, seat, pile int) CardSet {
	if !s.anyFaceDown() && r.Sees(seat, pile) {
		return CardSet{}
	}
	return s.sets[pile].minus(r.seenBy(s, seat))
}

// liesFaceUp reports whether a card shows its face to everyone, unless another covers it.
func (r *Rules) liesFaceUp(s *State, c Card) bool {
	pile := s.where[c]
	if pile == setAside {
		return false
	}
	if s.known == nothingKnown {
		return r.Piles[pile].Seen.IsPublic()
	}
	return s.known.faceUp.Has(c) || r.Piles[pile].Seen.IsPublic() && !s.known.faceDown.Has(c)
}

// hidesOrder reports whether a pile is held so that a seat cannot tell one place
// in it from another, as another player's hand is.
func (r *Rules) hidesOrder(seat, pile int) bool {
	return r.Piles[pile].Seen == SeenByOwner && r.Piles[pile].Owner != seat
}

// places gives a pile's cards in the order that a seat counts them, from the bottom.
// Where the true order is hidden, the cards that it knows come first.
func (r *Rules) places(s *State, seat, pile int) []Card {
	if s.known == nothingKnown || !r.hidesOrder(seat, pile) {
		return s.piles[pile]
	}
	hidden := r.hiddenIn(s, seat, pile)
	cards := slices.Collect(s.sets[pile].minus(hidden).each)
	for _, c := range s.piles[pile] {
		if hidden.Has(c) {
			cards = append(cards, c)
		}
	}
	return cards
}
