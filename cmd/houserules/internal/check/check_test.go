package check

import (
	"path/filepath"
	"strings"
	"testing"

	"houserules/core"
	"houserules/rulesets"
	"houserules/scripting"
)

// To stay quick, this plays fewer moves than the command does. CI runs the command too.
func TestShippedScriptsPass(t *testing.T) {
	if testing.Short() {
		t.Skip("it deals several hundred tables")
	}
	paths, err := filepath.Glob("../../../../rulesets/*/*.lua")
	if err != nil || len(paths) != len(rulesets.Shipped()) {
		t.Fatalf("found %d scripts, and %d are shipped: %v", len(paths), len(rulesets.Shipped()), err)
	}
	lua := &scripting.Lua{}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			source, err := rulesets.Read(path)
			if err != nil {
				t.Fatal(err)
			}
			report := (&checker{language: lua, shelf: rulesets.Shelf{}, ref: path, moves: movesPerScript / 10}).check(source)
			for _, f := range report.Findings {
				// A shipped house rule must work in every game that takes it, so only a rare rule is let off.
				if !f.Note || !strings.Contains(f.Message, "never applied") {
					t.Error(f)
				}
			}
			if report.Games == 0 && report.Kind != core.PhraseFile {
				t.Error("no game was played")
			}
		})
	}
}
