package core

// Out says for how long a seat takes no part.
type Out string

// The ways to be out. The zero value is a seat that is in play.
const (
	OutOfRound Out = "round"
	OutOfGame  Out = "game"
)

func (r *Rules) isOut(s *State, seat int) bool { return s.cells[r.outCell+seat].kind != KindNil }

func (r *Rules) seatsInPlay(s *State) (n int) {
	for seat := range r.hands {
		if !r.isOut(s, seat) {
			n++
		}
	}
	return n
}

func (r *Rules) anyoneIsOut(s *State) bool { return r.seatsInPlay(s) < len(r.hands) }

// nextInPlay gives the first seat after another that is not out: in the direction
// of play for a step of 1, and against it for -1. If all are out, it gives the neighbor.
func (r *Rules) nextInPlay(s *State, seat, step int) int {
	neighbor := r.seatAfter(s, seat, step)
	next := neighbor
	for r.isOut(s, next) {
		if next = r.seatAfter(s, next, step); next == neighbor {
			break
		}
	}
	return next
}

// turnMustPass reports whether the seat on turn has gone out, and another can take over.
func (r *Rules) turnMustPass(s *State) bool {
	return r.isOut(s, s.turn()) && !r.isOut(s, r.nextInPlay(s, s.turn(), 1))
}

// bringSeatsBack ends the sitting out of a round.
func (r *Rules) bringSeatsBack(s *State) {
	for seat := range r.hands {
		if out := &s.cells[r.outCell+seat]; Out(out.Word()) == OutOfRound {
			*out = Value{}
		}
	}
}

// teamOf gives the seats that share a seat's score, with the seat itself.
func (r *Rules) teamOf(s *State, seat int) (seats []int) {
	team := s.cells[r.teamCell+seat]
	for other := range r.hands {
		if other == seat || !team.IsNil() && s.cells[r.teamCell+other] == team {
			seats = append(seats, other)
		}
	}
	return seats
}

// Team gives the number of a seat's team, or 0 if it plays alone.
func (r *Rules) Team(p Position, seat int) int { return p.state.cells[r.teamCell+seat].Int() }

// Teammates lists the seats that share a seat's score, with the seat itself.
func (r *Rules) Teammates(p Position, seat int) []int { return r.teamOf(p.state, seat) }

// Out tells whether a seat is out, and for how long.
func (r *Rules) Out(p Position, seat int) Out { return Out(p.state.cells[r.outCell+seat].Word()) }

// Team gives the number of a seat's team, or nil.
func (c *Call) Team(seat int) Value { return c.read(readCell, c.m.rules.teamCell+seat) }

// SetTeam puts a seat in the team of a number, or with nil in none.
func (c *Call) SetTeam(seat int, team Value) {
	c.write(func(m *machine) Value { return m.setCell(m.rules.teamCell+seat, team) })
}

// Out gives the word for how long a seat is out, or nil.
func (c *Call) Out(seat int) Value { return c.read(readCell, c.m.rules.outCell+seat) }

// SetOut takes a seat out of play, or with "" brings it back.
func (c *Call) SetOut(seat int, out Out) {
	var v Value
	if out != "" {
		v = Word(string(out))
	}
	c.write(func(m *machine) Value { return m.setCell(m.rules.outCell+seat, v) })
}

// Next gives the first seat after another that is in play.
func (c *Call) Next(seat int) Value { return c.read(readNext, seat) }

// Previous gives the first seat before another that is in play.
func (c *Call) Previous(seat int) Value { return c.read(readPrevious, seat) }
