package sentence

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
)

// doingOf gives the act, event or moment of a trigger.
func doingOf(trigger *term) *term {
	if trigger.is(opOn) {
		return trigger.args[1]
	}
	return trigger
}

func (v *Vocabulary) makeAfter(trigger, condition, effects *term) *term {
	doing := doingOf(trigger)
	// In a game where cards are won, "the jack costs 10 points" is not about playing it.
	if take := v.parts["phrase "+takingCards]; take != nil && doing.was(saidBare) && effects.has(changesScores) {
		doing = take.with(doing.args[:1])
		trigger = compound(opOn, trigger.args[0], doing)
	}
	if !v.canFollow(effects, v.actionsOf(doing.part)) || !v.isLiteral && v.saysOtherwise(trigger, condition, effects) {
		return nil
	}
	if trigger, condition, effects = v.withoutThey(trigger, condition, effects); effects == nil {
		return nil
	}
	if doing.part == v.parts[drawMove] {
		effects = v.countingTheDraw(firstOf(trigger.args[0], you), effects)
	}
	if !trigger.is(opOn) {
		if isEachTurn(trigger, effects) && effects.args[0].is(everyone) { // each on their own turn
			effects = v.replaced(effects, everyone, you)
		}
		if trigger.part.isAboutRound() {
			effects = v.replaced(effects, opYou, v.make(everyone))
			if condition.mentions(opYou) {
				return nil
			}
		}
		return compound(opAfter, trigger, condition, effects)
	}
	who := firstOf(trigger.args[0], you)
	switch {
	case who.is(opEach):
		if who, condition = you, v.make(opAll, compound(opIs, you, who.args[0]), condition); condition == nil {
			return nil
		}
	case who.is(opName):
		condition, effects = v.replaced(condition, opYou, who), v.replaced(effects, opYou, who)
	case !who.is(opYou) && !who.is(opNames):
		return nil
	}
	return compound(opAfter, compound(opOn, who, trigger.args[1]), condition, effects)
}

// saysOtherwise reports whether the words of a reaction ask for something that it would not do.
func (v *Vocabulary) saysOtherwise(trigger, condition, effects *term) bool {
	first := flatten(opThen, []*term{effects})[0]
	switch {
	case condition.was(saidUntil) && condition.mentions(opIs): // "draw until they can play" goes on drawing
		return true
	case trigger.was(saidBefore): // effects come after the move
		return !effects.has(isSaying)
	case effects.was(saidBecoming) && v.ownEffects(doingOf(trigger)) != nil: // the card would do both
		return true
	case trigger.is(opOn) && first.is(opDo) && first.args[0].was(saidOutright): // in "when Bob plays a 7 you draw", you are not Bob
		return trigger.args[0].was(saidOfOthers) || trigger.args[0].is(opName)
	}
	return false
}

func isSaying(t *term) bool { return t.is("must-say") || t.is("name-card") }

// isEachTurn reports whether some players do something every turn, which may well mean on their own turns.
func isEachTurn(trigger, effects *term) bool {
	return (trigger.is("turn-start") || trigger.is("turn-end")) && effects.is(opDo) && !effects.mentions("show-hand")
}

// makeAfterLast gives a reaction whose trigger was said last. "Bob draws a card every turn" is about Bob's turns.
func (v *Vocabulary) makeAfterLast(trigger, condition, effects *term) *term {
	if !isEachTurn(trigger, effects) {
		return v.makeAfter(trigger, condition, effects)
	}
	switch who := effects.args[0]; {
	case who.is(opName):
		condition = v.make(opAll, compound(opIs, who, v.make("on-turn")), condition)
	case who.is(opEach):
		condition, effects = v.make(opAll, compound(opIs, you, who.args[0]), condition), v.replaced(effects, opEach, you)
	default:
		return v.makeAfter(trigger, condition, effects)
	}
	if condition == nil {
		return nil
	}
	return v.makeAfter(trigger, condition, effects)
}

func (v *Vocabulary) makeMaybe(deed *term) *term {
	if deed.part != nil && deed.part.NeverDeclined {
		return deed
	}
	return onlyIf(v.isLiteral || !isSaying(deed), compound(opMaybe, deed))
}

// makeOptional gives an order that the mover is asked about, as in "you may reverse".
func (v *Vocabulary) makeOptional(order *term) *term {
	if order.is(opDo) && order.args[0].is(opYou) {
		order = onlyIf(len(order.args) == 2, order.args[1])
	}
	if order == nil || order.mentions(opMaybe) || order.mentions(opThey) || v.makeMaybe(order) == nil {
		return nil
	}
	return compound(opLift, compound(opDo, you, v.makeMaybe(order)))
}

