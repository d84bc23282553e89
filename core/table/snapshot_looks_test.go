package table_test

import (
	"reflect"
	"strings"
	"testing"

	"houserules/core/table"
)

const laps = `game { title = "Laps" }
cards { value = 1, fast = false, face = "one" }
action "win" {}
rule "win" { on = "win", effect = function(g, move) g:end_round(move.seat) end }
rule "points" { on = "score", effect = function(g, move) g:score(move.winner, g.round) end }
rule "finish" { text = "Three laps.", secret = true, on = "standings",
  effect = function(g) if g.round == 3 then g:end_game { text = "Done." } end end }`

func dealLaps(t *testing.T) *table.Table {
	t.Helper()
	r := recipe("laps", 2, 1)
	r.Library = folder{"laps": laps}.find
	dealt, err := table.New(r)
	must(t, err)
	return dealt
}

func TestACardWithNoLookShowsItsFields(t *testing.T) {
	card := dealLaps(t).Person("", table.Access{}).Rulebook().Deck[0]
	if want := map[string]string{"value": "1"}; !reflect.DeepEqual(card.Fields, want) {
		t.Errorf("got %v, want %v", card.Fields, want)
	}
}

func TestTheScoreSheetLeavesOutTheBuyInAndTheNextBlinds(t *testing.T) {
	dealt, err := table.New(recipe("holdem", 2, 1))
	must(t, err)
	must(t, dealt.Person("Bob", table.Access{}).Play("fold"))
	now := dealt.Person("Ann", table.Access{}).Snapshot()
	if !reflect.DeepEqual(now.Opening, []int{200, 200}) || !reflect.DeepEqual(now.Totals, [][]int{{201, 199}}) {
		t.Errorf("the scores went from %v to %v", now.Opening, now.Totals)
	}
}

func TestTheSnapshotKeepsEachRoundsTotalsAndEndsWithTheSecrets(t *testing.T) {
	dealt := dealLaps(t)
	ann := dealt.Person("Ann", table.Access{})
	for range 3 {
		if result := ann.Snapshot().Result; result != nil {
			t.Fatalf("the game ended early: %+v", result)
		}
		must(t, ann.Play("win"))
	}
	end := ann.Snapshot()
	if want := [][]int{{1, 0}, {3, 0}}; !reflect.DeepEqual(end.Totals, want) {
		t.Errorf("the totals are %v, want %v", end.Totals, want)
	}
	if secrets := strings.Join(end.Result.Secrets, "\n"); !strings.Contains(secrets, "Three laps.") {
		t.Errorf("the secrets are %q", secrets)
	}
}
