package core

import "slices"

// handClues is what the rules and a seat's moves have shown of the cards in its hand
// that are not followed.
type handClues struct {
	lacks   CardSet
	lacking int       // so many of them are none of lacks; the others came later
	holds   []CardSet // it has a card of each of these. The list is never changed in place
}

// lose notes that some cards have left the hand. Each may have been the one that a
// clue was about, unless its face says otherwise.
func (h *handClues) lose(cards, identified CardSet) {
	h.lacking = max(0, h.lacking-cards.minus(identified.and(h.lacks)).count())
	h.holds = slices.DeleteFunc(slices.Clone(h.holds), func(held CardSet) bool {
		return !cards.minus(identified.minus(held)).empty()
	})
}

// learnFromMove notes what another seat must hold or lack, for the rules to have let
// it make its move: a player who does not follow suit has none of it.
func (w *watcher) learnFromMove() {
	r, move, from := w.rules, w.step.move, w.step.from
	if move.Action < FirstDeclared || !r.hidesOrder(w.seat, r.hands[move.Seat]) || r.dispatch[move.Action].depends != nil {
		return
	}
	var played CardSet
	for i, arg := range move.Args {
		if arg.HoldsHidden() || !arg.IsNil() && r.dispatch[move.Action].untold.has(i) {
			return
		}
		played = played.or(setOf(arg.Cards()))
	}
	if !played.minus(w.identified).empty() {
		return
	}
	unknown, possible := from.sets[r.hands[move.Seat]].minus(w.followed), from.inPlay().minus(w.followed).minus(played)
	deciding, legalWithout := r.decidingCards(from, move, unknown.minus(played), possible)
	switch hand := &w.hands[move.Seat]; {
	case deciding.empty() || deciding == possible: // at most the number of cards matters
	case legalWithout && hand.lacking >= unknown.count():
		hand.lacks, hand.lacking = hand.lacks.or(deciding), unknown.count()
	case legalWithout:
		hand.lacks, hand.lacking = deciding, unknown.count()
	case !slices.ContainsFunc(hand.holds, func(held CardSet) bool { return !held.and(deciding).empty() }):
		hand.holds = append(slices.Clip(hand.holds), deciding)
	}
}

// decidingCards judges a move as if its maker's hand lacked its unknown cards. It also
// gives those of some possible cards that would each change the verdict, if they were held.
func (r *Rules) decidingCards(from *State, move Move, unknown, possible CardSet) (deciding CardSet, legalWithout bool) {
	s, hand := from.clone(), r.hands[move.Seat]
	for c := range unknown.each {
		s.lift(c)
		s.where[c] = setAside
	}
	m := r.acquire(s)
	defer m.release()
	isLegal := func() bool {
		m.begin()
		return m.firstRefuser(&move) == nil && m.err == nil
	}
	legalWithout = isLegal()
	for c := range possible.each {
		was := s.where[c]
		s.push(c, hand) // it stays in its pile too, so that nothing depends on which that is
		if isLegal() != legalWithout {
			deciding = deciding.With(c)
		}
		s.lift(c)
		s.where[c] = was
	}
	return deciding, legalWithout
}

// limits gives the cards that each of some hidden ones may be, as far as the clues go.
func (mem *memory) limits(r *Rules, s *State, seen CardSet) (limits map[Card]CardSet) {
	for seat, pile := range r.hands {
		clues := &mem.hands[seat]
		wanted := slices.Concat(clues.holds, slices.Repeat([]CardSet{AllCards.minus(clues.lacks)}, clues.lacking))
		for _, c := range s.piles[pile] {
			if len(wanted) == 0 || seen.Has(c) {
				continue
			}
			if limits == nil {
				limits = map[Card]CardSet{}
			}
			limits[c], wanted = wanted[0], wanted[1:]
		}
	}
	return limits
}
