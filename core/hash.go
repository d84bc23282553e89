package core

import "fmt"

// Hash sums up a position, so that a replay can be checked against its save. How
// it is worked out is part of the save format. Each fact is hashed with its name
// and the results are added, so it does not depend on how a State is laid out.
func (r *Rules) Hash(p Position) string {
	s := p.state
	sum := hashAll(s.random.state, uint64(s.moves), uint64(s.waited), uint64(s.skips), uint64(s.redeals))
	for i, pile := range s.piles {
		if len(pile) > 0 {
			sum += hashAll(hashText(r.Piles[i].Name), hashText(cardBytes(pile)))
		}
	}
	for i, v := range s.cells {
		if v != r.cells[i].initial && !r.cells[i].unhashed {
			sum += hashAll(r.cells[i].hash, r.hashValue(v))
		}
	}
	if s.aside != nil {
		for _, pile := range s.aside.piles {
			h := hashText(pile.name)
			for _, card := range pile.cards {
				h = hashAll(h, uint64(card.number))
			}
			sum += h
		}
	}
	if s.result != nil {
		h := hashAll(hashText("result"), r.hashValue(s.result.Score))
		for _, seat := range s.result.Winners {
			h = hashAll(h, uint64(seat))
		}
		sum += h
	}
	if p.pending != nil {
		sum += hashAll(hashText("question"), uint64(p.Question().Seat), uint64(len(p.pending.answers)))
	}
	return fmt.Sprintf("%016x", sum)
}

func (r *Rules) hashValue(v Value) uint64 {
	if v.kind == KindPile {
		return hashAll(uint64(v.kind), hashText(r.Piles[v.n].Name))
	}
	return hashAll(uint64(v.kind), uint64(uint32(v.n)))
}

func (k cellKey) hash() uint64 {
	return hashAll(hashText(k.name), hashText(k.pile), uint64(k.seat), uint64(k.card))
}

func hashAll(parts ...uint64) uint64 { return NewRandom(parts...).state }

// hashText is 64-bit FNV-1a, written out because hash/fnv would allocate for
// every word that a rule handles.
func hashText[T string | []byte](text T) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(text) {
		h = (h ^ uint64(text[i])) * 1099511628211
	}
	return h
}
