package scripting_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/rulesets"
	"houserules/scripting"
)

// Typed rules are compiled in pieces. That must not show: they load as the same
// text does in a file, with the same faults on the same lines.
func TestTypedRulesLoadAsOneFileWould(t *testing.T) {
	pieces := []string{
		`rule "N" { on = "end", after = function(g) g:tell("hi") end }`,
		"rule \"N\" {\n  on = \"end\",\n\n  after = function(g) g:tell(g.nonsense) end,\n}",
		"rule \"N\" { on = \"end\",\n  after = function(g) return card.valeu end }",
		`rule "N" { text = label, on = "end", after = function() end }`,
		`rule "N" { text = describe(), on = "end", after = function() end }`,
		`rule "N" { on = "end", after = function() label = "changed" end }`,
		`local label = "N"`,
		`local range = function() return "N" end`,
		`setting "N" { default = #range(1, 3) }`,
		`function describe() return "N" end`,
		`setting "N" { default = 1 + nil }`,
		`-- a comment`, `--[[`, `--]] local label = "N"`, `(print)("N")`, `do return end`,
	}
	game := core.Source{Name: "g", Text: `game {} cards { face = "x" } action "end" {}`}
	var lua scripting.Lua
	load := func(name, script string) string {
		spec, err := lua.Load(core.Stack{Sources: []core.Source{game, {Name: name, Text: script}}, Library: rulesets.Shelf{}.Find})
		outcome := fmt.Sprint(err)
		if err == nil {
			outcome = fmt.Sprint(spec.Doubts)
			for _, rule := range spec.Rules {
				outcome += fmt.Sprintln(rule.ID(), rule.At, rule.Text, rule.Source)
			}
			for _, setting := range spec.Settings {
				outcome += fmt.Sprintln(setting.ID(), setting.At, setting.Defaults[2])
			}
		}
		return strings.ReplaceAll(outcome, name, core.TypedFile)
	}
	dice := rand.New(rand.NewPCG(1, 1))
	for range 40 {
		var kept []string
		for n := range 10 {
			next := append(slices.Clone(kept), strings.ReplaceAll(pieces[dice.IntN(len(pieces))], "N", fmt.Sprint("n", n))+"\n\n")
			if dice.IntN(5) == 0 {
				next = next[1:]
			}
			script := strings.Join(next, "")
			typed, whole := load(core.TypedFile, script), load("one-file", script)
			if typed != whole {
				t.Fatalf("typed:\n%s\nin a file:\n%s\nthe script:\n%s", typed, whole, script)
			}
			if loaded := strings.HasPrefix(typed, "["); loaded || dice.IntN(4) == 0 {
				kept = next
			}
		}
	}
}
