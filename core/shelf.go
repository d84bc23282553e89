package core

import (
	"maps"
	"slices"
)

// SurplusPile names the set-aside pile of cards that the deck in play lacks.
const SurplusPile = "set-aside"

// shelf holds what earlier rules had and the present ones lack. It is shared
// between states, and never changed.
type shelf struct {
	piles []shelvedPile
	facts map[cellKey]fact
}

type shelvedPile struct {
	name  string
	cards []shelvedCard
}

// shelvedCard is a card of the game by its number, which may lie beyond the
// deck in play.
type shelvedCard struct {
	number int
	face   string // as last seen
}

// fact is a cell's value in a form that outlives a layout.
type fact struct {
	value    Value
	pile     string // where value is a pile
	lifetime Lifetime
}

// gameCards counts the cards that are the game's and not a house rule's.
func (r *Rules) gameCards() int {
	n := len(r.Cards)
	for n > 0 && r.Cards[n-1].Extra != "" {
		n--
	}
	return n
}

// add puts a card on a shelf that is still being built.
func (sh *shelf) add(card shelvedCard, pile string) {
	i := slices.IndexFunc(sh.piles, func(p shelvedPile) bool { return p.name == pile })
	if i < 0 {
		i, sh.piles = len(sh.piles), append(sh.piles, shelvedPile{name: pile})
	}
	sh.piles[i].cards = append(sh.piles[i].cards, card)
}

// gathered gives the shelf after a deal has taken back the first n cards.
func (sh *shelf) gathered(n int) *shelf {
	if sh == nil {
		return nil
	}
	surplus := shelvedPile{name: SurplusPile}
	for _, pile := range sh.piles {
		for _, card := range pile.cards {
			if card.number >= n {
				surplus.cards = append(surplus.cards, card)
			}
		}
	}
	next := &shelf{facts: maps.Clone(sh.facts)}
	maps.DeleteFunc(next.facts, func(_ cellKey, f fact) bool { return f.lifetime != ForGame })
	if len(surplus.cards) > 0 {
		next.piles = []shelvedPile{surplus}
	}
	return next
}
