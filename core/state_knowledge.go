package core

import "slices"

// knowledge says who knows each card, where its pile alone does not. States share
// it, so it is copied before each change.
type knowledge struct {
	faceUp, faceDown CardSet   // whatever their piles say
	shown            []CardSet // by seat, with onlookers first; nil until a card is shown
	hints            []hint
}

// hint is what has been said about one field of a card.
type hint struct {
	card  Card
	to    int // a seat, or NoSeat for everyone
	field string
	could CardSet // the cards that it may be
}

// nothingKnown is the knowledge of a fresh deal. Most games keep it, and so do no work for it.
var nothingKnown = &knowledge{}

// changeKnowledge gives the state a copy of its knowledge, for the caller to change.
func (s *State) changeKnowledge() *knowledge {
	k := *s.known
	k.shown, k.hints = slices.Clone(k.shown), slices.Clone(k.hints)
	s.known = &k
	return s.known
}

// tidyKnowledge puts the state back on the quick paths, if nothing is known any more.
func (s *State) tidyKnowledge() {
	if s.known.cards().empty() {
		s.known = nothingKnown
	}
}

// anyFaceDown reports whether a card may be hidden from a seat that sees its pile.
func (s *State) anyFaceDown() bool { return s.known != nothingKnown && !s.known.faceDown.empty() }

// cards gives those of which it says anything.
func (k *knowledge) cards() CardSet {
	cards := k.faceUp.or(k.faceDown)
	for _, shown := range k.shown {
		cards = cards.or(shown)
	}
	for i := range k.hints {
		cards = cards.With(k.hints[i].card)
	}
	return cards
}

func (k *knowledge) shownTo(seat int) CardSet {
	if seat+1 >= len(k.shown) {
		return CardSet{}
	}
	return k.shown[seat+1]
}

// show lets a seat know some cards, or with NoSeat everyone at a table of some seats.
func (k *knowledge) show(cards CardSet, seat, seats int) {
	for len(k.shown) <= seats {
		k.shown = append(k.shown, CardSet{})
	}
	for i := range k.shown {
		if seat == NoSeat || i == seat+1 {
			k.shown[i] = k.shown[i].or(cards)
		}
	}
}

// turn sets the way that some cards lie.
func (k *knowledge) turn(cards CardSet, facing Facing) {
	k.faceUp, k.faceDown = k.faceUp.minus(cards), k.faceDown.minus(cards)
	switch facing {
	case FaceUp:
		k.faceUp = k.faceUp.or(cards)
	case FaceDown:
		k.faceDown = k.faceDown.or(cards)
	}
}

// forget drops all that was shown or hinted of some cards.
func (k *knowledge) forget(cards CardSet) {
	for i := range k.shown {
		k.shown[i] = k.shown[i].minus(cards)
	}
	k.dropHints(cards)
}

func (k *knowledge) dropHints(cards CardSet) {
	k.hints = slices.DeleteFunc(k.hints, func(h hint) bool { return cards.Has(h.card) })
}

// addHint adds to what the same seats have heard about the same field.
func (k *knowledge) addHint(h hint) {
	for i := range k.hints {
		if old := &k.hints[i]; old.card == h.card && old.to == h.to && old.field == h.field {
			old.could = old.could.and(h.could)
			return
		}
	}
	k.hints = append(k.hints, h)
}

func (h *hint) isHeardBy(seat int) bool { return h.to == NoSeat || h.to == seat }

// couldBe gives the cards that fit all that a seat has heard about one.
func (k *knowledge) couldBe(card Card, seat int) CardSet {
	could := AllCards
	for i := range k.hints {
		if h := &k.hints[i]; h.card == card && h.isHeardBy(seat) {
			could = could.and(h.could)
		}
	}
	return could
}

// movedTo gives the knowledge for a table on which other cards lie in the same
// places. What the hints say stays as it is.
func (k *knowledge) movedTo(other func(Card) (Card, bool)) *knowledge {
	if k == nothingKnown {
		return k
	}
	moved := &knowledge{faceUp: k.faceUp.mapped(other), faceDown: k.faceDown.mapped(other)}
	for _, cards := range k.shown {
		moved.shown = append(moved.shown, cards.mapped(other))
	}
	for _, h := range k.hints {
		var ok bool
		if h.card, ok = other(h.card); ok {
			moved.hints = append(moved.hints, h)
		}
	}
	return moved
}
