package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"houserules/core"
)

// withConstants gives an object a table of what cannot change under the rules in force,
// such as a card's rank or a seat's hand. Lua finds those there without a call into Go,
// which is several times quicker. Scripts have no way to the table itself.
func (o *object) withConstants(data *lua.LUserData) {
	ls := o.class.rt.vm.State()
	missing := ls.CreateTable(0, 1)
	missing.RawSetString("__index", ls.NewFunction(o.readField))
	o.constants = ls.CreateTable(0, 1)
	o.constants.Metatable = missing

	meta := ls.CreateTable(0, 4)
	o.class.meta.ForEach(meta.RawSet)
	meta.RawSetString("__index", o.constants)
	data.Metatable = meta
}

// keptConstant is a key in some object's constants.
type keptConstant struct {
	table *lua.LTable
	key   string
}

func (o *object) keep(key string, v lua.LValue) {
	if rt := o.class.rt; v != lua.LNil {
		o.constants.RawSetString(key, v)
		rt.kept = append(rt.kept, keptConstant{o.constants, key})
	}
}

// serve makes c the call that scripts work on, or none. One runtime may serve several
// tables' rules, so it forgets the constants of any others.
func (rt *runtime) serve(c *core.Call) {
	rt.call = c
	if c == nil || c.Rules() == rt.keptFor {
		return
	}
	for _, k := range rt.kept {
		k.table.RawSetString(k.key, lua.LNil)
	}
	rt.kept, rt.keptFor = rt.kept[:0], c.Rules()
}
