package core

import "slices"

const maxCardCachePath = 24

// cardReplies holds a hook's replies for many cards at once.
//
// A card cache is a tree of reads like a hook's paths, but the move's card is left
// out of them. A card's reply is stored at the first node that covers all that
// the hook read for that card. One walk down the tree then judges a whole hand.
type cardReplies struct {
	any        bool // known is not empty
	known, yes CardSet
}

// testCards runs a hook on a move with each of cards as its card argument. It gives
// the cards for which the hook said yes, and those for which it faulted.
func (m *machine) testCards(h *hook, move *Move, cards CardSet) (yes, faulted CardSet) {
	for n := m.skipToReplies(h.cardCache, move); n != nil; n = m.skipToReplies(m.follow(n, move), move) {
		yes = yes.or(cards.and(n.data.yes))
		cards = cards.minus(n.data.known)
		if cards.empty() {
			return yes, faulted
		}
	}
	newYes, faulted := m.testEach(h, move, cards)
	return yes.or(newYes), faulted
}

// skipToReplies walks down a card cache to the first node that holds any
// replies, which may be n itself. It gives nil if there is none.
func (m *machine) skipToReplies(n *node[cardReplies], move *Move) *node[cardReplies] {
	for n != nil && !n.data.any {
		if n.read.kind == readNothing {
			return nil
		}
		n = n.child(m.read(n.read, move))
	}
	return n
}

// follow gives the child of a node that a move leads to, or nil.
func (m *machine) follow(n *node[cardReplies], move *Move) *node[cardReplies] {
	if n.read.kind == readNothing {
		return nil
	}
	return n.child(m.read(n.read, move))
}

// allowsAnyArgs reports whether the card cache shows that a check refuses none
// of the cards, whatever the move's other arguments are. It runs no script.
func (m *machine) allowsAnyArgs(check *hook, move *Move, cards CardSet) bool {
	n := check.cardCache
	for n != nil && !n.data.any && n.read.kind != readArg {
		n = m.follow(n, move)
	}
	return n != nil && n.data.any && cards.minus(n.data.known.minus(n.data.yes)).empty()
}

// testEach is [machine.testCards] for cards that the card cache does not know.
func (m *machine) testEach(h *hook, move *Move, cards CardSet) (yes, faulted CardSet) {
	for ; !cards.empty() && m.err == nil; cards = cards.without(cards.first()) {
		c := cards.first()
		if m.testAndCache(h, move, c) {
			yes = yes.With(c)
		}
		if m.err != nil && m.tolerateFault() {
			faulted = faulted.With(c)
		}
	}
	return yes, faulted
}

// test gives a hook's reply to one move. It prefers the card cache, which needs
// far fewer nodes than a path for each card.
func (m *machine) test(h *hook, move *Move) bool {
	if h.cardArg < 0 || move.Args[h.cardArg].kind != KindCard {
		return m.run(h, move)
	}
	c := move.Args[h.cardArg].Card()
	for n := h.cardCache; n != nil; n = n.child(m.read(n.read, move)) {
		if n.data.any && n.data.known.Has(c) {
			return n.data.yes.Has(c)
		}
		if n.read.kind == readNothing {
			break
		}
	}
	return m.testAndCache(h, move, c)
}

// testAndCache runs a hook for one card, and adds the reply to the card cache if it can.
func (m *machine) testAndCache(h *hook, move *Move, c Card) bool {
	if h.cardArg < 0 {
		return m.run(h, move)
	}
	move.Args[h.cardArg] = CardValue(c)
	if h.skipCardCache || m.rules.Options.Uncached {
		return m.run(h, move)
	}
	trace, result, ok := m.execute(h, move, m.nextCall().trace, true)
	if !ok {
		return false
	}
	// If the hook never read the card, its reply holds for every card.
	var room [maxCardCachePath]read
	cards, reads := AllCards, room[:0]
	for _, entry := range trace {
		if entry.read == (read{readArg, int16(h.cardArg)}) {
			cards = singletons[c]
		} else {
			reads = append(reads, entry.read)
		}
	}
	simple := result.work == 0 && !slices.Contains(reads, read{kind: readOp})
	if !simple || !m.addToCardCache(h, move, reads, cards, result.yes) {
		h.skipCardCache = true
	}
	return result.yes
}

// addToCardCache stores a reply that depends on the given reads. It reports false
// if there is no room.
func (m *machine) addToCardCache(h *hook, move *Move, reads []read, cards CardSet, yes bool) bool {
	if h.cardCache == nil {
		h.cardCache = h.cardNodes.next()
	}
	n := h.cardCache
	for depth := 0; len(reads) > 0; depth++ {
		if depth > maxCardCachePath || h.cardNodes.used > maxHookNodes/2 || m.rules.cacheNodes > maxCacheNodes {
			return false
		}
		if n.read.kind == readNothing {
			n.read = reads[0]
		}
		reads = slices.DeleteFunc(reads, func(r read) bool { return r == n.read })
		value := m.read(n.read, move)
		next := n.child(value)
		if next == nil {
			before := h.cardNodes.used
			next = n.addChild(value, &h.cardNodes)
			m.rules.cacheNodes += h.cardNodes.used - before
		}
		n = next
	}
	n.data.any, n.data.known = true, n.data.known.or(cards)
	if yes {
		n.data.yes = n.data.yes.or(cards)
	}
	return true
}
