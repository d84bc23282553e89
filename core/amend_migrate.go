package core

import (
	"maps"
	"slices"
)

// laidOut is a state with as much of its rules as it takes to read it. It holds
// no script, so it is cheap to keep.
type laidOut struct {
	state *State
	cards []DeckCard
	piles []Pile
	cells []cell
	hands []int
}

func (r *Rules) laidOut(s *State) laidOut { return laidOut{s, r.Cards, r.Piles, r.cells, r.hands} }

// migration carries a state from one set of rules to another.
type migration struct {
	old      laidOut
	new      *Rules
	from, to *State
	how      Handover
	numbers  map[int]int   // old number to new, for the game's cards
	extras   map[Card]Card // old to new, for cards of house rules that stay
	placed   CardSet       // the new cards that are in a pile, or set aside with one
	debts    []debt        // by seat
}

// debt is what a seat is owed once a state has been carried over.
type debt struct {
	draws int         // one for each card that its hand lost, or a whole hand if the seat is new
	taken []takenCard // those of the lost cards that a swap back returns
}

// migrate lays a state out for r, and tells what each seat is owed.
func (r *Rules) migrate(old laidOut, how Handover) (*State, []debt) {
	from := old.state
	blank, to := r.blankState(), *from
	to.cells, to.piles, to.sets = blank.cells, blank.piles, blank.sets
	to.aside, to.leftGames = &aside{}, nil
	g := &migration{old: old, new: r, from: from, to: &to, how: how, debts: make([]debt, len(r.hands))}
	g.matchCards()
	g.carryPiles()
	g.countDraws()
	g.returnTakenCards()
	g.shuffleInTheRest()
	g.carryFacts()
	g.carryKnowledge()
	return &to, g.debts
}

// matchCards decides what each old card becomes. In a swap a card keeps its
// number, so that a swap back restores its face. Otherwise it keeps its face,
// and only cards whose face is gone take the new ones.
func (g *migration) matchCards() {
	used := g.matchFaces()
	oldSize, newSize := gameCards(g.old.cards), gameCards(g.new.Cards)
	next := 0 // the number for the next card that has no match
	if g.how == Amended {
		next = newSize
	}
	unused := 0
	for i := range g.cardsSoFar() {
		if _, matched := g.numbers[i]; matched {
			continue
		}
		for used[unused] {
			unused++
		}
		// Cards that an earlier change set aside come back before any is added.
		if g.how == Amended && i >= oldSize && unused < newSize {
			g.numbers[i], used[unused] = unused, true
		} else {
			g.numbers[i] = next
			next++
		}
	}
}

// matchFaces pairs the cards that keep their faces. It gives the numbers of the
// new game's cards that it has used.
func (g *migration) matchFaces() (used map[int]bool) {
	type identity struct {
		face, extra string
		owner       int
	}
	free := map[identity][]int{}
	for i, card := range g.new.Cards {
		id := identity{card.Face, card.Extra, card.Owner}
		free[id] = append(free[id], i)
	}
	g.numbers, g.extras, used = map[int]int{}, map[Card]Card{}, map[int]bool{}
	for i, card := range g.old.cards {
		id := identity{card.Face, card.Extra, card.Owner}
		alike := free[id]
		if len(alike) == 0 {
			continue
		}
		free[id] = alike[1:]
		if card.Extra != "" {
			g.extras[Card(i)] = Card(alike[0])
		} else if g.how == Amended {
			g.numbers[i], used[alike[0]] = alike[0], true
		}
	}
	return used
}

// cardsSoFar counts the old game's cards, and those set aside from larger decks.
func (g *migration) cardsSoFar() int {
	n := gameCards(g.old.cards)
	if g.from.aside != nil {
		for _, pile := range g.from.aside.piles {
			for _, card := range pile.cards {
				n = max(n, card.number+1)
			}
		}
	}
	return n
}

// newCard gives what an old card has become, if the new deck has it.
func (g *migration) newCard(old Card) (Card, bool) {
	if int(old) >= gameCards(g.old.cards) {
		c, ok := g.extras[old]
		return c, ok
	}
	number := g.numbers[int(old)]
	return Card(number), number < gameCards(g.new.Cards)
}

// pileNamed finds a pile of the new rules, or gives -1.
func (g *migration) pileNamed(name string) int {
	return slices.IndexFunc(g.new.Piles, func(p Pile) bool { return p.Name == name })
}

func (g *migration) carryPiles() {
	for i, pile := range g.old.piles {
		to := g.pileNamed(pile.Name)
		for _, c := range g.from.piles[i] {
			if int(c) < gameCards(g.old.cards) {
				g.carryCard(asideCard{int(c), g.old.cards[c].Face}, pile.Name, to)
			} else if extra, ok := g.extras[c]; ok && to >= 0 {
				g.place(extra, to)
			}
		}
	}
	if g.from.aside != nil {
		for _, pile := range g.from.aside.piles {
			for _, card := range pile.cards {
				g.carryCard(card, pile.name, g.pileNamed(pile.name))
			}
		}
	}
}

