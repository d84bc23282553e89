package rulesets_test

import (
	"strings"
	"testing"

	"houserules/core/bot"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
)

// With these seeds nearly every card ends up in a hand. Bots that always chose
// alike would then pass two cards round for ever.
func TestUnoBotsDoNotLoop(t *testing.T) {
	for with, seed := range map[string]uint64{
		"jump-in draw-until-playable":             10365224618663552179,
		"jump-in draw-until-playable forced-play": 2938879576766355665,
	} {
		t.Run(with, func(t *testing.T) {
			t.Parallel()
			game := botTable(t, "uno", bot.Greedy, 10, journal.Header{With: strings.Fields(with)})
			playToEnd(t, game, seed, 10_000)
		})
	}
}

// botTable seats one kind of bot in every seat of a game.
func botTable(t *testing.T, game, player string, seats int, h journal.Header) *table.Table {
	t.Helper()
	h.Game = game
	for range seats {
		h.Seats = append(h.Seats, journal.Seat{Name: table.BotName(h.Seats), Bot: player})
	}
	opened, err := table.New(table.Recipe{Header: h, Language: &lua, Library: rulesets.Shelf{}.Find})
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

// playToEnd lets the bots play a game. A fault, a stall or more than maxSteps fails the test.
func playToEnd(t *testing.T, game *table.Table, seed uint64, maxSteps int) {
	t.Helper()
	if err := game.Restart(seed); err != nil {
		t.Fatal(err)
	}
	for game.Position().Result() == nil {
		if _, moved, err := game.Advance(); err != nil || !moved || game.Steps() > maxSteps {
			t.Fatalf("seed %d stalled after %d steps: %v", seed, game.Steps(), err)
		}
	}
	if faults := game.Faults(); len(faults) > 0 {
		t.Fatalf("seed %d: %v", seed, faults[0])
	}
}

// The bot must be able to read the crib once it is shown, to claim its points.
func TestTheCribbageBotPlaysMuggins(t *testing.T) {
	playToEnd(t, botTable(t, "cribbage", bot.Greedy, 2, journal.Header{With: []string{"muggins"}}), 1, 1000)
}
