package core

// read is one question that a hook asks of the state or of its move.
type read struct {
	kind  readKind
	index int16
}

type readKind uint8

const (
	readNothing readKind = iota // the end of a path
	readCell
	readArg
	readSeat
	readCount
	readEmpty
	readTop
	readHolder
	readNext
	readPrevious
	readRunOut // whether a timed rule has run out
	readDeck   // the stage of the deck
	readOp     // anything else, writes included
)

func (m *machine) read(r read, move *Move) Value {
	switch s := m.state; r.kind {
	case readCell:
		return s.cells[r.index]
	case readArg:
		return move.Args[r.index]
	case readSeat:
		return SeatValue(move.Seat)
	case readCount:
		return Number(len(s.piles[r.index]))
	case readEmpty:
		return Bool(len(s.piles[r.index]) == 0)
	case readTop:
		return s.top(int(r.index))
	case readNext:
		return SeatValue(m.rules.nextInPlay(s, int(r.index), 1))
	case readPrevious:
		return SeatValue(m.rules.nextInPlay(s, int(r.index), -1))
	case readRunOut:
		return Bool(m.rules.rules[r.index].Expires.Left(Position{state: s}) == 0)
	case readDeck:
		return Number(m.rules.decks.stage(s))
	default:
		if pile := s.where[r.index]; pile != setAside {
			return PileValue(int(pile))
		}
		return Value{}
	}
}
