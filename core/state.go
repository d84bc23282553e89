package core

import "slices"

// State is a game at one moment, as plain data. It is laid out for the Rules
// that made it. Once an Outcome holds a State, nothing changes it.
type State struct {
	cells []Value
	piles [][]Card        // bottom to top
	sets  []CardSet       // the same cards as piles, for quick tests
	where [MaxCards]uint8 // by card: its pile, or setAside
	known *knowledge

	seed    uint64
	random  Random
	redeals int // counts the deals beyond one a round, so that each is shuffled differently

	moves     int
	lastMover int
	waited    uint32 // the seats that declined to move out of turn
	skips     int    // seats to pass over when the turn ends
	scored    bool   // the round is over and counted
	winner    int    // of the round, while it is being counted

	result *Result
	aside  *aside
	// leftGames are the games that swaps have left since anyone last moved.
	leftGames []leftGame
}

// setAside stands in State.where for a card that a swap has set aside.
const setAside = 255

// Result is how a game ended.
type Result struct {
	Winners []int
	Score   Value // the team's, where there is one
	Text    string

	// fromPosition says that the ending followed from the position and not from a
	// move, so a change of rules can take it back.
	fromPosition bool
}

func (r *Rules) blankState() *State {
	s := &State{
		cells: make([]Value, len(r.cells)),
		piles: make([][]Card, len(r.Piles)),
		sets:  make([]CardSet, len(r.Piles)),
		known: nothingKnown,
	}
	for i := range r.cells {
		s.cells[i] = r.cells[i].initial
	}
	return s
}

func (s *State) clone() *State {
	c := *s
	c.cells, c.sets, c.piles = slices.Clone(s.cells), slices.Clone(s.sets), slices.Clone(s.piles)
	total := 0
	for _, pile := range s.piles {
		total += len(pile)
	}
	store := make([]Card, 0, total)
	for i, pile := range s.piles {
		store = append(store, pile...)
		c.piles[i] = slices.Clip(store[len(store)-len(pile):])
	}
	return &c
}

// copyCards lays the cards as they are in from, reusing the memory of s.
func (s *State) copyCards(from *State) {
	for i, pile := range from.piles {
		s.piles[i] = append(s.piles[i][:0], pile...)
	}
	copy(s.sets, from.sets)
	s.where, s.known = from.where, from.known
}

// copyFrom makes s equal to from, reusing its memory.
func (s *State) copyFrom(from *State) {
	cells, piles, sets := s.cells, s.piles, s.sets
	*s = *from
	s.cells, s.piles, s.sets = cells, piles, sets
	copy(s.cells, from.cells)
	s.copyCards(from)
}

func (s *State) turn() int { return s.cells[cellTurn].Int() }

// inPlay gives the cards that are in any pile.
func (s *State) inPlay() (cards CardSet) {
	for _, set := range s.sets {
		cards = cards.or(set)
	}
	return cards
}

func (s *State) top(pile int) Value {
	cards := s.piles[pile]
	if len(cards) == 0 {
		return Value{}
	}
	return CardValue(cards[len(cards)-1])
}

// push puts a card that is in no pile on top of one.
func (s *State) push(c Card, pile int) {
	s.piles[pile] = append(s.piles[pile], c)
	s.sets[pile] = s.sets[pile].With(c)
	s.where[c] = uint8(pile)
}

// insert puts a card that is in no pile into one, with n cards below it.
func (s *State) insert(c Card, pile, n int) {
	s.push(c, pile)
	cards := s.piles[pile]
	copy(cards[n+1:], cards[n:])
	cards[n] = c
}

// lift takes a card out of its pile. It works down from the top, where the card usually is.
func (s *State) lift(c Card) {
	pile := s.where[c]
	cards := s.piles[pile]
	carried := cards[len(cards)-1]
	for i := len(cards) - 2; carried != c; i-- {
		cards[i], carried = carried, cards[i]
	}
	s.piles[pile] = s.piles[pile][:len(cards)-1]
	s.sets[pile] = s.sets[pile].without(c)
}

// moveTopToBottom puts a pile's top card under the others.
func (s *State) moveTopToBottom(pile int) {
	cards := s.piles[pile]
	top := cards[len(cards)-1]
	copy(cards[1:], cards)
	cards[0] = top
}

// seatAfter gives the seat n places on in the direction of play.
func (r *Rules) seatAfter(s *State, seat, n int) int {
	seats := len(r.hands)
	seat += n * s.cells[cellDirection].Int()
	switch { // this is quicker than dividing, for up to one time round
	case seat >= 2*seats || seat < -seats:
		return (seat%seats + seats) % seats
	case seat >= seats:
		return seat - seats
	case seat < 0:
		return seat + seats
	}
	return seat
}
