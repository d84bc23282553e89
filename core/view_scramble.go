package core

import "slices"

// Scrambled gives the position with the cards that a seat neither sees nor remembers
// shuffled among their places. Tests use it to show that a bot does not peek.
func (r *Rules) Scrambled(p Position, seat int, random *Random) Position {
	s, memory := p.state.clone(), r.recall(p.past, seat)
	r.scramble(s, seat, r.seenBy(s, seat).or(memory.followed), &memory, random)
	return Position{s, p.pending, p.past}
}

// scramble shuffles the cards that are not in seen among their places, as far as
// a seat's hints and memory allow. A card trades places only within its own deck.
func (r *Rules) scramble(s *State, seat int, seen CardSet, memory *memory, random *Random) {
	limits := memory.limits(r, s, seen)
	var replacement [MaxCards]Card
	for c := range r.Cards {
		replacement[c] = Card(c)
	}
	for start := 0; start < len(r.Cards); {
		var unseen []Card
		end := start
		for ; end < len(r.Cards) && sameDeck(&r.Cards[start], &r.Cards[end]); end++ {
			if c := Card(end); !seen.Has(c) && s.where[c] != setAside {
				unseen = append(unseen, c)
			}
		}
		lying := s.inTableOrder(setOf(unseen))
		random.shuffle(unseen)
		if len(s.known.hints) > 0 || limits != nil {
			unseen = s.known.fitToHints(seat, limits, lying, unseen, random)
		}
		for i, c := range lying {
			replacement[c] = unseen[i]
		}
		start = end
	}
	for pile, cards := range s.piles {
		for i, c := range cards {
			cards[i] = replacement[c]
			s.where[cards[i]] = uint8(pile)
		}
		s.sets[pile] = setOf(cards)
	}
	s.known = s.known.movedTo(func(c Card) (Card, bool) { return replacement[c], true })
	if s.known != nothingKnown {
		// Another seat's private hint may be false of the card that now lies there.
		s.known.hints = slices.DeleteFunc(s.known.hints, func(h hint) bool { return !h.isHeardBy(seat) })
	}
}

func sameDeck(a, b *DeckCard) bool { return a.Owner == b.Owner && a.Extra == b.Extra }

// inTableOrder lists some cards pile by pile, from the bottom.
func (s *State) inTableOrder(cards CardSet) []Card {
	ordered := make([]Card, 0, cards.count())
	for _, pile := range s.piles {
		for _, c := range pile {
			if cards.Has(c) {
				ordered = append(ordered, c)
			}
		}
	}
	return ordered
}

// fitToHints gives each of the places where some cards lie one of the shuffled cards,
// so that every hint that a seat has heard stays true. The true cards show that it can be done.
// It then keeps within as many of the limits as it can, since those are only inferred.
func (k *knowledge) fitToHints(seat int, limits map[Card]CardSet, lying, shuffled []Card, random *Random) []Card {
	fit := hintFit{shuffled: shuffled, given: make([]Card, len(lying))}
	var hinted, limited, unhinted []int
	for place, c := range lying {
		could := k.couldBe(c, seat)
		switch limit, isLimited := limits[c]; {
		case could != AllCards:
			hinted = append(hinted, place)
		case isLimited:
			limited, could = append(limited, place), limit
		default:
			unhinted = append(unhinted, place)
		}
		fit.could = append(fit.could, could)
	}
	for _, place := range slices.Concat(hinted, limited) {
		if fit.tried = (CardSet{}); !fit.fill(place) {
			unhinted = append(unhinted, place)
		}
	}
	rest := slices.DeleteFunc(slices.Clone(shuffled), func(c Card) bool { return fit.taken.Has(c) })
	random.shuffle(rest)
	for i, place := range unhinted {
		fit.given[place] = rest[i]
	}
	return fit.given
}

// hintFit matches hinted places with cards.
type hintFit struct {
	shuffled     []Card
	could        []CardSet // by place
	given        []Card    // by place
	placeOf      [MaxCards]uint8
	taken, tried CardSet
}

// fill gives a place a free card, or else one whose own place can be filled again.
func (f *hintFit) fill(place int) bool {
	give := func(c Card) {
		f.given[place], f.placeOf[c], f.taken = c, uint8(place), f.taken.With(c)
	}
	if i := slices.IndexFunc(f.shuffled, f.could[place].minus(f.taken).Has); i >= 0 {
		give(f.shuffled[i])
		return true
	}
	for _, c := range f.shuffled {
		if f.could[place].minus(f.tried).Has(c) {
			f.tried = f.tried.With(c)
			if f.fill(int(f.placeOf[c])) {
				give(c)
				return true
			}
		}
	}
	return false
}
