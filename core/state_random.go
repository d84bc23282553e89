package core

import (
	"math/bits"

	"houserules/core/internal/stable"
)

// Random is a SplitMix64 generator. It and the shuffle are part of the save
// format: a change to either would stop old saves from replaying.
type Random struct{ state uint64 }

// NewRandom makes a generator that depends only on its seeds.
func NewRandom(seeds ...uint64) Random { return Random{stable.Hash(seeds...)} }

// Uint64 gives the next 64 random bits.
func (r *Random) Uint64() uint64 {
	r.state += stable.Gamma
	return stable.Mix(r.state)
}

// IntN gives a number from 0 to n-1.
func (r *Random) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

func (r *Random) shuffle(cards []Card) {
	for i := len(cards) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
}
