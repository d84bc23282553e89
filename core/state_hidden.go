package core

import (
	"cmp"
	"slices"
	"strconv"
)

// HiddenCard names a card by its place, for a seat that may not see it. A listed
// move holds these in place of cards, so that it gives no face away.
type HiddenCard struct {
	pile, index uint8
	spelling    placeSpelling
}

// placeSpelling is how much of a place must be typed.
type placeSpelling uint8

const (
	withOwner  placeSpelling = iota // Bob.hand:2
	withPile                        // hand:2, for the mover's own
	numberOnly                      // 2, where there is just one pile to choose from
	slotNumber                      // grid4 or just 4, where there is just one set of slots to choose from
)

// seenCard marks a card that goes by its face, in a list that holds hidden ones too.
const seenCard = 255

// Value makes a Value of one hidden card.
func (h HiddenCard) Value() Value {
	return Value{kind: KindHiddenCard, n: int32(h.pile)<<16 | int32(h.index)<<8 | int32(h.spelling)}
}

// ChosenCards makes a Value of a list of cards, of which some may be hidden.
func ChosenCards(seen []Card, hidden []HiddenCard) Value {
	if len(hidden) == 0 {
		return CardsValue(seen)
	}
	var bytes []byte
	for _, c := range slices.Sorted(slices.Values(seen)) {
		bytes = append(bytes, seenCard, byte(c), 0)
	}
	for _, h := range slices.SortedFunc(slices.Values(hidden), HiddenCard.compare) {
		bytes = append(bytes, h.pile, h.index, byte(h.spelling))
	}
	return textValue(KindHiddenCards, string(bytes))
}

func (h HiddenCard) compare(other HiddenCard) int { return cmp.Compare(h.Value().n, other.Value().n) }

// HoldsHidden reports whether v names any card by its place.
func (v Value) HoldsHidden() bool { return v.kind >= KindHiddenCard }

// chosen splits the cards that v holds into those that go by their faces, and by their places.
func (v Value) chosen() (seen []Card, hidden []HiddenCard) {
	switch v.kind {
	case KindHiddenCard:
		return nil, []HiddenCard{{uint8(v.n >> 16), uint8(v.n >> 8), placeSpelling(v.n)}}
	case KindHiddenCards:
		for entry := range slices.Chunk([]byte(v.text.Value()), 3) {
			if entry[0] == seenCard {
				seen = append(seen, Card(entry[1]))
			} else {
				hidden = append(hidden, HiddenCard{entry[0], entry[1], placeSpelling(entry[2])})
			}
		}
		return seen, hidden
	default:
		return v.Cards(), nil
	}
}

// Hidden gives the cards that v names by their places.
func (v Value) Hidden() []HiddenCard {
	if !v.HoldsHidden() {
		return nil
	}
	_, hidden := v.chosen()
	return hidden
}

// Place gives the card's pile, and its place there from 1.
func (h HiddenCard) Place() (pile, place int) { return int(h.pile), int(h.index) + 1 }

// PlaceNames gives the ways to type a hidden card. The first is the one that is listed.
func (r *Rules) PlaceNames(h HiddenCard) []string {
	pile, number := r.Piles[h.pile], strconv.Itoa(int(h.index)+1)
	piles := []string{pile.Name}
	if h.spelling != withOwner && pile.PerSeat {
		piles = []string{pile.PileDecl.Name, pile.Name}
	}
	var names []string
	if h.spelling == numberOnly {
		names = append(names, number)
	}
	for _, name := range piles {
		if pile.Slot > 0 && h.index == 0 {
			names = append(names, name)
		}
		names = append(names, name+":"+number)
	}
	if h.spelling == slotNumber {
		names = append(names, strconv.Itoa(pile.Slot))
	}
	return names
}
