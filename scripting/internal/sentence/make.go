package sentence

import (
	"slices"
	"strings"
)

// maker gives a term in its one normal form, or nil if it makes no sense. Any
// argument that was left out is nil.
type maker func(v *Vocabulary, op string, args [maxArgs]*term) *term

const maxArgs = 4

// fewCards is the most that a number with no noun may be meant as a count of cards.
const fewCards = 4

// makers has every op that wordings.txt can use, besides the names of phrases.
var makers map[string]maker

// They call each other through the map, so it cannot be a literal of its own.
func init() {
	type args = [maxArgs]*term
	makers = map[string]maker{
		opAfter:   func(v *Vocabulary, _ string, a args) *term { return v.makeAfter(a[0], a[1], a[2]) },
		opForbid:  (*Vocabulary).makePermission,
		opAllow:   (*Vocabulary).makePermission,
		opOnly:    (*Vocabulary).makePermission,
		opMust:    func(v *Vocabulary, _ string, a args) *term { return v.makeMust(a[0], a[1]) },
		opAtMost:  func(_ *Vocabulary, op string, a args) *term { return compound(op, asOne(a[0]), a[1], a[2], a[3]) },
		opPower:   func(v *Vocabulary, _ string, a args) *term { return v.makePower(asOne(a[0]), a[1]) },
		opNow:     func(v *Vocabulary, _ string, a args) *term { return v.makeNow(a[0]) },
		opTimed:   (*Vocabulary).makeQualified,
		opLimited: (*Vocabulary).makeQualified,
		opRules:   func(v *Vocabulary, _ string, a args) *term { return v.makeRules(a[0], a[1]) },

		opDo:    func(v *Vocabulary, _ string, a args) *term { return v.makeDo(a[0], a[1]) },
		opThen:  func(_ *Vocabulary, op string, a args) *term { return makeThen(flatten(op, a[:])) },
		opBoth:  func(_ *Vocabulary, op string, a args) *term { return compound(op, flatten(op, a[:])...) },
		opMaybe: func(v *Vocabulary, _ string, a args) *term { return v.makeMaybe(a[0]) },
		opNot:   func(_ *Vocabulary, _ string, a args) *term { return makeNot(a[0]) },
		opAll:   makeJunction,
		opAny:   makeJunction,
		opYou:   func(*Vocabulary, string, args) *term { return you },
		opNames: func(_ *Vocabulary, op string, a args) *term {
			return onlyIf(a[0].key != a[1].key, compound(op, a[0], a[1]))
		},

		// The rest leave no trace of their own.
		"demand":     func(v *Vocabulary, _ string, a args) *term { return v.makeDemand(a[0], a[1]) },
		"bare":       func(v *Vocabulary, _ string, a args) *term { return v.make("play", a[0]).marked(saidBare) },
		"after-last": func(v *Vocabulary, _ string, a args) *term { return v.makeAfterLast(a[0], a[1], a[2]) },
		"timed-last": func(v *Vocabulary, _ string, a args) *term {
			return onlyIf(v.isLiteral || !mayTimeEffect(a[0], a[1]), v.make(opTimed, a[0], a[1]))
		},
		"run-on": func(v *Vocabulary, _ string, a args) *term {
			return onlyIf(!mayShareCondition(a[0], a[1]), v.makeRules(a[0], a[1]))
		},
		"optional": func(v *Vocabulary, _ string, a args) *term { return v.makeOptional(a[0]) },
		"state-of": func(_ *Vocabulary, _ string, a args) *term { return a[0].args[0] },
		"minus": func(_ *Vocabulary, _ string, a args) *term {
			return onlyIf(a[0].number() > 0, leaf("number", "-"+a[0].text))
		},
		"distinct": func(_ *Vocabulary, _ string, a args) *term { return onlyIf(a[0].key != a[1].key, a[0]) },
		"rounds": func(_ *Vocabulary, _ string, a args) *term {
			return onlyIf(a[0].number() > 1, leaf("rounds", a[0].text))
		},
		"few":        keepIf(func(n *term) bool { return n.number() <= fewCards }),
		"uncounted":  keepIf(func(t *term) bool { return !t.mentions("hand-size") }),
		"positive":   keepIf(func(n *term) bool { return n.number() > 0 }),
		"not-play":   keepIf(func(act *term) bool { return !act.is("play") }),
		"not-you":    keepIf(func(who *term) bool { return !who.is(opYou) }),
		"implied":    func(*Vocabulary, string, args) *term { return you.marked(saidImplied) },
		"named":      keepIf(func(cards *term) bool { return !cards.is(opAnyCard) }),
		"named-only": keepIf(func(t *term) bool { return t.mentions(opName) || t.mentions(everyone) }),
		"some-only":  keepIf(func(who *term) bool { return !who.is(everyone) && !who.is("others") }),
		"valuation":  keepIf(func(rule *term) bool { return rule.part != nil && strings.Contains(rule.part.Script, "become") }),
		// "Pass" is the game's own move, if it has one.
		"pass-turn": func(v *Vocabulary, _ string, _ args) *term {
			return onlyIf(v.parts["pass-move"] == nil, v.make("end-turn"))
		},
		// "Red ones" are the red cards, unless there are red 1s.
		"unnumbered": func(v *Vocabulary, _ string, a args) *term { return onlyIf(!v.deck.hasNumber(1), a[0]) },
	}
	makers[opMeasured] = func(v *Vocabulary, _ string, a args) *term { return v.deck.measured(a[0].text, a[1].text, a[2:]) }
	for _, m := range []manner{saidOutright, saidOfOthers, saidExtra, saidUntil, saidBefore, saidLoosely, saidBecoming, saidIfFirst} {
		makers[string(m)] = func(_ *Vocabulary, _ string, a args) *term { return a[0].marked(m) }
	}
	for _, op := range []string{opThey, opOn, opLift, opIs, opEach} {
		makers[op] = func(_ *Vocabulary, op string, a args) *term { return compound(op, given(a)...) }
	}
	for _, op := range append(comparisons, opAnyCard, opCardsAnd, opCardsOr, opCardsLike, opCardsNot) {
		makers[op] = func(v *Vocabulary, op string, a args) *term { return v.deck.combine(op, a[:2]) }
	}
}

