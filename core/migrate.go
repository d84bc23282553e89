package core

import (
	"maps"
	"slices"
)

// migration carries a state from one set of rules to another.
type migration struct {
	old, new *Rules
	from, to *State
	how      Handover
	numbers  map[int]int   // old number to new, for the game's cards
	extras   map[Card]Card // old to new, for cards of house rules that stay
	placed   CardSet
}

// migrate lays a state out for r. It also tells how many cards each seat is
// owed: those that its hand lost, or a whole hand if the seat is new.
func (r *Rules) migrate(old *Rules, from *State, how Handover) (*State, []int) {
	if how == Fresh {
		s := r.gathered.clone()
		s.seed, s.redeals, s.moves = from.seed, from.redeals+1, from.moves
		return s, nil
	}
	blank, to := r.blankState(), *from
	to.cells, to.piles, to.sets, to.shelf = blank.cells, blank.piles, blank.sets, &shelf{}
	g := &migration{old: old, new: r, from: from, to: &to, how: how}
	g.matchCards()
	g.carryPiles()
	g.carryFacts()
	owed := make([]int, len(r.hands))
	for seat, hand := range r.hands {
		model := seat
		if seat >= len(old.hands) {
			model = from.turn()
		}
		owed[seat] = max(0, len(from.piles[old.hands[model]])-len(to.piles[hand]))
	}
	return &to, owed
}

// matchCards decides what each old card becomes. In a swap a card keeps its
// number, so that a swap back restores its face. Otherwise it keeps its face,
// and only cards whose face is gone take the new ones.
func (g *migration) matchCards() {
	type identity struct {
		face, extra string
		owner       int
	}
	free := map[identity][]int{}
	for i, card := range g.new.Cards {
		id := identity{card.Face, card.Extra, card.Owner}
		free[id] = append(free[id], i)
	}
	g.numbers, g.extras = map[int]int{}, map[Card]Card{}
	taken := map[int]bool{}
	for i, card := range g.old.Cards {
		id := identity{card.Face, card.Extra, card.Owner}
		switch alike := free[id]; {
		case len(alike) == 0:
		case card.Extra != "":
			g.extras[Card(i)], free[id] = Card(alike[0]), alike[1:]
		case g.how == Amended:
			g.numbers[i], taken[alike[0]], free[id] = alike[0], true, alike[1:]
		}
	}
	next := 0
	if g.how == Amended {
		next = g.new.gameCards()
	}
	// Cards that an earlier change set aside come back before any is added.
	spare := 0
	for i := range g.physicalCards() {
		if _, ok := g.numbers[i]; ok {
			continue
		}
		for taken[spare] {
			spare++
		}
		if g.how == Amended && i >= g.old.gameCards() && spare < g.new.gameCards() {
			g.numbers[i], taken[spare] = spare, true
		} else {
			g.numbers[i], next = next, next+1
		}
	}
}

func (g *migration) physicalCards() int {
	n := g.old.gameCards()
	if g.from.shelf != nil {
		for _, pile := range g.from.shelf.piles {
			for _, card := range pile.cards {
				n = max(n, card.number+1)
			}
		}
	}
	return n
}

// card gives what an old card has become, if the new deck has it.
func (g *migration) card(old Card) (Card, bool) {
	if int(old) >= g.old.gameCards() {
		c, ok := g.extras[old]
		return c, ok
	}
	number := g.numbers[int(old)]
	return Card(number), number < g.new.gameCards()
}

func (g *migration) pileNamed(name string) int {
	return slices.IndexFunc(g.new.Piles, func(p Pile) bool { return p.Name == name })
}

