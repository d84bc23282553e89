package core

import (
	"slices"
	"unique"

	"houserules/core/internal/stable"
)

// Kind tells what a Value holds.
type Kind uint8

// The kinds of Value. Their numbers are part of the save format.
const (
	KindNil Kind = iota
	KindBool
	KindNumber
	KindWord
	KindCard
	KindCards
	KindPile
	KindSeat
	// These two are only ever arguments of a listed move. See [HiddenCard].
	KindHiddenCard
	KindHiddenCards
)

// Value is anything that a variable, a setting, a field or an argument can
// hold. Values are small and comparable. The zero Value is nil.
type Value struct {
	kind Kind
	n    int32 // for a word, its hash
	text unique.Handle[string]
}

// Card is a card's place in the deck.
type Card uint8

// NoSeat stands where there is no seat: a shared pile's owner, or an onlooker.
const NoSeat = -1

// Bool makes a true or false Value.
func Bool(b bool) Value {
	if b {
		return Value{kind: KindBool, n: 1}
	}
	return Value{kind: KindBool}
}

// Number makes a whole-number Value.
func Number(n int) Value { return Value{kind: KindNumber, n: int32(n)} }

// Word makes a text Value.
func Word(s string) Value { return textValue(KindWord, s) }

// CardValue makes a Value of a card.
func CardValue(c Card) Value { return Value{kind: KindCard, n: int32(c)} }

// CardsValue makes a Value of a list of cards. Interning a new text is too slow for
// listing every few cards of a hand, so the first cards go in the number, a byte each.
// A short list has its length in the last byte. A longer one has the rest as text.
func CardsValue(cards []Card) Value {
	v := Value{kind: KindCards}
	for i, c := range cards[:min(len(cards), packedCards)] {
		v.n |= int32(c) << (8 * i)
	}
	switch {
	case len(cards) < packedCards:
		v.n |= int32(len(cards)) << (8 * (packedCards - 1))
	case len(cards) == packedCards:
		v.text = noMoreCards
	default:
		v.text = unique.Make(string(cardBytes(cards[packedCards:])))
	}
	return v
}

const packedCards = 4

var noMoreCards = unique.Make("")

func (v Value) isLongList() bool { return v.kind == KindCards && v.text != unique.Handle[string]{} }

// PileValue makes a Value of an index into [Rules.Piles].
func PileValue(pile int) Value { return Value{kind: KindPile, n: int32(pile)} }

// SeatValue makes a Value of a seat's index. NoSeat gives nil.
func SeatValue(seat int) Value {
	if seat == NoSeat {
		return Value{}
	}
	return Value{kind: KindSeat, n: int32(seat)}
}

func textValue(kind Kind, s string) Value {
	return Value{kind: kind, n: shortHash(s), text: unique.Make(s)}
}

func shortHash(s string) int32 { return int32(stable.HashText(s) >> 33) }

func cardBytes(cards []Card) []byte {
	bytes := make([]byte, len(cards))
	for i, c := range cards {
		bytes[i] = byte(c)
	}
	return bytes
}

// Kind tells what v holds.
func (v Value) Kind() Kind { return v.kind }

// IsNil reports whether v holds nothing.
func (v Value) IsNil() bool { return v.kind == KindNil }

// Truth is false for nil and false, and true for everything else.
func (v Value) Truth() bool { return v.kind > KindBool || v.n != 0 }

// Int gives a number, or the index of a pile or a seat.
func (v Value) Int() int { return int(v.n) }

// Card gives the card that v holds.
func (v Value) Card() Card { return Card(v.n) }

// Seat gives the seat that v holds, or NoSeat.
func (v Value) Seat() int {
	if v.kind != KindSeat {
		return NoSeat
	}
	return int(v.n)
}

// Word gives the text that v holds, or "".
func (v Value) Word() string {
	if v.kind != KindWord {
		return ""
	}
	return v.text.Value()
}

// Cards gives the card or cards that v holds, or none.
func (v Value) Cards() []Card {
	switch v.kind {
	case KindCard:
		return []Card{v.Card()}
	case KindCards:
		cards := []Card{Card(v.n), Card(v.n >> 8), Card(v.n >> 16), Card(v.n >> 24)}
		if !v.isLongList() {
			return cards[:cards[packedCards-1]]
		}
		rest := v.text.Value()
		cards = slices.Grow(cards, len(rest))
		for _, c := range []byte(rest) {
			cards = append(cards, Card(c))
		}
		return cards
	default:
		return nil
	}
}

// withCards gives v with other cards in place of its own, if it holds any.
func (v Value) withCards(cards []Card) Value {
	switch v.kind {
	case KindCard:
		return CardValue(cards[0])
	case KindCards:
		return CardsValue(cards)
	default:
		return v
	}
}
