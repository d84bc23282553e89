package sandbox_test

import (
	"fmt"
	"strings"
	"testing"

	"houserules/scripting/internal/sandbox"
)

const (
	steps     = "steps"
	anyBudget = "(the limit is"
	longText  = "string would be too long (the limit is 64 KB)"
)

// numbered joins n copies of a format that takes the copy's number.
func numbered(format string, n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

// runaways must be refused under every budget. Each is put on the second line of its script.
var runaways = map[string]struct{ source, message string }{
	"endless loop":      {`while true do end`, steps},
	"endless for":       {`for i = 1, math.huge do local x = i * 1.5 % 7 end`, steps},
	"tail calls":        {`local function f() return f() end f()`, steps},
	"recursion":         {`local function f() return 1 + f() end f()`, "the limit is 200 calls"},
	"callback nesting":  {`local function f() ("x"):gsub(".", f) end f()`, "the limit is 200 calls"},
	"doubling":          {`local s = "x" while true do s = s .. s end`, longText},
	"rep":               {`return ("x"):rep(1e10)`, longText},
	"format":            {`local s = ("x"):rep(60000) return ("%s%s"):format(s, s)`, longText},
	"table.concat":      {`local s = ("x"):rep(60000) return table.concat({s, s})`, longText},
	"gsub":              {`local s = ("x"):rep(9000) return s:gsub(".", s)`, longText},
	"many strings":      {`local t = {} while true do t = {t, ("x"):rep(900)} end`, anyBudget},
	"many tables":       {`local t while true do t = {t} end`, anyBudget},
	"many records":      {`local t while true do t = {next = t} end`, anyBudget},
	"many late keys":    {`local t while true do local n = {} n.next = t n[n] = 1 t = n end`, anyBudget},
	"many keys":         {`local t = {} for i = 1, 1e9 do t[-i] = i end`, anyBudget},
	"many numbers":      {`local t while true do t = {t} for i = 2, 999 do t[i] = i / 7 end end`, anyBudget},
	"many closures":     {`local f while true do local g = f f = function() return g end end`, anyBudget},
	"many iterators":    {`local t while true do t = {t, ("x"):gmatch(("."):rep(900))} end`, anyBudget},
	"gaps":              {`local t while true do t = {t, [16000] = 1} end`, anyBudget},
	"refilled gap":      {`local t = {} while true do t[16000] = 1 t[16000] = nil end`, anyBudget},
	"long list":         {`local t = {} t[16384] = 1 table.insert(t, 2)`, "the limit is 16,384 items"},
	"list from the end": {`local t = {} for i = 16390, 1, -1 do t[i] = i end`, "the limit is 16,384 items"},
	"growing varargs":   {`local function f(...) return f(1, ...) end f()`, steps},
	"stacked varargs":   {`local function f(...) f(...) end f(unpack({}, 1, 7000))`, "too many values"},
	"returned varargs":  {`local function f(n) if n == 0 then return unpack({}, 1, 7000) end return 1, f(n - 1) end while true do f(190) end`, steps},
	"unpack":            {`return unpack({}, 1, 1e9)`, "the limit is 8,000"},
	"slow pattern":      {`return ("a"):rep(200):find(".-.-.-.-.-b")`, steps},
	"slow gsub":         {`return ("a"):rep(50000):gsub("a*b", "")`, steps},
	"slow balance":      {`return ("("):rep(50000):find("%b()")`, steps},
	"slow plain find":   {`local s, p = ("a"):rep(900), ("a"):rep(60) .. "b" while true do s:find(p) end`, steps},
	"many patterns":     {`local p = ("."):rep(900) while true do ("x"):find(p) end`, steps},
	"long pattern":      {`return ("a"):find(("a?"):rep(9000))`, "the limit is 1 KB"},
	"ordering strings":  {`local a, b = ("x"):rep(1000), ("x"):rep(1000) while a <= b do end`, steps},
	"equal strings":     {`local a, b = ("x"):rep(65000), ("x"):rep(65000) while a == b do end`, steps},
	"long keys":         {`local s = ("x"):rep(65000) while true do local _ = {a = 1}; _ = _[s] end`, steps},
	"removed keys":      {`local t = {} for i = 1, 2000 do t[-i] = 1 t[-i] = nil end t.x = 1 while true do next(t) end`, steps},
	"holes":             {`local t = {[16000] = 1} while true do next(t) end`, steps},
	"sorting":           {`local t = {} for i = 1, 999 do t[i] = -i end while true do table.sort(t) end`, steps},
	"inserting far":     {`table.insert({}, -1e9, 1)`, steps},
	"fmod":              {`while true do math.fmod(1e308, 3) end`, steps},
	"formatting":        {`while true do ("%.99f"):format(1e308) end`, steps},
	"number to text":    {`while true do local s = 0.1 .. "" end`, anyBudget},
	"text to number":    {`while true do local x = "4.9406564584124654e-324" + 0 end`, steps},
	"wide frames":       {`local function f() if G then local ` + numbered("a%d, ", 180) + `z end end G = false while true do f() end`, steps},
	"deep captures":     {`local function g() end local function f(n) local a, b, c, d, e = 1; local h = function() return a, b, c, d, e end if n > 0 then f(n - 1) end while true do g() end end f(190)`, steps},
	"kept and churned":  {`local t for i = 1, 60 do t = {t, [16000] = 1} end local p = ("."):rep(900) while true do ("x"):find(p) end`, anyBudget},
	"wide captures":     {`local ` + numbered("a%d, ", 150) + `z while true do local f = function() return ` + numbered("a%d, ", 150) + `z end end`, anyBudget},
}

func TestRunawaysAreRefused(t *testing.T) {
	for name, runaway := range runaways {
		t.Run(name, func(t *testing.T) {
			source := "\n" + runaway.source
			s := newScript()
			_, err := s.run(source, sandbox.HookLimits)
			fault{source, 2, runaway.message}.check(t, err)
			s.load(t, `return 1`) // the VM is still usable
		})
	}
}

// BenchmarkRunaways shows how long the largest budget takes to refuse each.
func BenchmarkRunaways(b *testing.B) {
	for name, runaway := range runaways {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := newScript().run(runaway.source, sandbox.BotLimits); err == nil {
					b.Fatal("not refused")
				}
			}
		})
	}
}

