package core

import "slices"

const maxSievePath = 24

// verdicts holds a hook's replies for many cards at once.
//
// A sieve is a tree of reads like a hook's paths, but the card is left out of
// them. A card's reply is stored at the first node by which all that the hook
// read for that card has been read. One walk then judges a whole hand.
type verdicts struct {
	any        bool
	known, yes CardSet
}

// sift asks a hook about a move for each of cards as its axis argument. It
// gives the cards for which the hook said yes, and those for which it faulted.
func (m *machine) sift(h *hook, move *Move, cards CardSet) (yes, faulted CardSet) {
	for n := h.sieve; n != nil; n = n.child(m.read(n.read, move)) {
		if n.data.any {
			yes = yes.or(cards.and(n.data.yes))
			if cards = cards.minus(n.data.known); cards.empty() {
				return yes, faulted
			}
		}
		if n.read.kind == readNothing {
			break
		}
	}
	for ; !cards.empty() && m.err == nil; cards = cards.without(cards.first()) {
		c := cards.first()
		if m.ask(h, move, c) {
			yes = yes.With(c)
		}
		if m.err != nil && m.excuse() {
			faulted = faulted.With(c)
		}
	}
	return yes, faulted
}

// test gives a hook's reply to one move. A sieve serves it with far fewer nodes
// than a path for each card would take.
func (m *machine) test(h *hook, move *Move) bool {
	if h.axis < 0 || move.Args[h.axis].kind != KindCard {
		return m.run(h, move)
	}
	c := move.Args[h.axis].Card()
	for n := h.sieve; n != nil; n = n.child(m.read(n.read, move)) {
		if n.data.any && n.data.known.Has(c) {
			return n.data.yes.Has(c)
		}
		if n.read.kind == readNothing {
			break
		}
	}
	return m.ask(h, move, c)
}

// ask runs a hook for one card, and teaches the sieve if it can.
func (m *machine) ask(h *hook, move *Move, c Card) bool {
	if h.axis < 0 {
		return m.run(h, move)
	}
	move.Args[h.axis] = CardValue(c)
	if h.unsieving || m.rules.Options.Uncached {
		return m.run(h, move)
	}
	trace, result, ok := m.execute(h, move, nil)
	if !ok {
		return false
	}
	cards, reads := AllCards, []read(nil)
	for _, step := range trace {
		if step.read == (read{readArg, int16(h.axis)}) {
			cards = singletons[c]
		} else {
			reads = append(reads, step.read)
		}
	}
	simple := result.work == 0 && !slices.Contains(reads, read{kind: readOp})
	if !simple || !m.teachSieve(h, move, reads, cards, result.yes) {
		h.unsieving = true
	}
	return result.yes
}

func (m *machine) teachSieve(h *hook, move *Move, reads []read, cards CardSet, yes bool) bool {
	if h.sieve == nil {
		h.sieve = m.rules.sieveSlab.next()
	}
	n := h.sieve
	for depth := 0; len(reads) > 0; depth++ {
		if depth > maxSievePath || h.nodes > maxHookNodes/2 || m.rules.cacheNodes > maxCacheNodes {
			return false
		}
		if n.read.kind == readNothing {
			n.read = reads[0]
		}
		reads = slices.DeleteFunc(reads, func(r read) bool { return r == n.read })
		value := m.read(n.read, move)
		next := n.child(value)
		if next == nil {
			next = n.adopt(value, &m.rules.sieveSlab)
			h.nodes++
			m.rules.cacheNodes++
		}
		n = next
	}
	n.data.any, n.data.known = true, n.data.known.or(cards)
	if yes {
		n.data.yes = n.data.yes.or(cards)
	}
	return true
}
