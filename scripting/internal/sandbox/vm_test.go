package sandbox_test

import (
	"errors"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"houserules/scripting/internal/sandbox"
)

type seat string

func (s seat) String() string { return string(s) }

// newHost returns a script with an object `ann`, and functions that misbehave.
func newHost() script {
	s := newScript()
	ls := s.State()
	fields, meta := ls.NewTable(), ls.NewTable()
	meta.RawSetString("__index", fields)
	meta.RawSetString("__newindex", fields)
	s.env.RawSetString("ann", &lua.LUserData{Value: seat("Ann"), Metatable: meta})
	s.provide("fail", func(ls *lua.LState) int { sandbox.Fail(ls, "no %d%%", 100); return 0 })
	s.provide("crash", func(*lua.LState) int { panic("a bug in the host") })
	s.provide("expensive", func(ls *lua.LState) int { s.Charge(ls, 0, 1<<30); return 0 })
	s.provide("apply", func(ls *lua.LState) int { ls.Call(ls.GetTop()-1, 1); return 1 })
	return s
}

func TestRuntimeFaults(t *testing.T) {
	for _, f := range []fault{
		{"local x\nreturn x + 1", 2, "cannot do arithmetic on nil"},
		{"local x\nreturn 1 % x", 2, "cannot do arithmetic on nil"},
		{"local x\nreturn -x", 2, "cannot do arithmetic on nil"},
		{"return 1 * {}", 1, "arithmetic on a table"},
		{"return 'ace' + 1", 1, `arithmetic on the string "ace"`},
		{"local x\nreturn 1 <\nx", 2, "cannot compare a number with nil"},
		{"return ann < ann", 1, "cannot compare an object with an object"},
		{"local x\nreturn x.value", 2, `cannot read field "value" of nil`},
		{"local x\nreturn x[{}]", 2, "cannot read field table of nil"},
		{"local x\nx.value = 1", 2, `cannot set field "value" of nil`},
		{"local x\nreturn #x", 2, "length (#) of nil"},
		{"local x\nreturn 'a' .. x", 2, "cannot join (concatenate) nil"},
		{"local t = {}\nreturn t:draw()", 2, `cannot call "draw": it is nil`},
		{"local t = {}\nt()", 2, "not a function"},
		{"for i = 1, nil do end", 1, "for loop counts with numbers"},
		{"return math.floor('x')", 1, `argument 1 of floor must be a number, not "x"`},
		{"for k in pairs(ann) do end", 1, "argument 1 of pairs must be a table, not an object"},
		{"\nerror('100% wrong')", 2, "100% wrong"},
		{"local function f() error('yours', 2) end\nf()", 2, "yours"},
		{"\nassert(nil, 'why')", 2, "why"},
		{"return ipars", 1, `unknown name "ipars". Did you mean "ipairs"?`},
		{"return os.time()", 1, `scripts do not get "os"`},
		{"return pcall(f)", 1, `scripts do not get "pcall"`},
		{"return math.random(6)", 1, "use g:random"},
		{"return table.unpack({})", 1, `Did you mean "unpack"?`},
		{"return ('a'):uper()", 1, `Did you mean "upper"?`},
		{"string.rep = nil", 1, "cannot change a table"},
		{"table.insert(math, 1)", 1, "cannot change a table"},
		{"local function f()\n  return fail()\nend\nreturn f()", 2, "no 100%"},
		{"local function f()\n  return apply(fail)\nend\nreturn f()", 2, "no 100%"},
		{"\ncrash()", 2, "internal error"},
		{"\nexpensive()", 2, "the limit is 16 MB"},
		{"apply(function()\n while true do end end)", 2, "100,000 steps"},
	} {
		_, err := newHost().run(f.source, sandbox.HookLimits)
		f.check(t, err)
	}
}

