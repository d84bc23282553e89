package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

// cardFilter is a table such as { color = "red", number = { 1, 2 } }. A card
// matches if it has one of the values for each field.
type cardFilter []fieldFilter

type fieldFilter struct {
	name   string
	values []core.Value
}

// readFilter reads a table of fields, and reports any problem to k.
func (rt *runtime) readFilter(k *keys, table *lua.LTable) cardFilter {
	wanted := readKeys("a card filter", table)
	filter := make(cardFilter, len(wanted.order))
	for i, name := range wanted.order {
		if !rt.isFilterField(name) {
			wanted.fail(name, "%s", rt.cards.Unknown(name))
		}
		var values []core.Value
		for _, v := range listOrOne(wanted.values[name]) {
			values = append(values, wanted.constant(name, v))
		}
		if len(values) > core.MaxCards {
			wanted.fail(name, "too many values in a filter: the limit is %d", core.MaxCards)
		}
		filter[i] = fieldFilter{name, values}
	}
	if wanted.problem != "" {
		k.fail("where", "%s", wanted.problem)
	}
	return filter
}

func (f cardFilter) matches(card *core.CardDecl) bool {
	for _, field := range f {
		if !slices.Contains(field.values, card.Field(field.name)) {
			return false
		}
	}
	return true
}

// cardsWith gives the cards that a table of fields matches. Rules make such a table
// anew for each call, so it is read where it lies, and not into a [cardFilter].
func (a args) cardsWith(filter *lua.LTable) core.CardSet {
	cards, fields := core.AllCards, 0
	for key, wanted := filter.Next(lua.LNil); key != lua.LNil; key, wanted = filter.Next(key) {
		name, isName := key.(lua.LString)
		var room [8]core.Value
		values, ok := a.rt.appendValues(room[:0], wanted)
		fields++
		if !isName || !ok || fields > maxKeys || !a.rt.filterFields.get(string(name), a.rt.isFilterField) {
			a.rejectFilter(filter)
		}
		cards = a.CardsWith(cards, string(name), values)
	}
	a.rt.vm.Charge(a.ls, len(a.Rules().Cards)/4, 0)
	return cards
}

func (rt *runtime) isFilterField(name string) bool { return name == "face" || rt.cards.HasField(name) }

// appendValues converts one value of a filter, or a list of them. It reports false if any is of no use.
func (rt *runtime) appendValues(values []core.Value, wanted lua.LValue) ([]core.Value, bool) {
	list, isList := wanted.(*lua.LTable)
	if !isList {
		value, ok := rt.value(wanted)
		return append(values, value), ok
	}
	for i := range list.Len() {
		value, ok := rt.value(list.RawGetInt(i + 1))
		if !ok || i == core.MaxCards {
			return nil, false
		}
		values = append(values, value)
	}
	return values, true
}

// rejectFilter stops the script with what is wrong with a filter.
func (a args) rejectFilter(filter *lua.LTable) {
	k := &keys{}
	a.rt.readFilter(k, filter)
	k.raise(a.ls)
}
