package core_test

import (
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

// BenchmarkPlayout times one random decision of the bare engine, with four seats.
func BenchmarkPlayout(b *testing.B) {
	for _, game := range []string{"thegame", "hate", "uno", "hearts"} {
		b.Run(game, func(b *testing.B) {
			recipe := table.Recipe{Language: &scripting.Lua{}, Library: rulesets.Shelf{}.Find}
			recipe.Game, recipe.Seats = game, []journal.Seat{{Name: "A"}, {Name: "B"}, {Name: "C"}, {Name: "D"}}
			t, err := table.New(recipe)
			if err != nil {
				b.Fatal(err)
			}
			dice := core.NewRandom(1)
			p := t.Rules().NewPlayout(func(_ core.View, legal []core.Move) (int, error) { return dice.IntN(len(legal)), nil })
			seed := uint64(0)
			err = p.Start(seed)
			for b.Loop() && err == nil {
				var legal []core.Move
				if _, legal, err = p.Legal(); err == nil {
					err = p.Play(&legal[dice.IntN(len(legal))])
				}
				if p.Position().Result() != nil {
					seed++
					err = p.Start(seed)
				}
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
