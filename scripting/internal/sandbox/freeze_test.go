package sandbox_test

import (
	"testing"

	lua "github.com/yuin/gopher-lua"

	"houserules/scripting/internal/sandbox"
)

const declare = "declare a variable with `var`"

func (s script) frozen(t *testing.T, source string) lua.LValue {
	t.Helper()
	hook := s.load(t, source)
	if err := s.Freeze(hook); err != nil {
		t.Fatalf("%s\nfreezing failed: %v", source, err)
	}
	return hook
}

func TestFrozenTablesRefuseWrites(t *testing.T) {
	for _, source := range []string{
		"local t = {} return function()\n t.x = 1 end",
		"local t = {x = 1} return function()\n t.x = nil end",
		"T = {{1}} return function()\n T[1][1] = 2 end",
		"local t = {[{}] = 1} return function()\n next(t).x = 2 end",
		"local t = {} local function get() return t end return function()\n get().x = 1 end",
		"local t = {} return function() local a\n a, t.x = 1, 2 end",
		"local t = {} return function()\n function t:f() end end",
		"local t = {} return function()\n table.insert(t, 1) end",
		"local t = {1} return function()\n table.remove(t) end",
		"local t = {2, 1} return function()\n table.sort(t) end",
		"local words = ('a b'):gmatch('%a') return function()\n words() end",
	} {
		s := newScript()
		_, _, err := s.Call(s.frozen(t, source), sandbox.HookLimits)
		fault{source, 2, declare}.check(t, err)
	}
}

func TestFreezeRefusesAssignments(t *testing.T) {
	for _, f := range []fault{
		{"return function()\n count = 1 end", 2, `the global "count"`},
		{"local n = 0 return function()\n n = n + 1 end", 2, `the outer local "n"`},
		{"local n return function() return function() return function()\n n = 1 end end end", 2, declare},
		{"function helper()\n X = 1 end return function() end", 2, declare},
		{"local function counter() local n = 0 return function()\n n = n + 1 end end return {counter()}", 2, declare},
	} {
		s := newScript()
		f.check(t, s.Freeze(s.load(t, f.source)))
	}
}

func TestFrozenHooksKeepTheirOwnState(t *testing.T) {
	s := newScript()
	hook := s.frozen(t, `local base = {1, a = 0, b = 2}
		local function drop() base.a, dropped = nil, true end
		drop()
		return function()
			local sum, t = 0, {}
			local function add(n) sum = sum + n end
			for key, n in pairs(base) do t[key] = n; add(n) end
			return sum + t.b
		end`)
	for range 2 {
		if got, _, err := s.Call(hook, sandbox.HookLimits); got != lua.LNumber(5) {
			t.Errorf("got %v, %v; want 5", got, err)
		}
	}
}

func TestFreezeAgain(t *testing.T) {
	s := newScript()
	s.frozen(t, `return function() end`)
	late := "local t = {} return function()\n t[1] = 1 end"
	_, _, err := s.Call(s.frozen(t, late), sandbox.HookLimits)
	fault{late, 2, declare}.check(t, err)

	_, err = s.run("\npairs = nil", sandbox.HookLimits)
	fault{"assigning in a frozen environment", 2, declare}.check(t, err)
}
