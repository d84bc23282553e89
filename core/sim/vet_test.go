package sim

import (
	"context"
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
)

// shed is over in a few moves: each seat plays its three cards, in any order.
const shed = `game { seats = 2 }
cards { value = range(1, 30), face = "{value}" }
pile "heap" { seen = "all" }
action "play" { takes = a_card {} }
action "pass" {}
rule "deal" { on = "round_start", effect = function(g) g:deal(3) end }
rule "no-passing" { on = "pass", check = function() return "Play a card." end }
rule "low-first" { on = "play", check = function(g, move) if move.card.value > 20 and move.seat.hand:has(function(c) return c.value <= 20 end) then return "Low cards first." end end }
rule "lay" { on = "play", effect = function(g, move) g:move(move.card, g.heap) end }
rule "next" { on = "move", after = function(g) g:end_turn() end }
rule "out" { on = "play", after = function(g, move) if move.seat.hand.empty then g:end_game { winners = move.seat } end end }`

// vetLast makes some changes, and playtests the last.
func vetLast(ctx context.Context, t *testing.T, game string, changes ...string) *Finding {
	t.Helper()
	r := withScript(recipe(game, "random,random"), "shed", shed)
	r.Seats = []journal.Seat{{Name: "Ann"}, {Name: "Bob"}}
	dealt, err := table.New(r)
	mark := 0
	for _, line := range changes {
		if err == nil {
			mark = dealt.Changes()
			_, err = dealt.Person("Ann", table.Access{}).Amend(line)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	before, after, err := dealt.TrialsSince(mark)[0].Rules()
	if err != nil {
		t.Fatal(err)
	}
	return Vet(ctx, before, after)
}

func withScript(r table.Recipe, name, script string) table.Recipe {
	others := r.Library
	r.Library = func(ref string, from core.Source) (core.Source, error) {
		if ref == name {
			return core.Source{Name: name, Text: script}, nil
		}
		return others(ref, from)
	}
	return r
}

func TestVetFindsWhatAChangeBreaks(t *testing.T) {
	const lowFirst = "card.value > 20 and hand:has { value = range(1, 20) }"
	for name, c := range map[string]struct {
		game    string
		changes []string
		want    Kind
	}{
		"no legal move":       {"shed", []string{"forbid play if card.value > 10"}, Stuck},
		"no end":              {"shed", []string{"off no-passing", "off out"}, Endless},
		"a color banned":      {"uno", []string{`forbid play if card.color == "yellow"`}, Endless},
		"a fault":             {"shed", []string{"after play if g.heap.count > 2 do g:tell(g.heap.cards[9].face) end"}, Fault},
		"no such card":        {"shed", []string{"after play if card.value > 99 do g:skip() end"}, Idle},
		"a refused move":      {"shed", []string{"after play if " + lowFirst + " do g:skip() end"}, Idle},
		"banned already":      {"shed", []string{"forbid play if " + lowFirst}, Idle},
		"an ordinary rule":    {"shed", []string{"after play if card.value == 7 do g:reverse() end"}, ""},
		"a rare rule":         {"shed", []string{"after play if card.value == 7 and hand:sum('value') == 66 do g:reverse() end"}, ""},
		"one last card":       {"uno", []string{`forbid play if card.face == "red-0" and hand.count == 1`}, ""},
		"broken before":       {"shed", []string{"forbid play if card.value > 10", "forbid play if card.value == 1"}, ""},
		"a timed rule":        {"shed", []string{`rule "halt" { on = "play", expires = { turn = 50 }, check = function() return "No." end }`}, ""},
		"a rule about people": {"shed", []string{"after refused do seat:draw(1) end"}, ""},
		"a rule that amends":  {"shed", []string{`after play do g:amend("off out") end`}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			var got Kind
			if finding := vetLast(t.Context(), t, c.game, c.changes...); finding != nil {
				got = finding.Kind
			}
			if got != c.want {
				t.Errorf("found %q, want %q", got, c.want)
			}
		})
	}
}

func TestACancelledVetFindsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if finding := vetLast(ctx, t, "shed", "forbid play"); finding != nil {
		t.Errorf("found %+v", finding)
	}
}
