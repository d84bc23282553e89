package core_test

import (
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

// open seats Ann and Bob at a game that is given as a script.
func open(t *testing.T, script string) (*table.Table, error) {
	t.Helper()
	recipe := table.Recipe{Language: &scripting.Lua{}}
	recipe.Game, recipe.Seed, recipe.Seats = "game", 1, []journal.Seat{{Name: "Ann"}, {Name: "Bob"}}
	recipe.Library = func(ref string, from core.Source) (core.Source, error) {
		if ref == "game" {
			return core.Source{Name: ref, Path: "game.lua", Text: script}, nil
		}
		return rulesets.Shelf{}.Find(ref, from)
	}
	return table.New(recipe)
}

const guessingGame = `game { seats = 2 }
cards { value = range(1, 8), face = "{value}" }
rule "deal" { on = "round_start", effect = function(g) g:deal(2) end }
local function settle(g, right) g:end_game { winners = g.seats[right and 2 or 1] } end
local digit = a_number { min = 1, max = 8 }
`

// Ann hides a number, and Bob wins by naming it. If Bob's worlds knew hers, one
// guess would win in all of them.
func TestASampledWorldDoesNotKnowAnUntoldArgument(t *testing.T) {
	const later = `action "guess" { takes = digit }
rule "next" { on = "hide", effect = function(g) g:end_turn() end }
rule "order" { on = "move", check = function(g, m) if (m.action == "hide") ~= (m.seat.number == 1) then return "No." end end }
`
	const word, card = `action "hide" { takes = digit, tells = "{seat} hides." } `, `action "hide" { takes = a_card {} } `
	for name, rules := range map[string]string{
		"a past number":      word + later + `rule "r" { on = "guess", effect = function(g, m) settle(g, m.number == g.last.hide.number) end }`,
		"a past card":        card + later + `rule "r" { on = "guess", effect = function(g, m) settle(g, m.number == g.last.hide.card.value) end }`,
		"a number under way": word + `rule "r" { on = "hide", effect = function(g, m) settle(g, g:ask(m.seat.next, "Which?", digit) == m.number) end }`,
		"a card under way":   card + `rule "r" { on = "hide", effect = function(g, m) settle(g, g:ask(m.seat.next, "Which?", digit) == m.card.value) end }`,
	} {
		t.Run(name, func(t *testing.T) {
			game, err := open(t, guessingGame+rules)
			if err == nil {
				err = game.Make(game.Choices().Legal[0], false)
			}
			if err != nil {
				t.Fatal(err)
			}
			sampler := game.Rules().View(game.Position(), 1).Sampler(nil)
			random, winning := core.NewRandom(1), map[core.Move]bool{}
			for range 30 {
				sampler.Deal(&random)
				for _, guess := range game.Choices().Legal {
					playout, err := sampler.Try(guess)
					if err != nil {
						t.Fatal(err)
					}
					if playout.Position().Result().Winners[0] == 1 {
						winning[guess] = true
					}
				}
			}
			if len(winning) < 4 {
				t.Errorf("only %d guesses ever win", len(winning))
			}
		})
	}
}
