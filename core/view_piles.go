package core

import "slices"

// PileView is a pile as a seat sees it.
type PileView struct {
	Pile
	Count   int
	Visible bool   // Cards holds the whole pile
	Cards   []Card // bottom to top: all of them, the top alone, or none
	// Places has every card, from the bottom, wherever Cards cannot say all that the seat knows.
	Places []PlaceView
	Facts  []Fact
}

// PlaceView is one card of a pile as a seat sees it.
type PlaceView struct {
	Seen  bool
	Shown bool // it is Seen only because the seat was shown it
	Card  Card // only if it is Seen
	Hints []HintView
}

// HintView is what a seat has heard about one field of a card.
type HintView struct {
	Field string
	Text  string // "red", "red or blue" or "not green"
	Sure  bool   // Text is the field's value
}

// Piles gives every pile that the players know of, in the order declared. Of piles
// that come and go, it gives those that hold cards.
func (v View) Piles() []PileView {
	r, s := v.rules, v.position.state
	seen := v.seen()
	piles := slices.Grow([]PileView(nil), len(r.Piles))
	for i, pile := range r.Piles {
		public, known := r.publicPile(i)
		if len(s.piles[i]) == 0 && (!known || pile.AsNeeded) {
			continue
		}
		view := PileView{Pile: public, Count: len(s.piles[i]), Visible: (v.open || r.Sees(v.seat, i)) && s.sets[i].minus(seen).empty()}
		if top := s.top(i); view.Visible {
			view.Cards = slices.Clone(s.piles[i])
		} else if !top.IsNil() && seen.Has(top.Card()) && !r.hidesOrder(v.seat, i) {
			view.Cards = top.Cards()
		}
		if v.needsPlaces(i, seen.minus(setOf(view.Cards))) {
			view.Places = v.places(i, seen)
		}
		view.Facts = v.facts(func(c *cell) bool { return c.key.pile == pile.Name })
		piles = append(piles, view)
	}
	return piles
}

func (v View) seen() CardSet {
	if v.open {
		return v.position.state.inPlay()
	}
	return v.rules.seenBy(v.position.state, v.seat)
}

// needsPlaces reports whether there is more to tell of a pile than its count and
// its listed cards. unlisted are the other cards that the seat sees.
func (v View) needsPlaces(pile int, unlisted CardSet) bool {
	s := v.position.state
	cards := s.sets[pile]
	isHinted := slices.ContainsFunc(s.known.hints, func(h hint) bool { return cards.Has(h.card) && h.isHeardBy(v.seat) })
	hasFaceDown := !v.open && v.rules.Sees(v.seat, pile) && !cards.and(s.known.faceDown).empty()
	return isHinted || hasFaceDown || !cards.and(unlisted).empty() || v.rules.Piles[pile].Seen == SeenByOthers
}

func (v View) places(pile int, seen CardSet) (places []PlaceView) {
	s := v.position.state
	cards, shown := s.piles[pile], CardSet{}
	if !v.open {
		cards = v.rules.places(s, v.seat, pile)
		shown = seen.minus(v.rules.visibleTo(s, v.seat))
	}
	for _, c := range cards {
		place := PlaceView{Seen: seen.Has(c), Shown: shown.Has(c), Hints: v.hints(c)}
		if place.Seen {
			place.Card = c
		}
		places = append(places, place)
	}
	return places
}

// hints words what the seat has heard about a card, in the order of the fields' names.
func (v View) hints(card Card) (hints []HintView) {
	r, s := v.rules, v.position.state
	var fields []string
	for _, h := range s.known.hints {
		if h.card == card && h.isHeardBy(v.seat) {
			fields = append(fields, h.field)
		}
	}
	slices.Sort(fields)
	deck, could := r.publicDecks.at(s), s.known.couldBe(card, v.seat)
	for _, field := range slices.Compact(fields) {
		possible := deck.valuesOf(could, field)
		ruledOut := slices.DeleteFunc(deck.valuesOf(AllCards, field), func(v Value) bool { return slices.Contains(possible, v) })
		switch {
		case len(ruledOut) == 0 || len(possible) == 0:
		case len(possible) <= len(ruledOut):
			hints = append(hints, HintView{field, orList(r.showEach(possible)), len(possible) == 1})
		default:
			hints = append(hints, HintView{field, "not " + orList(r.showEach(ruledOut)), false})
		}
	}
	return hints
}

// Cards gives every card whose face the view sees.
func (v View) Cards() (cards []Card) {
	seen := v.seen()
	for pile := range v.rules.Piles {
		for _, c := range v.rules.places(v.position.state, v.seat, pile) {
			if seen.Has(c) {
				cards = append(cards, c)
			}
		}
	}
	return cards
}
