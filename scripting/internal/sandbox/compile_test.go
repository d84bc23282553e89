package sandbox_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"houserules/scripting/internal/sandbox"
)

func TestSyntaxErrors(t *testing.T) {
	for _, f := range []fault{
		{"x = 1\nif x then\n  y = 2\n\n", 2, "`if` is never closed; it needs `end`"},
		{"rule {\n  check = function()\n    return 1\n}\n", 2, "it needs `end` before the `}` on line 4"},
		{"rule {\n  check = function()\n    if x then return 1\n  end,\n}\n", 2, "`function` is never closed"},
		{"rule {\n  on = 1,\n", 1, "it needs `}`"},
		{"x = 1\nend", 2, "one `end` too many"},
		{"x = 1\ny = 'abc\nz = 2", 2, "string is never closed"},
		{"\nx = [[\n\n", 2, "string is never closed"},
		{"\n--[[\n\n", 2, "comment is never closed"},
		{"\r\n\r\nif a != b then end", 3, "`~=`"},
		{"\r\rx = a // b", 3, "math.floor"},
		{"x += 1", 1, "x = x + 1"},
		{"x = a && b", 1, "`and`"},
		{"x = a || b", 1, "`or`"},
		{"x = !a", 1, "`not`"},
		{"if a = b then end", 1, "write `==`"},
		{"local function f(card)\nreturn card.number = 8\nend", 2, "write `==`"},
		{"while (a = b) do end", 1, "write `==`"},
		{"a == b", 1, "to assign one"},
		{"if a\n  b() end", 2, "expected `then`"},
		{"t = {\n  a = 1\n  b = 2\n}", 2, "comma is missing"},
		{"t = {'a key' = 1}", 1, "brackets"},
		{"t = {end = 1}", 1, "expected a value"},
		{"x = t.end", 1, "cannot be used as a name"},
		{"x = “a”", 1, "curly quote"},
		{"x =\u00a01", 1, "no-break space"},
		{"\ufeffx = 1", 1, "byte-order mark"},
		{"x = \xff", 1, "UTF-8"},
		{"x = \x1b", 1, "U+001B"},
		{"café = 1", 1, "é cannot be part of a name"},
		{"goto done", 1, "no `goto`"},
		{"::done::", 1, "no `goto`"},
		{"for i = 1, 2 do continue end", 1, "no `continue`"},
		{"retrun x", 1, `Did you mean "return"?`},
		{"f()\n(g)()", 2, "join the two lines"},
		{"x = 1 +\n\n", 1, "expected a value after `+`"},
		{"function f(...)\n return arg end", 2, "write {...}"},
	} {
		_, err := sandbox.Compile("test.lua", f.source)
		f.check(t, err)
	}
}

func syntaxError(t *testing.T, source string) *sandbox.Error {
	t.Helper()
	_, err := sandbox.Compile("test.lua", source)
	fault, ok := errors.AsType[*sandbox.Error](err)
	if !ok {
		t.Fatalf("%q gave %v, want a syntax error", source, err)
	}
	return fault
}

func TestColumnCountsBytes(t *testing.T) {
	if got := syntaxError(t, "\nx = 'é' != 1").Column; got != 10 {
		t.Errorf("column = %d, want 10", got)
	}
}

func TestIncomplete(t *testing.T) {
	for source, want := range map[string]bool{
		"if x then": true, "rule 'a' {": true, "f(1,": true, "f(": true, "x = [[a": true, "x =": true,
		"function f(": true, "x = {a = function() end,": true, "repeat": true, "--[[": true, "t.": true,
		"x = 'a": false, "x = }": false, "end": false, "if x = 1": false, "x = {a = function() }": false,
	} {
		if got := syntaxError(t, source).Incomplete; got != want {
			t.Errorf("%q: Incomplete = %t, want %t", source, got, want)
		}
	}
}

func TestPaths(t *testing.T) {
	chunk, err := sandbox.Compile("test.lua", `rule { check = function(g, move)
		local n = move.card.value + g:draw(typo).x.y
		move.pile.top = helper(n, g.piles[n].name)
	end }
	function helper() return math.floor end`)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, p := range chunk.Paths() {
		got = append(got, fmt.Sprint(p.Line, " ", strings.Join(p.Names, "."), " ", p.Global))
	}
	want := []string{
		"1 rule true", "2 move.card.value false", "2 g.draw false", "2 typo true",
		"3 move.pile false", "3 helper false", "3 g.piles false", "5 math.floor true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("paths\n got %q\nwant %q", got, want)
	}
}
