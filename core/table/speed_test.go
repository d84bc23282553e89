package table_test

import (
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"testing"

	"houserules/core/journal"
	"houserules/core/table"
	"houserules/scripting"
)

// BenchmarkResumeChanges resumes games that hold hundreds of changes of rules.
// peak-MB is the most memory that the process held after any step.
func BenchmarkResumeChanges(b *testing.B) {
	typed, changed := savesWithChanges(b)
	b.Run("200 typed rules", func(b *testing.B) { benchmarkResume(b, typed) })
	b.Run("and 200 other changes", func(b *testing.B) { benchmarkResume(b, changed) })
}

func savesWithChanges(b *testing.B) (typed, changed journal.Journal) {
	game, err := table.New(recipe("hate", 3, 7))
	must(b, err)
	ann := game.As("Ann", false)
	amend := func(format string, args ...any) {
		_, err := ann.Amend(fmt.Sprintf(format, args...))
		must(b, err)
	}
	for n := range 200 {
		amend(typedRules[n%len(typedRules)], n%9+1, 30+n)
	}
	typed = game.Journal()

	for n := range 50 {
		amend("set target %d", 100+n)
		amend("off forbid-%d", n+1)
		amend("drop forbid-%d", n+1)
		_, err := ann.Undo()
		must(b, err)
	}
	return typed, game.Journal()
}

var typedRules = []string{
	"forbid play if card.number == %d and seat.hand.count == %d",
	"allow play if card.number == %d and seat.hand.count == %d",
	"after play if card.number == %d and seat.hand.count == %d do seat:draw(1) end",
}

func benchmarkResume(b *testing.B, saved journal.Journal) {
	debug.FreeOSMemory()
	var peak uint64
	for b.Loop() {
		_, err := table.Replay(saved, "the save", table.Recipe{Language: &scripting.Lua{}}, func(*table.Table, journal.Entry) bool {
			peak = max(peak, heldMemory())
			return true
		})
		must(b, err)
	}
	b.ReportMetric(float64(peak)/(1<<20), "peak-MB")
}

func heldMemory() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}
