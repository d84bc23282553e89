package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// gopher-lua keeps every whole key below MaxArrayIndex in a slice, and fills the
// gaps. By default t[1e7] = 1 would allocate ten million slots.
func init() { lua.MaxArrayIndex = MaxList + 1 }

// notes is what the sandbox remembers about a table. Most tables have none.
//
// Scripts cannot set metatables, so the notes are kept in the table's Metatable
// field. gopher-lua ignores them there, and one comparison shows that a table
// has none.
type notes struct {
	frozen bool
	// removed are the keys that gopher-lua still steps over in a traversal.
	removed map[lua.LValue]struct{}
	// cursor is the key that next last returned.
	cursor lua.LValue
}

func (*notes) String() string       { return "notes" }
func (*notes) Type() lua.LValueType { return lua.LTUserData }

// notesOn returns the notes on a table, or nil.
func (vm *VM) notesOn(table *lua.LTable) *notes {
	switch slot := table.Metatable.(type) {
	case *notes:
		return slot
	case *lua.LTable:
		return vm.notes[table]
	}
	return nil
}

// annotate returns the notes on a table, starting them if need be.
func (vm *VM) annotate(table *lua.LTable) *notes {
	n := vm.notesOn(table)
	if n != nil {
		return n
	}
	n = &notes{}
	if _, taken := table.Metatable.(*lua.LTable); taken {
		vm.notes[table] = n
	} else {
		table.Metatable = n
	}
	return n
}

func (vm *VM) isFrozen(table *lua.LTable) bool {
	n := vm.notesOn(table)
	return n != nil && n.frozen
}

func (t *thread) checkWritable(table *lua.LTable) {
	if t.vm.isFrozen(table) {
		Fail(t.state, "cannot change a table that was made when the rules were loaded; %s", declareHint)
	}
}

// store is object[key] = value.
func store(ls *lua.LState) int {
	object, key, value := ls.Get(1), ls.Get(2), ls.Get(3)
	t := threadOf(ls)
	table, isTable := object.(*lua.LTable)
	switch {
	case isTable && table.Metatable == lua.LNil:
		t.set(table, key, value)
	case isTable:
		t.checkWritable(table)
		if ls.GetMetaField(table, "__newindex") == lua.LNil {
			t.set(table, key, value)
		} else {
			ls.SetTable(table, key, value)
		}
	case object.Type() == lua.LTUserData:
		// The arguments lie on the stack just as __newindex wants them, which saves a call.
		if assign, ok := ls.GetMetaField(object, "__newindex").(*lua.LFunction); ok && assign.IsG {
			assign.GFunction(ls)
		} else {
			ls.SetTable(object, key, value)
		}
	default:
		Fail(ls, "cannot set field %s of %s", brief(key), kindOf(object))
	}
	return 0
}

// listIndex reports whether key belongs in the slice of a table.
func listIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	if !ok || n < 1 || n > MaxList {
		return 0, false
	}
	return int(n), lua.LNumber(int(n)) == n
}

// set writes to a table that is known to be writable, and pays for its growth.
func (t *thread) set(table *lua.LTable, key, value lua.LValue) {
	if i, ok := listIndex(key); ok {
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

// trim drops the nils at the end of a slice of n items. gopher-lua would keep
// them, and search through them, uncounted, for every #.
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
	if n := t.vm.notesOn(table); n != nil {
		if _, paid := n.removed[key]; paid {
			return
		}
	} else if first, _ := firstKey(table); first == lua.LNil {
		t.charge(2*allocSteps, hashBytes)
	}
	t.charge(0, keyBytes)
}

func (t *thread) noteRemoval(table *lua.LTable, key lua.LValue) {
	n := t.vm.annotate(table)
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
		return table.Next(lua.LNumber(length))
	}
	return table.Next(lua.LNil)
}
