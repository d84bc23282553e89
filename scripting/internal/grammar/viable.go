package grammar

import "slices"

// viable is a production that a sentence may have a use for. It cannot start after
// latest, since a word that it needs does not come again.
type viable[M Meaning] struct {
	*Production[M]
	latest int
}

const nowhere = -1

// findViable sifts a category once for each sentence, which leaves few productions to try.
func (p *Parser[M]) findViable(name symbol) (found []viable[M]) {
	c := p.grammar.categories[name]
	if c == nil {
		return nil
	}
	var none M
	for _, prod := range p.candidates(c) {
		if prod.Guess && p.Lenient == nil || p.PlainOnly && !prod.Plain || p.Excludes != nil && prod.Phrase != none && p.Excludes(prod.Phrase) {
			continue
		}
		latest := len(p.Words)
		switch {
		case p.LooksAhead:
		case p.Lenient != nil && prod.Phrase != none && prod.telling != nil:
			// Any one of its words may be supplied, if another is there.
			latest = p.latestOf(prod.elements)
			for _, stem := range prod.telling {
				latest = max(latest, p.lastPlace(stem))
			}
		default:
			latest = p.latestOf(prod.elements)
		}
		if latest != nowhere {
			found = append(found, viable[M]{prod, latest})
		}
	}
	return found
}

func (p *Parser[M]) candidates(c *category[M]) []*Production[M] {
	if p.LooksAhead || p.Terse || p.Lenient != nil {
		return c.all
	}
	candidates, seen := slices.Clone(c.unsorted), []symbol(nil)
	for _, stem := range slices.Concat(p.stems...) {
		if !slices.Contains(seen, stem) {
			candidates, seen = append(candidates, c.byStem[stem]...), append(seen, stem)
		}
	}
	return candidates
}

func (p *Parser[M]) latestOf(elements []element) int {
	latest := len(p.Words)
	for i := 0; i < len(elements) && latest != nowhere; i++ {
		switch e := &elements[i]; {
		case e.optional || e.kind == isSlot || p.Terse && e.isOmissible:
		case e.kind == isWord:
			latest = min(latest, p.lastPlace(e.symbol))
		case e.kind == isClass:
			latest = min(latest, p.lastPlaceOfClass(e.symbol))
		default:
			best := nowhere
			for _, option := range e.choices {
				best = max(best, p.latestOf(option))
			}
			latest = min(latest, best)
		}
	}
	return latest
}

func (p *Parser[M]) lastPlace(stem symbol) int {
	at := len(p.Words) - 1
	for at != nowhere && !p.mayBe(at, stem) {
		at--
	}
	return at
}

func (p *Parser[M]) lastPlaceOfClass(name symbol) int {
	at, furthest := len(p.Words), p.Furthest
	for at != nowhere && p.category(name, at) == nil {
		at--
	}
	p.Furthest = furthest // no reading of the sentence has led there
	return at
}
