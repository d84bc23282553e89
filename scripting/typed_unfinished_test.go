package scripting_test

import (
	"strings"
	"testing"

	"houserules/scripting"
)

const pastedLine = "if g.round > 1 then g.turn.score = #{ 1, '}' } end -- end }\n"

// linesTaken feeds text as the prompt does, and counts the lines that the first rule takes.
func linesTaken(lua *scripting.Lua, text string) (taken int) {
	end := 0
	for line := range strings.Lines(text) {
		taken++
		end += len(line)
		if _, incomplete := lua.Recognize(text[:end-1]); !incomplete {
			break
		}
	}
	return taken
}

func TestALongPastedRuleEndsAtItsLastLine(t *testing.T) {
	body := strings.Repeat(pastedLine, 60)
	for name, rule := range map[string]string{
		"a rule":        "rule 'x' { after = function(g)\n" + body + "end\n}\n",
		"a missing end": "rule 'x' { after = function(g)\n" + body + "}\n",
		"a long string": "rule 'x' { after = function(g)\n" + body + "g:say [[\nend end\n]]\nend }\n",
		"a function":    "local function f(g)\n" + body + "local t = {\n}\nend\n",
		"an after":      "after play do\n" + body + "end\n",
	} {
		if got, want := linesTaken(&scripting.Lua{}, rule+"show\nshow\n"), strings.Count(rule, "\n"); got != want {
			t.Errorf("%s takes %d lines; want %d", name, got, want)
		}
	}
}

func BenchmarkPastingAThousandLines(b *testing.B) {
	rule := "rule 'x' { after = function(g)\n" + strings.Repeat(pastedLine, 1000) + "end }\n"
	for b.Loop() {
		linesTaken(&scripting.Lua{}, rule)
	}
}
