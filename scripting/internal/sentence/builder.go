package sentence

import (
	"slices"
	"strings"
)

// Next lists the words that may follow the start of a sentence, and reports whether
// it is whole already. Where the start is worded as read-backs are, every path
// through those words leads to a rule.
func (v *Vocabulary) Next(start string) (words []string, isWhole bool) {
	tokens := tokenize(start[:min(len(start), maxBytes)])
	if len(tokens) >= maxWords {
		return nil, false
	}
	for _, plainOnly := range []bool{true, false} {
		p := newParser(v.grammar, tokens)
		p.plainOnly, p.looksAhead, p.excludes = plainOnly, true, v.deadEnds(tokens)
		isWhole = len(p.readings()) > 0
		if p.furthest == len(tokens) && (isWhole || p.wanted != nil) {
			return slices.Clip(p.wanted), isWhole
		}
	}
	return nil, false
}

// deadEnds makes a test for the phrases that could not end a sentence which starts so.
func (v *Vocabulary) deadEnds(tokens []token) func(*part) bool {
	var on []string
	if len(tokens) > 0 && slices.Contains(tokens[0].stems, "now") {
		on = []string{"adopt"}
	}
	p := newParser(v.grammar, tokens)
	p.plainOnly = true
	starts := []int{0}
	for _, limit := range p.category("limit", 0) {
		starts = append(starts, limit.end)
	}
	for _, start := range starts {
		for _, m := range slices.Concat(p.category("trigger", start), p.category(isMoment, start)) {
			on = v.actionsOf(doingOf(m.meaning).part)
		}
	}
	return func(p *part) bool {
		if p.Is == isRule && isCommand(p.Means) && p.slots == nil {
			return !v.wouldChange(strings.Fields(v.facts.fillIn(p.Means)))
		}
		if p.key == "can-play" {
			return slices.ContainsFunc(tokens, func(t token) bool { return slices.Contains(t.stems, "may") })
		}
		return p.isConsequence() && !v.canFollow(p.with(nil), on)
	}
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
		if v.works(candidate) && len(sentences) < most {
			sentences = append(sentences, candidate)
		}
	}
	return sentences
}
