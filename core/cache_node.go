package core

// node is a point in a tree of reads, with a child for each answer seen so far.
//
// A walk down a tree mostly waits for memory. So the commonest answers lead straight
// to their children: nil, and a small number, card, seat or pile. Any other answer is
// looked up in an open hash table, which is several times quicker than a map.
type node[T any] struct {
	read        read
	indexedKind Kind
	ifNil       *node[T]
	indexed     []*node[T] // by the number of a value of indexedKind
	data        T

	key      Value // the answer that leads here
	hashed   []*node[T]
	inHashed int
}

// child gives the node that an answer leads to, or nil.
func (n *node[T]) child(key Value) *node[T] {
	if c := n.directChild(key); c != nil {
		return c
	}
	return n.hashedChild(key)
}

func (n *node[T]) directChild(key Value) *node[T] {
	if key.kind == KindNil {
		return n.ifNil
	}
	if key.kind == n.indexedKind && uint(key.n) < uint(len(n.indexed)) {
		return n.indexed[key.n]
	}
	return nil
}

func (n *node[T]) hashedChild(key Value) *node[T] {
	mask := len(n.hashed) - 1
	for i, left := key.slot(), mask; left >= 0; i, left = i+1, left-1 {
		if c := n.hashed[i&mask]; c == nil || c.key == key {
			return c
		}
	}
	return nil
}

// slot says where to start looking for a hashed child.
func (v Value) slot() int {
	if v.kind == KindCards { // the lowest byte of a list is only its first card
		const stir = 0x9e3779b1 // the golden ratio
		return int(uint32(v.n) * stir >> 12)
	}
	return int(v.n)
}

// An index has room for every number up to its highest. So one that is not short is
// made only for a node that has some children already.
const (
	shortIndex      = 8
	fewestForIndex  = 2
	pointersPerNode = 12 // they take as much memory as one node
)

// leadsDirectly reports whether the child for a new answer would be found without its key.
func (n *node[T]) leadsDirectly(key Value) bool {
	switch key.kind {
	case KindNil:
		return true
	case KindBool, KindNumber, KindCard, KindPile, KindSeat:
		isSmall := uint(key.n) < shortIndex || uint(key.n) < MaxCards && n.inHashed >= fewestForIndex
		return isSmall && (n.indexed == nil || n.indexedKind == key.kind)
	default:
		return false
	}
}

// addChild makes the child for a new answer.
func (n *node[T]) addChild(key Value, from *nodePool[T]) *node[T] {
	c := from.next()
	c.key = key
	if n.leadsDirectly(key) {
		n.linkDirectly(key, c, from)
	} else {
		n.addHashed(c)
	}
	return c
}

func (n *node[T]) linkDirectly(key Value, c *node[T], pool *nodePool[T]) {
	if key.kind == KindNil {
		n.ifNil = c
		return
	}
	if more := int(key.n) + 1 - len(n.indexed); more > 0 {
		n.indexed = append(n.indexed, make([]*node[T], more)...)
		pool.used += more / pointersPerNode
	}
	n.indexedKind, n.indexed[key.n] = key.kind, c
}

// addHashed grows the table once it would be over three quarters full.
func (n *node[T]) addHashed(c *node[T]) {
	n.inHashed++
	if old := n.hashed; 4*n.inHashed > 3*len(old) {
		n.hashed = make([]*node[T], max(4, 4*len(old)))
		for _, other := range old {
			if other != nil {
				n.place(other)
			}
		}
	}
	n.place(c)
}

func (n *node[T]) place(c *node[T]) {
	mask := len(n.hashed) - 1
	i := c.key.slot() & mask
	for n.hashed[i] != nil {
		i = (i + 1) & mask
	}
	n.hashed[i] = c
}

// nodePool hands out nodes that lie side by side in memory, so that a path is quick to walk.
type nodePool[T any] struct {
	free []node[T]
	used int // the memory that they take, counted in nodes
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
