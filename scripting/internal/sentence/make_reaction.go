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
	if take := v.parts["phrase "+takingCards]; take != nil && doing.isBare && effects.has(changesScores) {
		doing = take.with(doing.args[:1])
		trigger = compound(opOn, trigger.args[0], doing)
	}
	if !v.canFollow(effects, v.actionsOf(doing.part)) {
		return nil
	}
	if trigger, condition, effects = v.withoutThey(trigger, condition, effects); effects == nil {
		return nil
	}
	if doing.part == v.parts[drawMove] {
		effects = v.countingTheDraw(effects)
	}
	if !trigger.is(opOn) {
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

func (v *Vocabulary) makeBarePlay(cards *term) *term {
	play := v.make("play", cards)
	if play != nil {
		play.isBare = true
	}
	return play
}

func (v *Vocabulary) makeNow(effects *term) *term {
	// "Everyone else" would be counted from the player on turn, and not from the one who is named.
	isVague := effects.mentions(opYou) || effects.mentions(opThey) || effects.mentions("others") && effects.mentions(opName)
	return onlyIf(!isVague && v.canFollow(effects, []string{"adopt"}), compound(opNow, effects))
}

// passedRound has the clauses in which everyone gives at once, by who is given to.
var passedRound = map[string]string{"left": "pass-cards-left", "right": "pass-cards-right"}

func (v *Vocabulary) makeDo(who, deeds *term) *term {
	if deeds.is(opLift) && (who.is(opYou) || who.is(opThey)) {
		return deeds.args[0]
	}
	all := flatten(opBoth, []*term{deeds})
	if (who.is(opNames) || who.is(everyone)) && deeds.is("swap") && deeds.args[0].is("chosen") {
		return nil // they swap with each other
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
	if first.is(opDo) && first.args[0].is(opThey) && trigger.is(opOn) && trigger.args[0] != nil && trigger.args[0].isSaid {
		return nil, nil, nil // in "when you play a 7 they draw", they are not you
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

func isNeighbor(who *term) bool { return who.part != nil && who.part.isNeighbor() }

// takingCards is the name of a game's event, if it has one, for winning some cards.
const takingCards = "take-cards"

func changesScores(t *term) bool { return t.part != nil && changesScore.MatchString(t.part.After) }

// drawMove is the phrase for the move that draws a card, whatever a game calls it.
const drawMove = "draw-move"

// countingTheDraw makes "when you draw, draw 2" two cards in all, and not three.
func (v *Vocabulary) countingTheDraw(effects *term) *term {
	if !effects.is(opDo) || !effects.args[0].is(opYou) || !effects.args[1].is("draw-cards") {
		return effects
	}
	count, deed := effects.args[1].args[0], "draw-in-all"
	if count.isExtra || count.number() <= 1 {
		deed = "draw-besides"
	}
	return compound(opDo, slices.Concat([]*term{you, firstOf(v.make(deed, count), effects.args[1])}, effects.args[2:])...)
}
