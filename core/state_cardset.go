package core

import "math/bits"

// CardSet is a set of cards. It is a struct and not an array so that the
// compiler keeps it in registers.
type CardSet struct{ a, b, c, d uint64 }

// AllCards holds every card that a deck can have.
var AllCards = CardSet{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}

var singletons = func() (sets [MaxCards]CardSet) {
	for i := range 64 {
		bit := uint64(1) << i
		sets[i].a, sets[64+i].b, sets[128+i].c, sets[192+i].d = bit, bit, bit, bit
	}
	return sets
}()

// With gives s and the card c.
func (s CardSet) With(c Card) CardSet { return s.or(singletons[c]) }

// Has reports whether s holds c.
func (s CardSet) Has(c Card) bool { return !s.and(singletons[c]).empty() }

func (s CardSet) hasAll(cards []Card) bool { return setOf(cards).minus(s).empty() }

func (s CardSet) without(c Card) CardSet { return s.minus(singletons[c]) }

func (s CardSet) and(t CardSet) CardSet { return CardSet{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

func (s CardSet) or(t CardSet) CardSet { return CardSet{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

func (s CardSet) minus(t CardSet) CardSet {
	return CardSet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d}
}

func (s CardSet) empty() bool { return s.a|s.b|s.c|s.d == 0 }

func (s CardSet) count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// first gives the lowest card of a set that is not empty.
func (s CardSet) first() Card {
	switch {
	case s.a != 0:
		return Card(bits.TrailingZeros64(s.a))
	case s.b != 0:
		return Card(64 + bits.TrailingZeros64(s.b))
	case s.c != 0:
		return Card(128 + bits.TrailingZeros64(s.c))
	default:
		return Card(192 + bits.TrailingZeros64(s.d))
	}
}

// each yields the cards in deck order.
func (s CardSet) each(yield func(Card) bool) {
	for !s.empty() {
		c := s.first()
		if !yield(c) {
			return
		}
		s = s.without(c)
	}
}

// mapped gives the cards that those of s stand for, leaving out any that stand for none.
func (s CardSet) mapped(other func(Card) (Card, bool)) (mapped CardSet) {
	for c := range s.each {
		if c, ok := other(c); ok {
			mapped = mapped.With(c)
		}
	}
	return mapped
}

func setOf(cards []Card) (s CardSet) {
	for _, c := range cards {
		s = s.With(c)
	}
	return s
}
