package lua

// A table searches its keys one by one, until it has more or longer ones than these.
const (
	maxSearched       = 16
	maxSearchedString = 32
)

// entry is a key that is no position in the list.
type entry struct {
	key, value  LValue
	fingerprint uint32 // of a string
}

// index gives the place of each entry in a larger table.
type index struct {
	strings map[string]int32
	others  map[LValue]int32
	// recent holds, by fingerprint, where a string was last found.
	recent [64]int32
}

// Fingerprint is a hash that takes the same short time for any string, and tells most
// names apart. It is easy to defeat, so it may only be used as a hint.
func Fingerprint(s string) uint32 {
	n := len(s)
	if n == 0 {
		return 0
	}
	const spread = 0x9e3779b1 // the golden ratio
	return (uint32(n) | uint32(s[0])<<8 | uint32(s[n/2])<<16 | uint32(s[n-1])<<24) * spread >> 24
}

// find gives the place of a key among the entries, or -1.
func (t *LTable) find(key LValue) int {
	if s, ok := key.(LString); ok {
		return t.findString(string(s))
	}
	if t.index != nil {
		if place, ok := t.index.others[key]; ok {
			return int(place)
		}
		return -1
	}
	for place := range t.entries {
		if equal(t.entries[place].key, key) {
			return place
		}
	}
	return -1
}

func (t *LTable) findString(key string) int {
	fingerprint := Fingerprint(key)
	if t.index == nil {
		for place := range t.entries {
			if e := &t.entries[place]; e.fingerprint == fingerprint && e.isString(key) {
				return place
			}
		}
		return -1
	}
	recent := &t.index.recent[fingerprint%uint32(len(t.index.recent))]
	if !t.entries[*recent].isString(key) {
		place, ok := t.index.strings[key]
		if !ok {
			return -1
		}
		*recent = place
	}
	return int(*recent)
}

func (e *entry) isString(key string) bool {
	s, ok := e.key.(LString)
	return ok && string(s) == key
}

// add makes an entry for a new key.
func (t *LTable) add(key, value LValue) {
	if t.entries == nil {
		t.entries = make([]entry, 0, firstRoom)
	}
	s, _ := key.(LString)
	t.entries = append(t.entries, entry{key, value, Fingerprint(string(s))})
	switch {
	case t.index != nil:
		t.index.add(key, len(t.entries)-1)
	case len(t.entries) > maxSearched || len(s) > maxSearchedString:
		t.index = &index{strings: map[string]int32{}, others: map[LValue]int32{}}
		for place, e := range t.entries {
			t.index.add(e.key, place)
		}
	}
}

func (x *index) add(key LValue, place int) {
	if s, ok := key.(LString); ok {
		x.strings[string(s)] = int32(place)
	} else {
		x.others[key] = int32(place)
	}
}

// equal is Lua's ==. It gives what Go's would, but is quicker for the usual types.
func equal(a, b LValue) bool {
	if x, ok := a.(*LUserData); ok {
		y, _ := b.(*LUserData)
		return x == y
	}
	return a == b
}
