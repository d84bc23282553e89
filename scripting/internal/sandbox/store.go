package sandbox

import (
	"math"

	"houserules/scripting/internal/lua"
)

// notes is what the sandbox remembers about a table. Most tables have none.
type notes struct {
	frozen bool
	// removed are the keys that a traversal still has to step over.
	removed map[lua.LValue]struct{}
	// cursor is the key that next last returned.
	cursor lua.LValue
}

// notesOn returns the notes on a table, or nil.
func notesOn(table *lua.LTable) *notes {
	n, _ := table.Notes.(*notes)
	return n
}

// annotate returns the notes on a table, starting them if need be.
func annotate(table *lua.LTable) *notes {
	if table.Notes == nil {
		table.Notes = &notes{}
	}
	return notesOn(table)
}

func isFrozen(table *lua.LTable) bool {
	n := notesOn(table)
	return n != nil && n.frozen
}

func (t *thread) checkWritable(table *lua.LTable) {
	if isFrozen(table) {
		Fail(t.state, "cannot change a table that was made when the rules were loaded; %s", declareHint)
	}
}

// store is object[key] = value.
func store(ls *lua.LState) int {
	object, key := ls.Get(1), ls.Get(2)
	if table, ok := object.(*lua.LTable); ok {
		t := threadOf(ls)
		t.checkWritable(table)
		t.set(table, key, ls.Get(3))
		return 0
	}
	assign := behaviorOf(object).Assign
	if assign == nil {
		Fail(ls, "cannot set field %s of %s", brief(key), kindOf(object))
	}
	return assign.GFunction(ls) // it takes the same arguments
}

// set writes to a table that is known to be writable, and pays for its growth.
func (t *thread) set(table *lua.LTable, key, value lua.LValue) {
	if i, ok := lua.ListIndex(key); ok {
		t.setItem(table, i, value)
	} else {
		t.setKey(table, key, value)
	}
}

// setAt is set for a whole number.
func (t *thread) setAt(table *lua.LTable, i int, value lua.LValue) {
	if 1 <= i && i <= MaxList {
		t.setItem(table, i, value)
	} else {
		t.setKey(table, lua.LNumber(i), value)
	}
}

func getAt(table *lua.LTable, i int) lua.LValue {
	if 1 <= i && i <= MaxList {
		return table.RawGetInt(i)
	}
	return table.RawGetH(lua.LNumber(i))
}

func (t *thread) setItem(table *lua.LTable, i int, value lua.LValue) {
	length := table.Len()
	if i > length {
		if value == lua.LNil {
			return
		}
		if i == MaxList && getAt(table, MaxList+1) != lua.LNil {
			t.listTooLong()
		}
		t.charge((i-length)/valuesPerStep, (i-length)*slotBytes)
	}
	table.RawSetInt(i, value)
	if i == length && value == lua.LNil {
		trim(table, length)
	}
}

// trim drops the nils at the end of a slice of n items. The table would search
// through them, uncounted, for every #.
func trim(table *lua.LTable, n int) {
	for ; n > 0 && table.RawGetInt(n) == lua.LNil; n-- {
		table.Remove(n)
	}
}

// listTooLong is the fault of a list that outgrows the slice, beyond which # would not count.
func (t *thread) listTooLong() {
	Fail(t.state, "this list would be too long (the limit is %s items)", withCommas(MaxList))
}

func (t *thread) setKey(table *lua.LTable, key, value lua.LValue) {
	n, isNumber := key.(lua.LNumber)
	switch {
	case key == lua.LNil:
		Fail(t.state, "cannot use %s as a table key", kindOf(key))
	case isNumber && math.IsNaN(float64(n)):
		Fail(t.state, "cannot use nan (not a number) as a table key")
	case n == MaxList+1 && value != lua.LNil && table.Len() == MaxList:
		t.listTooLong()
	}
	t.step(2)
	switch present := table.RawGetH(key) != lua.LNil; {
	case !present && value == lua.LNil:
		return
	case !present:
		t.chargeKey(table, key)
	case value == lua.LNil:
		t.noteRemoval(table, key)
	}
	table.RawSetH(key, value)
}

func (t *thread) chargeKey(table *lua.LTable, key lua.LValue) {
	t.step(2 * allocSteps)
	if n := notesOn(table); n != nil {
		if _, paid := n.removed[key]; paid {
			return
		}
	} else if first, _ := firstKey(table); first == lua.LNil {
		t.charge(2*allocSteps, hashBytes)
	}
	t.charge(0, keyBytes)
}

func (t *thread) noteRemoval(table *lua.LTable, key lua.LValue) {
	n := annotate(table)
	if n.removed == nil {
		t.charge(allocSteps, hashBytes)
		n.removed = map[lua.LValue]struct{}{}
	}
	if _, known := n.removed[key]; !known {
		t.charge(allocSteps, slotBytes)
		n.removed[key] = struct{}{}
	}
}

// firstKey returns the first entry after the list items.
func firstKey(table *lua.LTable) (key, value lua.LValue) {
	if length := table.Len(); length > 0 {
		return table.Next(lua.Int(length))
	}
	return table.Next(lua.LNil)
}
