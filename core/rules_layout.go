package core

import "fmt"

// The cells that every state starts with. The seats' scores follow.
const (
	cellTurn = iota
	cellDirection
	cellRound
	cellTurns
	cellScores
)

// layout says where each fact lives in a State.
type layout struct {
	firstPile []int // by pile declaration
	stocks    []int // by seat
	hands     []int // by seat
	hasCopies bool
	// hasNumberFaces says that a bare number may be a card, and so cannot be a place.
	hasNumberFaces bool

	cells      []cell
	firstCell  []int // by variable
	lastCell   []int // by action: the seat that last made it, then its arguments
	untoldCell []int // by action: the arguments of that move that the others were not told
	resets     [ForTurn + 1][]int
	phaseCell  int
	// Each of these is the first seat's, and the other seats' follow it.
	teamCell, outCell, waitsCell int

	undealt *State // every card in its home pile, and every cell at its default
}

// cell describes one changing fact, such as the turn, a score or one seat's copy
// of a variable. A State holds its value.
type cell struct {
	key      cellKey
	hash     uint64
	initial  Value
	lifetime Lifetime
	variable *Var
	lastMove bool // it is part of an action's last move
	unhashed bool // no rule can read it, so it is no part of the save format
}

// cellKey names a fact in a way that stays the same when the rules change.
type cellKey struct {
	name       string
	pile       string
	seat, card int // card counts from 1, and 0 is none
}

func (r *Rules) layOut() error {
	if err := r.layOutPiles(); err != nil {
		return err
	}
	if err := r.layOutCards(); err != nil {
		return err
	}
	if err := r.layOutCells(); err != nil {
		return err
	}
	r.undealt = r.blankState()
	for c := range r.Cards {
		r.undealt.push(Card(c), r.home(Card(c)))
	}
	return nil
}

func (r *Rules) layOutPiles() error {
	for i := range r.Spec.Piles {
		decl := &r.Spec.Piles[i]
		r.firstPile = append(r.firstPile, len(r.Piles))
		if !decl.PerSeat {
			r.Piles = append(r.Piles, Pile{decl, decl.Name, NoSeat})
		}
		for seat, name := range r.Options.Seats {
			if decl.PerSeat {
				r.Piles = append(r.Piles, Pile{decl, name + "." + decl.Name, seat})
			}
			switch decl.Role {
			case StockRole:
				r.stocks = append(r.stocks, r.PileOf(i, seat))
			case HandRole:
				r.hands = append(r.hands, r.PileOf(i, seat))
			}
		}
		if len(r.Piles) > MaxPiles {
			return decl.fault("too many piles: the limit is %d", MaxPiles)
		}
	}
	if n := len(r.Options.Seats); len(r.stocks) != n || len(r.hands) != n {
		return &Fault{Message: `a game needs exactly one pile with role = "stock" and one with role = "hand"`}
	}
	return nil
}

// layOutCards puts the game's cards before those of house rules, so that
// adding a house rule renumbers none of them.
func (r *Rules) layOutCards() error {
	for _, extras := range []bool{false, true} {
		for owner := NoSeat; owner < len(r.Options.Seats); owner++ {
			for i := range r.Spec.Cards {
				decl := &r.Spec.Cards[i]
				isExtra, isOwned := decl.Extra != "", owner != NoSeat
				if isExtra == extras && decl.PerSeat == isOwned {
					r.Cards = append(r.Cards, DeckCard{CardDecl: decl, Owner: owner})
				}
			}
		}
	}
	if len(r.Cards) > MaxCards {
		return &Fault{Message: fmt.Sprintf("%d cards are too many: the limit is %d", len(r.Cards), MaxCards)}
	}
	alike := map[string]CardSet{}
	for i := range r.Cards {
		card := &r.Cards[i]
		card.earlierCopies = alike[card.Face]
		alike[card.Face] = card.earlierCopies.With(Card(i))
		r.hasCopies = r.hasCopies || !card.earlierCopies.empty()
		r.hasNumberFaces = r.hasNumberFaces || card.isTypedAsNumber()
	}
	for i := range r.Cards {
		r.Cards[i].copies = alike[r.Cards[i].Face]
	}
	return nil
}

