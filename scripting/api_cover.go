package scripting

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

// findCover is g:cover(cards, sets, field).
func findCover(a args, _ int) lua.LValue {
	cards, field := a.knownCards(a.ls.Get(2)), a.cardField(4)
	sets, isList := a.ls.Get(3).(*lua.LTable)
	if !isList {
		a.fail("expected a list of lists of cards here, not %s", describe(a.ls.Get(3)))
	}
	search := coverSearch{
		charge: func(steps int) { a.rt.vm.Charge(a.ls, steps, steps) },
		cards:  make([]coverCard, len(cards)),
		least:  math.MaxInt,
	}
	for i, card := range cards {
		if cost := a.Field(card, field); cost.Kind() == core.KindNumber {
			search.cards[i].cost = cost.Int()
		}
	}
	for i := range sets.Len() {
		search.offer(placesAmong(cards, a.knownCards(sets.RawGetInt(i+1))))
	}
	search.from(0, 0)

	result := a.ls.CreateTable(0, 2)
	result.RawSetString("left", lua.LNumber(search.least))
	result.RawSetString("ways", a.rt.list(a.ls, len(search.ways), func(w int) lua.LValue {
		way := search.ways[w]
		return a.rt.list(a.ls, len(way), func(i int) lua.LValue { return sets.RawGetInt(way[i] + 1) })
	}))
	return result
}

// placesAmong gives the index in cards of each card of a set, or nil if one is missing.
func placesAmong(cards, set []core.Card) []int {
	places := make([]int, len(set))
	for i, card := range set {
		places[i] = slices.Index(cards, card)
		if places[i] < 0 {
			return nil
		}
	}
	return places
}

// coverSearch tries every way to choose sets that share no card.
type coverSearch struct {
	charge func(steps int)
	cards  []coverCard
	sets   [][]int // each holds indexes of cards

	chosen []int   // indexes of sets
	least  int     // the lowest cost of the cards left over, so far
	ways   [][]int // the choices that have that cost
}

type coverCard struct {
	cost    int
	starts  []int // the sets in which this is the first card
	covered bool
}

func (s *coverSearch) offer(set []int) {
	if len(set) > 0 {
		first := &s.cards[slices.Min(set)]
		first.starts = append(first.starts, len(s.sets))
	}
	s.sets = append(s.sets, set)
}

// from decides about each card from the ith on. Those before it have left the given cost.
func (s *coverSearch) from(i, left int) {
	s.charge(1)
	switch {
	case i == len(s.cards):
		s.keep(left)
	case s.cards[i].covered:
		s.from(i+1, left)
	default:
		for _, set := range s.cards[i].starts {
			s.try(set, i, left)
		}
		s.from(i+1, left+s.cards[i].cost)
	}
}

func (s *coverSearch) try(set, i, left int) {
	places := s.sets[set]
	s.charge(len(places))
	if slices.ContainsFunc(places, func(place int) bool { return s.cards[place].covered }) {
		return
	}
	s.mark(places, true)
	s.chosen = append(s.chosen, set)
	s.from(i+1, left)
	s.chosen = s.chosen[:len(s.chosen)-1]
	s.mark(places, false)
}

func (s *coverSearch) mark(places []int, covered bool) {
	for _, place := range places {
		s.cards[place].covered = covered
	}
}

func (s *coverSearch) keep(left int) {
	if left < s.least {
		s.least, s.ways = left, s.ways[:0]
	}
	if left == s.least {
		s.charge(len(s.chosen))
		s.ways = append(s.ways, slices.Clone(s.chosen))
	}
}
