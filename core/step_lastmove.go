package core

import (
	"slices"
	"strings"
)

// argSet is a set of a move's arguments, with a bit for each.
type argSet int

func (s argSet) has(arg int) bool { return s&(1<<arg) != 0 }

// allArgs is what stays untold of a move that a rule makes.
const allArgs argSet = 1<<MaxArgs - 1

// untoldArgs gives the arguments that the action's Tells leaves out.
func (a *Action) untoldArgs() (untold argSet) {
	for i, p := range a.Params {
		if a.Tells != "" && !strings.Contains(a.Tells, "{"+p.Name+"}") {
			untold |= 1 << i
		}
	}
	return untold
}

// remember keeps a move as the last of its action, along with the arguments that
// the other seats have not learned. untold are those left out of its telling.
func (m *machine) remember(move *Move, untold argSet) {
	s, r := m.state, m.rules
	last := s.cells[r.lastCell[move.Action]:]
	last[0] = SeatValue(move.Seat)
	m.version++
	params := r.Spec.Actions[move.Action].Params
	if len(params) == 0 {
		return
	}
	// A card is only told if it shows. One that is laid face up tells itself.
	for i := range params {
		arg := move.Args[i]
		last[1+i] = arg
		switch {
		case arg.kind != KindCard && arg.kind != KindCards:
		case !r.allLieFaceUp(s, arg):
			untold |= 1 << i
		case untold.has(i) && setOf(arg.Cards()).and(r.nameableCards(s, &params[i], move.Seat)).empty():
			untold &^= 1 << i
		}
	}
	s.cells[r.untoldCell[move.Action]].n = int32(untold)
}

func (r *Rules) allLieFaceUp(s *State, v Value) bool {
	if v.kind == KindCard {
		return r.liesFaceUp(s, v.Card())
	}
	return !slices.ContainsFunc(v.Cards(), func(c Card) bool { return !r.liesFaceUp(s, c) })
}

// knowsLastArg reports whether a seat chose or was told an argument of an action's last move.
func (r *Rules) knowsLastArg(s *State, seat int, id ActionID, arg int) bool {
	last := s.cells[r.lastCell[id]:]
	if mover := last[0].Seat(); mover == NoSeat || mover == seat {
		return true
	}
	untold := argSet(s.cells[r.untoldCell[id]].n)
	return !untold.has(arg) && !r.isSecretArg(last[1+arg], &r.Spec.Actions[id], arg)
}
