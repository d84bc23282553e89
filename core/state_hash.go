package core

import (
	"fmt"

	"houserules/core/internal/stable"
)

// Hash sums up a position, so that a replay can be checked against its save. How
// it is worked out is part of the save format. Each fact is hashed with its name
// and the results are added, so it does not depend on how a State is laid out.
func (r *Rules) Hash(p Position) string {
	s := p.state
	sum := stable.Hash(s.random.state, uint64(s.moves), uint64(s.waited), uint64(s.skips), uint64(s.redeals))
	for i, pile := range s.piles {
		if len(pile) > 0 {
			sum += stable.Hash(stable.HashText(r.Piles[i].Name), stable.HashText(cardBytes(pile)))
		}
	}
	for i, v := range s.cells {
		if v != r.cells[i].initial && !r.cells[i].unhashed {
			sum += stable.Hash(r.cells[i].hash, r.hashValue(v))
		}
	}
	if k := s.known; !k.faceUp.or(k.faceDown).empty() {
		sum += stable.Hash(k.faceUp.a, k.faceUp.b, k.faceUp.c, k.faceUp.d, k.faceDown.a, k.faceDown.b, k.faceDown.c, k.faceDown.d)
	}
	if s.aside != nil {
		for _, pile := range s.aside.piles {
			h := stable.HashText(pile.name)
			for _, card := range pile.cards {
				h = stable.Hash(h, uint64(card.number))
			}
			sum += h
		}
	}
	if s.result != nil {
		h := stable.Hash(stable.HashText("result"), r.hashValue(s.result.Score))
		for _, seat := range s.result.Winners {
			h = stable.Hash(h, uint64(seat))
		}
		sum += h
	}
	if p.pending != nil {
		sum += stable.Hash(stable.HashText("question"), uint64(p.Question().Seat), uint64(len(p.pending.answers)))
	}
	return fmt.Sprintf("%016x", sum)
}

func (r *Rules) hashValue(v Value) uint64 {
	if v.kind == KindPile {
		return stable.Hash(uint64(v.kind), stable.HashText(r.Piles[v.n].Name))
	}
	n := v.n
	if v.isLongList() {
		n = shortHash(string(cardBytes(v.Cards())))
	}
	return stable.Hash(uint64(v.kind), uint64(uint32(n)))
}

func (k cellKey) hash() uint64 {
	return stable.Hash(stable.HashText(k.name), stable.HashText(k.pile), uint64(k.seat), uint64(k.card))
}
