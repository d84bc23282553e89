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
	said := p.Words
	unclear := &core.Unclear{Understood: p.Furthest, Offers: v.offers(said, at)}
	if reason := v.impossibility(said); reason != "" {
		unclear.Message, unclear.IsWhole = reason, p.Furthest > 1
		if !slices.ContainsFunc(unclear.Offers, func(line string) bool { return strings.Contains(line, `"`) }) {
			unclear.Offers = nil // nothing comes near, but for saying it in place of doing it
		}
		return unclear
	}
	var unknown []string
	for _, t := range said {
		if !v.isKnown(t) && !slices.Contains(unknown, `"`+text.Line(t.Typed)+`"`) {
			unknown = append(unknown, `"`+text.Line(t.Typed)+`"`)
		}
	}
	title := v.rules.Spec.Game.Title
	switch {
	case len(said) == 0:
		unclear.Message = "Say a rule."
	case len(unknown) > 0 && unclear.Offers == nil:
		unclear.Message = title + " has nothing called " + text.List(unknown[:min(len(unknown), maxOffers)], "or") + ". " + v.describeDeck()
	case len(unknown) > 0:
		unclear.Message = "That is not quite a rule: " + title + " has nothing called " + text.List(unknown[:min(len(unknown), maxOffers)], "or") + "."
	case p.Furthest < len(said) && p.Furthest > 0:
		unclear.Message = `That reads as a rule up to "` + text.Line(said[p.Furthest-1].Typed) + `", but not with "` + text.Line(said[p.Furthest].Typed) + `" next.`
	default:
		unclear.Message = "That is not a whole rule of " + title + "."
	}
	return unclear
}

// impossibility gives the reason, if a sentence has words for what no rule can do.
func (v *Vocabulary) impossibility(said []english.Word) string {
	p := v.parser(said, "")
	for at := range said {
		for _, m := range p.Readings(isImpossible, at) {
			// A word that this game has a use for is no sign of anything.
			if m.End > at+1 || !v.isKnown(said[at]) {
				words := strings.NewReplacer("{game}", v.rules.Spec.Game.Title, "{word}", text.Line(text.Fold(said[at].Typed)), "{deck}", v.describeDeck())
				return strings.TrimSpace(words.Replace(m.Meaning.part.Text))
			}
		}
	}
	return ""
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
