package table_test

import (
	"reflect"
	"strings"
	"testing"

	"houserules/core/table"
)

const (
	timedRule   = `rule "brief" { on = "play", expires = { turn = 1 }, after = function(g) g:tell("still here") end }`
	oneOffRule  = `rule "gift" { on = "adopt", expires = "now", effect = function(g, move) move.seat:draw(1) end }`
	doublesRule = `rule "double" { become = { value = function(card) return card.value * 2 end } }`
)

func dealGame(t *testing.T, r table.Recipe) *table.Table {
	t.Helper()
	game, err := table.New(r)
	must(t, err)
	return game
}

func TestASaveReplaysRulesThatExpire(t *testing.T) {
	game := dealGame(t, recipe("thegame", 2, 1))
	typeLines(t, game, "Ann: "+timedRule, "Ann: "+oneOffRule)
	for game.Position().Turns() == 1 {
		legal := game.Choices().Legal
		must(t, game.Make(legal[len(legal)-1], false))
	}
	checkLog(t, game, "still here", "The rule brief has run out.")
}

func TestOnlyLastingRulesOutliveTheGame(t *testing.T) {
	game := dealGame(t, recipe("thegame", 2, 1))
	typeLines(t, game, "Ann: "+doublesRule, "Ann: "+timedRule, "Ann: off brief", "Ann: use \"shipped:lists\"\n\n"+oneOffRule)
	ann := game.Person("Ann", table.Access{})
	export, err := ann.Export("ours")
	must(t, err)
	now, before, err := ann.Playtest()
	must(t, err)
	for what, script := range map[string]string{"export": export, "playtest": now.Typed, "new game": game.NextRecipe(nil).Typed} {
		lasts := strings.Contains(script, doublesRule) && strings.Contains(script, "shipped:lists")
		if !lasts || strings.Contains(script, `"brief"`) || strings.Contains(script, "gift") {
			t.Errorf("the %s has:\n%s", what, script)
		}
	}
	if !strings.Contains(export, "-- The rule brief is left out") {
		t.Errorf("the export does not tell of the timed rule:\n%s", export)
	}
	if before == nil || before.Typed == now.Typed {
		t.Errorf("the playtest compares with %v", before)
	}
}

func TestASecretChangeOfCardsShowsInNoSnapshot(t *testing.T) {
	r := recipe("thegame", 2, 1, "creator")
	r.Host = "Nick"
	game := dealGame(t, r)
	bob := game.Person("Bob", table.Access{})
	before := bob.Snapshot()
	typeLines(t, game, `Nick: rule "flip" { expires = { round = 1 }, become = { value = function(card) return 101 - card.value end } }`)
	if after := bob.Snapshot(); !reflect.DeepEqual(before, after) {
		t.Errorf("Bob saw\n%+v\nand now sees\n%+v", before, after)
	}
}