func TestUserdata(t *testing.T) {
	got := newHost().load(t, `ann.score = 3
		local wins = {[ann] = 2}
		wins[ann] = wins[ann] + ann.score
		return ann .. tostring(ann) .. ("%s"):format(ann) .. table.concat({ann, wins[ann]})`)
	if want := lua.LString("AnnAnnAnnAnn5"); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUnknownGlobal(t *testing.T) {
	s := newScript()
	env := s.NewEnv(map[string]lua.LValue{"rule": lua.LTrue})
	for name, want := range map[string]string{"rule": "", "pairs": "", "rul": `unknown name "rul". Did you mean "rule"?`} {
		if got := s.UnknownGlobal(env, name); got != want {
			t.Errorf("UnknownGlobal(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestAbortReturnsTheSameError(t *testing.T) {
	s, question := newScript(), errors.New("a question is pending")
	s.provide("ask", func(ls *lua.LState) int { sandbox.Abort(ls, question); return 0 })
	_, err := s.run(`table.sort({1, 2}, function() ask() end)`, sandbox.HookLimits)
	if err != question { //nolint:errorlint // it must not even be wrapped
		t.Errorf("got %v, want %v", err, question)
	}
}

// nest gives the script a function that calls its argument as a nested hook.
func (s script) nest(limits sandbox.Limits, onFault func(*lua.LState, error)) {
	s.provide("nested", func(ls *lua.LState) int {
		result, _, err := s.Call(ls.Get(1), limits)
		if err != nil {
			onFault(ls, err)
		}
		ls.Push(result)
		return 1
	})
}

func TestNestedFailureLeavesTheCallerIntact(t *testing.T) {
	s := newScript()
	s.nest(sandbox.HookLimits, func(*lua.LState, error) {})
	hook := s.load(t, `return function()
		local n = 0
		local function bump() n = n + 1 end
		nested(function() bump(); while true do end end)
		nested(function() bump(); return {} + 1 end)
		bump()
		return n + nested(function() return 10 end)
	end`)
	got, steps, err := s.Call(hook, sandbox.HookLimits)
	if got != lua.LNumber(13) || steps > 200 || err != nil {
		t.Errorf("got %v in %d steps, %v; want 13, without the nested steps", got, steps, err)
	}
}

func TestNestingIsBounded(t *testing.T) {
	for _, f := range []fault{
		{"local function f()\nnested(f) end f()", 2, "the limit is 50 levels"},
		{"local function f()\nlocal t for i = 1, 20 do t = {t, [16000] = 1} end nested(f) end f()", 2, "the limit is 48 MB"},
	} {
		s := newScript()
		s.nest(sandbox.HookLimits, sandbox.Abort)
		_, err := s.run(f.source, sandbox.HookLimits)
		f.check(t, err)
	}
}

func TestStepsAreExact(t *testing.T) {
	s := newScript()
	hook := s.load(t, `return function() local t = {} for i = 1, 9 do t[i] = i .. "" end end`)
	_, steps, _ := s.Call(hook, sandbox.HookLimits)
	for limit, enough := range map[int]bool{steps: true, steps - 1: false} {
		if _, _, err := s.Call(hook, sandbox.Limits{Steps: limit, Memory: 1 << 20}); (err == nil) != enough {
			t.Errorf("a hook of %d steps, given %d: %v", steps, limit, err)
		}
	}
}

func TestCallDoesNotAllocate(t *testing.T) {
	s := newHost()
	hook, ann := s.load(t, `ann.n = 3; return function(seat) return seat.n % 2 < seat.n end`), s.env.RawGetString("ann")
	if n := testing.AllocsPerRun(100, func() { _, _, _ = s.Call(hook, sandbox.HookLimits, ann) }); n > 0 {
		t.Errorf("a call allocates %v times", n)
	}
}

func TestChunksAreSharedBetweenGoroutines(t *testing.T) {
	chunk, err := sandbox.Compile("test.lua", `local t = {} for i = 1, 99 do t[i] = i % 7 .. "" end return #t`)
	if err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			s := newScript()
			if got, err := s.Run(chunk, s.env, sandbox.HookLimits); err != nil || got[0] != lua.LNumber(99) {
				t.Errorf("got %v, %v", got, err)
			}
		})
	}
	group.Wait()
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		newScript()
	}
}

func BenchmarkCall(b *testing.B) {
	for name, body := range map[string]string{
		"empty":      ``,
		"fault":      `error("no")`,
		"arithmetic": `local x = 0 for i = 1, 1000 do x = x * 0.5 + i end`,
		"modulo":     `local x for i = 1, 1000 do x = i % 7 end`,
		"compare":    `local x = 500 for i = 1, 1000 do if i < x then end end`,
		"store":      `local t = {0} for i = 1, 1000 do t[1] = i end`,
	} {
		b.Run(name, func(b *testing.B) {
			s := newScript()
			hook := s.load(b, "return function() "+body+" end")
			for b.Loop() {
				_, _, _ = s.Call(hook, sandbox.BotLimits)
			}
		})
	}
}
