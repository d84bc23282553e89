package table

import (
	"slices"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/table/internal/parse"
)

// describeCard gives a card's look, or else the fields from which a screen can make one.
func describeCard(rules *core.Rules, card core.DeckCard) snapshot.Card {
	look, hasLook := rules.Spec.Looks.Cards[card.Face]
	shown := snapshot.Card{Face: card.Face, Name: card.Fields["name"].Word(), Text: card.Fields["text"].Word(), Ink: card.Ink, Look: snapshot.Look(look)}
	if !hasLook {
		shown.Fields = describeFields(rules, card)
	}
	return shown
}

func describeFields(rules *core.Rules, card core.DeckCard) map[string]string {
	fields := map[string]string{}
	for name, value := range card.Fields {
		if value.Truth() {
			fields[name] = rules.Show(value)
		}
	}
	return fields
}

// Card gives the card of their rulebook that some words name, with all its fields,
// and how many the deck has. It tells nothing of where they are.
func (who Person) Card(typed string) (card snapshot.Card, copies int, err error) {
	rules := who.knownRules()
	var face string
	if i := slices.IndexFunc(rules.Cards, func(c core.DeckCard) bool { return parse.SameWord(c.Fields["name"].Word(), typed) }); i >= 0 {
		face = rules.Cards[i].Face
	}
	switch faces, err := parse.Faces(rules, typed); {
	case len(faces) == 1:
		face = faces[0]
	case face == "" && err != nil:
		return card, 0, err
	case face == "":
		return card, 0, core.Mistake("Name one card at a time.")
	}
	for _, c := range rules.Cards {
		if c.Face == face {
			card, copies = describeCard(rules, c), copies+1
			card.Fields = describeFields(rules, c)
		}
	}
	return card, copies, nil
}

func pileLooks(spec *core.Spec) map[string]snapshot.Look {
	looks := map[string]snapshot.Look{}
	for name, look := range spec.Looks.Piles {
		looks[name] = snapshot.Look(look)
	}
	return looks
}