// makeThen joins effects. In "you draw 1 and they draw 2", they are not you.
func makeThen(effects []*term) *term {
	for i := 1; i < len(effects); i++ {
		if effects[i-1].is(opDo) && effects[i-1].args[0].was(saidOutright) && effects[i].is(opDo) && effects[i].args[0].is(opThey) {
			return nil
		}
	}
	return joinEffects(effects)
}

func (v *Vocabulary) makeNow(effects *term) *term {
	// "Everyone else" would be counted from the player on turn, and not from the one who is named.
	isVague := effects.mentions(opYou) || effects.mentions(opThey) || effects.mentions("others") && effects.mentions(opName)
	return onlyIf(!isVague && (v.isLiteral || !effects.has(isSaying)) && v.canFollow(effects, []string{"adopt"}), compound(opNow, effects))
}

// passedRound has the clauses in which everyone gives at once, by who is given to.
var passedRound = map[string]string{"left": "pass-cards-left", "right": "pass-cards-right"}

// handsRound has those in which everyone swaps hands at once.
var handsRound = map[string]string{"next": "pass-hands", "left": "pass-hands-left", "right": "pass-hands-right"}

func (v *Vocabulary) makeDo(who, deeds *term) *term {
	if deeds.is(opLift) && (who.is(opYou) || who.is(opThey)) {
		return deeds.args[0]
	}
	if order := deeds.args; deeds.is(opLift) && who.is(opName) && order[0].is(opDo) && order[0].args[0].is(opYou) && order[0].args[1].is(opMaybe) {
		deeds = order[0].args[1] // "Bob may reverse"
	}
	all := flatten(opBoth, []*term{deeds})
	if who.is(everyone) && deeds.is("swap") && handsRound[deeds.args[0].op] != "" {
		return v.make(handsRound[deeds.args[0].op])
	}
	if (who.is(opNames) || who.is(everyone)) && deeds.is("swap") && deeds.args[0].is("chosen") {
		return nil // they swap with each other
	}
	if !v.isLiteral && slices.ContainsFunc(all, func(deed *term) bool { return isUnfit(who, deed) }) {
		return nil
	}
	if who.is(everyone) && deeds.part != nil && deeds.mentions(opYou) {
		who = v.make("others") // "everyone gives you a card"
	}
	if who.is(everyone) && deeds.is("give") && passedRound[deeds.args[1].op] != "" {
		return v.make(passedRound[deeds.args[1].op], deeds.args[0])
	}
	if who.is(opYou) && slices.ContainsFunc(all, func(deed *term) bool { return deed.part != nil && deed.mentions(opYou) }) {
		return nil // nobody swaps with themselves
	}
	hasOrder := slices.ContainsFunc(all, func(deed *term) bool { return deed.is(opLift) })
	return onlyIf(!hasOrder, compound(opDo, append([]*term{who}, all...)...))
}

// isUnfit reports whether a deed, done by some players, would not be what its words say.
func isUnfit(who, deed *term) bool {
	isAll := who.is(everyone) || who.is("others") || who.is("neighbors")
	switch {
	case deed.is("swap") && isAll: // they would swap one after another, and not at once
		return true
	case deed.is(opMaybe) && who.is("chosen"): // "anyone may" is not one player whom the mover picks
		return true
	case deed.is("go-again"): // it says who is next, and gives no second turn
		return isAll || who.is("next")
	}
	// In "the next player swaps with the previous player", it is not clear whose neighbor that is.
	return isNeighbor(who) && deed.part != nil && (deed.mentions("next") || deed.mentions("previous"))
}

// joinEffects lists what one person does in a row under one subject.
func joinEffects(effects []*term) *term {
	var joined []*term
	for _, effect := range effects {
		if n := len(joined) - 1; n >= 0 && effect.is(opDo) && joined[n].is(opDo) && !joined[n].mentions(opMaybe) && !effect.mentions(opMaybe) && (joined[n].args[0].key == effect.args[0].key || effect.args[0].is(opThey)) {
			joined[n] = compound(opDo, slices.Concat(joined[n].args, effect.args[1:])...)
		} else {
			joined = append(joined, effect)
		}
	}
	if len(joined) == 1 {
		return joined[0]
	}
	return compound(opThen, joined...)
}

// tooLateForCards are the events after which the next deal undoes any change to
// the cards or the turn.
var tooLateForCards = []string{"round_end", "score", "standings"}

