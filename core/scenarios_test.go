package core_test

import (
	"testing"

	"houserules/repl/scenario"
	"houserules/rulesets"
	"houserules/scripting"
)

// The engine's promises to rules are stated as scenarios, over a tiny game.
func TestEngine(t *testing.T) {
	var scenarios []scenario.Scenario
	for _, name := range []string{"engine", "expiry", "become", "hidden", "slots", "teams", "phases", "offers"} {
		read, err := scenario.Read("testdata/" + name + ".scenario")
		if err != nil {
			t.Fatal(err)
		}
		scenarios = append(scenarios, read...)
	}
	for _, s := range scenarios {
		t.Run(s.Name, func(t *testing.T) {
			if err := s.Run(&scripting.Lua{}, rulesets.Shelf{}); err != nil {
				t.Error(err)
			}
		})
	}
}
