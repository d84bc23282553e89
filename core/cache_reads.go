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

// node is a point in a tree of reads, with a child for each answer seen so far.
// The children are an open hash table indexed by the value's number: values
// are mostly small and dense, which a map would serve several times slower.
type node[T any] struct {
	read     read
	used     int32 // the number of children
	key      Value // the answer that leads here
	children []*node[T]
	few      [4]*node[T] // backs children while there are no more, which is the usual case
	data     T
}

// slot says where to start looking for a child. Adding the kind keeps nil from
// colliding with card 0 and seat 0.
func (v Value) slot() int {
	if v.kind == KindCards { // the lowest byte of a list is only its first card
		const stir = 0x9e3779b1 // the golden ratio
		return int(uint32(v.n) * stir >> 12)
	}
	return int(v.n) + int(v.kind)
}

func (n *node[T]) child(key Value) *node[T] {
	mask := len(n.children) - 1
	for i, left := key.slot(), mask; left >= 0; i, left = i+1, left-1 {
		if c := n.children[i&mask]; c == nil || c.key == key {
			return c
		}
	}
	return nil
}

// nodePool hands out nodes that lie side by side in memory, so that a path is quick to walk.
type nodePool[T any] struct {
	free []node[T]
	used int
}

// maxPoolBlock is the most nodes that are made at once. Most hooks need only a few.
const maxPoolBlock = 64

func (s *nodePool[T]) next() *node[T] {
	if len(s.free) == 0 {
		s.free = make([]node[T], min(s.used+4, maxPoolBlock))
	}
	n := &s.free[0]
	s.free = s.free[1:]
	s.used++
	return n
}

// addChild makes the child for a new answer. Beyond a few, it grows the table at three quarters full.
func (n *node[T]) addChild(key Value, from *nodePool[T]) *node[T] {
	n.used++
	switch {
	case n.used == 1:
		n.children = n.few[:]
	case int(n.used) > len(n.few) && 4*int(n.used) > 3*len(n.children):
		old := n.children
		n.children = make([]*node[T], 4*len(old))
		for _, c := range old {
			if c != nil {
				n.place(c)
			}
		}
	}
	c := from.next()
	c.key = key
	n.place(c)
	return c
}

func (n *node[T]) place(c *node[T]) {
	mask := len(n.children) - 1
	i := c.key.slot() & mask
	for n.children[i] != nil {
		i = (i + 1) & mask
	}
	n.children[i] = c
}
