package meaning

import (
	"slices"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/tokens"
	"houserules/scripting/internal/wording"
)

// AnyMove stands for every action but table talk, in a rule's `on`.
const AnyMove = "move"

// Action finds an action or event. It searches from the end, so that a declared
// one wins over a built-in event of the same name.
func (d *Dictionary) Action(name string) (core.ActionID, bool) {
	for i := len(d.Spec.Actions) - 1; i >= 0; i-- {
		if d.Spec.Actions[i].Name == name {
			return core.ActionID(i), true
		}
	}
	return -1, false
}

// TriggerNames lists the game's actions, and then the events.
func (d *Dictionary) TriggerNames() []string {
	var actions, events []string
	for _, a := range d.Spec.Actions[core.OnSetup:] {
		if a.Event {
			events = append(events, a.Name)
		} else {
			actions = append(actions, a.Name)
		}
	}
	return slices.Concat(actions, []string{AnyMove}, events)
}

// UnknownTrigger gives the message for a name that is no action or event.
func (d *Dictionary) UnknownTrigger(name string) string {
	known := d.TriggerNames()
	return d.Spec.Game.Name + " has no action or event " + tokens.Quote(text.Line(name)) + "." + wording.Hint(name, known)
}

// ParamIndex finds an action's argument by its name, or gives -1.
func ParamIndex(action *core.Action, name string) int {
	for i := range action.Params {
		if action.Params[i].Name == name {
			return i
		}
	}
	return -1
}

// AnyActionHas reports whether some action or event has a field.
func (d *Dictionary) AnyActionHas(field string) bool {
	return slices.ContainsFunc(d.Spec.Actions, func(action core.Action) bool { return ParamIndex(&action, field) >= 0 })
}

// MoveFields lists what can be read of a move of one action.
func MoveFields(action *core.Action) []string {
	var names []string
	for _, p := range action.Params {
		names = append(names, p.Name)
	}
	return append(names, "seat", "action")
}

// AllMoveFields lists what can be read of any move.
func (d *Dictionary) AllMoveFields() (names []string) {
	declared := d.Spec.Actions[core.FirstDeclared:]
	for i := range declared {
		names = append(names, MoveFields(&declared[i])...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// MoveParam gives the argument of a name, if every move that has one agrees on its type.
func (d *Dictionary) MoveParam(name string) *core.Param {
	var merged *core.Param
	for _, action := range d.Spec.Actions {
		i := ParamIndex(&action, name)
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
