package sandbox

import (
	"fmt"
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"houserules/core/text"
)

type global struct {
	name  string
	value lua.LValue
}

// unavailable are the globals of Lua 5.1 that scripts do not get.
var unavailable = []string{
	"_G", "collectgarbage", "coroutine", "debug", "dofile", "gcinfo", "getfenv", "getmetatable",
	"io", "load", "loadfile", "loadstring", "module", "newproxy", "os", "package", "pcall",
	"rawget", "rawset", "require", "setfenv", "setmetatable", "xpcall",
}

const randomHint = "use g:random, so that a game can be saved and replayed"

// memberHints are the messages for library members that people expect, but that are missing.
var memberHints = map[string]string{
	"math.random":     "scripts do not get math.random; " + randomHint,
	"math.randomseed": "scripts do not get math.randomseed; " + randomHint,
	"math.round":      "there is no math.round; use math.floor(x + 0.5)",
	"string.dump":     "scripts do not get string.dump",
	"table.foreach":   "scripts do not get table.foreach; use a for loop with pairs",
	"table.foreachi":  "scripts do not get table.foreachi; use a for loop with ipairs",
	"table.pack":      "there is no table.pack in Lua 5.1; use {...}",
	"table.unpack":    `there is no table.unpack in Lua 5.1. Did you mean "unpack"?`,
}

// NewEnv returns the globals for one file: the standard library that scripts
// get, and host. Reading any other global before assigning it is a fault.
func (vm *VM) NewEnv(host map[string]lua.LValue) *lua.LTable {
	env := vm.root.CreateTable(0, len(vm.standard)+len(host))
	for _, g := range vm.standard {
		env.RawSetString(g.name, g.value)
	}
	for _, name := range slices.Sorted(maps.Keys(host)) {
		env.RawSetString(name, host[name])
	}

	assigned := map[lua.LValue]bool{} // so that a global set to nil is not taken for a typo
	env.Metatable = vm.newTable([]builtin{
		{"__index", func(ls *lua.LState) int {
			if !assigned[ls.Get(2)] {
				Fail(ls, "%s", vm.UnknownGlobal(env, ToString(ls.Get(2))))
			}
			return 0
		}},
		{"__newindex", func(ls *lua.LState) int {
			threadOf(ls).step(2 * allocSteps)
			assigned[ls.Get(2)] = true
			ls.RawSet(env, ls.Get(2), ls.Get(3))
			return 0
		}},
	})
	return env
}

// UnknownGlobal returns "" if env has the global, and otherwise the message that reading it would give.
func (vm *VM) UnknownGlobal(env *lua.LTable, name string) string {
	switch {
	case env.RawGetString(name) != lua.LNil:
		return ""
	case slices.Contains(unavailable, name):
		return fmt.Sprintf("scripts do not get %q, so that any rule file is safe to run", name)
	}
	return fmt.Sprintf("unknown name %s%s", brief(lua.LString(name)), suggestKey(env, name))
}

// suggestKey returns the end of a sentence, offering the key of table that is most like name.
func suggestKey(table *lua.LTable, name string) string {
	const longestName = 64 // comparing longer ones would take long and help nobody
	var known []string
	for key, _ := table.Next(lua.LNil); key != lua.LNil; key, _ = table.Next(key) {
		if s, ok := key.(lua.LString); ok && len(s) <= longestName {
			known = append(known, string(s))
		}
	}
	if len(name) <= longestName {
		if suggestion := text.DidYouMean(name, known); suggestion != "" {
			return "." + suggestion
		}
	}
	return ""
}

func (vm *VM) openLibraries() {
	ls := vm.root
	for _, b := range baseLibrary(ls) {
		vm.standard = append(vm.standard, global{b.name, ls.NewFunction(b.fn)})
	}
	stringTable := vm.newLibrary("string", stringLibrary)
	mathTable := vm.newLibrary("math", vm.math.library())
	mathTable.RawSetString("huge", lua.LNumber(math.Inf(1)))
	mathTable.RawSetString("pi", lua.LNumber(math.Pi))
	vm.standard = append(vm.standard,
		global{"_VERSION", lua.LString("Lua 5.1")},
		global{"math", mathTable},
		global{"string", stringTable},
		global{"table", vm.newLibrary("table", tableLibrary)},
	)

	stringMeta := vm.newTable([]builtin{
		{"__add", onStrings("+")}, {"__sub", onStrings("-")}, {"__mul", onStrings("*")},
		{"__div", onStrings("/")}, {"__pow", onStrings("^")}, {"__unm", negate},
		{"__call", callNonFunction},
	})
	stringMeta.RawSetString("__index", stringTable)
	ls.SetMetatable(lua.LString(""), stringMeta)

	failingMeta := vm.newTable(failingMetamethods)
	for _, example := range []lua.LValue{lua.LNil, lua.LTrue, lua.LNumber(0), itemMarker} {
		ls.SetMetatable(example, failingMeta)
	}
}

func (vm *VM) newTable(functions []builtin) *lua.LTable {
	table := vm.root.CreateTable(0, len(functions))
	for _, b := range functions {
		table.RawSetString(b.name, vm.root.NewFunction(b.fn))
	}
	return table
}

// newLibrary returns a frozen table in which an unknown name is a fault.
func (vm *VM) newLibrary(name string, functions []builtin) *lua.LTable {
	library := vm.newTable(functions)
	library.Metatable = vm.newTable([]builtin{{"__index", func(ls *lua.LState) int {
		member, ok := ls.Get(2).(lua.LString)
		if !ok {
			return 0
		}
		if hint, ok := memberHints[name+"."+string(member)]; ok {
			Fail(ls, "%s", hint)
		}
		Fail(ls, "%s has no %s%s", name, brief(member), suggestKey(library, string(member)))
		return 0
	}}})
	vm.annotate(library).frozen = true
	return library
}
