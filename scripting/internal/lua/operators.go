package lua

import "math"

// Index is object[key].
func (ls *LState) Index(object, key LValue) LValue {
	if table, ok := object.(*LTable); ok {
		return ls.indexTable(table, key)
	}
	if data, ok := object.(*LUserData); ok && data.Behavior != nil {
		if name, ok := key.(LString); ok && data.Behavior.Field != nil {
			return data.Behavior.Field(ls, data, string(name))
		}
		if data.Behavior.Index != nil {
			return ls.Apply(data.Behavior.Index, object, key)
		}
	}
	return ls.Host.Index(object, key)
}

func (ls *LState) indexTable(table *LTable, key LValue) (v LValue) {
	if s, ok := key.(LString); ok {
		v = table.valueAt(table.findString(string(s)))
	} else {
		v = table.RawGet(key)
	}
	if table.Guard != nil && isNil(v) {
		table.Guard.Reading(ls, key)
	}
	return v
}

func (ls *LState) setGlobal(env *LTable, name, value LValue) {
	if env.Guard != nil && isNil(env.RawGet(name)) {
		env.Guard.Assigning(ls, name)
	}
	env.RawSet(name, value)
}

func (ls *LState) length(v LValue) LValue {
	switch v := v.(type) {
	case *LTable:
		return Int(v.Len())
	case LString:
		return Int(len(v))
	case *LUserData:
		if v.Behavior != nil && v.Behavior.Length != nil {
			return ls.Apply(v.Behavior.Length, v)
		}
	}
	return ls.Host.Length(v)
}

func numbers(a, b LValue) (x, y LNumber, ok bool) {
	x, isNumber := a.(LNumber)
	y, ok = b.(LNumber)
	return x, y, ok && isNumber
}

// power is the processor's own. For the same result everywhere, the sandbox makes a call of ^.
func (ls *LState) power(a, b LValue) LValue {
	if x, y, ok := numbers(a, b); ok {
		return calculated(LNumber(math.Pow(float64(x), float64(y))))
	}
	return ls.Host.Calculate("^", a, b)
}

func (ls *LState) negate(v LValue) LValue {
	if x, ok := v.(LNumber); ok && x != 0 {
		return calculated(-x)
	}
	return ls.Host.Negate(v)
}

// LessThan is a < b.
func (ls *LState) LessThan(a, b LValue) bool {
	if x, y, ok := numbers(a, b); ok {
		return x < y
	}
	s, t := ls.strings(a, b)
	return s < t
}

func (ls *LState) atMost(a, b LValue) bool {
	if x, y, ok := numbers(a, b); ok {
		return x <= y
	}
	s, t := ls.strings(a, b)
	return s <= t
}

// strings gives the two sides of a comparison that are not both numbers.
func (ls *LState) strings(a, b LValue) (s, t LString) {
	s, isString := a.(LString)
	t, ok := b.(LString)
	if !ok || !isString {
		ls.Host.CannotCompare(a, b)
	}
	return s, t
}
