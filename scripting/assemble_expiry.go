package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

// expiry reads a rule's `expires`. on is what the rule is about.
func expiry(d *declaration, on []core.ActionID) core.Expiry {
	v := d.values["expires"]
	if v == nil || v == lua.LFalse {
		return core.Expiry{}
	}
	if v == lua.LString("now") {
		if !slices.Equal(on, []core.ActionID{core.OnAdopt}) {
			d.fail("expires", `expires = "now" is for a rule with on = "adopt", which runs once as it joins the game`)
		}
		return core.Expiry{Now: true}
	}
	table, ok := v.(*lua.LTable)
	if !ok {
		d.wrong("expires", `{ turn = 12 }, { round = 2 } or "now"`)
		return core.Expiry{}
	}
	last := readKeys("expires", table).allow([]string{"turn", "round"})
	e := core.Expiry{Turn: last.number("turn", 0), Round: last.number("round", 0)}
	switch {
	case last.badKey != "":
		d.fail("expires", "%s", last.problem)
	case len(last.order) != 1 || last.problem != "":
		d.fail("expires", "expires takes either a turn or a round, as in: expires = { round = 2 }")
	case !e.IsTimed():
		d.fail("expires", "%ss are counted from 1", last.order[0])
	}
	return e
}
