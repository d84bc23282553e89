package parse

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/core/text/spelling"
)

// value reads one argument. describe puts its type in words, for a message.
func (in *reader) value(p *core.Param, describe func() string) (core.Value, error) {
	var names []string
	var values []core.Value
	switch p.Kind {
	case core.OneCard, core.SomeCards:
		return in.cards(p, describe)
	case core.FreeText:
		return core.Word(strings.Join(strings.Fields(text.Line(in.takeAll())), " ")), nil
	case core.RuleChange:
		return core.Word(text.Clean(in.takeAll())), nil
	case core.OneNumber:
		for n := p.Min; n <= p.Max; n++ {
			names, values = append(names, strconv.Itoa(n)), append(values, core.Number(n))
		}
	case core.OneWord:
		for _, word := range p.Words {
			names, values = append(names, word), append(values, core.Word(word))
		}
	case core.OneSeat:
		for seat, name := range in.rules.Options.Seats {
			names, values = append(names, name), append(values, core.SeatValue(seat))
		}
	case core.OnePile:
		names, values = in.piles(p)
	}
	if i, ok := in.match(names); ok {
		return values[i], nil
	}
	if i := abbreviated(in.peek(), names); i >= 0 && p.Kind == core.OneWord {
		in.take()
		return values[i], nil
	}
	if i := abbreviated(spelling.NumberInDigits(text.Fold(in.peek())), names); i >= 0 && p.Kind == core.OneWord && in.loose {
		in.take()
		return values[i], nil
	}
	if in.anywhere && in.skipUnoffered(p) {
		return core.Value{}, nil
	}
	description, word := describe(), text.Line(in.peek())
	// The description comes from the public rules, and so must a suggestion.
	names = slices.DeleteFunc(names, func(name string) bool {
		isPublic := p.Kind == core.OneSeat || strings.Contains(description, name)
		return p.Kind == core.OneNumber || !isPublic
	})
	return core.Value{}, core.Mistakef("%q is not %s.%s", word, description, text.DidYouMean(word, names))
}

// abbreviated finds the one name that a word is the plural or the start of, or gives -1.
func abbreviated(word string, names []string) int {
	word = text.Fold(word)
	if i := slices.IndexFunc(names, func(name string) bool { return text.Fold(name)+"s" == word }); i >= 0 || word == "" || isDigit(word[0]) {
		return i
	}
	starts := func(name string) bool { return strings.HasPrefix(text.Fold(name), word) }
	if i := slices.IndexFunc(names, starts); i >= 0 && !slices.ContainsFunc(names[i+1:], starts) {
		return i
	}
	return -1
}

// piles lists the piles that an argument may name. A seat's own need no owner's name.
func (in *reader) piles(p *core.Param) (names []string, values []core.Value) {
	for _, decl := range p.From {
		for i, pile := range in.rules.Piles {
			if pile.PileDecl != &in.rules.Spec.Piles[decl] {
				continue
			}
			names, values = append(names, pile.Name), append(values, core.PileValue(i))
			if pile.Owner == in.view.Seat() {
				names, values = append(names, pile.PileDecl.Name), append(values, core.PileValue(i))
			} else if pile.Owner != core.NoSeat {
				names, values = append(names, strings.Replace(pile.Name, ".", " ", 1)), append(values, core.PileValue(i))
			}
		}
	}
	return names, values
}

func (in *reader) cards(p *core.Param, describe func() string) (core.Value, error) {
	held := in.view.Within(p)
	most := p.Max
	if in.anywhere {
		held, most = nil, core.MaxCards
		for c := range in.rules.Cards {
			held = append(held, core.Card(c))
		}
	}
	var cards []core.Card
	for len(cards) == 0 || p.Kind == core.SomeCards && len(cards) < most {
		face, ok := in.face(in.rules)
		if alike := in.cardsWithValue(p, held); !ok && alike != nil {
			in.take()
			cards, held = append(cards, alike...), slices.DeleteFunc(held, func(c core.Card) bool { return slices.Contains(alike, c) })
			continue
		}
		if !ok && len(cards) > 0 {
			break
		}
		if !ok && in.loose && !in.anywhere {
			typed, fitting := in.partOfFace(in.rules, held)
			if len(fitting) > 1 {
				return core.Value{}, core.Mistakef("%q could be %s. Say which.", text.Line(typed), text.List(fitting, "or"))
			}
			if ok = len(fitting) == 1; ok {
				face = fitting[0]
			}
		}
		if !ok {
			word := text.Line(in.peek())
			hint := cmp.Or(text.DidYouMean(word, in.rules.Faces(held)), " Name "+describe()+".")
			return core.Value{}, core.Mistakef("There is no card %q.%s", word, hint)
		}
		i := slices.IndexFunc(held, func(c core.Card) bool { return in.rules.Cards[c].Face == face })
		fromHand := p.Where == nil && len(p.From) == 1 && in.rules.Spec.Piles[p.From[0]].Role == core.HandRole
		switch {
		case i >= 0:
			cards, held = append(cards, held[i]), slices.Delete(held, i, i+1)
		case in.anywhere: // more copies than the deck has
		case fromHand && len(cards) == 0:
			return core.Value{}, core.Mistakef("You have no %s in your hand.", face)
		default:
			return core.Value{}, core.Mistakef("You have no %s to use here: that takes %s.", face, describe())
		}
	}
	if p.Kind == core.OneCard {
		return core.CardValue(cards[0]), nil
	}
	slices.Sort(cards)
	return core.CardsValue(cards), nil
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
