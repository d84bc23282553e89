package sentence

import (
	"math/big"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
)

// weighAgainstEarlier refuses a rule that is in force already, and says which earlier
// ones it contradicts. The later rule wins.
func (w *writer) weighAgainstEarlier(t *term, notes []string) ([]string, error) {
	later := unqualified(t)
	for i, rule := range w.rules.Spec.Rules {
		if rule.File != core.TypedFile || rule.Secret {
			continue
		}
		if rule.Text == w.readBack && !w.rules.IsOn(i) {
			return nil, core.Mistakef("That is the rule %s, which is switched off. To switch it on, type: on %[1]s", rule.Name)
		} else if rule.Text == w.readBack {
			return nil, core.Mistakef("That is a rule already: %s. It counts once.", rule.Name)
		}
		if !w.rules.IsOn(i) || !strings.Contains(rule.Text, " may ") || !later.is(opAllow) && !later.is(opForbid) {
			continue
		}
		earlier := w.meaningOf(rule.Text)
		if earlier == nil || earlier.op == later.op || !earlier.is(opAllow) && !earlier.is(opForbid) || !mayOverlap(earlier.args[1], later.args[1]) {
			continue
		}
		switch {
		case later.is(opForbid):
			notes = append(notes, "It contradicts "+rule.Name+", and wins where both apply: "+rule.Text)
		case isWithin(later.args[1], earlier.args[1]):
			w.waives = append(w.waives, rule.Name) // an export gives the file another name
			notes = append(notes, "It contradicts "+rule.Name+", and wins where both apply: "+rule.Text)
		default:
			notes = append(notes, "It may contradict "+rule.Name+", which still holds: "+rule.Text)
		}
	}
	return notes, nil
}

func (v *Vocabulary) meaningOf(ruleText string) *term {
	t, known := v.meanings[ruleText]
	if said := english.Split(ruleText); !known && len(said) <= maxWords {
		if meanings := v.likeliest(v.parser(said, "")); len(meanings) == 1 {
			t = unqualified(meanings[0])
		}
		v.meanings[ruleText] = t
	}
	return t
}

// mayOverlap reports whether one move could be both of two acts.
func mayOverlap(a, b *term) bool {
	if a == nil || b == nil || a.key == b.key {
		return true
	}
	if a.cards.faces != nil && b.cards.faces != nil {
		return new(big.Int).And(a.cards.faces, b.cards.faces).Sign() != 0
	}
	if a.part == nil || a.op != b.op {
		return a.part != nil && a.part.Is == isHow
	}
	for i := range a.args {
		if !mayOverlap(a.args[i], b.args[i]) {
			return false
		}
	}
	return true
}

// isWithin reports whether the words of one act name nothing but cases of another.
func isWithin(narrow, wide *term) bool {
	switch {
	case wide == nil || narrow != nil && narrow.key == wide.key:
		return true
	case narrow == nil:
		return false
	case narrow.cards.faces != nil && wide.cards.faces != nil:
		return new(big.Int).AndNot(narrow.cards.faces, wide.cards.faces).Sign() == 0
	case narrow.part == nil || narrow.op != wide.op:
		return false
	}
	for i := range narrow.args {
		if !isWithin(narrow.args[i], wide.args[i]) {
			return false
		}
	}
	return true
}
