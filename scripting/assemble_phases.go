package scripting

import (
	"slices"
	"strings"

	"houserules/core"
)

var whoOptions = []option[core.Who]{{"turn", core.SeatOnTurn}, {"everyone", core.Everyone}, {"anyone", core.Anyone}}

// assemblePhase reads a phase. Its rule must wait until all the phases are known.
func (ld *loading) assemblePhase(d *declaration) {
	spec := ld.rt.spec
	ld.claim(d, "phase")
	phase := core.Phase{Name: d.name, Who: choice(d.keys, "who", whoOptions)}
	if !d.has("allows") {
		d.fail("", `a phase must say what may be done in it, as in: allows = "%s"`, ld.rt.dict.TriggerNames()[0])
	}
	phase.Allows = ld.actionsOf(d, "allows")
	spec.Phases = append(spec.Phases, phase)
}

// actionsOf reads a key that names things that a seat does. One that ends in ? may be missing.
func (ld *loading) actionsOf(d *declaration, key string) (ids []core.ActionID) {
	for _, ref := range d.words(key) {
		name, optional := strings.CutSuffix(ref, "?")
		switch id, ok := ld.rt.actionFor(d.origin, name); {
		case ok && ld.rt.spec.Actions[id].Event:
			d.fail(key, "%s is an event, not something that a seat does", name)
		case ok:
			ids = append(ids, id)
		case !optional && !ld.wasRemoved(name):
			d.fail(key, "%s", ld.rt.dict.UnknownTrigger(name))
		}
	}
	return ids
}

// assemblePhaseRule adds the rule that refuses what a phase does not allow.
func (ld *loading) assemblePhaseRule(d *declaration) {
	spec := ld.rt.spec
	phase := &spec.Phases[slices.IndexFunc(spec.Phases, func(p core.Phase) bool { return p.Name == d.name })]
	turnRule := slices.IndexFunc(spec.Rules, func(rule core.Rule) bool { return rule.Name == core.TurnRule })
	rule := spec.PhaseRule(d.decl(), *phase, turnRule)
	rule.Off = d.off
	if rule.Waives != nil && spec.Rules[turnRule].Text != "" { // or the rulebook would contradict itself
		spec.Rules[turnRule].Text += " The phase " + d.name + " is an exception."
	}
	d.index, phase.Rule = len(spec.Rules), len(spec.Rules)
	spec.Rules = append(spec.Rules, rule)
}
