package sim

import (
	"flag"
	"testing"
)

var strength = flag.Bool("strength", false, "measure the search bot against random ones, which takes minutes")

func TestSearchBeatsRandom(t *testing.T) {
	if !*strength {
		t.Skip("it takes minutes: run it with -strength")
	}
	for _, c := range []struct {
		game, bots string
		least      float64
	}{
		{"hate", "search,random", 0.6},
		{"hearts", "search,random,random,random", 0.5},
	} {
		if won := run(t, prepare(t, recipe(c.game, c.bots), Options{Games: 200})).SeatWins[0]; won < c.least {
			t.Errorf("search won %.0f%% of %s, want %.0f%%", 100*won, c.game, 100*c.least)
		}
	}
}
