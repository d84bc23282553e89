package sentence

import (
	"slices"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/english"
)

// doubtAbout says why a sentence's only reading may not be what was meant, or gives "".
// Such a reading is only offered.
func (v *Vocabulary) doubtAbout(t *term, sentence string) string {
	said := english.Split(sentence)
	if english.Same(said, english.Split(readBack(t))) {
		return ""
	}
	rule := unqualified(t)
	switch {
	case t.is(opNow) && hasAny(said, "always", "now on", "here on", "henceforth", "going forward", "in future", "rest of the game"):
		return "That would happen just once. For a rule that lasts, say when it applies."
	case t.is(opNow) && hasAny(said[1:], "can", "may", "allowed") && !hasAny(said, "now", "once", "immediately", "away"):
		return "That would happen at once, and only once. For a rule that lasts, say when it applies."
	case rule.is(opAfter) && rule.args[0].is("round-start") && rule.mentions(opName) && hasAny(said, "next round", "next hand", "next deal", "next game", "next time"):
		return "That would hold for every round, and not just the next."
	case rule.is(opAfter) && doingOf(rule.args[0]).was(saidBare) && rule.has(changesScores) && hasAny(said, "for each", "for every"):
		return "That does not say whether the cards are played or held."
	case rule.part == nil && v.mayCountCards(said, rule):
		return "That number may be a card, or a count of cards."
	}
	return ""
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
			return said[i-1].Is(english.Stem(a.Verb)) && slices.ContainsFunc(a.Params, takesCards)
		}
		isThatCard := func(t *term) bool { return strings.TrimSpace(t.cards.noun) == itoa(w.Number) }
		if isAlone && slices.ContainsFunc(v.rules.Spec.Actions, isVerb) && rule.has(isThatCard) {
			return true
		}
	}
	return false
}
