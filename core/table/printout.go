package table

import (
	"houserules/core"
	"houserules/core/snapshot"
)

// PrintedCard is one card as it goes on paper.
type PrintedCard struct {
	Screen snapshot.Card // how screens draw it
	// Fields holds all that it has, even those that a screen leaves to its look.
	Fields map[string]string
	Owner  int    // the seat whose deck it is from, counted from 1, or 0 for a shared card
	Corner string // what its script wants in the top corner
	Plain  bool   // its script wants no art printed
}

// PrintedCards gives every card of the deck as they know it, copies included.
func (who Person) PrintedCards() (cards []PrintedCard) {
	rules := who.toldRules()
	for _, card := range rules.Cards {
		printed := PrintedCard{Screen: describeCard(rules, card), Fields: map[string]string{}, Plain: rules.Spec.Looks.PrintedPlain[card.Face]}
		printed.Corner = rules.Spec.Looks.PrintedCorner[card.Face]
		if card.Owner != core.NoSeat {
			printed.Owner = card.Owner + 1
		}
		for name, value := range card.Fields {
			if value.Truth() {
				printed.Fields[name] = rules.Show(value)
			}
		}
		cards = append(cards, printed)
	}
	return cards
}
