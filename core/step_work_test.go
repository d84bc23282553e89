package core_test

import (
	"strings"
	"testing"
)

// The cheap rules come first and last, so that their place in the stack cannot be what decides.
func TestTheRuleThatDoesTooMuchWorkIsBlamed(t *testing.T) {
	const game = `game { seats = 2 }
cards { value = range(1, 100), face = "{value}" }
action "rest" {} -- first, so that the plays are not yet listed when its rule asks about them
action "play" { takes = a_card {} }
rule "deal" { on = "round_start", effect = function(g) g:deal(50) end }
local function cheap(name)
  for i = 1, 40 do rule(name .. i) { on = "play", check = function() end } end
end
cheap("early")
`
	for name, costly := range map[string]string{
		"a slow check": `rule "costly" { on = "play", check = function() for i = 1, 80000 do end end }`,
		"a slow waiver": `rule "costly" { on = "play", waives = { "early1", "early2" },
			when = function() for i = 1, 80000 do end end }`,
		"a rule that keeps asking": `rule "costly" { on = "rest",
			check = function(g, m) for i = 1, 500 do m.seat:can("play", { value = range(1, 30) }) end end }`,
	} {
		t.Run(name, func(t *testing.T) {
			table, err := open(t, game+costly+` cheap("late")`)
			if err != nil {
				t.Fatal(err)
			}
			faults := table.Choices().Faults
			if len(faults) != 1 || faults[0].Rule != "game.costly" || !strings.Contains(faults[0].Message, "too much work") {
				t.Errorf("the faults are %v", faults)
			}
		})
	}
}
