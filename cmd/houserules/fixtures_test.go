package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// TestOldSavesOpen opens six short saves of the first release, which are never
// written again. Beside each is the table that it showed, and the one after an
// undo. The long ones are in internal/release.
func TestOldSavesOpen(t *testing.T) {
	for _, name := range []string{"pass", "question", "rounds", "secret", "swap", "typed"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			save := filepath.Join("testdata", "saves", name+".jsonl")
			shown, err := os.ReadFile(strings.TrimSuffix(save, ".jsonl") + ".json")
			noError(t, err)
			var want []shownTable
			noError(t, json.Unmarshal(shown, &want))
			if got := openOldSave(t, save); !reflect.DeepEqual(got, want) {
				t.Errorf("it shows\n%+v; want\n%+v", got, want)
			}
		})
	}
}

func openOldSave(t *testing.T, save string) []shownTable {
	content, err := os.ReadFile(save)
	noError(t, err)
	u := newUser(t)
	u.write("game.jsonl", string(content))
	u.run(0, "replay game.jsonl")
	g, opened := u.open("resume game.jsonl --open")
	defer g.quit()
	undone := g.send("undo")
	if undone.Error != nil {
		undone = g.do("as Nick undo") // Nick is the creator, wherever there is one
	}
	tables := []shownTable{opened.shownTable, undone.shownTable}
	for i, table := range tables {
		tables[i].Legal = table.Legal[:min(len(table.Legal), 30)] // a pass in Hearts has hundreds
	}
	return tables
}
