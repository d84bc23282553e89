package sandbox_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"testing"
)

var randomCount = flag.Int("programs", 500, "how many random programs to compare with lua5.1")

// grammar lists the forms of each <symbol>. The first form must lead to an end.
type grammar map[string][]string

var symbol = regexp.MustCompile(`<[a-z]+>`)

func (g grammar) expand(text string, r *rand.Rand, depth int) string {
	return symbol.ReplaceAllStringFunc(text, func(name string) string {
		forms := g[name]
		if depth <= 0 && symbol.MatchString(forms[0]) {
			forms = forms[:1]
		}
		return g.expand(forms[r.IntN(len(forms))], r, depth-1)
	})
}

func (g grammar) compareWithLua(t *testing.T, template string, depth int) {
	t.Helper()
	r := rand.New(rand.NewPCG(5, 1))
	programs := make([]string, *randomCount)
	for i := range programs {
		programs[i] = g.expand(template, r, 1+r.IntN(depth))
	}
	checkAnswers(t, programs, askLua(t, programs))
}

// The forms are those that tax a compiler's use of registers and jumps.
func TestRandomProgramsAgreeWithLua51(t *testing.T) {
	grammar{
		"<var>":    {"a", "b", "c", "p", "u", "G"},
		"<place>":  {"<var>", "<var>", "t.x", "t[1]", "t[2]"},
		"<atom>":   {"a", "b", "c", "p", "u", "G", "nil", "true", "false", "1", "2", `"s"`, "t.x", "t[1]", "...", "(...)"},
		"<number>": {"n(<atom>)", "3", "<number> + <number>", "<number> % 3", "n(<value>) * 2", "(<value> and 1 or 2)"},
		"<value>": {
			"<atom>", "<atom>", "<value> and <value>", "<value> or <value>", "(<value> or <value>)",
			"(<value> and <value>)", "not <value>", "(<value>) == (<value>)", "(n(<value>) < n(<value>))",
			"(<number>)", "id(<list>)", "(id(<list>))", "t:m(<list>)", "select('#', <list>)", "(<number> .. 'x')",
			"({<list>})[2]", "({<value>, k = <value>}).k", "({[2] = <value>, k = 1})[2]",
			"(function(...) return <list> end)(<list>)",
		},
		"<list>":  {"<value>", "<value>, <value>", "<value>, <list>"},
		"<block>": {"<step>;", "<step>; <block>", "<step>; <step>; <block>"},
		"<body>":  {"<block>", "<block> if <value> then <block> break end <block>", "do <block> break end", "break"},
		"<step>": {
			"<place> = <value>", "<place>, <place> = <list>", "<place>, <place>, <place> = <list>",
			"local b = <value>", "local a, c = <list>", "local c", "log(<list>)",
			"keep(function() return a, b, c end)", "keep(function() b = not b; return b end)",
			"if <value> then <block> end", "if <value> then <block> elseif <value> then else <block> end",
			"for c = 1, 2 do <body> end", "for a, b in ipairs({5, 6}) do <body> end", "for b in next, {5} do <body> end",
			"while fuel() and (<value>) do <body> end", "repeat <body> until <value> or not fuel()",
			"while true do <block> if not fuel() then break end end", "do <block> end",
			"if <value> then return <list> end",
		},
	}.compareWithLua(t, `local out, kept, left, u, t = {}, {}, 12, 7, {x = 8}; G = 9; `+
		`local function id(...) return ... end function t:m(...) return ... end `+
		`local function n(v) return tonumber(v) or 4 end local function fuel() left = left - 1; return left > 0 end `+
		`local function keep(f) kept[#kept + 1] = f end `+
		`local function log(...) for i = 1, select("#", ...) do out[#out + 1] = tostring((select(i, ...))) end end `+
		`local function main(p, ...) local a, b, c = 1, nil, false; <block> <block> return a, b, c, p end `+
		`log(main(3, 4, 5)); for _, f in ipairs(kept) do log(f()) end return table.concat(out, " "), u, G, t.x, t[1], t[2]`, 6)
}

func TestRandomPatternsAgreeWithLua51(t *testing.T) {
	grammar{
		"<byte>":  {"a", "a", "b", "B", "1", " ", "(", ")", "-"},
		"<text>":  {"<byte>", "<byte><text>", "<byte><byte><text>", "<byte><byte><byte><text>"},
		"<class>": {"a", "b", ".", "%a", "%d", "%S", "%p", "[ab]", "[^a]", "[%d-b]", "[A-a]", "%(", "%-"},
		"<times>": {"", "", "*", "+", "-", "?"},
		"<item>":  {"<class><times>", "<class><times>", "(<items>)", "()", "%b()", "%f[%w]"},
		"<items>": {"<item>", "<item><items>"},
		"<whole>": {"<items>", "<items>", "^<items>", "<items>$", "(<class><times>)<items>%1"},
		"<from>":  {"1", "2", "-2", "0", "9"},
	}.compareWithLua(t, `local s, p, all = "<text><text>", "<whole>", {}; `+
		`for a in s:gmatch(p) do all[#all + 1] = a end `+
		`return table.concat(all, "|"), s:gsub(p, "[%1]"), s:match(p), s:find(p, <from>)`, 6)
}

func TestRandomFormatsAgreeWithLua51(t *testing.T) {
	grammar{
		"<flag>":      {"", "", "-", "+", " ", "#", "0"},
		"<width>":     {"", "1", "8", "20"},
		"<precision>": {"", "", ".", ".0", ".3", ".14"},
		"<verb>":      {"d", "i", "u", "o", "x", "X", "e", "E", "f", "g", "G", "s"},
		"<number>":    {"0", "7", "-7", "0.5", "2.5", "255", "1e6", "123456.789", "1e-5", "0.0001", "2^40", "99999.95"},
	}.compareWithLua(t, `return ("%<flag><flag><width><precision><verb>"):format(<number>)`, 1)
}
