package table

import (
	"houserules/core"
	"houserules/core/snapshot"
)

// describeCard gives a card's look, or else the fields from which a screen can make one.
func describeCard(rules *core.Rules, card core.DeckCard) snapshot.Card {
	look, hasLook := rules.Spec.Looks.Cards[card.Face]
	shown := snapshot.Card{Face: card.Face, Name: card.Fields["name"].Word(), Text: card.Fields["text"].Word(), Ink: card.Ink, Look: snapshot.Look(look)}
	if hasLook {
		return shown
	}
	shown.Fields = map[string]string{}
	for name, value := range card.Fields {
		if value.Truth() {
			shown.Fields[name] = rules.Show(value)
		}
	}
	return shown
}

func pileLooks(spec *core.Spec) map[string]snapshot.Look {
	looks := map[string]snapshot.Look{}
	for name, look := range spec.Looks.Piles {
		looks[name] = snapshot.Look(look)
	}
	return looks
}
