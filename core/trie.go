package core

// read is one question that a hook asks of the state or of its move.
type read struct {
	kind  readKind
	index int32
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
	readOp // anything else, writes included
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
	default:
		if pile := s.where[r.index]; pile != shelved {
			return PileValue(int(pile))
		}
		return Value{}
	}
}

// node is a point in a tree of reads, with a child for each answer seen so far.
// The children are an open hash table indexed by the value's number: values
// are mostly small and dense, which a map would serve several times slower.
type node[T any] struct {
	read     read
	key      Value // the answer that leads here
	children []*node[T]
	used     int
	data     T
}

func (n *node[T]) child(key Value) *node[T] {
	mask := len(n.children) - 1
	for i, left := int(key.n), mask; left >= 0; i, left = i+1, left-1 {
		if c := n.children[i&mask]; c == nil || c.key == key {
			return c
		}
	}
	return nil
}

func (n *node[T]) adopt(key Value) *node[T] {
	if n.used++; n.used > 1 && 4*n.used > 3*len(n.children) || n.children == nil {
		old := n.children
		n.children = make([]*node[T], max(1, 4*len(old)))
		for _, c := range old {
			if c != nil {
				n.place(c)
			}
		}
	}
	c := &node[T]{key: key}
	n.place(c)
	return c
}

func (n *node[T]) place(c *node[T]) {
	mask := len(n.children) - 1
	i := int(c.key.n) & mask
	for n.children[i] != nil {
		i = (i + 1) & mask
	}
	n.children[i] = c
}
