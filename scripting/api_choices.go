package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

// maxFilledChoices is how many of a bot's moves have their fields filled in
// beforehand. That takes memory, and few lists are longer.
const maxFilledChoices = 64

// choicesOf gives a bot's legal moves as objects. No script can keep one, so
// they serve for the next choice too.
func (rt *runtime) choicesOf(legal []core.Move) []lua.LValue {
	for i := range legal {
		if i == len(rt.choices) {
			o := &object{move: &core.Move{Action: core.OnSetup}} // no bot chooses that, so the first move differs
			data := rt.moves.wrap(o)
			if i < maxFilledChoices {
				o.withConstants(data)
			}
			rt.choices = append(rt.choices, data)
		}
		o := objectOf(rt.choices[i])
		if o.constants != nil {
			o.fillIn(&legal[i])
		}
		*o.move = legal[i]
	}
	return rt.choices[:len(legal)]
}

// fillIn makes the constants of a move those of another. It writes only those that differ.
func (o *object) fillIn(move *core.Move) {
	rt, old := o.class.rt, o.move
	action := &rt.spec.Actions[move.Action]
	isOtherAction := move.Action != old.Action
	if isOtherAction {
		for _, p := range rt.spec.Actions[old.Action].Params {
			o.constants.RawSetString(p.Name, lua.LNil)
		}
		o.constants.RawSetString("action", rt.word(action.Name))
	}
	for i := range action.Params {
		v, name := move.Args[i], action.Params[i].Name
		switch {
		case v.Kind() == core.KindCards || v.HoldsHidden(): // these are worked out each time that they are read
			o.constants.RawSetString(name, lua.LNil)
		case isOtherAction || v != old.Args[i]:
			o.constants.RawSetString(name, rt.lua(v))
		}
	}
}
