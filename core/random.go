package core

import "math/bits"

// Random is a SplitMix64 generator. It and the shuffle are part of the save
// format: a change to either would stop old saves from replaying.
type Random struct{ state uint64 }

// NewRandom makes a generator that depends only on its seeds.
func NewRandom(seeds ...uint64) Random {
	var r Random
	for _, seed := range seeds {
		r.state = mix(r.state + splitMixGamma + mix(seed))
	}
	return r
}

const splitMixGamma = 0x9e3779b97f4a7c15

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uint64 gives the next 64 random bits.
func (r *Random) Uint64() uint64 {
	r.state += splitMixGamma
	return mix(r.state)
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
