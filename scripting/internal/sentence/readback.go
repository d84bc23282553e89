package sentence

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core/text"
	"houserules/scripting/internal/english"
)

// readBack gives a meaning as a sentence, which reads as the same meaning again.
func readBack(t *term) string {
	words := say(t)
	if t.is(opChange) {
		return words
	}
	return text.Capitalized(words) + "."
}

func say(t *term) string {
	if t == nil {
		return ""
	}
	a := t.args
	switch t.op {
	case opAfter:
		return say(a[0]) + sayGuard(a[1]) + ", " + say(a[2])
	case opOn:
		if who := a[0]; who.is(opNames) {
			return "when " + say(who.args[0]) + " or " + sayDoing(who.args[1], say(a[1]))
		}
		return "when " + sayDoing(a[0], say(a[1]))
	case opForbid:
		return sayModal(a[0], "may not", say(a[1])) + sayGuard(a[2])
	case opAllow:
		return sayModal(a[0], "may", sayAllowed(a[1])) + sayGuard(a[2])
	case opPower:
		return sayModal(a[0], "may", sayDeed(a[1]))
	case opOnly:
		return "only " + sayModal(a[0], "may", say(a[1])) + sayGuard(a[2])
	case opMust:
		return sayModal(a[0], "must", say(a[1])) + " whenever possible"
	case opAtMost:
		times := a[2].text + " times"
		if a[2].number() == 1 {
			times = "once"
		}
		return sayModal(a[0], "may", say(a[1])) + " at most " + times + " a " + a[3].text
	case opNow:
		return "now, " + say(a[0])
	case opTimed:
		if mayTimeEffect(a[0], a[1].marked("")) {
			return sayPeriod(a[1]) + ", " + say(a[0])
		}
		return say(a[0]) + " " + sayPeriod(a[1])
	case opLimited:
		return "once a " + a[1].text + ", " + say(a[0])
	case opDo:
		var deeds []string
		for _, deed := range a[1:] {
			deeds = append(deeds, agreeing(a[0], say(deed)))
		}
		return say(a[0]) + " " + strings.Join(deeds, " and ")
	case opThen, opRules:
		return sayAll(a, ", and ")
	case opMaybe:
		return "may " + sayDeed(a[0])
	case opIs:
		return sayDoing(a[0], say(a[1]))
	case opAll, opNames:
		return sayAll(a, " and ")
	case opAny:
		return sayAll(a, " or ")
	case opYou:
		return "you"
	case opEach:
		return "every player who " + agreeing(t, say(a[0]))
	case "field":
		return literalWords(t.text)
	case "text":
		return `"` + t.text + `"`
	}
	return sayPart(t)
}

func sayAllowed(act *term) string {
	if strings.HasPrefix(act.op, ignoring) {
		return "ignore the rule " + strings.TrimPrefix(act.op, ignoring)
	}
	return say(act)
}

// sayDeed gives any effect as something that a player does.
func sayDeed(effects *term) string {
	switch {
	case effects.is(opDo) && effects.args[0].is(opYou):
		return sayAll(effects.args[1:], " and ")
	case effects.is(opDo):
		return "make " + say(effects.args[0]) + " " + sayAll(effects.args[1:], " and ")
	case effects.is("reverse"):
		return "reverse play"
	case isOrder(effects):
		return "declare that " + say(effects)
	}
	return say(effects)
}

// isOrder reports whether an effect has a subject of its own.
func isOrder(effect *term) bool { return effect.part == nil || effect.part.Is == isClause }

func sayAll(terms []*term, joint string) string {
	words := make([]string, len(terms))
	for i, t := range terms {
		words[i] = say(t)
	}
	return strings.Join(words, joint)
}

// countedNoun matches a number and the word after it, whose ending must agree.
var countedNoun = regexp.MustCompile(`(^| | -)1 (card|round|turn|point|player|time|trick)s\b`)

func sayPart(t *term) string {
	switch {
	case t.part != nil:
		words := t.part.patterns[0].Plainest(func(slot int) string { return say(t.args[slot]) })
		return english.OutsideQuotes(words, func(s string) string { return countedNoun.ReplaceAllString(s, "${1}1 $2") })
	case t.cards.faces != nil || t.cards.whole != "":
		return t.cards.words()
	}
	return t.text
}

func sayGuard(condition *term) string {
	switch {
	case condition == nil:
		return ""
	case condition.is(opNot):
		return " unless " + say(condition.args[0])
	}
	return " if " + say(condition)
}

func sayPeriod(period *term) string {
	switch {
	case period.text == "round":
		return "until the end of the round"
	case period.is("rounds"):
		return "for the next " + period.text + " rounds"
	case period.number() == 1:
		return "for this turn"
	}
	return "for the next " + text.Count(period.number(), "turn")
}

func sayDoing(who *term, predicate string) string { return say(who) + " " + agreeing(who, predicate) }

func sayModal(who *term, modal, act string) string {
	return say(who) + " " + agreeing(who, modal+" "+act)
}

var yourWord = regexp.MustCompile(`\byour\b`)

var thirdPerson = map[string]string{"are": "is", "have": "has", "do": "does", "go": "goes", "may": "may", "must": "must", "can": "can", "cannot": "cannot"}

// agreeing fits a predicate that is worded for "you" to its subject.
func agreeing(who *term, predicate string) string {
	if who.is(opYou) {
		return predicate
	}
	predicate = english.OutsideQuotes(predicate, func(s string) string { return yourWord.ReplaceAllString(s, "their") })
	verb, rest, _ := strings.Cut(predicate, " ")
	switch form, isIrregular := thirdPerson[verb]; {
	case who.is(opNames):
	case isIrregular:
		verb = form
	case strings.HasSuffix(verb, "s") || strings.HasSuffix(verb, "ch") || strings.HasSuffix(verb, "sh"):
		verb += "es"
	case verb == "try":
		verb = "tries"
	default:
		verb += "s"
	}
	return strings.TrimSpace(verb + " " + rest)
}

func isRelative(who *term) bool {
	return who.part != nil && who.part.Is == isWho && mentions(who.part.Seat+" "+who.part.When, "seat")
}

// notes names what a read-back leaves unsaid: defaults, and the cards in each group.
func (v *Vocabulary) notes(said, meant *term) (notes []string) {
	add := func(note string) {
		if note != "" && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	compound(opRules, said, meant).has(func(inner *term) bool {
		if inner.part != nil {
			add(inner.part.Text)
		}
		if inner.cards.isGroup {
			add("Here " + inner.cards.words() + " is: " + v.deck.spellOut(inner.cards) + ".")
		}
		if inner.is(opNow) && inner.has(isRelative) {
			add("That is counted from the player on turn.")
		}
		if inner.is(opTimed) && inner.args[1].number() > 1 {
			add("The one under way is the first of those.")
		}
		if inner.is(opLimited) && inner.args[0].is(opAfter) || inner.is(opAtMost) && inner.args[3].text != "turn" {
			add("Each player has their own count.")
		}
		if inner.is(opLimited) && inner.args[0].is(opAllow) {
			add("Each player has their own count. A move that was legal anyway does not use it up.")
		}
		return false
	})
	return notes
}
