package sentence

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
)

// term is what some words mean. Wordings that mean the same have equal keys.
type term struct {
	op      string
	args    []*term // any may be nil
	text    string  // of a number, a name or the like
	key     string
	isBare  bool    // of a play: only its cards were named, as in "7s skip"
	isExtra bool    // of a count: "2 more"
	part    *part   // if it is a phrase, whose slots args then follow
	cards   cardSet // if it names cards
}

// The ops of the terms that hold a sentence together. All others are phrases or leaves.
const (
	opAfter   = "after"   // trigger, condition, effects
	opOn      = "on"      // who, act or event
	opForbid  = "forbid"  // who, act, condition
	opAllow   = "allow"   // who, act, condition
	opOnly    = "only"    // who, act, condition
	opMust    = "must"    // who, act
	opAtMost  = "at-most" // who, act, number, span
	opPower   = "power"   // who, deeds
	opNow     = "now"     // effects
	opTimed   = "timed"   // rule, period
	opLimited = "limited" // rule, span
	opRules   = "rules"   // rule, rule...

	opDo    = "do"    // who, deed...
	opThen  = "then"  // effect...
	opBoth  = "both"  // deed...
	opMaybe = "maybe" // deed
	opLift  = "lift"  // effect, said as an order: "skip the next player"

	opIs  = "is"  // who, state
	opNot = "not" // condition
	opAll = "all" // condition, condition
	opAny = "any" // condition, condition

	opYou   = "you"
	opThey  = "they" // until it is known whom that stands for
	opName  = "name"
	opNames = "names" // name, name
	opEach  = "each"  // state

	opChange = "change" // a line such as "set target 50"
)

// grammarOps are those that wordings.txt can use in any game.
var grammarOps = []string{
	opAfter, opOn, opForbid, opAllow, opOnly, opMust, opAtMost, opPower, opNow, opTimed, opLimited, opRules, opDo, opThen, opBoth, opMaybe, opLift,
	opIs, opNot, opAll, opAny, opYou, opThey, opNames, opEach, opAnyCard, opCardsAnd, opCardsOr, opCardsLike, opCardsNot,
	"bare", "demand", "pass-turn", "unnumbered",
}

func leaf(op, text string) *term {
	return &term{op: op, text: text, key: op + ":" + strconv.Quote(text)}
}

func compound(op string, args ...*term) *term {
	keys := make([]string, len(args))
	for i, arg := range args {
		if arg != nil {
			keys[i] = arg.key
		}
	}
	return &term{op: op, args: args, key: op + "(" + strings.Join(keys, ",") + ")"}
}

// Key is the same for all wordings of one meaning.
func (t *term) Key() string { return t.key }

func (t *term) number() int {
	n, _ := strconv.Atoi(t.text)
	return n
}

func (t *term) is(op string) bool { return t != nil && t.op == op }

// has reports whether a term, or any within it, passes a test.
func (t *term) has(test func(*term) bool) bool {
	return t != nil && (test(t) || slices.ContainsFunc(t.args, func(arg *term) bool { return arg.has(test) }))
}

func (t *term) mentions(op string) bool {
	return t.has(func(inner *term) bool { return inner.is(op) })
}

var you = compound(opYou)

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
	return v.make(t.op, args...)
}

