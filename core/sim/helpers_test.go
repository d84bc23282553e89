package sim

import (
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

var lua scripting.Lua

// recipe gives a game with a seat for each bot. Each script is added as a house rule.
func recipe(game, bots string, scripts ...string) table.Recipe {
	r := table.Recipe{Language: &lua}
	r.Game, r.Seed = game, 1
	for name := range strings.SplitSeq(bots, ",") {
		r.Seats = append(r.Seats, journal.Seat{Name: table.BotName(r.Seats), Bot: name})
	}
	if scripts != nil {
		r.With = []string{"trial"}
	}
	r.Library = func(ref string, from core.Source) (core.Source, error) {
		if ref == "trial" {
			return core.Source{Name: ref, Text: "houserule { text = 'A trial.' }\n" + strings.Join(scripts, "\n")}, nil
		}
		return rulesets.Shelf{}.Find(ref, from)
	}
	return r
}

func prepare(t testing.TB, r table.Recipe, o Options) *Playtest {
	t.Helper()
	p, err := New(r, o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func run(t testing.TB, p *Playtest) *Report {
	t.Helper()
	report, err := p.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func usualSeats(game core.Game) []journal.Seat {
	return recipe("", strings.Repeat(table.AnyBot+",", game.UsualSeats-1)+table.AnyBot).Seats
}
