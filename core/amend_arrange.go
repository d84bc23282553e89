package core

import "slices"

// boxPile names the set-aside pile of cards that an arrangement has no use for.
const boxPile = "box"

// Placement says what one pile is to hold, bottom first.
type Placement struct {
	Pile  int
	Faces []string
}

// Arrange sets a position up for a test. Each placed pile holds just the cards
// given. Every other pile keeps its size, with cards from the stock in place of
// those taken. What is left over goes under the stock, or is set aside if
// the stock was placed too. The game's adopt rules then look at the new cards.
func (r *Rules) Arrange(p Position, placements []Placement) (Position, error) {
	if p.pending != nil {
		return p, Mistake("Cards cannot be arranged while a question waits for its answer.")
	}
	s := p.state.clone()
	chosen, taken, err := r.chooseCards(s, placements)
	if err != nil {
		return p, err
	}
	spare, sizes := r.clearFor(s, chosen, taken)
	for pile := range r.Piles {
		for _, c := range chosen[pile] {
			s.push(c, pile)
		}
	}
	r.refill(s, spare, sizes, chosen)
	if s.known != nothingKnown {
		r.keepFacings(s, p.state, chosen)
	}
	return r.changeWithoutEndings(s, func(m *machine) {
		for _, file := range r.Spec.Files {
			if file.Kind != HouseFile {
				m.onlyFiles = append(m.onlyFiles, file.Key())
			}
		}
		m.carryOut(&Move{Action: OnAdopt, Seat: s.turn()})
	})
}

// keepFacings makes the cards that were not placed lie as those did whose places they
// have taken. The placed ones lie as their piles do.
func (r *Rules) keepFacings(s, before *State, chosen map[int][]Card) {
	s.known = before.known.movedTo(func(old Card) (Card, bool) {
		pile := int(before.where[old])
		if pile == setAside || chosen[pile] != nil {
			return 0, false
		}
		if s.sets[pile].Has(old) {
			return old, true
		}
		arrived := slices.Collect(s.sets[pile].minus(before.sets[pile]).each)
		if i := slices.Index(slices.Collect(before.sets[pile].minus(s.sets[pile]).each), old); i < len(arrived) {
			return arrived[i], true
		}
		return 0, false
	})
	s.known.hints = slices.DeleteFunc(s.known.hints, func(h hint) bool { return !h.could.Has(h.card) })
}

// chooseCards finds a card for each face. It prefers one from the deck of the
// pile's owner, and then one whose loss disturbs no other pile.
func (r *Rules) chooseCards(s *State, placements []Placement) (chosen map[int][]Card, taken CardSet, err error) {
	chosen = map[int][]Card{}
	for _, placement := range placements {
		cards, owner := []Card{}, r.Piles[placement.Pile].Owner
		for _, face := range placement.Faces {
			found, best := Card(0), 0
			for i, card := range r.Cards {
				preference := 1
				where := int(s.where[i])
				disturbsNothing := where == setAside || where == placement.Pile || r.Piles[where].Role == StockRole
				if disturbsNothing {
					preference++
				}
				if card.Owner == owner {
					preference += 2
				}
				if card.Face == face && !taken.Has(Card(i)) && preference > best {
					found, best = Card(i), preference
				}
			}
			if best == 0 {
				return nil, taken, Mistakef("The deck has no %s left to place.", face)
			}
			cards, taken = append(cards, found), taken.With(found)
		}
		chosen[placement.Pile] = cards
	}
	return chosen, taken, nil
}

// clearFor empties the placed piles and lifts the taken cards. It gives the
// cards that are now in no pile, and the sizes that the piles had.
func (r *Rules) clearFor(s *State, chosen map[int][]Card, taken CardSet) (spare []Card, sizes []int) {
	for pile, cards := range s.piles {
		sizes = append(sizes, len(cards))
		for _, c := range slices.Clone(cards) {
			if taken.Has(c) {
				s.lift(c)
			} else if chosen[pile] != nil {
				s.lift(c)
				spare = append(spare, c)
			}
		}
	}
	next := &aside{}
	if s.aside != nil {
		next.facts, next.fromHands = s.aside.facts, s.aside.fromHands
		for _, pile := range s.aside.piles {
			for _, card := range pile.cards {
				if card.number >= gameCards(r.Cards) || !taken.Has(Card(card.number)) {
					next.add(card, pile.name)
				}
			}
		}
	}
	s.aside = next
	return spare, sizes
}

// refill brings the piles that were not placed back to their sizes, and then puts
// the spare cards away.
func (r *Rules) refill(s *State, spare []Card, sizes []int, chosen map[int][]Card) {
	for pile, p := range r.Piles {
		stock := r.stocks[max(p.Owner, 0)]
		if chosen[pile] != nil || pile == stock {
			continue
		}
		for len(s.piles[pile]) < sizes[pile] {
			var c Card
			if i := slices.IndexFunc(spare, func(c Card) bool { return r.home(c) == stock }); i >= 0 {
				c = spare[i]
				spare = slices.Delete(spare, i, i+1)
			} else if chosen[stock] == nil && len(s.piles[stock]) > 0 {
				c = s.piles[stock][0]
				s.lift(c)
			} else {
				break
			}
			s.push(c, pile)
			s.moveTopToBottom(pile)
		}
	}
	for _, c := range spare {
		home, fromHouseRule := r.home(c), int(c) >= gameCards(r.Cards)
		if chosen[home] == nil || fromHouseRule {
			s.push(c, home)
			s.moveTopToBottom(home)
		} else {
			s.aside.add(asideCard{int(c), r.Cards[c].Face}, boxPile)
			s.where[c] = setAside
		}
	}
}

// Suppose runs a chunk of script that may write, to set a position up for a test.
func (r *Rules) Suppose(p Position, chunk string) (Position, error) {
	if p.pending != nil {
		return p, Mistake("The table cannot be changed while a question waits for its answer.")
	}
	return r.changeWithoutEndings(p.state.clone(), func(m *machine) {
		c := &Call{m: m, rule: &rule{Rule: &Rule{}}, move: &Move{Action: OnSettle, Seat: NoSeat}, viewer: allSeeing, writable: true}
		if _, err := r.Spec.Interpreter.Eval(c, chunk); err != nil {
			m.err = err
		}
	})
}

// changeWithoutEndings changes a state, and ignores any endings that are asked for.
func (r *Rules) changeWithoutEndings(s *State, change func(*machine)) (Position, error) {
	m := r.acquire(s)
	defer m.release()
	s.leftGames = nil
	change(m)
	m.onlyFiles = nil
	return Position{state: s}, m.err
}