// make gives a term in its one normal form, or nil if it makes no sense.
func (v *Vocabulary) make(op string, args ...*term) *term {
	arg := func(i int) *term {
		if i < len(args) {
			return args[i]
		}
		return nil
	}
	switch op {
	case opYou:
		return you
	case opAfter:
		return v.makeAfter(arg(0), arg(1), arg(2))
	case opForbid, opAllow, opOnly:
		return v.makePermission(op, arg(0), arg(1), arg(2))
	case opPower:
		return v.makePower(v.asOne(args[0]), args[1])
	case "bare":
		play := v.make("play", args[0])
		if play != nil {
			play.isBare = true
		}
		return play
	case "pass-turn":
		if v.parts["pass-move"] != nil {
			return nil // the game's own move is meant
		}
		return v.make("end-turn")
	case "unnumbered": // "red ones" are the red cards, unless there are red 1s
		if v.deck.isOnFaces(v.deck.scale) && slices.Contains(v.deck.values(v.deck.scale), core.Number(1)) {
			return nil
		}
		return args[0]
	case "demand":
		return v.makeDemand(args[0], args[1])
	case opMust:
		if !v.canBeRequired(args[1]) {
			return nil
		}
		return compound(op, v.asOne(args[0]), args[1])
	case opAtMost:
		return compound(op, v.asOne(args[0]), args[1], args[2], args[3])
	case opNow:
		if args[0].mentions(opYou) || args[0].mentions(opThey) || !v.canFollow(args[0], []string{"adopt"}) {
			return nil
		}
	case opRules:
		// In "when you play a 7, draw 1 and 8s are wild", the 8s may depend on the 7.
		if rules := flatten(opRules, args); args[0].is(opAfter) && !rules[1].is(opAfter) || args[0].key == rules[1].key {
			return nil
		}
		return compound(op, flatten(opRules, args)...)
	case opMaybe:
		if args[0].part.NeverDeclined {
			return args[0]
		}
	case opTimed, opLimited:
		if name, isOff := strings.CutPrefix(v.commandOf(args[0]), "off "); isOff {
			// A check cannot be off for a while, but it can be waived.
			return v.qualify(op, v.make(ignoring+name), args[1])
		}
		if !canBeQualified(op, args[0]) {
			return nil
		}
	case opDo:
		if len(args) == 2 && args[1].is(opLift) && (args[0].is(opYou) || args[0].is(opThey)) {
			return args[1].args[0]
		}
		if slices.ContainsFunc(flatten(opBoth, args[1:]), func(deed *term) bool { return deed.is(opLift) }) {
			return nil
		}
		return compound(op, append([]*term{args[0]}, flatten(opBoth, args[1:])...)...)
	case opBoth:
		return compound(op, flatten(opBoth, args)...)
	case opThen:
		return joinEffects(flatten(opThen, args))
	case opNot:
		if args[0].is(opNot) {
			return args[0].args[0]
		}
	case opAll, opAny:
		if args[0] == nil || args[1] == nil {
			return firstOf(args...)
		}
		if args[0].is(opNot) || args[1].is(opNot) || args[0].is(opAny) || args[1].is(opAny) {
			return nil // no read-back could say what belongs to what
		}
	case opNames:
		if args[0].key == args[1].key {
			return nil
		}
	case opCardsAnd, opCardsOr, opCardsNot, opCardsLike, opAbove, opBelow, opAtLeast, opUpTo, opBetween, opMultiple, opEnding, opOdd, opEven, opAnyCard:
		return v.deck.combine(op, args)
	default:
		if part := v.parts[op]; part != nil && part.Is != isImpossible {
			return part.with(args)
		} else if !slices.Contains([]string{opThey, opMaybe, opOn, opLift, opIs, opEach}, op) {
			return nil // this game has no such phrase
		}
	}
	return compound(op, args...)
}

func firstOf(terms ...*term) *term {
	if i := slices.IndexFunc(terms, func(t *term) bool { return t != nil }); i >= 0 {
		return terms[i]
	}
	return nil
}

func flatten(op string, terms []*term) (flat []*term) {
	for _, t := range terms {
		if t.is(op) {
			flat = append(flat, t.args...)
		} else if t != nil {
			flat = append(flat, t)
		}
	}
	return flat
}

