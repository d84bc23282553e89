package sandbox

// byteSet has one bit for each byte.
type byteSet [4]uint64

func (s *byteSet) has(b byte) bool { return s[b/64]>>(b%64)&1 != 0 }

func (s byteSet) union(other byteSet) byteSet {
	return byteSet{s[0] | other[0], s[1] | other[1], s[2] | other[2], s[3] | other[3]}
}

func (s byteSet) inverse() byteSet { return byteSet{^s[0], ^s[1], ^s[2], ^s[3]} }

func byteRange(first, last byte) (s byteSet) {
	for word := int(first) / 64; word <= int(last)/64; word++ {
		low, high := max(int(first)-64*word, 0), min(int(last)-64*word, 63)
		s[word] = ^uint64(0) << low & (^uint64(0) >> (63 - high))
	}
	return s
}

// byteRanges joins the ranges that each pair of bytes spans.
func byteRanges(pairs string) (s byteSet) {
	for ; pairs != ""; pairs = pairs[2:] {
		s = s.union(byteRange(pairs[0], pairs[1]))
	}
	return s
}

// classes are %a, %d and the rest, as the C locale has them.
var classes = map[byte]byteSet{
	'a': byteRanges("azAZ"),
	'c': byteRanges("\x00\x1f\x7f\x7f"),
	'd': byteRanges("09"),
	'l': byteRanges("az"),
	'p': byteRanges("!/:@[`{~"),
	's': byteRanges("\t\r  "),
	'u': byteRanges("AZ"),
	'w': byteRanges("azAZ09"),
	'x': byteRanges("afAF09"),
	'z': byteRanges("\x00\x00"),
}

// escapedSet returns what % followed by b stands for.
func escapedSet(b byte) byteSet {
	if set, ok := classes[b]; ok {
		return set
	}
	if set, ok := classes[b+'a'-'A']; ok {
		return set.inverse()
	}
	return byteRange(b, b)
}