var changesPlay = regexp.MustCompile(`:draw\(|g:(move|exchange|shuffle|skip|reverse|end_turn|end_round|raise)\(|turn`)

// canFollow reports whether some effects would do what they say, in a rule that is
// on some actions or events.
func (v *Vocabulary) canFollow(effects *term, on []string) bool {
	isMove := func(a core.Action) bool { return a.IsMove() && slices.Contains(on, a.Name) }
	isOn := func(name string) bool {
		return slices.Contains(on, name) || name == "move" && slices.ContainsFunc(v.rules.Spec.Actions, isMove)
	}
	return !effects.has(func(t *term) bool {
		if t.part == nil || !t.part.isConsequence() {
			return false
		}
		if t.part.On != nil {
			return !slices.ContainsFunc(v.actionsOf(t.part), isOn)
		}
		if isOn("turn_end") && strings.Contains(t.part.After, "g:end_turn()") {
			return true
		}
		return slices.ContainsFunc(tooLateForCards, isOn) && changesPlay.MatchString(t.part.After)
	})
}

// withoutThey works out whom "they" stands for in a reaction. In "Bob draws 2 when
// he plays red" and "the next player draws 2 if they have no red", it is the one who
// draws. The effects are nil if it cannot be told.
func (v *Vocabulary) withoutThey(trigger, condition, effects *term) (_, _, _ *term) {
	first, subject := flatten(opThen, []*term{effects})[0], you
	if first.is(opDo) && !first.args[0].is(opThey) {
		subject = first.args[0]
	}
	if first.is(opDo) && first.args[0].is(opThey) && trigger.is(opOn) && !namesOnlyMover(trigger) {
		return nil, nil, nil // in "when you play a 7 they draw" and "7s skip them", they are not you
	}
	// In "Bob draws 2 after playing an 8", the one who plays is Bob.
	if trigger.is(opOn) && trigger.args[0].was(saidImplied) && (subject.is(opName) || subject.is(opNames)) {
		trigger = compound(opOn, compound(opThey), trigger.args[1])
	}
	if trigger.is(opOn) && trigger.args[0].is(opThey) {
		switch {
		case subject.is(opName) || subject.is(opYou) || subject.is(opNames):
			trigger = compound(opOn, subject, trigger.args[1])
		case subject.is(everyone) || subject.is("chosen"): // "a player draws 2 when they play red"
			trigger, effects, subject = compound(opOn, you, trigger.args[1]), v.replaced(effects, subject.op, you), you
		case subject.is(opEach):
			trigger, effects, subject = compound(opOn, subject, trigger.args[1]), v.replaced(effects, opEach, you), you
		default:
			return nil, nil, nil
		}
	}
	if condition.mentions(opThey) && !subject.is(opYou) && !subject.is(opName) && !isNeighbor(subject) {
		return nil, nil, nil
	}
	return trigger, v.replaced(condition, opThey, subject), v.replaced(effects, opThey, you)
}

// namesOnlyMover reports whether a trigger speaks of just one person whom "they" could stand for.
func namesOnlyMover(trigger *term) bool {
	who := trigger.args[0]
	namesAnother := trigger.args[1].has(func(t *term) bool { return t.is(opName) || isNeighbor(t) })
	return who != nil && (!who.is(opYou) || who.was(saidOfOthers)) && !namesAnother
}

func isNeighbor(who *term) bool { return who.part != nil && who.part.isNeighbor() }

// takingCards is the name of a game's event, if it has one, for winning some cards.
const takingCards = "take-cards"

func changesScores(t *term) bool { return t.part != nil && changesScore.MatchString(t.part.After) }

// drawMove is the phrase for the move that draws a card, whatever a game calls it.
const drawMove = "draw-move"

// countingTheDraw makes "when you draw, draw 2" two cards in all, and not three.
func (v *Vocabulary) countingTheDraw(drawer, effects *term) *term {
	if effects.is(opThen) {
		return compound(opThen, slices.Concat([]*term{v.countingTheDraw(drawer, effects.args[0])}, effects.args[1:])...)
	}
	i := slices.IndexFunc(effects.args, func(deed *term) bool { return deed.is("draw-cards") })
	if !effects.is(opDo) || i < 0 || !effects.args[0].is(opYou) && effects.args[0].key != drawer.key {
		return effects
	}
	count, deed := effects.args[i].args[0], "draw-in-all"
	if count.was(saidExtra) || count.number() <= 1 {
		deed = "draw-besides"
	}
	args := slices.Clone(effects.args)
	args[i] = firstOf(v.make(deed, count), args[i])
	return compound(opDo, args...)
}
