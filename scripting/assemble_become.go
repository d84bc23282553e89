package scripting

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
	"houserules/scripting/internal/sandbox"
	"houserules/scripting/internal/wording"
)

// moveKeys are the keys of a rule that is about a move or an event.
var moveKeys = []string{"on", "when", "check", "waives", "last_resort", "effect", "after", "conceals"}

// cardChange is a rule's `cards` and `become`.
type cardChange struct {
	rt     *runtime
	filter cardFilter
	picks  *lua.LFunction // in place of filter
	become *keys
}

// cardChange reads a rule that changes the fields of some cards.
func (ld *loading) cardChange(d *declaration) core.CardChange {
	for _, key := range moveKeys {
		if d.has(key) {
			d.fail(key, "a rule that changes cards holds all the time, so it takes no %s. Split this one in two", key)
		}
	}
	change := cardChange{rt: ld.rt}
	switch cards := d.values["cards"].(type) {
	case nil:
	case *lua.LFunction:
		change.picks = cards
	case *lua.LTable:
		filter := &keys{}
		change.filter = ld.rt.readFilter(filter, cards)
		if filter.problem != "" {
			d.fail("cards", "%s", filter.problem)
		}
	default:
		d.wrong("cards", `fields such as { color = "red" }, or a function of the card`)
	}
	become, ok := d.values["become"].(*lua.LTable)
	if !ok {
		d.fail("become", "say what the cards become, as in: become = { points = 25 }")
		return nil
	}
	change.become = readKeys("become", become)
	ld.checkNewFields(change.become)
	if change.become.problem != "" {
		d.fail("become", "%s", change.become.problem)
	}
	return change.apply
}

func (ld *loading) checkNewFields(become *keys) {
	cards := ld.rt.cards
	if len(become.order) == 0 {
		become.fail("", "become needs a field and its new value, as in: become = { points = 25 }")
	}
	for _, name := range become.order {
		switch v := become.values[name]; {
		case slices.Contains(cardKeys, name):
			become.fail(name, "a card's %s cannot be changed. Only its fields can", name)
		case !cards.HasField(name):
			fields := slices.DeleteFunc(cards.Declared(), func(name string) bool { return !cards.HasField(name) })
			become.fail(name, "a card has no field %q.%s", name, wording.Hint(name, fields))
		case v.Type() != lua.LTFunction:
			become.constant(name, v)
		}
	}
}

// apply is a [core.CardChange].
func (c cardChange) apply(card *core.CardDecl) (fields map[string]core.Value, steps int, err error) {
	if !c.filter.matches(card) {
		return nil, 0, nil
	}
	call := func(fn *lua.LFunction) (lua.LValue, error) {
		result, used, err := c.rt.vm.Call(fn, sandbox.HookLimits, c.rt.plainCard(card))
		steps += used
		return result, c.rt.ld.located(err)
	}
	if c.picks != nil {
		if picked, err := call(c.picks); err != nil || !lua.LVAsBool(picked) {
			return nil, steps, err
		}
	}
	fields = map[string]core.Value{}
	for _, name := range c.become.order {
		v := c.become.values[name]
		fn, isComputed := v.(*lua.LFunction)
		if isComputed {
			if v, err = call(fn); err != nil {
				return nil, steps, err
			}
		}
		result := &keys{}
		fields[name] = result.constant("the new "+name+" of "+card.Face, v)
		if result.problem != "" {
			return nil, steps, c.rt.faultIn(fn, result.problem) // checkNewFields has passed the constants
		}
	}
	return fields, steps, nil
}

// plainCard gives a card's face and fields as a Lua table, for use away from any game.
func (rt *runtime) plainCard(card *core.CardDecl) *lua.LTable {
	table := rt.vm.State().CreateTable(0, len(card.Fields)+1)
	table.RawSetString("face", lua.LString(card.Face))
	for _, name := range slices.Sorted(maps.Keys(card.Fields)) {
		table.RawSetString(name, rt.plain(card.Fields[name]))
	}
	return table
}
