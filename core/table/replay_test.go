package table_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"testing"

	"houserules/core/journal"
	"houserules/core/table"
)

// tinyGame keeps the seeds short, so that most mutations fall on the steps and not on scripts.
var tinyGame = folder{
	"tiny": `game { title = "T", seats = { 1, 3 } }
cards { value = range(1, 9), face = "{value}" }
pile "heap" { seen = "all" }
setting "size" { default = 2 }
action "play" { takes = a_card {} }
rule "deal" { on = "round_start", effect = function(g) g:deal(g.size) end }
rule "lay" { on = "play", effect = function(g, m) g:move(m.card, g.heap) g:ask(m.seat, "Sure?", a_word { from = { "y", "n" } }) g:end_turn() end }
rule "fine" { on = "refused", effect = function(g, e) e.seat:draw(1) end }`,
	"twin": `variant { extends = "tiny" }`,
}

// FuzzReplay replays any journal, as if its checksums held. It may be refused,
// but a table that comes of it must be fit to look at and to undo.
func FuzzReplay(f *testing.F) {
	for _, host := range []string{"", "Bob"} {
		r := recipe("tiny", 2, 1)
		r.Library, r.Host, r.Set, r.Deck = tinyGame.find, host, []string{"size=3"}, []string{"1", "2", "3", "4"}
		t, err := table.New(r)
		must(f, err)
		amend := func(line string) {
			_, err := t.As("Bob", false).Amend(line)
			must(f, err)
		}
		must(f, t.As("Ann", false).Play("play 1"))
		amend("set size 2")
		must(f, t.As("Ann", false).Play("y"))
		if t.As("Ann", false).Play("play 2") == nil {
			f.Fatal("a move out of turn is accepted")
		}
		amend("forbid play if card.value == 4")
		amend("swap twin")
		amend("off fine")
		_, err = t.As("Bob", false).Undo()
		must(f, err)
		_, err = t.As("Bob", false).Redo()
		must(f, err)
		seed, err := json.Marshal(t.Journal())
		must(f, err)
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var saved journal.Journal
		if json.Unmarshal(data, &saved) != nil {
			t.Skip()
		}
		replayed, err := table.Replay(saved, "the journal", table.Recipe{Language: &language, Library: tinyGame.find}, nil)
		if replayed == nil {
			if err == nil {
				t.Fatal("there is neither a table nor an error")
			}
			return
		}
		if steps := len(replayed.Journal().Entries); (err == nil) != (steps == len(saved.Entries)) {
			t.Fatalf("%d of %d steps were replayed: %v", steps, len(saved.Entries), err)
		}
		for ruleMaker := replayed.As(replayed.Host(), false); err == nil; _, err = ruleMaker.Undo() {
			portrait(replayed)
		}
	})
}

// longGame saves a game of Hate that has no end in sight, with a change of rules now and then.
func longGame(b *testing.B, steps int) string {
	r := recipe("hate", 3, 1)
	r.Set = []string{"target=100000000"}
	t, err := table.New(r)
	must(b, err)
	for dice := rand.New(rand.NewPCG(1, 1)); t.Steps() < steps; {
		legal := t.Choices().Legal
		must(b, t.Make(legal[dice.IntN(len(legal))], false))
		if t.Steps()%500 == 0 {
			_, err := t.As("Ann", false).Amend(fmt.Sprint("set hand_size ", 10+dice.IntN(10)))
			must(b, err)
		}
	}
	path := filepath.Join(b.TempDir(), "long.jsonl")
	must(b, journal.Copy(path, t.Journal()))
	return path
}

func BenchmarkResume(b *testing.B) {
	for _, steps := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(steps, " steps"), func(b *testing.B) {
			path := longGame(b, steps)
			var resumed *table.Table
			for b.Loop() {
				saved, err := journal.ReadFile(path)
				must(b, err)
				resumed, err = table.Replay(saved, path, recipe("", 0, 0), nil)
				must(b, err)
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-held")
			runtime.KeepAlive(resumed)
		})
	}
}
