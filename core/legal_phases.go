package core

import (
	"cmp"
	"slices"
)

// MaxWaits is how often in a row a bot may wait while anyone may move, so that bots cannot wait for ever.
const MaxWaits = 200

// phase is a Phase at one table.
type phase struct {
	*Phase
	name Value
}

// phaseOf gives the phase that a state is in, or nil if it has none that is switched on.
func (r *Rules) phaseOf(s *State) *phase {
	for i := range r.phases {
		if r.phases[i].name == s.cells[r.phaseCell] {
			return &r.phases[i]
		}
	}
	return nil
}

func (r *Rules) whoMoves(s *State) Who {
	if phase := r.phaseOf(s); phase != nil {
		return phase.Who
	}
	return SeatOnTurn
}

// Phase gives the phase that a position is in, or nil.
func (r *Rules) Phase(p Position) *Phase {
	if phase := r.phaseOf(p.state); phase != nil {
		return phase.Phase
	}
	return nil
}

// WhoMoves tells whether a position has turns.
func (r *Rules) WhoMoves(p Position) Who { return r.whoMoves(p.state) }

// Phase gives the name of the phase, or nil.
func (c *Call) Phase() Value { return c.read(readCell, c.m.rules.phaseCell) }

// SetPhase starts the phase of a name.
func (c *Call) SetPhase(name string) {
	v := Word(name)
	c.write(func(m *machine) Value { return m.setCell(m.rules.phaseCell, v) })
}

// Waited gives how often a seat has waited since the last move, while anyone may move.
func (c *Call) Waited(seat int) Value { return c.read(readCell, c.m.rules.waitsCell+seat) }

// closedBy gives the index among an action's checks of the phase that rules out all
// its moves, or -1. Such an action's arguments and other checks are never worked out.
func (m *machine) closedBy(id ActionID) int {
	for i, b := range m.rules.dispatch[id].checks {
		if b.phase == nil {
			break // the phases come first
		}
		if b.phase.name == m.state.cells[m.rules.phaseCell] && len(b.waivers) == 0 && !slices.Contains(b.phase.Allows, id) {
			return i
		}
	}
	return -1
}

// awaited lists the seats that can act in a phase without turns, in the order that
// one keyboard asks them: from the seat on turn, and those that have waited last.
func (m *machine) awaited() (seats []int) {
	r, s := m.rules, m.state
	phase := r.phaseOf(s)
	if phase == nil || phase.Who == SeatOnTurn {
		return nil
	}
	for i := range r.hands {
		if seat := r.seatAfter(s, s.turn(), i); m.hasMove(seat, phase.Allows) {
			seats = append(seats, seat)
		}
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(r.waits(s, a), r.waits(s, b)) })
	return seats
}

// Awaited lists the seats that can act in a phase without turns. The first is the
// one that [Rules.Choices] asks. In any other position it gives none.
func (r *Rules) Awaited(p Position) []int {
	if r.whoMoves(p.state) == SeatOnTurn || p.pending != nil || p.state.result != nil {
		return nil
	}
	m := r.acquire(p.state)
	defer m.release()
	return m.awaited()
}

func (r *Rules) waits(s *State, seat int) int { return s.cells[r.waitsCell+seat].Int() }

// BotMayWait reports whether waiting is among the choices of an awaited seat's bot.
func (r *Rules) BotMayWait(p Position, seat int) bool {
	return r.whoMoves(p.state) == Anyone && r.waits(p.state, seat) < MaxWaits
}

// wait notes that a seat has declined to move.
func (m *machine) wait(seat int) {
	r, s := m.rules, m.state
	s.moves++
	if r.whoMoves(s) == Anyone {
		s.cells[r.waitsCell+seat].n++
		m.version++
		return
	}
	// A seat that was asked again and still waits starts a new round of asking.
	if s.waited&(1<<seat) != 0 {
		s.waited = 0
	}
	s.waited |= 1 << seat
}

// endWaiting starts every seat's waiting afresh, because one has moved.
func (m *machine) endWaiting() {
	r, s := m.rules, m.state
	s.waited = 0
	if len(r.phases) > 0 {
		for seat := range r.hands {
			s.cells[r.waitsCell+seat].n = 0
		}
	}
}
