package sentence

import (
	"cmp"
	"slices"

	"houserules/core/text"
	"houserules/scripting/internal/english"
	"houserules/scripting/internal/grammar"
)

// What it costs an offer to skip a word.
const (
	skipSmallCost    = 1
	skipUnknownCost  = 2
	skipKnownCost    = 3
	skipNamingCost   = 5 // a card, a number or a player
	skipNegationCost = 7
)

// leniency is how far an offer may stray from each word of a sentence.
type leniency struct {
	*grammar.Leniency
	repairs [][]string // the stems that each may be a typo of
}

func (v *Vocabulary) leniencyFor(words []english.Word) *leniency {
	costs, repairs := make([]int, len(words)), make([][]string, len(words))
	for i, w := range words {
		isKnown := v.isKnown(w)
		if !isKnown {
			repairs[i] = v.nearWords(text.Fold(w.Typed))
		}
		switch {
		case w.IsSmall():
			costs[i] = skipSmallCost
		case v.names(w):
			costs[i] = skipNamingCost
		case slices.ContainsFunc(slices.Concat(w.Stems, repairs[i]), english.IsNegation):
			costs[i] = skipNegationCost
		case isKnown || repairs[i] != nil:
			costs[i] = skipKnownCost
		default:
			costs[i] = skipUnknownCost
		}
	}
	return &leniency{grammar.NewLeniency(costs, repairs), repairs}
}

// knownWords gives every stem that the grammar has a use for, with a way to write it.
func (v *Vocabulary) knownWords() map[string]string {
	if v.words == nil {
		v.words = v.grammar.Words(isImpossible)
	}
	return v.words
}

func (v *Vocabulary) isKnown(w english.Word) bool {
	return w.Quoted || w.IsNumber || w.IsSmall() || slices.ContainsFunc(w.Stems, func(stem string) bool {
		_, isKnown := v.knownWords()[stem]
		return isKnown
	})
}

// names reports whether a word is a card's, a player's, a number or a saying.
func (v *Vocabulary) names(w english.Word) bool {
	return w.Quoted || w.IsNumber || v.grammar.Starts("card-word", w.Stems[0]) || v.grammar.Starts("name", w.Stems[0])
}

// nearWords gives the stems of the known words that a word may be a typo of.
func (v *Vocabulary) nearWords(word string) (stems []string) {
	const shortest, long = 3, 7
	most := 1
	if len(word) >= long {
		most = 2
	}
	isNear := func(known string) bool {
		// Those that start or end alike are the only ones worth measuring.
		if len(word) < shortest || len(known) < shortest || known[0] != word[0] && known[len(known)-1] != word[len(word)-1] {
			return false
		}
		return slices.ContainsFunc([]string{"", "s", "ing", "ed"}, func(ending string) bool {
			difference := len(known) + len(ending) - len(word)
			return max(difference, -difference) <= most && text.Distance(word, known+ending) <= most
		})
	}
	for stem, written := range v.knownWords() {
		if isNear(cmp.Or(written, stem)) {
			stems = append(stems, stem)
		}
	}
	for n, name := range english.NumberNames() {
		if isNear(name) {
			stems = append(stems, itoa(n))
		}
	}
	slices.Sort(stems)
	return stems
}