// joinEffects lists what one person does in a row under one subject.
func joinEffects(effects []*term) *term {
	var joined []*term
	for _, effect := range effects {
		if n := len(joined) - 1; n >= 0 && effect.is(opDo) && joined[n].is(opDo) && (joined[n].args[0].key == effect.args[0].key || effect.args[0].is(opThey)) {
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

// asOne gives "you" for everyone, since a rule for all is a rule for whoever moves.
func (v *Vocabulary) asOne(who *term) *term {
	if who == nil || who.is(everyone) || who.is(opThey) {
		return you
	}
	return who
}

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
	if who.is(opEach) {
		if who, condition = you, v.make(opAll, compound(opIs, you, who.args[0]), condition); condition == nil {
			return nil
		}
	} else if who.is(opName) {
		condition, effects = v.replaced(condition, opYou, who), v.replaced(effects, opYou, who)
	} else if !who.is(opYou) && !who.is(opNames) {
		return nil
	}
	return compound(opAfter, compound(opOn, who, trigger.args[1]), condition, effects)
}

func (v *Vocabulary) makePermission(op string, who, act, condition *term) *term {
	who, condition = v.asOne(who), v.replaced(condition, opThey, you)
	if op == opForbid && act.is("play") && act.args[1].is("on-anything") {
		act = v.make("play", act.args[0])
	}
	switch {
	case condition.mentions("can-play") && slices.Contains(v.actionsOf(act.part), v.play.Name): // the rule would ask about itself
		return nil
	case op == opOnly && who.is(opYou), op != opAllow && act.part.Is == isPermission:
		return nil
	case op == opAllow && act.is("play") && act.args[0].is(opAnyCard) && act.args[1] == nil:
		return v.makePermission(op, who, v.make("play", act.args[0], v.make("on-anything")), condition)
	case who.is(opEach) && op != opOnly:
		if who, condition = you, v.make(opAll, compound(opIs, you, who.args[0]), condition); condition == nil {
			return nil
		}
	case who.is(opName):
		condition = v.replaced(condition, opYou, who)
	}
	return compound(op, who, act, condition)
}

func (v *Vocabulary) commandOf(t *term) string {
	if !isChange(t) {
		return ""
	}
	return v.lineFor(t)
}

func (v *Vocabulary) qualify(op string, ignore, qualifier *term) *term {
	if ignore == nil {
		return nil
	}
	return compound(op, v.make(opAllow, you, ignore), qualifier)
}

// changesMore matches a script with a line that would stay when its rules ran out.
var changesMore = regexp.MustCompile(`(?m)^\s*(replace|remove|set|off|on|cards|pile|action|status) ["{]`)

// canBeQualified reports whether a rule can have a duration, or a limit.
func canBeQualified(op string, rule *term) bool {
	switch {
	case rule.is(opPower):
		return op == opLimited
	case rule.is(opAfter), rule.is(opAllow), rule.part != nil && rule.part.Means != "" && !isCommand(rule.part.Means):
		return true
	case op == opLimited || rule.is(opTimed) || rule.is(opRules) || rule.is(opNow) || rule.is(opChange):
		return false
	}
	return rule.part == nil || !isCommand(rule.part.Means) && !changesMore.MatchString(rule.part.Script)
}

// tooLateForCards are the events after which the next deal undoes any change to
// the cards or the turn.
var tooLateForCards = []string{"round_end", "score", "standings"}

var changesPlay = regexp.MustCompile(`:draw\(|g:(move|exchange|shuffle|skip|reverse|end_turn|end_round|raise)\(|turn`)

// canFollow reports whether some effects would do what they say, in a rule that is
// on some actions or events.
func (v *Vocabulary) canFollow(effects *term, on []string) bool {
	isOn := func(name string) bool { return slices.Contains(on, name) }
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
	return v.make(opDo, slices.Concat([]*term{you, v.make(deed, count)}, effects.args[2:])...)
}

// makePower gives a new move, with which a player does something when they like.
func (v *Vocabulary) makePower(who, effects *term) *term {
	if effects = v.replaced(effects, opThey, you); effects == nil || !v.canFollow(effects, nil) || !who.is(opYou) && !who.is(opName) && !who.is(opEach) {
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
