package sim

import (
	"slices"
	"strings"
	"testing"
)

func TestAnotherBotIsComparedInTheFirstSeatAndItsPartners(t *testing.T) {
	t.Parallel()
	for game, want := range map[string][]string{
		"hearts":  {"greedy", "random", "random", "random"},
		"euchre":  {"greedy", "random", "greedy", "random"},
		"thegame": {"greedy", "greedy", "greedy", "greedy"},
	} {
		p := prepare(t, recipe(game, fourAtRandom), Options{Games: 30})
		if err := p.Versus("bot:Greedy"); err != nil {
			t.Fatal(err)
		}
		report := run(t, p)
		if strings.Contains(report.Caveat(), "bots differ") {
			t.Error(report.Caveat())
		}
		vs := report.Vs
		if !slices.Equal(vs.Bots, want) || !strings.HasPrefix(vs.Sentence, "With greedy ") || !strings.HasSuffix(vs.Sentence, "more than chance.") {
			t.Errorf("in %s the bots are %q, and it says: %s", game, vs.Bots, vs.Sentence)
		}
	}
}

func TestABotThatCannotBeComparedIsRefused(t *testing.T) {
	t.Parallel()
	for what, want := range map[string]string{"bot:random": "plays there already", "random": "plays there already", "bot:serch": `Did you mean "search"?`, "bot:": "Name the bot"} {
		err := prepare(t, recipe("hearts", fourAtRandom), Options{Games: 1}).Versus(what)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("--vs %s gives %v, want %q", what, err, want)
		}
	}
}
