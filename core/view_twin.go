package core

import "slices"

// Twin gives a position that a seat cannot tell from p: the cards that it does not
// know, other than those in kept, have traded places. A card's part in the variables
// and in the past moves goes to the card that takes its place, and translate does the
// same for a move. p must not be waiting on a question.
//
// Whatever the seat is told differently in a twin gives a hidden card away.
func (r *Rules) Twin(p Position, seat int, kept CardSet, random *Random) (twin Position, translate func(Move) Move) {
	s := p.state.clone()
	r.scramble(s, seat, r.knownByFace(s, seat).or(kept), &memory{}, random)
	successors := map[Card]Card{}
	for pile, cards := range p.state.piles {
		for i, c := range cards {
			successors[c] = s.piles[pile][i]
		}
	}
	translateValue := func(v Value) Value {
		cards := slices.Clone(v.Cards())
		for i, c := range cards {
			if successor, inPlay := successors[c]; inPlay {
				cards[i] = successor
			}
		}
		return v.withCards(cards)
	}
	for i, variable := range r.Spec.Vars {
		if variable.Scope == PerCard {
			for c, successor := range successors {
				s.cells[r.firstCell[i]+int(successor)] = p.state.cells[r.firstCell[i]+int(c)]
			}
		}
	}
	for i, v := range s.cells {
		s.cells[i] = translateValue(v)
	}
	return Position{state: s}, func(move Move) Move {
		for i, arg := range move.Args {
			move.Args[i] = translateValue(arg)
		}
		return move
	}
}

// Exposed gives the cards that lay open to everyone at some time during the step,
// such as the last card of a trick that was then swept up.
func (o *Outcome) Exposed() []Card { return slices.Collect(o.cards.exposed.each) }
