package table_test

import (
	"errors"
	"fmt"
	"log"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

// Another program embeds the engine by dealing a table, and passing on what each person types.
func Example() {
	t, err := table.New(table.Recipe{
		Header:   journal.Header{Game: "thegame", Seed: 1, Seats: []journal.Seat{{Name: "Ann"}, {Name: "Robo", Bot: "greedy"}}},
		Language: &scripting.Lua{},
		Library:  rulesets.Shelf{}.Find, // or any function from a name to a script
	})
	if err != nil {
		log.Fatal(err)
	}

	// A sight is one person's way to the table. It shows only what they may know.
	ann := t.As("Ann", false)
	if _, err := ann.Amend("forbid play if card.value == 37"); err != nil {
		log.Fatal(err)
	}
	for _, line := range []string{"play 37 up1", "play 10 up1", "play 25 up1", "end"} {
		err := ann.Play(line)
		if refusal, ok := errors.AsType[*core.Refusal](err); ok {
			fmt.Println(line, "is refused by", refusal.Rule)
		} else if err != nil {
			log.Fatal(err)
		}
	}

	// The bots move until a person must.
	for moved := true; moved; {
		if _, moved, err = t.Advance(); err != nil {
			log.Fatal(err)
		}
	}
	for _, line := range ann.Log(0)[:3] {
		fmt.Println(line)
	}
	fmt.Println(t.Seats()[t.Choices().Seat].Name, "is to move.")

	// Output:
	// play 37 up1 is refused by table.forbid-1
	// Ann adds the rule forbid-1: forbid play if card.value == 37.
	// Ann plays 10 on up1.
	// Ann plays 25 on up1.
	// Ann is to move.
}
