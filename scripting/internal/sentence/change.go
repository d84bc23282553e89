package sentence

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/english"
)

// carryOut gives the change that a sentence's one meaning stands for.
func (v *Vocabulary) carryOut(meant *term, said []english.Word, at occasion) (core.Sentence, error) {
	t, err := v.resolve(meant)
	if err != nil {
		return core.Sentence{}, err
	}
	s := core.Sentence{ReadBack: readBack(t), Notes: v.notes(meant, t), IsOneOff: t.is(opNow)}
	if isTooLong(s.ReadBack) {
		return s, &core.Unclear{Message: tooLong, Understood: len(said), IsWhole: true}
	}
	if t.is(opAllow) && t.args[0].is(opYou) && t.args[2] == nil && strings.HasPrefix(t.args[1].op, ignoring) {
		s.Command = "off " + strings.TrimPrefix(t.args[1].op, ignoring)
		return s, nil
	}
	if isChange(t) {
		s.Command = v.lineFor(t)
		return s, nil
	}
	rules := flatten(opRules, []*term{t})
	if slices.ContainsFunc(rules, isChange) {
		return s, &core.Unclear{Message: "That is more than one change. Make them one at a time.", Offers: v.linesFor(rules, at), Understood: len(said), IsWhole: true}
	}
	s.Name = nameFor(said, at.Taken)
	var libraries, lines []string
	for i, rule := range rules {
		w := &writer{Vocabulary: v, name: s.Name, readBack: readBack(rule)}
		if i > 0 {
			w.name += "-part" + itoa(i+1)
		}
		if s.Notes, err = w.weighAgainstEarlier(rule, s.Notes); err != nil {
			return s, err
		}
		if s.Notes, err = w.checkSense(rule, s.Notes, len(said), at); err != nil {
			return s, err
		}
		lines = append(lines, w.declarations(rule, at)...)
		libraries = append(libraries, w.uses...)
		s.JudgesMoves = s.JudgesMoves || judgesMoves(unqualified(rule))
	}
	s.Script = paragraph(s.Name, libraries, lines, s.IsOneOff)
	return s, nil
}

// isChange reports whether a meaning is a command such as "set target 50".
func isChange(t *term) bool { return t.is(opChange) || t.part != nil && isCommand(t.part.Means) }

// isIndirect reports whether a meaning is a phrase that stands for another sentence.
func isIndirect(t *term) bool { return t.part != nil && t.part.Means != "" && !isChange(t) }

func judgesMoves(rule *term) bool {
	if rule.part != nil {
		return rule.part.Waives != nil || strings.Contains(rule.part.Script, "waives") || strings.Contains(rule.part.Script, "check")
	}
	return !rule.is(opAfter) && !rule.is(opNow)
}

// checkSense refuses a rule that could do nothing, and says what one that allows a move waives.
func (w *writer) checkSense(t *term, notes []string, words int, at occasion) ([]string, error) {
	if t.has(func(inner *term) bool { return inner.is(opTimed) && inner.args[1].text == "0" }) {
		return nil, core.Mistake("A rule for 0 turns would never apply.")
	}
	rule := unqualified(t)
	if rule.is(opPower) {
		return append(notes, "To do that, a player types "+w.name+" on their turn. Each has their own count."), nil
	}
	if replaced := w.replacedBy(rule); replaced != nil {
		w.waives = append(w.waives, replaced...)
		return append(notes, "It takes the place of "+text.List(shortNames(replaced), "and")+", and does not add to that."), nil
	}
	if !rule.is(opAllow) {
		return notes, nil
	}
	who, act, condition := rule.args[0], rule.args[1], rule.args[2]
	if waived := slices.Concat(w.waivedInForce(act), w.waives); waived != nil {
		return append(notes, "It waives "+text.List(shortNames(waived), "and")+"."), nil
	}
	unclear := &core.Unclear{Message: "No rule forbids just that, so there is nothing to allow.", Understood: words, IsWhole: true}
	var meant []*term
	if act.is("play") && act.args[1] == nil {
		unclear.Message = "That does not say what the card may go on."
		if anywhere := w.make("play", act.args[0], w.make("on-anything")); len(w.waivedInForce(anywhere)) > 0 {
			meant = append(meant, w.requalified(t, w.make(opAllow, who, anywhere, condition)))
		}
	}
	if condition != nil && t == rule {
		meant = append(meant, w.make(opForbid, who, act, w.make(opNot, condition)))
	}
	unclear.Offers = w.linesFor(slices.DeleteFunc(meant, func(t *term) bool { return t == nil }), at)
	return nil, unclear
}

// waivedInForce leaves out the rules that a phrase names and these rules lack.
func (v *Vocabulary) waivedInForce(act *term) (names []string) {
	for _, name := range v.waivedBy(act) {
		if v.has(strings.TrimSuffix(name, "?")) {
			names = append(names, name)
		}
	}
	return names
}

// requalified gives another rule the duration and the limit that t has.
func (v *Vocabulary) requalified(t, rule *term) *term {
	if !t.is(opTimed) && !t.is(opLimited) {
		return rule
	}
	if inner := v.requalified(t.args[0], rule); inner != nil {
		return v.make(t.op, inner, t.args[1])
	}
	return nil
}

// resolve follows each phrase that means another sentence.
func (v *Vocabulary) resolve(t *term) (*term, error) {
	if t.is(opRules) {
		rules := make([]*term, len(t.args))
		for i, rule := range t.args {
			var err error
			if rules[i], err = v.resolve(rule); err != nil {
				return nil, err
			}
			if unqualified(rules[i]) != rules[i] {
				return nil, core.Mistake("A rule with a time or a limit must be said alone. Make them one at a time.")
			}
		}
		// Reactions go last, or the read-back would seem to make the others depend on them.
		rules = flatten(opRules, rules)
		isReaction := func(rule *term) bool { return rule.is(opAfter) }
		reactions := slices.DeleteFunc(slices.Clone(rules), func(rule *term) bool { return !isReaction(rule) })
		return compound(opRules, append(slices.DeleteFunc(rules, isReaction), reactions...)...), nil
	}
	rule := unqualified(t)
	if !isIndirect(rule) {
		return t, nil
	}
	line := v.lineFor(rule)
	said := english.Split(line)
	readings := slices.DeleteFunc(v.parser(said, "").Whole("sentence"), func(m reading) bool { return m.Meaning.has(isIndirect) })
	meanings := v.mostOfGame(readings)
	if len(meanings) != 1 {
		return nil, core.Mistakef("The phrase %s means %q, which is not one clear rule here.", rule.part.Name, line)
	}
	if t = v.requalified(t, meanings[0]); t == nil {
		return nil, core.Mistake("That kind of rule cannot have a time or a limit of its own. Make it, and drop it when you like.")
	}
	return t, nil
}

func shortNames(ids []string) (names []string) {
	for _, id := range ids {
		names = append(names, strings.TrimSuffix(id[strings.LastIndex(id, ".")+1:], "?"))
	}
	return names
}

func unqualified(t *term) *term {
	for t.is(opTimed) || t.is(opLimited) {
		t = t.args[0]
	}
	return t
}
