package sim

import (
	"math"
	"reflect"
	"testing"
)

// The heading that recipe adds is line 1.
const costlyRules = `rule "cheap" { on = "end", check = function(g) if g.laid > 90 then return "No." end end }
local function count(cards)
  local total = 0
  for i = 1, 300 do for _, card in ipairs(cards) do total = total + card.value end end
  return total
end
rule "costly" { on = "settle", when = function(g) return count(g.turn.hand.cards) < 0 end, effect = function() end }
bot "dawdler" { choose = function(g, moves) for i = 1, 5000 do end return moves[1] end }`

func profile(t *testing.T, p *Playtest) *Profile {
	t.Helper()
	found, err := p.Profile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestAProfileNamesWhatCostsTheMost(t *testing.T) {
	t.Parallel()
	found := profile(t, prepare(t, recipe("thegame", "dawdler", costlyRules), Options{Games: 5}))
	rule, bot := found.Costs[0], found.Costs[1]
	if rule.ID != "trial.costly" || rule.Kind != "rule" || rule.Line != 8 || rule.Busiest != (ScriptLine{rule.File, 5}) || rule.Share < 0.5 {
		t.Errorf("the highest cost is %+v", rule)
	}
	if bot.ID != "trial.dawdler" || bot.Kind != "bot" || bot.Line != 9 || bot.Steps < 5000 || bot.Steps > 5100 {
		t.Errorf("the second cost is %+v", bot)
	}
	shares := 0.0
	for _, cost := range found.Costs {
		shares += cost.Share
	}
	if found.Games != 5 || math.Abs(shares-1) > 1e-9 {
		t.Errorf("%d games were played, and the shares add up to %v", found.Games, shares)
	}

	again := profile(t, prepare(t, recipe("thegame", "dawdler", costlyRules), Options{Games: 5, Jobs: 1}))
	if !reflect.DeepEqual(found, again) {
		t.Errorf("the same seed gives another profile:\n%+v\n%+v", found, again)
	}
}

func TestAProfileGoesOnAfterAChangeOfRules(t *testing.T) {
	t.Parallel()
	const changes = `rule "change" { on = "turn_end", when = function(g) return g.turns == 1 end, effect = function(g) g:amend("on late") end }
rule "late" { on = "end", check = function(g) for i = 1, 50000 + g.turns do end end }
off "late"`
	if highest := profile(t, prepare(t, recipe("thegame", "greedy", changes), Options{Games: 1})).Costs[0]; highest.ID != "trial.late" {
		t.Errorf("the highest cost is %+v", highest)
	}
}