// carryCard moves a card from the old pile of a name to the new one, which is
// -1 if the new rules lack it.
func (g *migration) carryCard(card asideCard, pile string, to int) {
	card.number = g.numbers[card.number]
	inDeck, pileStays := card.number < gameCards(g.new.Cards), to >= 0
	switch {
	case inDeck && pileStays:
		g.place(Card(card.number), to)
	case inDeck && pile == SurplusPile:
		// It is back in play, and will be returned to a hand or shuffled in.
	case inDeck:
		g.to.aside.add(card, pile)
		g.to.where[card.number] = setAside
		g.placed = g.placed.With(Card(card.number))
	case pileStays:
		g.to.aside.add(card, SurplusPile)
		g.noteTaken(card.number, to)
	default:
		g.to.aside.add(card, pile)
	}
}

func (g *migration) place(c Card, pile int) {
	g.to.push(c, pile)
	g.placed = g.placed.With(c)
}

// noteTaken remembers a card that a swap takes from a pile, if that is a hand.
func (g *migration) noteTaken(number, pile int) {
	seat := slices.Index(g.new.hands, pile)
	if seat < 0 || g.how != Swapped || g.new.Options.Legacy.SwapBackKeepsDraws {
		return
	}
	taken := takenCard{number: number, seat: seat, index: len(g.to.piles[pile]), replacement: noReplacement}
	g.debts[seat].taken = append(g.debts[seat].taken, taken)
}

// countDraws keeps each hand at its size. A new seat gets as many cards as the
// seat on turn had.
func (g *migration) countDraws() {
	for seat, hand := range g.new.hands {
		model := seat
		if seat >= len(g.old.hands) {
			model = g.from.turn()
		}
		g.debts[seat].draws = max(0, len(g.from.piles[g.old.hands[model]])-len(g.to.piles[hand]))
	}
}

// shuffleInTheRest puts each card that is in no pile at a random place in its home pile.
func (g *migration) shuffleInTheRest() {
	for i := range g.new.Cards {
		if c := Card(i); !g.placed.Has(c) {
			home := g.new.home(c)
			g.to.insert(c, home, g.to.random.IntN(len(g.to.piles[home])+1))
		}
	}
}

// carryKnowledge keeps each card face up or down, and known to the same seats.
func (g *migration) carryKnowledge() {
	stays := func(old Card) (Card, bool) {
		if int(old) >= len(g.old.cards) {
			return 0, false
		}
		return g.newCard(old)
	}
	known := g.from.known.movedTo(stays)
	g.to.known = known
	if known == nothingKnown {
		return
	}
	if g.how == Swapped {
		known.hints = nil // they speak of the old deck's fields
	}
	for i := range known.hints {
		known.hints[i].could = known.hints[i].could.mapped(stays)
	}
	for len(known.shown) > 0 && len(known.shown) <= len(g.new.hands) {
		known.shown = append(known.shown, known.shownTo(NoSeat)) // a seat that joins knows what onlookers do
	}
	shuffledIn := AllCards.minus(g.placed)
	known.forget(shuffledIn)
	known.turn(shuffledIn, AsThePileLies)
}

// carryFacts moves each variable and score to its new cell. A swap sets aside
// those that have none until their game returns. Any other change forgets them.
func (g *migration) carryFacts() {
	facts := map[cellKey]fact{}
	if g.from.aside != nil {
		maps.Copy(facts, g.from.aside.facts)
	}
	wasInPlay := map[cellKey]bool{}
	for i, v := range g.from.cells {
		cell := g.old.cells[i]
		endsWithSwap := cell.lifetime == ForTurn || cell.lastMove
		if v == cell.initial || g.how == Swapped && endsWithSwap {
			continue
		}
		if key, f, ok := g.carryFact(cell, v); ok {
			facts[key], wasInPlay[key] = f, true
		}
	}
	for i, cell := range g.new.cells {
		if f, ok := facts[cell.key]; ok {
			g.to.cells[i] = g.valueOf(f, cell.initial)
			delete(facts, cell.key)
		}
	}
	if g.how == Amended {
		maps.DeleteFunc(facts, func(key cellKey, _ fact) bool { return wasInPlay[key] })
	}
	g.to.aside.facts = facts
}

// carryFact renumbers the cards in a cell's key and value. It reports false if
// the new deck lacks any of them.
func (g *migration) carryFact(cell cell, v Value) (cellKey, fact, bool) {
	key, f := cell.key, fact{value: v, lifetime: cell.lifetime}
	if key.card > 0 {
		c, ok := g.newCard(Card(key.card - 1))
		if !ok {
			return key, f, false
		}
		key.card = int(c) + 1
	}
	cards := v.Cards()
	for i := range cards {
		c, ok := g.newCard(cards[i])
		if !ok {
			return key, f, false
		}
		cards[i] = c
	}
	if v.kind == KindPile {
		f.pile = g.old.piles[v.n].Name
	}
	f.value = v.withCards(cards)
	return key, f, true
}

// valueOf gives a fact's value under the new rules, if they have what it names.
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
