// Package stable has the hashes that are part of the save format. A change to
// any of them would stop old saves from replaying.
package stable

// Gamma is what SplitMix64 adds to its state for each number.
const Gamma = 0x9e3779b97f4a7c15

// Mix is the function by which SplitMix64 turns its state into a number.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Hash sums up some numbers, in their order.
func Hash(parts ...uint64) (h uint64) {
	for _, part := range parts {
		h = Mix(h + Gamma + Mix(part))
	}
	return h
}

// HashText is 64-bit FNV-1a, written out because hash/fnv would allocate for
// every word that a rule handles.
func HashText[T string | []byte](text T) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(text) {
		h = (h ^ uint64(text[i])) * 1099511628211
	}
	return h
}