func (r *Rules) layOutCells() error {
	r.addCell(cellKey{name: "turn"}, SeatValue(0), ForGame, nil)
	r.addCell(cellKey{name: "direction"}, Number(1), ForGame, nil)
	r.addCell(cellKey{name: "round"}, Number(0), ForGame, nil)
	r.addCell(cellKey{name: "turns"}, Number(0), ForGame, nil)
	for seat := range r.Options.Seats {
		r.addCell(cellKey{name: "score in " + r.Spec.Game.Base, seat: seat}, Number(0), ForGame, nil)
	}
	for i := range r.Spec.Actions {
		r.lastCell = append(r.lastCell, len(r.cells))
		if action := &r.Spec.Actions[i]; action.IsMove() {
			for arg := range 1 + len(action.Params) {
				r.addCell(cellKey{name: fmt.Sprintf("last %s %d", action.ID(), arg)}, Value{}, ForRound, nil).lastMove = true
			}
		}
	}
	for i := range r.Spec.Vars {
		v := &r.Spec.Vars[i]
		r.firstCell = append(r.firstCell, len(r.cells))
		for _, key := range r.keysOf(v) {
			r.addCell(key, v.Default, v.Lifetime, v)
		}
		if len(r.cells) > maxCells {
			return v.fault("too many variables: the limit is %d values", maxCells)
		}
	}
	for i := range r.Spec.Actions {
		r.untoldCell = append(r.untoldCell, len(r.cells))
		if action := &r.Spec.Actions[i]; action.IsMove() && len(action.Params) > 0 {
			untold := r.addCell(cellKey{name: "untold " + action.ID()}, Number(0), ForRound, nil)
			untold.lastMove, untold.unhashed = true, true
		}
	}
	r.layOutRoles()
	return nil
}

// layOutRoles adds the cells that say who plays with whom, and who may do what now.
func (r *Rules) layOutRoles() {
	game := &r.Spec.Game
	forEachSeat := func(name string, lifetime Lifetime, initial func(seat int) Value) (first int) {
		first = len(r.cells)
		for seat := range r.Options.Seats {
			r.addCell(cellKey{name: name + " in " + game.Base, seat: seat}, initial(seat), lifetime, nil)
		}
		return first
	}
	r.teamCell = forEachSeat("team", ForGame, func(seat int) Value {
		if game.Teams == 0 {
			return Value{}
		}
		return Number(game.StartingTeam(seat))
	})
	r.outCell = forEachSeat("out", ForGame, func(int) Value { return Value{} })
	r.waitsCell = forEachSeat("waits", ForRound, func(int) Value { return Number(0) })
	var firstPhase Value
	if len(r.Spec.Phases) > 0 {
		firstPhase = Word(r.Spec.Phases[0].Name)
	}
	r.phaseCell = len(r.cells)
	r.addCell(cellKey{name: "phase in " + game.Base}, firstPhase, ForRound, nil)
}

func (r *Rules) addCell(key cellKey, initial Value, lifetime Lifetime, v *Var) *cell {
	r.resets[lifetime] = append(r.resets[lifetime], len(r.cells))
	r.cells = append(r.cells, cell{key: key, hash: key.hash(), initial: initial, lifetime: lifetime, variable: v})
	return &r.cells[len(r.cells)-1]
}

// keysOf names a variable's cells: one for each seat, pile or card that it is declared for.
func (r *Rules) keysOf(v *Var) (keys []cellKey) {
	key := cellKey{name: v.ID()}
	switch v.Scope {
	case PerTable:
		keys = append(keys, key)
	case PerSeat, PerTeam:
		for key.seat = range r.Options.Seats {
			keys = append(keys, key)
		}
	case PerCard:
		for c := range r.Cards {
			key.card = c + 1
			keys = append(keys, key)
		}
	case PerPile:
		for _, pile := range r.Piles {
			key.pile = pile.Name
			keys = append(keys, key)
		}
	case PerPileAndSeat:
		for _, pile := range r.Piles {
			for key.seat = range r.Options.Seats {
				key.pile = pile.Name
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// home gives the pile that a deal gathers a card into.
func (r *Rules) home(c Card) int {
	card := r.Cards[c]
	owner := max(card.Owner, 0)
	for i := range r.Spec.Piles {
		if r.Spec.Piles[i].Name == card.Home {
			return r.PileOf(i, owner)
		}
	}
	return r.stocks[owner]
}

func (d Decl) fault(format string, args ...any) *Fault {
	return &Fault{Message: fmt.Sprintf(format, args...), File: d.Origin, Rule: d.ID(), At: d.At}
}
