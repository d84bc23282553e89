// Package grammar finds every reading of a sentence under a grammar that is built
// at run time. The same parser can get round strange words, to make offers, and can
// look ahead, to list what may come next. It knows nothing of what the words mean.
package grammar

import (
	"maps"
	"slices"
	"unique"

	"houserules/core/text"
	"houserules/scripting/internal/english"
)

// Meaning is what some words stand for. Its zero value is no meaning.
type Meaning interface {
	comparable
	// Key is the same for all wordings of one meaning.
	Key() string
}

// Production is one way to word a category.
type Production[M Meaning] struct {
	*Pattern
	// Categories has each slot's. If it is nil, they are the slots' names.
	Categories []string
	// Build gives the meaning, or none if the slots make no sense together.
	Build func(slots [MaxSlots]M) M
	// Phrase is what it is a wording of, if it is not mere grammar. A lenient
	// reading may supply a word of it that was left out.
	Phrase M

	Plain  bool // the builder uses it
	Guess  bool // only lenient readings do
	OfGame bool // its words are counted in [Reading.OfGame]

	slots [MaxSlots]symbol
}

// Grammar is the productions of each category.
type Grammar[M Meaning] struct {
	categories map[symbol]*category[M]
}

// category indexes its productions by their first word, since a deck brings hundreds.
type category[M Meaning] struct {
	all      []*Production[M]
	byStem   map[symbol][]*Production[M]
	unsorted []*Production[M] // those that start with no single word
}

// Add puts a production into a category.
func (g *Grammar[M]) Add(name string, p *Production[M]) {
	names := p.Categories
	if names == nil {
		names = p.Slots
	}
	for i, slot := range names {
		p.slots[i] = unique.Make(slot)
	}
	g.add(unique.Make(name), p)
}

func (g *Grammar[M]) add(name symbol, p *Production[M]) {
	if g.categories == nil {
		g.categories = map[symbol]*category[M]{}
	}
	c := g.categories[name]
	if c == nil {
		c = &category[M]{byStem: map[symbol][]*Production[M]{}}
		g.categories[name] = c
	}
	c.all = append(c.all, p)
	if first := p.elements[0]; first.kind == isWord {
		c.byStem[first.symbol] = append(c.byStem[first.symbol], p)
	} else {
		c.unsorted = append(c.unsorted, p)
	}
}

// Productions lists those of a category.
func (g *Grammar[M]) Productions(name string) []*Production[M] {
	if c := g.categories[unique.Make(name)]; c != nil {
		return c.all
	}
	return nil
}

// Starts reports whether some wording of a category starts with just that word.
func (g *Grammar[M]) Starts(name, stem string) bool {
	c := g.categories[unique.Make(name)]
	return c != nil && c.byStem[unique.Make(stem)] != nil
}

// Words gives every stem that some pattern has, each with a way to write it. It
// leaves one category out.
func (g *Grammar[M]) Words(except string) map[string]string {
	words := map[string]string{}
	var collect func([]element)
	collect = func(elements []element) {
		for _, e := range elements {
			for _, choice := range e.choices {
				collect(choice)
			}
			if e.kind != isWord {
				continue
			}
			// The shortest wins, so that the order of the patterns makes no difference.
			stem, written := e.symbol.Value(), text.Fold(e.written)
			if known := words[stem]; written != known && english.Stem(written) == stem && (known == "" || len(written) < len(known) || len(written) == len(known) && written < known) {
				words[stem] = written
			} else if known == "" {
				words[stem] = ""
			}
		}
	}
	for name, c := range g.categories {
		for _, p := range c.all {
			if name.Value() != except {
				collect(p.elements)
			}
		}
	}
	return words
}

// Prune drops the productions that need a category which no words can match, so
// that the builder never leads to them. scanned are the categories of [Parser.Scan].
func (g *Grammar[M]) Prune(scanned []string) {
	usable, usablePlainly := g.usable(scanned, false), g.usable(scanned, true)
	for name, c := range maps.Clone(g.categories) {
		delete(g.categories, name)
		for _, p := range c.all {
			if p.Plain = p.Plain && p.canMatch(p.elements, usablePlainly, true); p.canMatch(p.elements, usable, false) {
				g.add(name, p)
			}
		}
	}
}

func (g *Grammar[M]) usable(scanned []string, plainOnly bool) map[symbol]bool {
	usable := map[symbol]bool{}
	for _, name := range scanned {
		usable[unique.Make(name)] = true
	}
	works := func(p *Production[M]) bool {
		return (p.Plain || !plainOnly) && p.canMatch(p.elements, usable, plainOnly)
	}
	for grew := true; grew; {
		grew = false
		for name, c := range g.categories {
			if !usable[name] && slices.ContainsFunc(c.all, works) {
				usable[name], grew = true, true
			}
		}
	}
	return usable
}

func (p *Production[M]) canMatch(elements []element, usable map[symbol]bool, plainOnly bool) bool {
	return !slices.ContainsFunc(elements, func(e element) bool {
		switch {
		case e.optional || e.kind == isWord:
			return false
		case e.kind != isChoice:
			return !usable[p.categoryOf(&e)]
		case plainOnly:
			return !p.canMatch(e.choices[0], usable, true)
		}
		return !slices.ContainsFunc(e.choices, func(choice []element) bool { return p.canMatch(choice, usable, false) })
	})
}

func (p *Production[M]) categoryOf(e *element) symbol {
	if e.kind == isSlot {
		return p.slots[e.slot]
	}
	return e.symbol
}
