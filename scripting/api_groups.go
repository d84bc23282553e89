package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

// findGroups is g:groups(cards, options).
func findGroups(a args, _ int) lua.LValue {
	cards := a.knownCards(a.ls.Get(2))
	options := a.options(3, "g:groups", "same", "sequence", "wild", "min", "max")
	same, sequence, wild := a.fieldOption(options, "same"), a.fieldOption(options, "sequence"), a.fieldOption(options, "wild")
	search := groupSearch{
		charge:     func(steps int) { a.rt.vm.Charge(a.ls, steps, steps) },
		inSequence: sequence != "",
		min:        a.sizeOption(options, "min", 2),
		max:        a.sizeOption(options, "max", len(cards)),
		plain:      make([]groupCard, 0, len(cards)),
		chosen:     make([]core.Card, 0, len(cards)),
	}
	for _, card := range cards {
		if wild != "" && a.Field(card, wild).Truth() {
			search.wild = append(search.wild, card)
			continue
		}
		kind, step := a.Field(card, same), a.Field(card, sequence)
		lacksField := same != "" && kind.IsNil() || sequence != "" && step.Kind() != core.KindNumber
		if !lacksField {
			search.plain = append(search.plain, groupCard{card, kind, step.Int()})
		}
	}
	for i, first := range search.plain {
		search.add(first.card, groupEnd{kind: first.kind, step: first.step, nextPlain: i + 1, plainCards: 1})
	}
	return a.rt.list(a.ls, len(search.found), func(i int) lua.LValue { return a.cardList(search.found[i]) })
}

// knownCards reads a pile, a card, or a list of either. It refuses stand-ins, whose fields are hidden.
func (a args) knownCards(v lua.LValue) []core.Card {
	items := listOrOne(v)
	a.rt.vm.Charge(a.ls, len(items), len(items))
	cards := make([]core.Card, 0, max(len(items), 8))
	for _, item := range items {
		switch o := objectOf(item); {
		case o != nil && o.class == a.rt.piles:
			cards = append(cards, a.Cards(o.index, core.AllCards)...)
		case o != nil && o.hidden:
			a.fail("expected a card that you know here, not %s", hiddenCardName)
		default:
			cards = append(cards, core.Card(a.object(item, a.rt.cards)))
		}
		if len(cards) > core.MaxCards {
			a.fail("too many cards in one list: the limit is %d", core.MaxCards)
		}
	}
	return cards
}

// fieldOption reads an option that names a field of cards. It gives "" if there is none.
func (a args) fieldOption(options *keys, key string) string {
	v := options.values[key]
	if v == nil {
		return ""
	}
	name, isText := v.(lua.LString)
	if !isText {
		a.fail("%s names a field of the cards, in quotes, and cannot be %s", key, describe(v))
	}
	if !a.rt.cards.HasField(string(name)) {
		a.fail("%s", a.rt.cards.Unknown(string(name)))
	}
	return string(name)
}

func (a args) sizeOption(options *keys, key string, otherwise int) int {
	v := options.values[key]
	if v == nil {
		return otherwise
	}
	size, ok := wholeNumber(v)
	if !ok || size < 1 {
		a.fail("%s is a number of cards, from 1 up, and cannot be %s", key, describe(v))
	}
	return size
}

// groupSearch finds groups by growing each of them one card at a time.
type groupSearch struct {
	charge     func(steps int)
	inSequence bool
	min, max   int
	plain      []groupCard
	wild       []core.Card

	chosen []core.Card
	found  [][]core.Card
	listed map[core.CardSet]bool // of the groups with wild cards, which can be grown in several ways
}

// groupCard is a card that is not wild, with its values of the fields `same` and `sequence`.
type groupCard struct {
	card core.Card
	kind core.Value
	step int
}

// groupEnd says what may follow the cards chosen so far.
type groupEnd struct {
	kind                core.Value
	step                int
	nextPlain, nextWild int // cards are chosen in order, so that no group is found twice
	plainCards          int
}

// add puts a card on the group, and tries every way to go on from there.
func (s *groupSearch) add(card core.Card, end groupEnd) {
	s.charge(1 + len(s.plain)/4)
	s.chosen = append(s.chosen, card)
	if len(s.chosen) >= s.min {
		s.keep(end.plainCards)
	}
	if len(s.chosen) < s.max {
		s.grow(end)
	}
	s.chosen = s.chosen[:len(s.chosen)-1]
}

func (s *groupSearch) grow(end groupEnd) {
	end.step++
	for i, c := range s.plain {
		follows := i >= end.nextPlain
		if s.inSequence {
			follows = c.step == end.step
		}
		if follows && c.kind == end.kind {
			next := end
			next.nextPlain, next.plainCards = i+1, end.plainCards+1
			s.add(c.card, next)
		}
	}
	for i := end.nextWild; i < len(s.wild); i++ {
		next := end
		next.nextWild = i + 1
		s.add(s.wild[i], next)
	}
}

func (s *groupSearch) keep(plainCards int) {
	s.charge(len(s.chosen))
	if hasWild := plainCards < len(s.chosen); hasWild {
		var set core.CardSet
		for _, card := range s.chosen {
			set = set.With(card)
		}
		if plainCards < 2 || s.listed[set] {
			return
		}
		if s.listed == nil {
			s.listed = map[core.CardSet]bool{}
		}
		s.listed[set] = true
	}
	s.found = append(s.found, slices.Clone(s.chosen))
}
