//go:build unix

package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"houserules/core/sim"
)

func TestCtrlCEndsAPlaytestWithWhatThereIs(t *testing.T) {
	t.Parallel()
	term := newUser(t).terminal("sim thegame --bot random --games 1000000000 --jobs 1")
	term.at("/1000000000)", ctrlC) // the progress bar
	term.expect("The playtest was interrupted")
	term.expect("Win rate")
}

func TestAShellCanRunTheReplayOfAFault(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("it's$mine.lua", `houserule { text = "Breaks on one card." }
rule "fifty" { text = "Faults.", on = "play", effect = function(g, move) if move.card.value == 50 then error("no fifty") end end }`)
	var report sim.Report
	output := u.run(0, "sim thegame --with it's$mine.lua --set hand_size=3 --seats Ann,bot --bot random --games 200 --seed 1 --json")
	noError(t, json.Unmarshal([]byte(output), &report))
	if len(report.Problems) != 1 || report.Faulted > report.Games/2 {
		t.Fatalf("a few games should fault in one way: %s", output)
	}
	houserules := u.command("")
	shell := exec.CommandContext(t.Context(), "sh", "-c", report.Problems[0].Replay)
	shell.Dir, shell.Env = houserules.Dir, slices.Concat(houserules.Env, []string{"PATH=" + filepath.Dir(houserules.Path)})
	replayed, err := shell.CombinedOutput()
	noError(t, err)
	expectText(t, string(replayed), "no fifty")
}
