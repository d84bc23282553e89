package scripting

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

// valueCount is how many cards have one value of a field.
type valueCount struct {
	value core.Value
	count int
}

// tallyCards is g:tally(cards, field, filter).
func tallyCards(a args, _ int) lua.LValue {
	cards, field, among := a.knownCards(a.ls.Get(2)), a.cardField(3), core.AllCards
	if filter, ok := a.ls.Get(4).(*lua.LTable); ok {
		among = a.cardsWith(filter)
	} else if a.given(4) {
		a.fail(`expected fields such as { color = "red" } here, not %s`, describe(a.ls.Get(4)))
	}

	tally := make([]valueCount, 0, 16)
	for _, card := range cards {
		value := a.Field(card, field)
		if value.IsNil() || !among.Has(card) {
			continue
		}
		place := slices.IndexFunc(tally, func(t valueCount) bool { return t.value == value })
		if place < 0 {
			place, tally = len(tally), append(tally, valueCount{value: value})
		}
		tally[place].count++
	}
	a.rt.vm.Charge(a.ls, len(cards)*(1+len(tally)/8), 0)
	slices.SortFunc(tally, func(x, y valueCount) int { return compareFieldValues(y.value, x.value) })

	return twoResults{
		a.rt.list(a.ls, len(tally), func(i int) lua.LValue { return a.rt.plain(tally[i].value) }),
		a.rt.list(a.ls, len(tally), func(i int) lua.LValue { return number(tally[i].count) }),
	}
}

// compareFieldValues orders numbers by size and texts by their letters, and keeps each kind together.
func compareFieldValues(x, y core.Value) int {
	switch {
	case x.Kind() != y.Kind():
		return cmp.Compare(x.Kind(), y.Kind())
	case x.Kind() == core.KindWord:
		return cmp.Compare(x.Word(), y.Word())
	default:
		return cmp.Compare(x.Int(), y.Int())
	}
}
