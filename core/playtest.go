package core

// This file holds what a playtest reads from its games. Play itself uses none of it.

// MaxFigure is the largest size of a [Figure]'s value.
const MaxFigure = 1_000_000

// Figure is something that a script measures in each finished game of a playtest.
type Figure struct {
	Decl
	Read func(*Call) (Measurement, error)
}

// Measurement is what a [Figure] gives for one game.
type Measurement struct {
	Kind   Kind    // KindNumber, KindBool, or KindNil if the game has no value for it
	Number float64 // 1 for true and 0 for false
}

// Measure works out a figure for the position. It reads only what the view shows.
func (v View) Measure(f Figure) (m Measurement, err error) {
	err = v.runReadOnly(nil, func(c *Call) error {
		m, err = f.Read(c)
		return err
	})
	if fault := asFault(err, f.Decl); fault != nil {
		return m, fault
	}
	return m, err
}

// AppendCards adds the cards of a pile to a list, bottom first, whoever may see them.
func (p Position) AppendCards(cards []Card, pile int) []Card {
	return append(cards, p.state.piles[pile]...)
}

// NamedCards gives the cards that a move names, also those that it names by their places.
func (r *Rules) NamedCards(p Position, move Move) (cards []Card) {
	r.revealArgs(p.state, &move)
	for _, arg := range move.Args {
		cards = append(cards, arg.Cards()...)
	}
	return cards
}
