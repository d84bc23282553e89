package rulesets_test

import (
	"testing"

	"houserules/repl/scenario"
	"houserules/rulesets"
	"houserules/scripting"
)

var lua scripting.Lua

func TestScenarios(t *testing.T) {
	files, err := scenario.Find(".")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d scenario files: %v", len(files), err)
	}
	for _, file := range files {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			scenarios, err := scenario.Read(file)
			if err != nil {
				t.Fatal(err)
			}
			for _, s := range scenarios {
				if err := s.Run(&lua, rulesets.Shelf{}); err != nil {
					t.Errorf("%s\n%v", s.Name, err)
				}
			}
		})
	}
}
