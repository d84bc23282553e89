package main

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"houserules/core/journal"
)

var renew = flag.Bool("renew", false, "write the saves in testdata/saves anew; never do this to those of a release")

const oldSaves = "testdata/saves"

// anyMove, as a line of a fixture, stands for the first legal move.
const anyMove = ""

// fixtures say how the saves were made. Nick is the host wherever there is one.
var fixtures = map[string]struct {
	play  string
	lines []string
}{
	"question": {"hate --seats Ann,bot --set hand_size=2 --deck deck", []string{"play wild", "green"}},
	"pass":     {"hearts --seats Ann,Nick,bot,bot", []string{anyMove}},
	"swap":     {"thegame --seats Ann,bot --with small-hands", []string{anyMove, anyMove, "end", "swap hate", anyMove, "swap thegame"}},
	"rounds":   {"hate --seats Ann,bot,bot:random --set hand_size=1", append(make([]string, 12), "swap thegame --fresh", anyMove)},
	"typed": {"thegame --seats Ann --with mine.lua", []string{
		"forbid play if card.value % 10 == 7", anyMove, "after play do g:shuffle(g.draw) end", anyMove, "undo", "undo", "redo", "off minimum", anyMove, "end",
	}},
	"secret": {"thegame --seats Ann,Bob --creator Nick", []string{
		"as Nick set min_play 1", anyMove, "as Nick add mine.lua", "end", "as Nick forbid play if card.value > 50", anyMove,
	}},
}

// TestOldSavesOpen holds every release to the saves of those before it. Beside
// each save is the table that it showed, and the one after an undo.
func TestOldSavesOpen(t *testing.T) {
	if *renew {
		renewFixtures(t)
	}
	saves, err := filepath.Glob(filepath.Join(oldSaves, "*.jsonl"))
	if err != nil || len(saves) < len(fixtures) {
		t.Fatalf("the saves are %q: %v", saves, err)
	}
	for _, save := range saves {
		t.Run(filepath.Base(save), func(t *testing.T) {
			t.Parallel()
			shown, err := os.ReadFile(tablesFile(save))
			noError(t, err)
			var want []shownTable
			noError(t, json.Unmarshal(shown, &want))
			if got := openOldSave(t, save); !reflect.DeepEqual(got, want) {
				t.Errorf("it shows\n%+v; want\n%+v", got, want)
			}
		})
	}
}

func tablesFile(save string) string { return strings.TrimSuffix(save, ".jsonl") + ".json" }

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
		undone = g.do("as Nick undo")
	}
	tables := []shownTable{opened.shownTable, undone.shownTable}
	for i, table := range tables {
		tables[i].Legal = table.Legal[:min(len(table.Legal), 30)] // a pass in Hearts has hundreds
	}
	return tables
}

func renewFixtures(t *testing.T) {
	for name, fixture := range fixtures {
		u := newUser(t)
		u.write("deck", "wild green-9 green-8 blue-3 red-1")
		u.write("mine.lua", `var "plays" { default = 0, per = "seat", seen = "all" }
rule "count" { text = "Plays are counted.", on = "play", effect = function(g, move) move.seat.plays = move.seat.plays + 1 end }`)
		g, reply := u.open("play " + fixture.play + " --seed 1 --save game.jsonl")
		for _, line := range fixture.lines {
			if line == anyMove {
				line = reply.Legal[0]
			}
			reply = g.do(line)
		}
		g.quit()

		saved, err := journal.ReadFile(u.path("game.jsonl"))
		noError(t, err)
		for _, entry := range saved.Entries {
			for i, file := range entry.Files {
				if file.Path != "" {
					entry.Files[i].Path = "gone/" + filepath.Base(file.Path) // and not a folder of this machine
				}
			}
		}
		save := filepath.Join(oldSaves, name+".jsonl")
		noError(t, os.RemoveAll(save))
		noError(t, journal.Copy(save, saved))
		tables, err := json.Marshal(openOldSave(t, save))
		noError(t, err)
		noError(t, os.WriteFile(tablesFile(save), append(tables, '\n'), 0o644))
	}
}
