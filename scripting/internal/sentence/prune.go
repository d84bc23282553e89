package sentence

import (
	"maps"
	"slices"
)

// scanned are the categories that the parser matches by itself.
var scanned = []string{"number", "integer", "ordinal", "text", "words", "<pause>", "<no-pause>", "<plural>", "<no-count>"}

// prune drops the wordings that need something which this game has no words for,
// so that the builder never leads to them.
func (g grammar) prune() {
	usable, usablePlainly := g.usable(false), g.usable(true)
	for category, list := range maps.Clone(g) {
		delete(g, category)
		for _, prod := range list.all {
			if prod.plain = prod.plain && canMatch(prod.elements, usablePlainly, true); canMatch(prod.elements, usable, false) {
				g.add(category, prod)
			}
		}
	}
}

// usable finds the categories that some words can match.
func (g grammar) usable(plainOnly bool) map[string]bool {
	usable := map[string]bool{}
	for _, category := range scanned {
		usable[category] = true
	}
	for grew := true; grew; {
		grew = false
		for category, list := range g {
			works := func(p *production) bool { return (p.plain || !plainOnly) && canMatch(p.elements, usable, plainOnly) }
			if !usable[category] && slices.ContainsFunc(list.all, works) {
				usable[category], grew = true, true
			}
		}
	}
	return usable
}

func canMatch(elements []element, usable map[string]bool, plainOnly bool) bool {
	return !slices.ContainsFunc(elements, func(e element) bool {
		switch {
		case e.optional || e.stem != "":
			return false
		case e.choices != nil && plainOnly:
			return !canMatch(e.choices[0], usable, true)
		case e.choices != nil:
			return !slices.ContainsFunc(e.choices, func(choice []element) bool { return canMatch(choice, usable, false) })
		}
		return !usable[e.category]
	})
}
