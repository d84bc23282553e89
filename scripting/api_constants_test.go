package scripting_test

import (
	"errors"
	"fmt"
	"testing"

	"houserules/core"
	"houserules/rulesets"
	"houserules/scripting"
)

// loadDealtGame gives a game whose first seat holds all the cards, with some more script.
func loadDealtGame(t *testing.T, script string) *core.Spec {
	t.Helper()
	const game = `game { seats = { 1, 3 } }
cards { value = { 7, 8 }, face = "{value}", per = "seat" }
action "play" { takes = a_card {} }
rule "deal" { on = "round_start", effect = function(g) g:move(g.deck, g.turn.hand) end }
`
	spec, err := new(scripting.Lua).Load(core.Stack{Sources: []core.Source{{Name: "game", Text: game + script}}, Library: rulesets.Shelf{}.Find})
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

func startWith(t *testing.T, spec *core.Spec, o core.Options) (*core.Rules, core.Position) {
	t.Helper()
	rules, err := core.NewRules(spec, o)
	if err != nil {
		t.Fatal(err)
	}
	start, err := rules.Start(1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return rules, start.Position
}

func TestAReadCostsTheSameEachTime(t *testing.T) {
	const reads = 3
	spec := loadDealtGame(t, `var "mark" { per = "pile and seat" }
rule "look" { on = "play", check = function(g, move) local _ = move.card.value, g.draw.mark end }`)
	var costs []int
	spec.Meter = &core.Meter{Seen: func(*core.Decl, core.Place) {}, Ran: func(of *core.Decl, steps int) {
		if of.Name == "look" {
			costs = append(costs, steps)
		}
	}}
	for _, legacy := range []core.Legacy{{}, {EveryReadCosts: true}} {
		rules, position := startWith(t, spec, core.Options{Seats: []string{"Ann"}, Uncached: true, Legacy: legacy})
		rules.Choices(position)
		rules.Choices(position)
	}
	// An older game pays five steps for each constant, and five more for the group of marks.
	now, old := costs[0], costs[0]+5*(reads+1)
	if got, want := fmt.Sprint(costs), fmt.Sprint([]int{now, now, now, now, old, old, old, old}); got != want {
		t.Errorf("the runs cost %s steps, not %s", got, want)
	}
}

func TestTablesThatShareScriptsKeepTheirOwnConstants(t *testing.T) {
	spec := loadDealtGame(t, `rule "double" { become = { value = function(card) return 2 * card.value end } }
status "facts" { show = function(g) return g.deck[1].value .. " " .. g.hoard.name .. " " .. g.seats[1].hand.name end }
pile "hoard" {}`)
	tables := map[string]core.Options{
		"14 hoard Ann.hand": {Seats: []string{"Ann"}},
		"7 hoard Bob.hand":  {Seats: []string{"Bob", "Cat", "Dan"}, Switches: map[string]bool{"game.double": false}},
	}
	for range 2 {
		for want, options := range tables {
			rules, position := startWith(t, spec, options)
			if got, faults := rules.View(position, 0).Status(); len(got) != 1 || got[0] != want {
				t.Errorf("the status is %q with faults %v, not %q", got, faults, want)
			}
		}
	}
}

func TestABotsMovesKeepNothingOfEarlierOnes(t *testing.T) {
	spec := loadDealtGame(t, `action "pair" { takes = some_cards { name = "card", min = 2, max = 2 } }
action "bid" { takes = a_number { min = 1, max = 2 } }
bot "teller" { choose = function(g, moves)
  local move = moves[1]
  if move.action == "pair" then table.remove(move.card) end
  error(move.action .. " " .. tostring(move.number) .. " " .. tostring(type(move.card) == "table" and #move.card or move.card))
end }`)
	rules, position := startWith(t, spec, core.Options{Seats: []string{"Ann"}})
	legal, wants := rules.Choices(position).Legal, []string{"play nil 7", "play nil 8", "pair nil 2", "bid 1 nil", "bid 2 nil"}
	for _, i := range []int{0, 1, 2, 0, 3, 4, 2, 2, 1} {
		_, err := rules.View(position, 0).Choose(&spec.Bots[0], legal[i:i+1])
		if fault, ok := errors.AsType[*core.Fault](err); !ok || fault.Message != wants[i] {
			t.Errorf("the bot says %v, not %q", err, wants[i])
		}
	}
}