func TestLimitsNameTheirFigures(t *testing.T) {
	for _, c := range []struct {
		fault
		limits sandbox.Limits
	}{
		{fault{`while true do end`, 1, "the limit is 100,000 steps"}, sandbox.HookLimits},
		{fault{`while true do end`, 1, "the limit is 1,000,000 steps"}, sandbox.LoadLimits},
		{fault{`local t while true do t = {t} end`, 1, "the limit is 40 MB"}, sandbox.BotLimits},
		{fault{`local s = ("x"):rep(65536) while true do end`, 1, "156,250 steps while it holds a string of 64 KB"}, sandbox.BotLimits},
	} {
		_, err := newScript().run(c.source, c.limits)
		c.check(t, err)
	}
}

var oversized = map[string]fault{
	"size":        {strings.Repeat(" ", sandbox.MaxSource+1), 1, "the limit is 256 KB"},
	"tables":      {"\nx = " + strings.Repeat("{", 100_000), 2, "the limit is 200 levels"},
	"parentheses": {"\nx = " + strings.Repeat("(", 100_000), 2, "the limit is 200 levels"},
	"blocks":      {"\n" + strings.Repeat("do ", 50_000), 2, "the limit is 200 levels"},
	"negations":   {"\nx = " + strings.Repeat("not ", 50_000) + "x", 2, "the limit is 200 levels"},
	"sum":         {"\nx = x" + strings.Repeat("+1", 100_000), 2, "the limit is 1,000 parts"},
	"sums":        {"\n" + strings.Repeat("x = x"+strings.Repeat("+1", 900)+" ", 140), 2, "split it up"},
	"fields":      {"\nx = x" + strings.Repeat(".x", 100_000), 2, "the limit is 1,000 parts"},
	"calls":       {"\nx" + strings.Repeat("()", 100_000), 2, "the limit is 1,000 parts"},
	"branches":    {"\nif x then " + strings.Repeat("elseif x then ", 10_000) + "end", 2, "the limit is 1,000 parts"},
	"functions":   {"\n" + strings.Repeat("f=function()end ", 15_000), 2, "the limit is 3,000"},
	"operations":  {"\n" + strings.Repeat("x={}", 65_000), 2, "the limit is 30,000"},
	"constants":   {"\n" + numbered("x=%d ", 30_000), 2, "the limit is about 10,000"},
	"list":        {"\nx = {" + strings.Repeat("1,", 100_000) + "}", 2, "the limit is 16,384 items"},
	"targets":     {"\n" + strings.Repeat("x,", 100_000) + "x = 1", 2, "split it up"},
	"locals":      {"\nfunction f() " + strings.Repeat("local x ", 300) + "end", 2, "the limit is 200 locals"},
	"arguments":   {"\nfunction f() f(" + strings.Repeat("1,", 100_000) + "1) end", 2, "the limit is 200 locals"},
}

func TestOversizedSourcesAreRefused(t *testing.T) {
	for name, f := range oversized {
		t.Run(name, func(t *testing.T) {
			_, err := sandbox.Compile("test.lua", f.source)
			f.check(t, err)
		})
	}
}

func BenchmarkOversized(b *testing.B) {
	for name, f := range oversized {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = sandbox.Compile("test.lua", f.source)
			}
		})
	}
}

func TestLargeButHonestScriptsRun(t *testing.T) {
	checkAnswers(t, []string{
		"return #[[" + strings.Repeat("x", 250_000) + "]]",
		"local t = {" + numbered("%d, ", 5000) + "} return #t, t[5000]",
		"local t = {" + numbered("k%[1]d = %[1]d, ", 1000) + "} return t.k999, ('x'):rep(2)",
		"local x = 1 return x" + strings.Repeat(" + x", 500),
		"local t = {} for i = 1, 16384 do t[#t + 1] = i end return #t",
		numbered("function f%d(g, move) return move.card.value + g.trick end\n", 2000),
	}, []string{"(250000)", "(5000, 4999)", `(999, "xx")`, "(501)", "(16384)", "()"})
}
