package sentence

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/english"
)

// explain says why a sentence has no reading, with any offers.
func (v *Vocabulary) explain(p *parser, at occasion) *core.Unclear {
	said, title := p.Words, v.rules.Spec.Game.Title
	if len(said) == 0 {
		return &core.Unclear{Message: "Say a rule."}
	}
	unclear := &core.Unclear{Understood: p.Furthest, Offers: v.offers(said, at)}
	if reason, word := v.impossibility(said); reason != "" {
		// Nothing comes near, but for saying it in place of doing it.
		unclear.Offers = slices.DeleteFunc(unclear.Offers, func(line string) bool { return !strings.Contains(line, `"`+word+`"`) })
		if len(unclear.Offers) == 0 {
			unclear.Offers = nil
		}
		unclear.Message, unclear.IsWhole = reason, p.Furthest > 1
		return unclear
	}
	var unknown []string
	for i, w := range said {
		switch word := inQuotes(w); {
		case w.Plural && !v.grammar.Starts("card-word", w.Stems[0]):
			unclear.Message, unclear.Offers = title+" has no card called "+word+". "+v.describeDeck(), nil
			return unclear
		case v.isKnown(w) || slices.Contains(unknown, word):
		case v.nearWords(text.Fold(w.Typed)) == nil && v.standsForCard(said, i):
			unclear.Message, unclear.Offers, unclear.IsWhole = title+" has no card called "+word+". "+v.describeDeck(), nil, len(said) > 2
			return unclear
		case len(unknown) < maxOffers:
			unknown = append(unknown, word)
		}
	}
	switch {
	case unknown != nil && unclear.Offers == nil:
		unclear.Message = title + " has nothing called " + text.List(unknown, "or") + ". A rule can be about its cards, moves, turns and scores."
	case unknown != nil:
		unclear.Message = "That is not quite a rule: " + title + " has no word " + text.List(unknown, "or") + "."
	default:
		unclear.Message = v.stoppingPlace(said, p.Furthest)
	}
	return unclear
}

func inQuotes(w english.Word) string { return `"` + text.Line(w.Typed) + `"` }

// standsForCard reports whether a sentence would be a rule with a card in the place of one word.
func (v *Vocabulary) standsForCard(said []english.Word, at int) bool {
	cards := v.namedCards()
	withCard := slices.Concat(said[:at], english.Split(cards[0].cards.noun), said[at+1:])
	return len(v.parser(withCard, "").Whole("sentence")) > 0
}

// stoppingPlace says how far some words are a rule, and what could follow there.
func (v *Vocabulary) stoppingPlace(said []english.Word, at int) string {
	if at == 0 {
		return "No rule starts with " + inQuotes(said[0]) + "."
	}
	const most = 4
	next, _ := v.next(said[:at])
	message := "That rule is not finished."
	switch {
	case next == nil:
		return "Those words do not come together as a rule of " + v.rules.Spec.Game.Title + "."
	case at < len(said):
		message = "That reads as a rule up to " + inQuotes(said[at-1]) + ", but not with " + inQuotes(said[at]) + " next."
	}
	if len(next) > most {
		next = append(next[:most:most], "and more")
	}
	return message + " It could go on with: " + strings.Join(next, ", ") + "."
}

// impossibility gives the reason, if a sentence has words for what no rule can do, and the first of those.
func (v *Vocabulary) impossibility(said []english.Word) (reason, word string) {
	p := v.parser(said, "")
	for at := range said {
		for _, r := range p.Readings(isImpossible, at) {
			// A word that this game has a use for is no sign of anything.
			if r.End > at+1 || !v.isKnown(said[at]) {
				word = text.Line(text.Fold(said[at].Typed))
				fill := strings.NewReplacer("{game}", v.rules.Spec.Game.Title, "{word}", word, "{deck}", v.describeDeck())
				return strings.TrimSpace(fill.Replace(r.Meaning.part.Text)), word
			}
		}
	}
	return "", ""
}

// describeDeck lists the words that name cards.
func (v *Vocabulary) describeDeck() string {
	var words []string
	for _, field := range v.deck.fields {
		values := v.deck.values(field)
		switch {
		case len(values) == 0 || values[0].Kind() == core.KindBool:
		case values[0].Kind() == core.KindWord && len(values) <= maxListedValues:
			for _, value := range values {
				words = append(words, value.Word())
			}
		case v.deck.isOnFaces(field) && values[0].Kind() == core.KindNumber:
			least, most := slices.MinFunc(values, compareNumbers), slices.MaxFunc(values, compareNumbers)
			words = append(words, wordsOf(least)+" to "+wordsOf(most))
		}
	}
	if words == nil {
		return ""
	}
	return "Its cards go by " + text.List(words, "and") + "."
}

func compareNumbers(a, b core.Value) int { return cmp.Compare(a.Int(), b.Int()) }
