package sentence

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/grammar"
)

// addWords lets some words, taken as they are, stand for a term.
func (v *Vocabulary) addWords(category, words string, meaning *term, plain bool) {
	if pattern := grammar.Literal(words); pattern != nil && meaning != nil {
		v.grammar.Add(category, &production{Pattern: pattern, Plain: plain, Build: func(slots) *term { return meaning }})
	}
}

// addTable gives words to the seats, piles, settings and switches.
func (v *Vocabulary) addTable() {
	for _, name := range v.rules.Options.Seats {
		v.addWords("name", name, leaf(opName, name), true)
	}
	for _, param := range v.playParams() {
		for _, i := range param.From {
			if pile := v.rules.Spec.Piles[i]; param.Kind == core.OnePile && !pile.PerSeat {
				v.addWords("pile", pile.Name, leaf("pile", pile.Name), true)
			}
		}
	}
	for i, setting := range v.rules.Spec.Settings {
		v.addSetting(setting, v.rules.Setting(i))
	}
	for i, rule := range v.rules.Spec.Rules {
		name, isOn := literalWords(rule.Name), v.rules.IsOn(i)
		off, on := "off "+v.ruleName(rule), "on "+v.ruleName(rule)
		if rule.Secret || rule.File == core.TypedFile {
			continue
		}
		v.addChange("turn_off/switch_off/disable/remove/drop/scrap/get_rid_of/ditch/forget/cancel [the] "+name+" [rule]", off)
		v.addChange("turn/switch [the] "+name+" [rule] off", off)
		v.addChange("[the] "+name+" [rule] <be> [turned/switched] off/disabled/gone/removed", off)
		v.addChange("turn_on/switch_on/enable/bring_back [the] "+name+" [rule]", on)
		if isOn && rule.Check != nil && len(rule.On) == 1 && v.play != nil && strings.Contains(rule.Source, `:can("`+v.play.Name+`")`) {
			if action := &v.rules.Spec.Actions[rule.On[0]]; action.Name == v.facts["draw"] {
				v.addChange("[you/<everyone>/players] <may> draw/pick_up/"+literalWords(action.Verb)+" [a card] <even-if-able>", off)
			}
		}
		// "No skips" is about the cards, even if a rule is called "skip".
		if isOn && strings.Contains(rule.Name, "-") {
			v.addChange("no/without/play_without [more] [the] "+name+" [rule]", off)
		}
	}
}

func (v *Vocabulary) playParams() []core.Param {
	if v.play == nil {
		return nil
	}
	return v.play.Params
}

// ruleName gives a rule's short name, unless another has it too.
func (v *Vocabulary) ruleName(rule core.Rule) string {
	if slices.ContainsFunc(v.rules.Spec.Rules, func(other core.Rule) bool { return other.Name == rule.Name && other.File != rule.File }) {
		return rule.ID()
	}
	return rule.Name
}

var patternSigns = strings.NewReplacer("_", " ", "-", " ", "/", " ", "[", " ", "]", " ", "{", " ", "}", " ", "<", " ")

// literalWords gives a declared name as part of a pattern.
func literalWords(name string) string { return patternSigns.Replace(name) }

func (v *Vocabulary) addSetting(s core.Setting, value core.Value) {
	name, set := literalWords(s.Name), "set "+s.Name+" "
	is := "[set/change/make] [the] " + name + " [is/=/to/should_be/becomes/of] [now] "
	switch value.Kind() {
	case core.KindNumber:
		v.addChange(is+"{number}", set)
	case core.KindBool:
		v.addChange(is+"on/true", set+"true")
		v.addChange(is+"off/false", set+"false")
		v.addChange("turn/switch on [the] "+name, set+"true")
		v.addChange("no/without/play_without/turn_off/switch_off [the] "+name, set+"false")
	default:
		for _, choice := range s.Choices {
			v.addChange(is+literalWords(choice), set+choice)
		}
	}
}

// addChange lets a pattern stand for a line that changes the rules. A number in
// the pattern goes at the end of the line.
func (v *Vocabulary) addChange(text, line string) {
	p, err := grammar.Compile(text)
	if err != nil {
		return // a name with no letters in it
	}
	v.grammar.Add("change", &production{Pattern: p, Build: func(filled slots) *term {
		if filled[0] != nil {
			return leaf(opChange, line+filled[0].text)
		}
		return leaf(opChange, line)
	}})
}
