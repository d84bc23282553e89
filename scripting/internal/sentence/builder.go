package sentence

import "slices"

// Next lists the words that may follow the start of a sentence, and reports whether
// it is whole already. Where the start is worded as read-backs are, every path
// through those words leads to a rule.
func (v *Vocabulary) Next(start string) (words []string, isWhole bool) {
	tokens := tokenize(start[:min(len(start), MaxBytes)])
	if len(tokens) >= MaxWords {
		return nil, false
	}
	for _, plainOnly := range []bool{true, false} {
		p := newParser(v.grammar, tokens)
		p.plainOnly, p.looksAhead = plainOnly, true
		isWhole = len(p.readings()) > 0
		if p.furthest == len(tokens) && (isWhole || p.wanted != nil) {
			return slices.Clip(p.wanted), isWhole
		}
	}
	return nil, false
}

// Examples gives a few sentences that work under the rules, with the game's own first.
func (v *Vocabulary) Examples() (sentences []string) {
	var cards []string
	for _, prod := range v.grammar["card-word"].all {
		if t := prod.build([maxSlots]*term{}); prod.plain && t != nil && t.cards.noun != "" {
			cards = append(cards, t.cards.words())
		}
	}
	if cards == nil {
		cards = []string{v.deck.cards[0].Face}
	}
	card := func(i int) string { return cards[(len(cards)/2+i)%len(cards)] }
	candidates := append(slices.Clone(v.examples),
		"when you play "+card(0)+", the next player draws 2",
		"you can't finish on "+card(1),
		card(2)+" can go on anything",
		"for the next 3 turns you can't play "+card(3),
		"whoever has the fewest cards draws 1 now",
	)
	const most = 6
	for _, candidate := range candidates {
		if _, err := v.Read(candidate, Occasion{NoOffers: true}); err == nil && len(sentences) < most {
			sentences = append(sentences, candidate)
		}
	}
	return sentences
}
