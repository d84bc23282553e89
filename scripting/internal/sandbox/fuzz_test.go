package sandbox_test

import (
	"errors"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"houserules/scripting/internal/sandbox"
)

// checkOrdinary fails unless err is nil or an ordinary fault with a position.
func checkOrdinary(t *testing.T, err error) {
	t.Helper()
	if err == nil {
		return
	}
	fault, ok := errors.AsType[*sandbox.Error](err)
	if !ok || fault.Line < 1 || errors.Unwrap(err) != nil {
		t.Fatalf("got %#v, caused by %v", err, errors.Unwrap(err))
	}
}

func FuzzPattern(f *testing.F) {
	f.Add("red 7, blue 12", "(%a+) (%d+)", "%2-%1", 1)
	f.Add("f(a(b))", "^%f[%w].-%b()()$", "%0%%", -3)
	f.Add("aaaaaaaaaaaaaaaaaaaaaaaa", ".-.-.-.-.-b", "", 0)
	f.Add("a]-\x00\xff", "([]%-a-z]?)[^%z]*%1", "%", 9)
	f.Add("", "((", "%9", 2)

	s := newScript()
	exercise := s.load(f, `return function(s, p, with, from)
		local first, last = s:find(p, from)
		if first and (first < 1 or last < first - 1 or last > #s) then return "find left the subject" end
		if (first == nil) ~= (s:match(p, from) == nil) and not p:find(")", 1, true) then return "find and match disagree" end
		local same, count = s:gsub(p, "%0")
		if same ~= s then return "gsub changed the subject" end
		for _ in s:gmatch(p) do count = count - 1 end
		if count ~= 0 and p:sub(1, 1) ~= "^" then return "gsub and gmatch disagree" end
		s:gsub(p, with)
	end`)
	f.Fuzz(func(t *testing.T, subject, pattern, with string, from int) {
		complaint, _, err := s.Call(exercise, sandbox.HookLimits,
			lua.LString(subject), lua.LString(pattern), lua.LString(with), lua.LNumber(from))
		checkOrdinary(t, err)
		if complaint != lua.LNil {
			t.Fatal(complaint)
		}
	})
}

func FuzzCompileAndRun(f *testing.F) {
	programs, _ := recorded(f)
	for _, program := range programs {
		f.Add(program)
	}
	f.Fuzz(func(t *testing.T, source string) {
		s := newScript()
		results, err := s.run(source, sandbox.HookLimits)
		checkOrdinary(t, err)
		checkOrdinary(t, s.Freeze(append(results, s.env)...))
	})
}
