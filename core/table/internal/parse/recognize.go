package parse

import (
	"slices"

	"houserules/core"
	"houserules/core/text"
)

// StartsWithVerb reports whether a line starts with an action's verb, "answer" or "wait".
func StartsWithVerb(r *core.Rules, typed string) bool {
	first := FirstWord(typed)
	return actionsCalled(r, first) != nil || SameWord(first, "answer") || SameWord(first, "wait")
}

// IsWait reports whether a line is the engine's "wait", and not a game's own.
func IsWait(r *core.Rules, typed string) bool {
	return SameWord(FirstWord(typed), "wait") && actionsCalled(r, "wait") == nil
}

// StartsWithFace reports whether a line leaves out its verb, and starts with a
// card's face or its first short form.
func StartsWithFace(r *core.Rules, typed string) bool {
	return impliedActions(r, *newWords(typed)) != nil
}

// StartsWithCard is [StartsWithFace] for any spelling of a card.
func StartsWithCard(r *core.Rules, typed string) bool {
	return impliedActions(r, *looseWords(typed)) != nil
}

// NamesOnlyCards reports whether some words are one card or more, with nothing but small words between.
func NamesOnlyCards(r *core.Rules, typed string) bool {
	w, cards := looseWords(typed), 0
	for !w.done() {
		if _, ok := w.face(r); !ok {
			return false
		}
		cards++
	}
	return cards > 0
}

// IsAnswer reports whether a line starts with one of the answers that a question offers.
func IsAnswer(view core.View, q *core.Question, typed string) bool {
	first := text.Fold(FirstWord(typed))
	startsWithSmallWord := slices.Contains(smallWords, first) && !slices.Contains(wordsOf(&q.Param), first)
	if q.Param.Kind == core.FreeText || startsWithSmallWord {
		return false
	}
	in := &reader{words: newWords(typed), view: view, rules: view.Rules(), known: view.Rules()}
	_, err := in.answer(q)
	return err == nil
}
