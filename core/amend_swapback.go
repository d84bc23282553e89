package core

import "slices"

// A swap back restores the hands in one of two ways. If nobody has moved, the
// game goes on from the state that it was left in. Otherwise each card that was
// taken from a hand is exchanged for the one that was drawn in its place.

// takenCard is a card that a swap took from a hand, because the new deck lacks it.
type takenCard struct {
	number      int
	seat        int
	index       int // where it lay in the hand
	replacement int // the number of the card drawn in its place, or noReplacement
}

const noReplacement = -1

// returnTakenCards deals with the cards taken earlier that the new deck has
// again. It goes from the newest to the oldest, because a replacement may
// itself have been taken by a later swap.
func (g *migration) returnTakenCards() {
	if g.from.aside == nil {
		return
	}
	var stillAside []takenCard
	for _, taken := range slices.Backward(g.from.aside.fromHands) {
		taken.number = g.numbers[taken.number]
		if taken.replacement != noReplacement {
			taken.replacement = g.numbers[taken.replacement]
		}
		if taken.number < gameCards(g.new.Cards) {
			g.returnToHand(taken)
		} else {
			stillAside = append(stillAside, taken)
		}
	}
	slices.Reverse(stillAside)
	g.to.aside.fromHands = stillAside
}

// returnToHand gives a card back, unless its replacement has left the hand.
// Whichever of the two is then in no pile will be shuffled into the stock.
func (g *migration) returnToHand(taken takenCard) {
	hand := g.new.hands[taken.seat]
	if taken.replacement != noReplacement {
		replacement := Card(taken.replacement)
		if taken.replacement >= gameCards(g.new.Cards) || !g.to.sets[hand].Has(replacement) {
			return
		}
		g.to.lift(replacement)
		g.placed = g.placed.without(replacement)
	}
	g.to.insert(Card(taken.number), hand, min(taken.index, len(g.to.piles[hand])))
	g.placed = g.placed.With(Card(taken.number))
}

// drawReplacements lets each seat draw the cards that it is owed, and notes
// which card it drew for each one that was taken.
func (m *machine) drawReplacements(debts []debt) {
	s, r := m.state, m.rules
	next := *s.aside
	next.fromHands = slices.Clone(next.fromHands)
	for seat, debt := range debts {
		held := s.sets[r.hands[seat]]
		m.draw(seat, debt.draws)
		drawn := slices.DeleteFunc(slices.Clone(s.piles[r.hands[seat]]), held.Has)
		for i, taken := range debt.taken {
			if i < len(drawn) {
				taken.replacement = int(drawn[i])
			}
			next.fromHands = append(next.fromHands, taken)
		}
	}
	s.aside = &next
}

// leftGame is a game as a swap left it.
type leftGame struct {
	name string
	laidOut
}

// swap carries the state of the old game over to r's. If r's game was left with
// no move since, and the hands have changed, it carries that game's own state
// over instead. That also takes back what the rules of the games in between did
// to the hands, such as laying down a set.
func (r *Rules) swap(old *Rules, s *State) (*State, []debt) {
	now := old.laidOut(s)
	if r.Options.Legacy.SwapBackKeepsDraws {
		return r.migrate(now, Swapped)
	}
	from := now
	for _, left := range s.leftGames {
		if left.name == r.Spec.Game.Name && !sameHands(left.laidOut, now) {
			from = left.laidOut
		}
	}
	next, debts := r.migrate(from, Swapped)
	next.cells[cellTurns] = s.cells[cellTurns]
	next.leftGames = slices.DeleteFunc(slices.Clone(s.leftGames), func(left leftGame) bool { return left.name == old.Spec.Game.Name })
	// A round that has been scored has no hands to go back to.
	if !s.scored {
		next.leftGames = append(next.leftGames, leftGame{old.Spec.Game.Name, now})
	}
	return next, debts
}

// sameHands reports whether the seats that both have hold the same cards.
func sameHands(a, b laidOut) bool {
	for seat := range min(len(a.hands), len(b.hands)) {
		if !slices.Equal(a.state.piles[a.hands[seat]], b.state.piles[b.hands[seat]]) {
			return false
		}
	}
	return true
}

// playedSince reports whether anyone has moved, or any card has, since an
// earlier state under the same rules.
func (s *State) playedSince(earlier *State) bool {
	return s.moves != earlier.moves || !slices.EqualFunc(s.piles, earlier.piles, slices.Equal)
}
