package sentence

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
)

// builtAs gives the meanings of some words if the builder could lead to them.
func (v *Vocabulary) builtAs(said []english.Word) []*term {
	defer v.readLiterally()()
	plain := v.parser(said, "")
	plain.PlainOnly = true
	return v.mostOfGame(plain.Whole("sentence"))
}

// readLiterally stops the grammar from refusing words that people may mean otherwise, until stop is called.
func (v *Vocabulary) readLiterally() (stop func()) {
	was := v.isLiteral
	v.isLiteral = true
	return func() { v.isLiteral = was }
}

// doubtAbout says why a sentence's only reading may not be what was meant, or gives "".
// Such a reading is only offered.
func (v *Vocabulary) doubtAbout(t *term, sentence string) string {
	said := english.Split(sentence)
	if english.Same(said, english.Split(readBack(t))) || v.builtAs(said) != nil {
		return ""
	}
	rule := unqualified(t)
	switch {
	case t.is(opNow) && hasAny(said, "always", "now on", "here on", "henceforth", "going forward", "in future", "rest of the game"):
		return "That would happen just once. For a rule that lasts, say when it applies."
	case t.is(opNow) && hasAny(said[1:], "can", "may", "allowed") && !hasAny(said, "now", "once", "immediately", "away"):
		return "That would happen at once, and only once. For a rule that lasts, say when it applies."
	case t.is(opNow) && t.mentions("everyone") && hasAny(said, "get") && hasAny(said, "card") && !hasAny(said, "now", "once", "immediately", "away", "more", "extra"):
		return "That would hand cards out now, and not change the deal."
	case rule.is(opAfter) && rule.args[0].is("round-start") && rule.mentions(opName) && hasAny(said, "next round", "next hand", "next deal", "next game", "next time"):
		return "That would hold for every round, and not just the next."
	case t.is(opTimed) && t.args[1].was(saidLoosely) && t.args[1].number() > 0 && isPermit(rule) && rule.args[0].is(opName):
		return "That would count everyone's turns, and not just one player's."
	}
	return v.doubtAboutWords(rule, said, sentence)
}

// doubtAboutWords is for a word that may mean something else, where doubtAbout is for how long a rule lasts.
func (v *Vocabulary) doubtAboutWords(rule *term, said []english.Word, sentence string) string {
	switch {
	case rule.is(opAfter) && doingOf(rule.args[0]).was(saidBare) && rule.has(changesScores) && hasAny(said, "for each", "for every"):
		return "That does not say whether the cards are played or held."
	case rule.has(isRoughly) && !hasAny(said, "exactly", "precisely", "just", "only"):
		return "That may mean exactly so many, or at least so many."
	case rule.mentions("others") && len(v.rules.Options.Seats) > 2 && oneOpponent.MatchString(sentence):
		return "There are several other players."
	case v.limitsSets(rule) && !hasAny(said, "time", "once", "twice"):
		return "That would count plays, and one play may have several cards."
	case rule.mentions("last-card") && hasAny(said, "win") && v.parts["phrase "+takingCards] != nil:
		return "That would be about your last card, and not about winning cards."
	case v.mayMeanInstead(rule, said):
		return "That would come on top of what the card does already."
	case rule.part == nil && v.mayCountCards(said, rule):
		return "That number may be a card, or a count of cards."
	}
	return ""
}

// limitsSets reports whether a rule counts plays in a game where several cards are played at once.
func (v *Vocabulary) limitsSets(rule *term) bool {
	isOnPlay := rule.is(opAtMost) && rule.args[1].is("play")
	return isOnPlay && v.play.Params[0].Kind == core.SomeCards && (rule.args[2].number() > 1 || rule.mentions(opAnyCard))
}

var oneOpponent = regexp.MustCompile(`(?i)\b(your|the) (opponent|other player|other person)\b`)

// manyCards is the size from which "if you have 10 cards" may take in larger hands too.
const manyCards = 7

// isRoughly reports whether a state names a total or a large hand, which people seldom mean exactly.
func isRoughly(t *term) bool {
	if !t.is("total") && !t.is("hand-size") || !t.args[0].is("exactly") {
		return false
	}
	n := t.args[0].args[0].number()
	return n >= manyCards || t.is("total") && n > 0
}

// alternatives gives a doubtful meaning, after any other that its words suggest.
func (v *Vocabulary) alternatives(t *term) []*term {
	var other *term
	t.has(func(inner *term) bool {
		if isRoughly(inner) {
			other = v.replaced(t, "exactly", v.make("no-fewer", inner.args[0].args...))
		}
		return other != nil
	})
	return flatten("", []*term{other, t})
}

// hasAny reports whether a sentence has any of some runs of words, in any of their forms.
func hasAny(said []english.Word, runs ...string) bool {
	return slices.ContainsFunc(runs, func(run string) bool {
		stems := english.Stems(run)
		for i := 0; i+len(stems) <= len(said); i++ {
			if slices.EqualFunc(said[i:i+len(stems)], stems, english.Word.Is) {
				return true
			}
		}
		return false
	})
}

var endsObject = english.Stems("and then you or per unless if when")

// mayCountCards reports whether a small number stands alone after a verb, and was
// taken for a card: "play 3 and draw 1".
func (v *Vocabulary) mayCountCards(said []english.Word, rule *term) bool {
	for i := 1; i < len(said); i++ {
		w := said[i]
		isAlone := w.IsNumber && !w.Plural && w.Number > 0 && w.Number <= fewCards && (i+1 == len(said) || said[i+1].IsAny(endsObject))
		isVerb := func(a core.Action) bool {
			return a.IsMove() && said[i-1].Is(english.Stem(a.Verb)) && slices.ContainsFunc(a.Params, takesCards)
		}
		isThatCard := func(t *term) bool { return strings.TrimSpace(t.cards.noun) == itoa(w.Number) }
		if isAlone && slices.ContainsFunc(v.rules.Spec.Actions, isVerb) && rule.has(isThatCard) {
			return true
		}
	}
	return false
}
