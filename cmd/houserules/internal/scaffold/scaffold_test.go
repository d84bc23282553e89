package scaffold_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"houserules/cmd/houserules/internal/scaffold"
	"houserules/core"
	"houserules/core/table"
	"houserules/repl"
	"houserules/repl/scenario"
	"houserules/rulesets"
	"houserules/scripting"
)

func TestAVariantOfEveryGameWorks(t *testing.T) {
	o := repl.Options{Language: &scripting.Lua{}, Shelf: rulesets.Shelf{}}
	for _, game := range o.Catalog(core.GameFile, core.VariantFile) {
		t.Run(game.Name, func(t *testing.T) {
			files, err := scaffold.Write(o, filepath.Join(t.TempDir(), "mine"), scaffold.Start{Game: game.Name})
			if err != nil {
				t.Fatal(err)
			}
			tests, err := scenario.Read(files[1].Path)
			if err != nil || len(tests) != 1 {
				t.Fatalf("it has %d tests: %v", len(tests), err)
			}
			if err := tests[0].Run(o.Language, o.Shelf); err != nil {
				t.Error(err)
			}

			// The lines that it invites its reader to try must work too.
			script, err := os.ReadFile(files[0].Path)
			if err != nil {
				t.Fatal(err)
			}
			tried := regexp.MustCompile(`(?m)^-- (set|remove) `).ReplaceAll(script, []byte("$1 "))
			if err := os.WriteFile(files[0].Path, tried, 0o600); err != nil {
				t.Fatal(err)
			}
			recipe, err := (&repl.TableFlags{Seed: new(uint64(1))}).Recipe(o.Recipe(files[0].Path))
			if err == nil {
				_, err = table.New(recipe)
			}
			if err != nil {
				t.Errorf("%v\n%s", err, tried)
			}
		})
	}
}
