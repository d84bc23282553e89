package meaning

import (
	"slices"

	"houserules/core"
	"houserules/scripting/internal/tokens"
	"houserules/scripting/internal/wording"
)

// Meaning is what a dotted name, such as move.card.color, is known to stand for
// before any script runs.
type Meaning struct {
	Class  string       // "g", "seat", "pile", "card", "move" or "last"; "" if it is no object, or unknown
	Action *core.Action // of a move; nil if it could be any
	Maybe  bool         // it may be nil

	Items   string        // of a list: the class of its items
	Field   string        // the card field that it is
	Param   *core.Param   // the argument that it is
	Setting *core.Setting // the setting that it is
	Kind    core.Kind     // the kind of value that it always holds, if that is known
	Initial core.Kind     // of a variable: the kind of its default
}

// Follow gives the meaning of one more name in a path, or says why it has none.
func (d *Dictionary) Follow(from Meaning, name string) (to Meaning, problem string) {
	switch from.Class {
	case "":
		return to, ""
	case "last":
		id, ok := d.Action(name)
		if !ok {
			return to, d.UnknownTrigger(name)
		}
		return Meaning{Class: "move", Action: &d.Spec.Actions[id], Maybe: true}, ""
	case "move":
		return d.followMove(from.Action, name)
	}
	c := d.ClassNamed(from.Class)
	if field, ok := c.Fields[name]; ok && !c.BuiltinYields(name) {
		return field, ""
	}
	switch members := c.Members[name]; {
	case members != nil:
		return d.memberMeaning(c, name, members), ""
	case c.IsMethod(name) || d.IsFile(name):
		return to, ""
	}
	return to, c.Unknown(name)
}

func (d *Dictionary) memberMeaning(c *Class, name string, members []Member) Meaning {
	switch m := members[0]; {
	case m.Kind == PileMember:
		return Meaning{Class: "pile"}
	case m.Kind == SlotsMember:
		return Meaning{Items: "pile"}
	case m.Kind == VarMember:
		initial := d.Spec.Vars[m.Index].Default
		return Meaning{Maybe: initial.IsNil(), Initial: initial.Kind()}
	case m.Kind == SettingMember && len(members) == 1:
		setting := &d.Spec.Settings[m.Index]
		return Meaning{Setting: setting, Kind: setting.Defaults[d.Spec.Game.MinSeats].Kind()}
	case m.Kind == FieldMember && c == d.Cards:
		lacksIt := func(card core.CardDecl) bool { return card.Extra == "" && card.Fields[name].IsNil() }
		return Meaning{Field: name, Maybe: slices.ContainsFunc(d.Spec.Cards, lacksIt)}
	}
	return Meaning{}
}

// followMove follows a field of a move. action is nil if it could be any.
func (d *Dictionary) followMove(action *core.Action, name string) (Meaning, string) {
	switch {
	case name == "seat":
		return Meaning{Class: "seat"}, ""
	case name == "action":
		return Meaning{Kind: core.KindWord}, ""
	case action == nil && name == "card":
		return Meaning{Class: "card"}, ""
	case action == nil && d.AnyActionHas(name):
		return Meaning{}, ""
	case action == nil:
		return Meaning{}, "no move has a " + tokens.Quote(name) + "." + wording.Hint(name, d.AllMoveFields())
	}
	i := ParamIndex(action, name)
	switch {
	case i < 0:
		return Meaning{}, action.Name + " has no " + tokens.Quote(name) + "." + wording.Hint(name, MoveFields(action))
	case action.Event && name != "card":
		return Meaning{Maybe: true}, "" // an event's fields have no declared type
	}
	return OfParam(&action.Params[i]), ""
}

// OfParam gives the meaning of an argument.
func OfParam(p *core.Param) Meaning {
	m := Meaning{Param: p}
	switch p.Kind {
	case core.OneCard:
		m.Class = "card"
	case core.OnePile:
		m.Class = "pile"
	case core.OneSeat:
		m.Class = "seat"
	case core.SomeCards:
		m.Items = "card"
	case core.OneNumber:
		m.Kind = core.KindNumber
	default:
		m.Kind = core.KindWord
	}
	return m
}
