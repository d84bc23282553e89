package lua

import "slices"

// MaxList is the highest whole number that a table keeps in its list, where gaps are
// filled with nils. Higher ones are ordinary keys.
const MaxList = 16 << 10

// LTable is a table. Its items come first in a traversal, and then its other keys in
// the order that they were first added.
type LTable struct {
	list    []LValue
	entries []entry // a removed key keeps its place, with nil for its value
	index   *index  // nil while the entries are few enough to search

	Guard *Guard
	Notes any // the host's own
}

// Guard is told of the keys that a script uses and a table lacks.
type Guard struct {
	Reading   func(ls *LState, key LValue) // if it returns, the script gets nil
	Assigning func(ls *LState, key LValue) // only for a table of globals
}

// NewTable makes a table with room for some items and some other keys.
func NewTable(items, keys int) *LTable {
	// Most tables are small, and one allocation is quicker than two.
	switch {
	case keys == 0 && items > 0 && items <= 4:
		t := new(struct {
			LTable
			room [4]LValue
		})
		t.list = t.room[:0]
		return &t.LTable
	case items == 0 && keys > 0 && keys <= 2:
		t := new(struct {
			LTable
			room [2]entry
		})
		t.entries = t.room[:0]
		return &t.LTable
	}
	t := &LTable{}
	if items > 0 {
		t.list = make([]LValue, 0, items)
	}
	if keys > 0 {
		t.entries = make([]entry, 0, keys)
	}
	return t
}

func (*LTable) String() string { return "table" }

// Type gives [LTTable].
func (*LTable) Type() LValueType { return LTTable }

// Len gives the position of the last item that is not nil.
func (t *LTable) Len() int {
	n := len(t.list)
	for n > 0 && isNil(t.list[n-1]) {
		n--
	}
	return n
}

// ListIndex reports whether a key is a position in a table's list.
func ListIndex(key LValue) (int, bool) {
	n, ok := key.(LNumber)
	i := int(n)
	return i, ok && LNumber(i) == n && uint(i-1) < MaxList
}

// RawGet gives the value of any key, or nil.
func (t *LTable) RawGet(key LValue) LValue {
	if i, ok := ListIndex(key); ok {
		return t.RawGetInt(i)
	}
	return t.RawGetH(key)
}

// RawGetInt gives an item of the list, or nil.
func (t *LTable) RawGetInt(i int) LValue {
	if uint(i-1) < uint(len(t.list)) {
		return t.list[i-1]
	}
	return LNil
}

// RawGetString gives the value of a string, or nil.
func (t *LTable) RawGetString(key string) LValue { return t.valueAt(t.findString(key)) }

// RawGetH gives the value of a key that is no position in the list, or nil.
func (t *LTable) RawGetH(key LValue) LValue { return t.valueAt(t.find(key)) }

func (t *LTable) valueAt(place int) LValue {
	if place < 0 {
		return LNil
	}
	return t.entries[place].value
}

// RawSet sets any key but nil and not-a-number.
func (t *LTable) RawSet(key, value LValue) {
	if i, ok := ListIndex(key); ok {
		t.RawSetInt(i, value)
	} else {
		t.RawSetH(key, value)
	}
}

// firstRoom is how many items or keys an empty table makes room for.
const firstRoom = 4

// RawSetInt sets a key that is a whole number.
func (t *LTable) RawSetInt(i int, value LValue) {
	switch {
	case uint(i-1) < uint(len(t.list)):
		t.list[i-1] = value
	case i < 1 || i > MaxList:
		t.RawSetH(LNumber(i), value)
	default:
		if i > cap(t.list) {
			t.list = slices.Grow(t.list, max(i-len(t.list), firstRoom))
		}
		for len(t.list) < i-1 {
			t.list = append(t.list, LNil)
		}
		t.list = append(t.list, value)
	}
}

// RawSetString sets a key that is a string.
func (t *LTable) RawSetString(key string, value LValue) { t.RawSetH(LString(key), value) }

// RawSetH sets a key that is no position in the list.
func (t *LTable) RawSetH(key, value LValue) {
	if place := t.find(key); place >= 0 {
		t.entries[place].value = value
	} else if !isNil(value) {
		t.add(key, value)
	}
}

// Append puts a value after the last item.
func (t *LTable) Append(value LValue) { t.list = append(t.list[:t.Len()], value) }

// Remove takes out the item at a position in the list, and moves the later ones down.
func (t *LTable) Remove(i int) LValue {
	removed := t.list[i-1]
	t.list = slices.Delete(t.list, i-1, i)
	return removed
}

// Next gives the key that follows another, and its value. Nil stands before the first key, and after the last.
func (t *LTable) Next(key LValue) (next, value LValue) {
	place := 0
	switch i, inList := ListIndex(key); {
	case inList || isNil(key):
		for ; i < len(t.list); i++ {
			if !isNil(t.list[i]) {
				return Int(i + 1), t.list[i]
			}
		}
	default:
		place = max(t.find(key), 0) + 1
	}
	for ; place < len(t.entries); place++ {
		if e := &t.entries[place]; !isNil(e.value) {
			return e.key, e.value
		}
	}
	return LNil, LNil
}
