package core

import (
	"cmp"
	"slices"
	"strings"
)

// The checks judge true cards. This file names the hidden ones by their places as a
// move leaves the engine, and finds them again as it comes back.

// knownByFace gives the cards that a seat chooses by their faces. Besides those that it
// sees, they are the ones that were laid face up for all, and have only been covered.
func (r *Rules) knownByFace(s *State, seat int) CardSet {
	cards := r.seenBy(s, seat)
	for i, pile := range r.Piles {
		if pile.Seen == SeenTop && pile.Role != StockRole {
			cards = cards.or(s.sets[i].minus(s.known.faceDown))
		}
	}
	return cards
}

// mayHide reports whether a seat might be offered a hidden card for an argument.
func (r *Rules) mayHide(s *State, p *Param) bool {
	if !p.Kind.takesCards() || p.FaceUp {
		return false
	}
	if s.anyFaceDown() || p.Depends != nil || p.Offer != nil {
		return true
	}
	return slices.ContainsFunc(p.From, func(decl int) bool {
		seen := r.Spec.Piles[decl].Seen
		return seen != SeenByAll && seen != SeenByOwner
	})
}

// hiddenAmong gives those of an argument's cards that a seat does not know.
func (r *Rules) hiddenAmong(s *State, p *Param, seat int, cards CardSet) CardSet {
	if !r.mayHide(s, p) {
		return CardSet{}
	}
	return cards.minus(r.knownByFace(s, seat))
}

// placeOf names a card that a seat could choose for an argument by its place.
func (r *Rules) placeOf(s *State, p *Param, seat int, c Card) HiddenCard {
	pile := int(s.where[c])
	h := HiddenCard{pile: uint8(pile), index: uint8(slices.Index(r.places(s, seat, pile), c))}
	switch {
	case p.hasOneSource() && r.Piles[pile].Slot == 0 && !r.hasNumberFaces:
		h.spelling = numberOnly
	case h.index == 0 && r.isOnlySlotOfItsNumber(p, pile) && !r.hasNumberFaces:
		h.spelling = slotNumber
	case r.Piles[pile].Owner == seat:
		h.spelling = withPile
	}
	return h
}

func (p *Param) hasOneSource() bool {
	if p.Offer == nil {
		return len(p.From) == 1
	}
	return len(p.From) == 0 && len(p.Offer.Piles) == 1 && len(p.Offer.Cards) == 0
}

// isOnlySlotOfItsNumber reports whether an argument takes cards from slots alone, of
// which no other has this one's number.
func (r *Rules) isOnlySlotOfItsNumber(p *Param, pile int) bool {
	slot := r.Piles[pile].PileDecl
	return slot.Slot > 0 && p.Offer == nil && !slices.ContainsFunc(p.From, func(decl int) bool {
		other := &r.Spec.Piles[decl]
		return other.Slot == 0 || other != slot && other.Slot == slot.Slot
	})
}

// isTypedAsNumber reports whether a card could be mistaken for a place.
func (c *CardDecl) isTypedAsNumber() bool {
	isNumber := func(spelling string) bool { return spelling != "" && strings.Trim(spelling, "0123456789") == "" }
	return isNumber(c.Face) || isNumber(c.Short) || slices.ContainsFunc(c.Spellings, isNumber)
}

// conceal gives an argument with the cards that are not in seen named by their places.
func (r *Rules) conceal(s *State, p *Param, seat int, seen CardSet, v Value) Value {
	cards := v.Cards()
	if seen.hasAll(cards) {
		return v
	}
	if v.kind == KindCard {
		return r.placeOf(s, p, seat, v.Card()).Value()
	}
	var hidden []HiddenCard
	for _, c := range cards {
		if !seen.Has(c) {
			hidden = append(hidden, r.placeOf(s, p, seat, c))
		}
	}
	return ChosenCards(slices.DeleteFunc(cards, func(c Card) bool { return !seen.Has(c) }), hidden)
}

// concealMoves conceals the arguments of one seat's moves of one action.
func (m *machine) concealMoves(moves []Move, seen CardSet) {
	for i := range moves {
		move := &moves[i]
		// An argument's type may depend on those before it, so those are concealed last.
		for arg := MaxArgs - 1; arg >= 0; arg-- {
			if v := move.Args[arg]; !v.IsNil() && !seen.hasAll(v.Cards()) {
				move.Args[arg] = m.rules.conceal(m.state, new(m.paramNow(move, arg)), move.Seat, seen, move.Args[arg])
			}
		}
	}
	sortByPlace(moves)
}

func (r *Rules) concealAnswers(s *State, q *Question, answers []Move) {
	seen := r.knownByFace(s, q.Seat)
	for i := range answers {
		answers[i].Args[0] = r.conceal(s, &q.Param, q.Seat, seen, answers[i].Args[0])
	}
	sortByPlace(answers)
}

// sortByPlace takes moves out of the order of the deck, which would tell of their hidden cards.
func sortByPlace(moves []Move) {
	if !slices.ContainsFunc(moves, func(move Move) bool { return slices.ContainsFunc(move.Args[:], Value.HoldsHidden) }) {
		return
	}
	slices.SortStableFunc(moves, func(a, b Move) int {
		for i := range a.Args {
			seenA, hiddenA := a.Args[i].chosen()
			seenB, hiddenB := b.Args[i].chosen()
			if order := cmp.Or(slices.CompareFunc(hiddenA, hiddenB, HiddenCard.compare), slices.Compare(seenA, seenB)); order != 0 {
				return order
			}
		}
		return 0
	})
}

// reveal gives an argument with true cards for those that a seat named by their
// places. If there is no such place it gives nil, which no argument takes.
func (r *Rules) reveal(s *State, seat int, v Value) Value {
	if !v.HoldsHidden() {
		return v
	}
	cards, hidden := v.chosen()
	for _, h := range hidden {
		if int(h.pile) >= len(s.piles) || int(h.index) >= len(s.piles[h.pile]) {
			return Value{}
		}
		cards = append(cards, r.places(s, seat, int(h.pile))[h.index])
	}
	if v.kind == KindHiddenCard {
		return CardValue(cards[0])
	}
	return CardsValue(cards)
}

// revealArgs puts true cards into a move.
func (r *Rules) revealArgs(s *State, move *Move) {
	for i := range move.Args {
		if move.Args[i].HoldsHidden() {
			move.Args[i] = r.reveal(s, move.Seat, move.Args[i])
		}
	}
}

// showChosen is [Rules.Show] for cards of which some go by their places.
func (r *Rules) showChosen(v Value) string {
	seen, hidden := v.chosen()
	words := r.Faces(seen)
	for _, h := range hidden {
		words = append(words, r.PlaceNames(h)[0])
	}
	return strings.Join(words, " ")
}

// Within gives the cards that the seat sees, of those that it could name for an argument.
func (v View) Within(p *Param) []Card {
	r, s := v.rules, v.position.state
	cards := r.nameableCards(s, p, v.seat)
	if !v.open {
		cards = cards.minus(r.hiddenAmong(s, p, v.seat, cards))
	}
	return slices.Collect(cards.each)
}

// HiddenWithin gives the cards that the seat could name for an argument only by their places.
func (v View) HiddenWithin(p *Param) (hidden []HiddenCard) {
	r, s := v.rules, v.position.state
	for c := range r.hiddenAmong(s, p, v.seat, r.nameableCards(s, p, v.seat)).each {
		hidden = append(hidden, r.placeOf(s, p, v.seat, c))
	}
	slices.SortFunc(hidden, HiddenCard.compare)
	return hidden
}
