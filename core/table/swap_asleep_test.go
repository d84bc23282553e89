package table_test

import (
	"slices"
	"testing"
)

func TestASwapPutsOnlyTheUnfitTypedRulesToSleep(t *testing.T) {
	files := askingGame()
	game := dealAsking(t, files)
	const unfit, fit = "Ann: forbid ponder if g.size == 9", "Ann: forbid ponder if #g.seats == 9"
	typeLines(t, game, unfit, fit, unfit, unfit, fit, unfit, "Ann: swap sizeless")
	want := []string{"forbid-1", "forbid-3", "forbid-4", "forbid-6"}
	if asleep := game.As("Ann", false).Rulebook().Asleep; !slices.Equal(asleep, want) {
		t.Errorf("%q are asleep, want %q", asleep, want)
	}
	checkLog(t, game, "Still in force: forbid-2 and forbid-5.")
}
