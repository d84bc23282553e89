package parse

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/core/text/spelling"
)

// cards reads one card or several: by its face, or by its place if the seat cannot see it.
func (in *reader) cards(p *core.Param, describe func() string) (core.Value, error) {
	held, places := in.view.Within(p), in.view.HiddenWithin(p)
	if in.saved {
		held = in.view.Opened().Within(p)
	}
	most := p.Max
	if in.anywhere {
		held, most = wholeDeck(in.rules), core.MaxCards
	}
	var cards []core.Card
	var hidden []core.HiddenCard
	for len(cards)+len(hidden) == 0 || p.Kind == core.SomeCards && len(cards)+len(hidden) < most {
		if i := in.place(places); i >= 0 {
			hidden, places = append(hidden, places[i]), slices.Delete(places, i, i+1)
			continue
		}
		face, ok := in.face(in.rules)
		if alike := in.cardsWithValue(p, held); !ok && alike != nil {
			in.take()
			cards, held = append(cards, alike...), slices.DeleteFunc(held, func(c core.Card) bool { return slices.Contains(alike, c) })
			continue
		}
		if !ok && in.loose && !in.anywhere {
			typed, fitting := in.partOfFace(in.rules, held, p.Kind == core.SomeCards || in.moreCardsFollow)
			if len(fitting) > 1 {
				return core.Value{}, core.Mistakef("%q could be %s. Say which.", text.Line(typed), text.List(fitting, "or"))
			}
			if ok = len(fitting) == 1; ok {
				face = fitting[0]
			}
		}
		if !ok && len(cards)+len(hidden) > 0 {
			break
		}
		if !ok && in.anywhere && in.skipPlace() {
			return core.Value{}, nil
		}
		if !ok {
			word := text.Line(in.peek())
			hint := cmp.Or(in.howToNamePlaces(places), text.DidYouMean(word, in.rules.Faces(held)), " Name "+describe()+".")
			return core.Value{}, core.Mistakef("There is no card %q.%s", word, hint)
		}
		i := slices.IndexFunc(held, func(c core.Card) bool { return in.rules.Cards[c].Face == face })
		fromHand := p.Where == nil && len(p.From) == 1 && in.rules.Spec.Piles[p.From[0]].Role == core.HandRole
		switch {
		case i >= 0:
			cards, held = append(cards, held[i]), slices.Delete(held, i, i+1)
		case in.anywhere: // more copies than the deck has
		case len(places) > 0:
			return core.Value{}, core.Mistakef("You see no %s to use here.%s", face, in.howToNamePlaces(places))
		case fromHand && len(cards) == 0:
			return core.Value{}, core.Mistakef("You have no %s in your hand.", face)
		default:
			return core.Value{}, core.Mistakef("You have no %s to use here: that takes %s.", face, describe())
		}
	}
	switch {
	case p.Kind == core.SomeCards:
		slices.Sort(cards)
		return in.view.AsProposed(p, core.ChosenCards(cards, hidden)), nil
	case hidden != nil:
		return hidden[0].Value(), nil
	default:
		return core.CardValue(cards[0]), nil
	}
}

// place reads the place of one of some hidden cards, and gives its index, or -1.
func (in *reader) place(places []core.HiddenCard) int {
	var names []string
	var indexes []int
	for i, place := range places {
		for _, name := range in.rules.PlaceNames(place) {
			names, indexes = append(names, name), append(indexes, i)
			if spaced := strings.NewReplacer(".", " ", ":", " ").Replace(name); in.loose && spaced != name {
				names, indexes = append(names, spaced), append(indexes, i)
			}
		}
	}
	if ahead := *in.words; names != nil {
		if i, ok := ahead.match(names); ok {
			*in.words = ahead
			return indexes[i]
		}
	}
	return -1
}

// skipPlace reads a word that has the shape of a place, whether or not a card lies there.
func (in *reader) skipPlace() bool {
	pile, number, _ := strings.Cut(in.peek(), ":")
	isPile := slices.ContainsFunc(pileNames(in.rules), func(name string) bool { return SameWord(name, pile) })
	hidesCards := slices.ContainsFunc(in.view.Piles(), func(p core.PileView) bool { return p.Places != nil })
	if isPile && (number == "" || spelling.IsNumber(number)) || hidesCards && spelling.IsNumber(in.peek()) {
		in.take()
		return true
	}
	return false
}

// howToNamePlaces gives a sentence about some hidden cards, or "" if there are none.
func (in *reader) howToNamePlaces(places []core.HiddenCard) string {
	if len(places) == 0 {
		return ""
	}
	names := in.rules.PlaceNames(places[0])[0]
	if len(places) > 1 {
		names += " to " + in.rules.PlaceNames(places[len(places)-1])[0]
	}
	return " A card that you cannot see goes by its place: " + names + "."
}

// cardsWithValue gives the held cards that the next word stands for, where a set must
// agree on a field and the word is a value of it: "queen" is one, "queens" all.
func (in *reader) cardsWithValue(p *core.Param, held []core.Card) (cards []core.Card) {
	word := text.Fold(in.peek())
	digits := word
	if in.loose {
		digits = spelling.NumberInDigits(word)
	}
	for _, c := range held {
		value := in.rules.Cards[c].Fields[p.Same]
		switch name := text.Fold(in.rules.Show(value)); {
		case value.IsNil():
		case word == name || digits == name:
			return []core.Card{c}
		case word == name+"s" || digits == name+"s":
			cards = append(cards, c)
		}
	}
	return cards
}
