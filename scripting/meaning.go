package scripting

import (
	"slices"

	"houserules/core"
)

// meaning is what a dotted name, such as move.card.color, is known to stand for
// before any script runs.
type meaning struct {
	class  string       // "g", "seat", "pile", "card", "move" or "last"; "" if it is no object, or unknown
	action *core.Action // of a move; nil if it could be any
	maybe  bool         // it may be nil

	items   string        // of a list: the class of its items
	field   string        // the card field that it is
	param   *core.Param   // the argument that it is
	setting *core.Setting // the setting that it is
	kind    core.Kind     // the kind of value that it always holds, if that is known
	initial core.Kind     // of a variable: the kind of its default
}

func (rt *runtime) classNamed(name string) *class {
	classes := rt.classes()
	if i := slices.IndexFunc(classes, func(c *class) bool { return c.name == name }); i >= 0 {
		return classes[i]
	}
	return nil
}

// classes lists the classes that scripts can declare members of.
func (rt *runtime) classes() []*class { return []*class{rt.game, rt.seats, rt.piles, rt.cards} }

// follow gives the meaning of one more name in a path, or says why it has none.
func (rt *runtime) follow(from meaning, name string) (to meaning, problem string) {
	switch from.class {
	case "":
		return to, ""
	case "last":
		id, ok := rt.action(name)
		if !ok {
			return to, rt.unknownTrigger(name)
		}
		return meaning{class: "move", action: &rt.spec.Actions[id], maybe: true}, ""
	case "move":
		return rt.followMove(from.action, name)
	}
	c := rt.classNamed(from.class)
	if f, ok := c.fields[name]; ok && !c.builtinYields(name) {
		return meaning{class: f.gives, maybe: f.maybe, items: f.lists, kind: f.kind}, ""
	}
	switch members := c.members[name]; {
	case members != nil:
		return rt.memberMeaning(c, name, members), ""
	case c.methods[name] != nil || rt.ld.unit(name) != nil:
		return to, ""
	}
	return to, c.unknown(name)
}

func (rt *runtime) memberMeaning(c *class, name string, members []member) meaning {
	switch m := members[0]; {
	case m.kind == pileMember:
		return meaning{class: "pile"}
	case m.kind == varMember:
		initial := rt.spec.Vars[m.index].Default
		return meaning{maybe: initial.IsNil(), initial: initial.Kind()}
	case m.kind == settingMember && len(members) == 1:
		setting := &rt.spec.Settings[m.index]
		return meaning{setting: setting, kind: setting.Defaults[rt.spec.Game.MinSeats].Kind()}
	case m.kind == fieldMember && c == rt.cards:
		lacksIt := func(card core.CardDecl) bool { return card.Extra == "" && card.Fields[name].IsNil() }
		return meaning{field: name, maybe: slices.ContainsFunc(rt.spec.Cards, lacksIt)}
	}
	return meaning{}
}

// followMove follows a field of a move. action is nil if it could be any.
func (rt *runtime) followMove(action *core.Action, name string) (meaning, string) {
	switch {
	case name == "seat":
		return meaning{class: "seat"}, ""
	case name == "action":
		return meaning{kind: core.KindWord}, ""
	case action == nil && name == "card":
		return meaning{class: "card"}, ""
	case action == nil && rt.anyActionHas(name):
		return meaning{}, ""
	case action == nil:
		return meaning{}, "no move has a " + quote(name) + "." + hint(name, rt.allMoveFields())
	}
	i := paramIndex(action, name)
	switch {
	case i < 0:
		return meaning{}, action.Name + " has no " + quote(name) + "." + hint(name, moveFields(action))
	case action.Event && name != "card":
		return meaning{maybe: true}, "" // an event's fields have no declared type
	}
	return paramMeaning(&action.Params[i]), ""
}

func paramMeaning(p *core.Param) meaning {
	m := meaning{param: p}
	switch p.Kind {
	case core.OneCard:
		m.class = "card"
	case core.OnePile:
		m.class = "pile"
	case core.OneSeat:
		m.class = "seat"
	case core.SomeCards:
		m.items = "card"
	case core.OneNumber:
		m.kind = core.KindNumber
	default:
		m.kind = core.KindWord
	}
	return m
}

func (rt *runtime) allMoveFields() (names []string) {
	declared := rt.spec.Actions[core.FirstDeclared:]
	for i := range declared {
		names = append(names, moveFields(&declared[i])...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// moveParam gives the argument of a name, if every move that has one agrees on its type.
func (rt *runtime) moveParam(name string) *core.Param {
	var merged *core.Param
	for _, action := range rt.spec.Actions {
		i := paramIndex(&action, name)
		if i < 0 || !action.IsMove() {
			continue
		}
		p := action.Params[i]
		if merged != nil {
			if p.Kind != merged.Kind {
				return nil
			}
			if p.Same != merged.Same {
				p.Same = ""
			}
			p.Min, p.Words = min(p.Min, merged.Min), slices.Concat(merged.Words, p.Words)
		}
		merged = &p
	}
	return merged
}

// fieldValues lists the values that a card field holds, in deck order.
func (rt *runtime) fieldValues(field string) (values []core.Value) {
	for _, card := range rt.spec.Cards {
		v := card.Fields[field]
		if !v.IsNil() && !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	return values
}

// fieldWords lists the texts that a card field holds, or with "" that any field does.
func (rt *runtime) fieldWords(field string) (words []string) {
	if known, ok := rt.knownWords[field]; ok {
		return slices.Clone(known)
	}
	for _, card := range rt.spec.Cards {
		for name, v := range card.Fields {
			if v.Kind() == core.KindWord && (field == "" || name == field) {
				words = append(words, v.Word())
			}
		}
	}
	slices.Sort(words)
	words = slices.Compact(words)
	rt.knownWords[field] = slices.Clone(words)
	return words
}

// onlyCardsHave reports whether a name is a field of cards, and of nothing else.
func (rt *runtime) onlyCardsHave(name string) bool {
	elsewhere := slices.ContainsFunc(rt.classes(), func(c *class) bool {
		return c != rt.cards && (c.members[name] != nil || c.isBuiltin(name))
	})
	return rt.isCardField(name) && !elsewhere
}

func (rt *runtime) isCardField(name string) bool { return name == "face" || rt.cards.hasField(name) }
