package sentence

import (
	"regexp"
	"strings"
)

// makeQualified gives a rule a duration, or a limit.
func (v *Vocabulary) makeQualified(op string, args [maxArgs]*term) *term {
	rule, qualifier := args[0], args[1]
	if !isChange(rule) {
		return onlyIf(canBeQualified(op, rule), compound(op, rule, qualifier))
	}
	// A check cannot be off for a while, but it can be waived.
	name, isOff := strings.CutPrefix(v.lineFor(rule), "off ")
	if ignore := v.make(ignoring + name); isOff && ignore != nil {
		return compound(op, v.make(opAllow, you, ignore), qualifier)
	}
	return nil
}

// mayTimeEffect reports whether a period that ends a sentence may be meant for the last
// effect, and not for the rule: "7s skip the next player for 2 turns".
func mayTimeEffect(rule, period *term) bool {
	if !rule.is(opAfter) || !rule.args[0].is(opOn) {
		return false
	}
	effects := flatten(opThen, rule.args[2:])
	last := effects[len(effects)-1]
	isShowing := last.mentions("show-hand") || last.mentions("show-hand-to") || last.mentions("look")
	return isShowing || period.was(saidLoosely) && (last.mentions("miss") || last.mentions("reverse"))
}

// changesMore matches a script with a line that would stay when its rules ran out.
var changesMore = regexp.MustCompile(`(?m)^\s*(replace|remove|set|off|on|cards|pile|action|status) ["{]`)

// canBeQualified reports whether a rule can have a duration, or a limit.
func canBeQualified(op string, rule *term) bool {
	switch {
	case rule.is(opPower):
		return op == opLimited
	case rule.is(opAfter), rule.is(opAllow), isIndirect(rule), rule.part != nil && rule.part.Script == "":
		return true
	case op == opLimited || rule.is(opTimed) || rule.is(opRules) || rule.is(opNow):
		return false
	}
	return rule.part == nil || !changesMore.MatchString(rule.part.Script)
}
