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
		if name != "face" && !rt.cards.HasField(name) {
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

// cards gives the cards of a table that match.
func (f cardFilter) cards(c *core.Call) core.CardSet {
	cards := core.AllCards
	for _, field := range f {
		cards = c.CardsWith(cards, field.name, field.values)
	}
	return cards
}
