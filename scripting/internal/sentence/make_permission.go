package sentence

import (
	"slices"
	"strings"

	"houserules/core"
)

func (v *Vocabulary) makePermission(op string, args [maxArgs]*term) *term {
	who, act, condition := asOne(args[0]), args[1], v.replaced(args[2], opThey, you)
	if op == opForbid && act.is("play") && act.args[1].is("on-anything") {
		act = v.make("play", act.args[0])
	}
	isAnything := act.is("play") && (act.args[1].is("on-anything") || act.args[1] == nil && act.args[0].is(opAnyCard))
	switch {
	case args[2].was(saidUntil) && condition.has(isExactlySeveral): // "until you have 3 cards" holds for 2 as well, or for 4
		return nil
	case isRelative(who): // "everyone else" than the mover never moves
		return nil
	case op == opOnly && isAnything && !v.isLiteral: // it is meant to allow something, and would only forbid
		return nil
	case condition.mentions("can-play") && slices.Contains(v.actionsOf(act.part), v.play.Name): // the rule would ask about itself
		return nil
	case op == opOnly && who.is(opYou), op != opAllow && act.part.Is == isPermission:
		return nil
	case op == opAllow && act.is("play") && act.args[0].is(opAnyCard) && act.args[1] == nil:
		return v.make(op, who, v.make("play", act.args[0], v.make("on-anything")), condition)
	case who.is(opEach) && op != opOnly:
		if who, condition = you, v.make(opAll, compound(opIs, you, who.args[0]), condition); condition == nil {
			return nil
		}
	case who.is(opName):
		condition = v.replaced(condition, opYou, who)
	}
	if args[0] == nil {
		return compound(op, who, act, condition).marked(saidOfNobody)
	}
	return compound(op, who, act, condition)
}

func isExactlySeveral(t *term) bool { return t.is("exactly") && t.args[0].number() > 1 }

// makeMust needs an act that a rule can ask whether a seat could make.
func (v *Vocabulary) makeMust(who, act *term) *term {
	canBeAsked := len(act.part.On) == 1 && (act.part.When == "" || act.part.When == "true")
	if act.is("play") {
		canBeAsked = act.args[1] == nil
	}
	isMove := func(a core.Action) bool { return a.IsMove() && slices.Contains(v.actionsOf(act.part), a.Name) }
	return onlyIf(canBeAsked && slices.ContainsFunc(v.rules.Spec.Actions, isMove), compound(opMust, asOne(who), act))
}

// makePower gives a new move, with which a player does something when they like.
func (v *Vocabulary) makePower(who, effects *term) *term {
	if effects = v.replaced(effects, opThey, you); effects == nil || effects.mentions(opMaybe) || !v.canFollow(effects, nil) || !who.is(opYou) && !who.is(opName) && !who.is(opEach) {
		return nil
	}
	if miss := v.make("miss"); miss != nil && effects.key == v.make(opDo, you, miss).key {
		effects = v.make("end-turn") // "skip your go" is this one
	}
	return compound(opPower, who, effects)
}

var oppositeAmounts = map[string]string{"no-fewer": "fewer-than", "no-more": "more-than", "more-than": "no-more", "fewer-than": "no-fewer"}

// makeDemand gives "you must bid at least 2" as a ban on bidding less.
func (v *Vocabulary) makeDemand(who, act *term) *term {
	if len(act.args) != 1 || act.args[0] == nil || oppositeAmounts[act.args[0].op] == "" {
		return nil
	}
	return v.make(opForbid, who, act.part.with([]*term{v.make(oppositeAmounts[act.args[0].op], act.args[0].args...)}))
}

// waivedBy gives the rules that allowing an act lifts. Unless its phrase says
// which, they are the game's own checks on it, but for taking turns.
func (v *Vocabulary) waivedBy(act *term) (names []string) {
	if act == nil {
		return nil
	}
	isPlay := act.is("play")
	if isPlay && (act.args[1] == nil || act.args[1].part.Waives != nil) {
		return waivesOf(act.args[1])
	}
	if act.part.Waives != nil {
		return act.part.Waives
	}
	spec, on := v.rules.Spec, v.actionsOf(act.part)
	for i, rule := range spec.Rules {
		file, _ := spec.File(rule.File)
		isOn := slices.ContainsFunc(rule.On, func(id core.ActionID) bool { return slices.Contains(on, spec.Actions[id].Name) })
		if isOn && rule.Check != nil && v.rules.IsOn(i) && !rule.Secret && !spec.SaysWhen(i) && file.Kind != core.HouseFile && v.mayForbid(rule, act) {
			names = append(names, rule.ID())
		}
	}
	return names
}

// mayForbid reports whether a check on a move may be about what an act says of that move.
// "You can sell gold" does not lift a rule about how many cards are sold.
func (v *Vocabulary) mayForbid(rule core.Rule, act *term) bool {
	if act.is("play") {
		return readsTable(rule)
	}
	return !strings.HasSuffix(act.op, "-move") || !act.has(func(t *term) bool {
		if t.part != nil && t.part.Is == isAmount {
			return !v.readsNumber(rule)
		}
		return t.is(opCardWord) && !v.deck.isSpokenOf(t.cards, rule.Text+" "+rule.Source)
	})
}

func waivesOf(how *term) []string {
	if how == nil {
		return nil
	}
	return how.part.Waives
}
