package core_test

import (
	"testing"

	"houserules/repl/scenario"
	"houserules/rulesets"
	"houserules/scripting"
)

// The engine's promises to rules are stated as scenarios, over a tiny game.
func TestEngine(t *testing.T) {
	scenarios, err := scenario.Read("testdata/engine.scenario")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range scenarios {
		t.Run(s.Name, func(t *testing.T) {
			if err := s.Run(&scripting.Lua{}, rulesets.Shelf{}); err != nil {
				t.Error(err)
			}
		})
	}
}
