package core

import (
	"maps"
	"slices"
)

// SurplusPile names the set-aside pile of cards that the deck in play lacks.
const SurplusPile = "set-aside"

// aside holds what earlier rules had and the present ones lack. States share
// it, so it is never changed once it is built.
type aside struct {
	piles []asidePile
	facts map[cellKey]fact
	// fromHands lists the surplus cards that swaps took from hands, oldest first.
	fromHands []takenCard
}

type asidePile struct {
	name  string
	cards []asideCard
}

// asideCard is a card of the game by its number, which may lie beyond the
// deck in play.
type asideCard struct {
	number int
	face   string // as last seen
}

// fact is a cell's value in a form that stays valid when the rules change.
type fact struct {
	value    Value
	pile     string // the pile's name, if the value is a pile
	lifetime Lifetime
}

// gameCards counts the cards that are the game's and not a house rule's.
func gameCards(deck []DeckCard) int {
	n := len(deck)
	for n > 0 && deck[n-1].Extra != "" {
		n--
	}
	return n
}

// add puts a card in a pile. It is only for an aside that is still being built.
func (a *aside) add(card asideCard, pile string) {
	i := slices.IndexFunc(a.piles, func(p asidePile) bool { return p.name == pile })
	if i < 0 {
		i = len(a.piles)
		a.piles = append(a.piles, asidePile{name: pile})
	}
	a.piles[i].cards = append(a.piles[i].cards, card)
}

// afterDeal gives what stays aside when a new deal gathers a deck of the given
// size: the cards beyond that deck, and the facts that last a whole game.
func (a *aside) afterDeal(deckSize int) *aside {
	if a == nil {
		return nil
	}
	next := &aside{facts: maps.Clone(a.facts)}
	maps.DeleteFunc(next.facts, func(_ cellKey, f fact) bool { return f.lifetime != ForGame })
	for _, pile := range a.piles {
		for _, card := range pile.cards {
			if card.number >= deckSize {
				next.add(card, SurplusPile)
			}
		}
	}
	return next
}
