package render

import (
	"maps"
	"slices"

	"houserules/core/snapshot"
	"houserules/core/text"
)

// Card tells all about one card of the deck, which has so many copies of it.
func (s Screen) Card(card snapshot.Card, copies int) []string {
	title := s.Heading(s.paint(card.Ink, card.Face))
	if card.Name != "" && text.Fold(card.Name) != text.Fold(card.Face) {
		title = s.Heading(s.paint(card.Ink, card.Name)) + " (" + card.Face + ")"
	} else if card.Name != "" {
		title = s.Heading(s.paint(card.Ink, card.Name))
	}
	var facts []string
	for _, name := range slices.Sorted(maps.Keys(card.Fields)) {
		if name != "name" && name != "text" {
			facts = append(facts, describeFact(snapshot.Fact{Label: name, Value: card.Fields[name]}))
		}
	}
	facts = append(facts, text.Count(copies, "card")+" like it in the deck")
	if copies == 1 {
		facts[len(facts)-1] = "the only one in the deck"
	}
	return slices.Concat([]string{title}, s.Wrap("  "+card.Text, ""), s.Flow("  ", facts, " · "))
}
