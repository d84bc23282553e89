package sentence

import (
	"slices"
	"strings"

	"houserules/scripting/internal/english"
)

// Next lists the words that may follow the start of a sentence, and reports whether
// it is whole already. Where the start is worded as read-backs are, every path
// through those words leads to a rule.
func (v *Vocabulary) Next(start string) (words []string, isWhole bool) {
	return v.next(english.Split(start[:min(len(start), maxBytes)]))
}

// longEnough is the number of words from which the builder adds no more to a whole
// sentence, so that no path through it passes the limit.
const longEnough = 24

func (v *Vocabulary) next(said []english.Word) (words []string, isWhole bool) {
	if len(said) >= maxWords {
		return nil, false
	}
	defer v.readLiterally()()
	for _, plainOnly := range []bool{true, false} {
		p := v.parser(said, "")
		p.PlainOnly, p.LooksAhead, p.Excludes = plainOnly, true, v.deadEnds(said)
		isWhole = len(p.Whole("sentence")) > 0
		if isWhole && len(said) >= longEnough {
			return nil, true
		}
		if p.Furthest == len(said) && (isWhole || p.Wanted != nil) {
			return v.polished(p), isWhole
		}
	}
	return nil, false
}

// polished gives the words that a parser wants, with the subjects of effects first,
// and with verbs that agree with a subject just before them.
func (v *Vocabulary) polished(p *parser) []string {
	var first, rest []string
	wanted := slices.Clone(p.Wanted) // looking for a subject wants more
	subjects, subject := v.startsOf("step"), lastSubject(p)
	for _, words := range wanted {
		switch {
		case slices.Contains(subjects, words) && len(p.Words) > 0:
			first = append(first, words)
		case subject != nil && slices.Contains(v.startsOf("predicate", "doing", "state"), words):
			rest = append(rest, agreeing(subject, words))
		default:
			rest = append(rest, words)
		}
	}
	return append(first, rest...)
}

// lastSubject gives the players whom a parser's last words name, if any.
func lastSubject(p *parser) *term {
	if n := len(p.Words); n > 0 && p.Words[n-1].Is("who") {
		return compound(opThey)
	}
	const longest = 8 // words
	for at := max(0, len(p.Words)-longest); at < len(p.Words); at++ {
		for _, r := range p.Readings("who", at) {
			if r.End == len(p.Words) {
				return r.Meaning
			}
		}
	}
	return nil
}

// startsOf lists the words that the plain wordings of some categories start with.
func (v *Vocabulary) startsOf(categories ...string) []string {
	key := strings.Join(categories, " ")
	if v.starts[key] == nil {
		p := v.parser(nil, "")
		p.PlainOnly, p.LooksAhead = true, true
		for _, category := range categories {
			p.Readings(category, 0)
		}
		v.starts[key] = p.Wanted
	}
	return v.starts[key]
}

// deadEnds makes a test for the phrases that could not end a sentence which starts so.
func (v *Vocabulary) deadEnds(said []english.Word) func(*term) bool {
	var on []string
	if len(said) > 0 && slices.Contains(said[0].Stems, "now") {
		on = []string{"adopt"}
	}
	p := v.parser(said, "")
	p.PlainOnly = true
	starts := []int{0}
	for _, limit := range p.Readings("limit", 0) {
		starts = append(starts, limit.End)
	}
	for _, start := range starts {
		for _, m := range slices.Concat(p.Readings("trigger", start), p.Readings(isMoment, start)) {
			on = v.actionsOf(doingOf(m.Meaning).part)
		}
	}
	return func(phrase *term) bool {
		p := phrase.part
		if p.Is == isRule && isCommand(p.Means) && p.slots == nil {
			return !v.wouldChange(strings.Fields(v.facts.fillIn(p.Means)))
		}
		if strings.HasSuffix(p.Means, " can go on anything") { // it allows nothing where any card goes already
			anywhere := v.make("play", compound(opAnyCard), v.make("on-anything"))
			return anywhere == nil || len(v.waivedInForce(anywhere)) == 0
		}
		if p.Is == isPermission {
			return len(v.waivedInForce(phrase)) == 0
		}
		if p.key == "can-play" {
			return slices.ContainsFunc(said, func(t english.Word) bool { return slices.Contains(t.Stems, "may") })
		}
		return p.isConsequence() && !v.canFollow(phrase, on)
	}
}

// namedCards lists the kinds of card that have a noun of their own. There is at least one.
func (v *Vocabulary) namedCards() (cards []*term) {
	for _, prod := range v.grammar.Productions("card-word") {
		if t := prod.Build(slots{}); t != nil && t.is(opCardWord) && t.cards.noun != "" && t.cards.whole == "" && !slices.ContainsFunc(cards, func(other *term) bool { return other.key == t.key }) {
			cards = append(cards, t)
		}
	}
	if cards == nil {
		return []*term{v.deck.face(v.deck.cards[0].Face)}
	}
	return cards
}

// Examples gives a few sentences that work under the rules, with the game's own first.
func (v *Vocabulary) Examples() (sentences []string) {
	cards := v.namedCards()
	card := func(i int) string { return cards[(len(cards)/2+i)%len(cards)].cards.words() }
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