// make gives the term for an op or a phrase. It is nil if that makes no sense, or
// if this game has no such phrase.
func (v *Vocabulary) make(op string, args ...*term) *term {
	if maker := makers[op]; maker != nil {
		var all [maxArgs]*term
		copy(all[:], args)
		return maker(v, op, all)
	}
	if part := v.parts[op]; part != nil && part.Is != isImpossible {
		return part.with(args)
	}
	return nil
}

// given drops the arguments at the end that were left out.
func given(args [maxArgs]*term) []*term {
	n := len(args)
	for n > 0 && args[n-1] == nil {
		n--
	}
	return args[:n]
}

func onlyIf(holds bool, t *term) *term {
	if holds {
		return t
	}
	return nil
}

func keepIf(test func(*term) bool) maker {
	return func(_ *Vocabulary, _ string, args [maxArgs]*term) *term { return onlyIf(test(args[0]), args[0]) }
}

func (v *Vocabulary) makeRules(first, others *term) *term {
	rules := flatten(opRules, []*term{first, others})
	for i, rule := range rules {
		// In "Bob can't play reds and can't draw", it is Bob who can't draw.
		if i > 0 && rule.was(saidOfNobody) && isPermit(first) {
			rules[i] = v.make(rule.op, first.args[0], rule.args[1], rule.args[2])
		}
	}
	// In "when you play a 7, draw 1 and 8s are wild", the 8s may depend on the 7.
	mayDepend := first.is(opAfter) && !rules[1].is(opAfter) || first.was(saidIfFirst) && conditionOf(rules[1]) == nil
	return onlyIf(!mayDepend && !slices.Contains(rules, nil) && first.key != rules[1].key, compound(opRules, rules...))
}

func isPermit(rule *term) bool { return rule.is(opForbid) || rule.is(opAllow) }

func conditionOf(rule *term) *term {
	if isPermit(rule) {
		return rule.args[2]
	}
	return nil
}

// mayShareCondition reports whether the condition of one of two rules may be meant for
// both, as in "no reds and no blues unless you have 3 cards".
func mayShareCondition(first, second *term) bool {
	return first.op == second.op && (conditionOf(first) == nil) != (conditionOf(second) == nil)
}

func makeNot(condition *term) *term {
	if condition.is(opNot) {
		return condition.args[0]
	}
	return compound(opNot, condition)
}

func makeJunction(_ *Vocabulary, op string, args [maxArgs]*term) *term {
	a, b := args[0], args[1]
	if a == nil || b == nil {
		return firstOf(a, b)
	}
	// No read-back could say what belongs to what.
	isMixed := a.is(opNot) || b.is(opNot) || a.is(opAny) || b.is(opAny)
	return onlyIf(!isMixed, compound(op, a, b))
}

// asOne gives "you" for everyone, since a rule for all is a rule for whoever moves.
func asOne(who *term) *term {
	if who == nil || who.is(everyone) || who.is(opThey) {
		return you
	}
	return who
}

// replaced gives a term in which someone takes the place of a pronoun.
func (v *Vocabulary) replaced(t *term, pronoun string, who *term) *term {
	if t.is(pronoun) {
		return who
	}
	if !t.mentions(pronoun) {
		return t
	}
	args := make([]*term, len(t.args))
	for i, arg := range t.args {
		args[i] = v.replaced(arg, pronoun, who)
	}
	if t.part != nil {
		return t.part.with(args)
	}
	if t.is(opDo) || t.is(opBoth) || t.is(opThen) {
		return rejoined(t.op, args)
	}
	return v.make(t.op, args...)
}

// rejoined gives a list of effects or deeds again, which may be of any length.
func rejoined(op string, args []*term) *term {
	if op == opThen {
		return joinEffects(args)
	}
	return compound(op, args...)
}