func (g *migration) carryPiles() {
	for i, pile := range g.old.Piles {
		to := g.pileNamed(pile.Name)
		for _, c := range g.from.piles[i] {
			if int(c) < g.old.gameCards() {
				g.carryCard(shelvedCard{int(c), g.old.Cards[c].Face}, pile.Name, to)
			} else if extra, ok := g.extras[c]; ok && to >= 0 {
				g.place(extra, to)
			}
		}
	}
	if g.from.shelf != nil {
		for _, pile := range g.from.shelf.piles {
			for _, card := range pile.cards {
				g.carryCard(card, pile.name, g.pileNamed(pile.name))
			}
		}
	}
	// What is still in no pile is new to the table, and is shuffled in.
	for i := range g.new.Cards {
		if c := Card(i); !g.placed.Has(c) {
			home := g.new.home(c)
			g.to.push(c, home)
			cards := g.to.piles[home]
			at := g.to.random.IntN(len(cards))
			copy(cards[at+1:], cards[at:])
			cards[at] = c
		}
	}
}

func (g *migration) carryCard(card shelvedCard, pile string, to int) {
	card.number = g.numbers[card.number]
	inDeck := card.number < g.new.gameCards()
	switch {
	case inDeck && to >= 0:
		g.place(Card(card.number), to)
	case inDeck && pile == SurplusPile:
	case to >= 0:
		g.shelve(card, SurplusPile)
	default:
		g.shelve(card, pile)
	}
	if inDeck && pile != SurplusPile {
		g.placed = g.placed.With(Card(card.number))
	}
}

func (g *migration) place(c Card, pile int) {
	g.to.push(c, pile)
	g.placed = g.placed.With(c)
}

func (g *migration) shelve(card shelvedCard, name string) {
	g.to.shelf.add(card, name)
	if card.number < g.new.gameCards() {
		g.to.where[card.number] = shelved
	}
}

// carryFacts moves each variable and score to its new cell. A swap shelves
// those that have none until their game returns; dropping a file forgets them.
func (g *migration) carryFacts() {
	facts := map[cellKey]fact{}
	if g.from.shelf != nil {
		maps.Copy(facts, g.from.shelf.facts)
	}
	live := map[cellKey]bool{}
	for i, v := range g.from.cells {
		cell := g.old.cells[i]
		isLastMove := cell.variable == nil && cell.lifetime == ForRound
		if v == cell.initial || g.how == Swapped && (cell.lifetime == ForTurn || isLastMove) {
			continue
		}
		if key, f, ok := g.carryFact(cell, v); ok {
			facts[key], live[key] = f, true
		}
	}
	for i, cell := range g.new.cells {
		if f, ok := facts[cell.key]; ok {
			g.to.cells[i] = g.valueOf(f, cell.initial)
			delete(facts, cell.key)
		}
	}
	if g.how == Amended {
		maps.DeleteFunc(facts, func(key cellKey, _ fact) bool { return live[key] })
	}
	g.to.shelf.facts = facts
}

func (g *migration) carryFact(cell cell, v Value) (cellKey, fact, bool) {
	key, f := cell.key, fact{value: v, lifetime: cell.lifetime}
	if key.card > 0 {
		c, ok := g.card(Card(key.card - 1))
		if !ok {
			return key, f, false
		}
		key.card = int(c) + 1
	}
	cards := v.Cards()
	for i := range cards {
		var ok bool
		if cards[i], ok = g.card(cards[i]); !ok {
			return key, f, false
		}
	}
	switch v.kind {
	case KindPile:
		f.pile = g.old.Piles[v.n].Name
	case KindCard:
		f.value = CardValue(cards[0])
	case KindCards:
		f.value = CardsValue(cards)
	}
	return key, f, true
}

func (g *migration) valueOf(f fact, otherwise Value) Value {
	if f.value.kind == KindPile {
		if pile := g.pileNamed(f.pile); pile >= 0 {
			return PileValue(pile)
		}
		return otherwise
	}
	if slices.ContainsFunc(f.value.Cards(), func(c Card) bool { return int(c) >= len(g.new.Cards) }) {
		return otherwise
	}
	return f.value
}
