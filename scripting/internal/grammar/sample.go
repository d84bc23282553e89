package grammar

import "math/rand/v2"

// Sample strings words together as the grammar allows, for testing it. scanned gives
// the words for the categories that have no productions.
func (g *Grammar[M]) Sample(category string, random *rand.Rand, scanned map[string]string) []string {
	const deepest = 14
	var ofCategory func(name string, depth int) []string
	var ofElements func(p *Production[M], elements []element, depth int) []string
	ofCategory = func(name string, depth int) []string {
		all := g.Productions(name)
		if all == nil || depth > deepest {
			return []string{scanned[name]}
		}
		p := all[random.IntN(len(all))]
		return ofElements(p, p.elements, depth)
	}
	ofElements = func(p *Production[M], elements []element, depth int) (words []string) {
		for _, e := range elements {
			switch {
			case e.optional && random.IntN(3) > 0:
			case e.kind == isChoice:
				words = append(words, ofElements(p, e.choices[random.IntN(len(e.choices))], depth)...)
			case e.kind == isWord:
				words = append(words, e.written)
			default:
				words = append(words, ofCategory(p.categoryOf(&e).Value(), depth+1)...)
			}
		}
		return words
	}
	return ofCategory(category, 0)
}
