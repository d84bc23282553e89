package rulesets_test

import (
	"fmt"
	"testing"

	"houserules/core/bot"
	"houserules/core/journal"
)

// teamScore plays The Game with a team of one bot on seeds from 1, and gives
// the games won and the total of the cards left.
func teamScore(t *testing.T, name string, seats, games int, h journal.Header) (wins, left int) {
	t.Helper()
	game := botTable(t, "thegame", name, seats, h)
	for seed := 1; seed <= games; seed++ {
		playToEnd(t, game, uint64(seed), 2000)
		result := game.Position().Result()
		left += result.Score.Int()
		if len(result.Winners) > 0 {
			wins++
		}
	}
	return wins, left
}

func TestExpertBeatsGreedy(t *testing.T) {
	t.Parallel()
	const seats, games = 4, 20
	expertWins, expertLeft := teamScore(t, bot.Expert, seats, games, journal.Header{})
	greedyWins, greedyLeft := teamScore(t, bot.Greedy, seats, games, journal.Header{})
	if expertWins < greedyWins+games/3 || 2*expertLeft > greedyLeft {
		t.Errorf("in %d games expert won %d and left %d cards; greedy won %d and left %d",
			games, expertWins, expertLeft, greedyWins, greedyLeft)
	}
}

func TestTheGamesBotsFinishUnderOddRules(t *testing.T) {
	const onPlay = `rule "odd" { text = "Odd.", on = "play", %s }`
	for name, script := range map[string]string{
		"no hints":        `remove "marks" remove "hint"`,
		"no minimum":      `remove "minimum"`,
		"face-down hands": `replace "hand" { seen = "none" }`,
		"a closed pile":   `replace "up1" { seen = "top" }`,
		"other values":    `cards { value = { -5, 0, 50, 50, 1000000 }, face = "{value}" }`,
		"a steep pile":    `pile "steep" { group = "row", seen = "all", fields = { start = 50, step = 2 } }`,
		"any direction":   fmt.Sprintf(onPlay, `waives = "direction"`),
		"out of turn":     fmt.Sprintf(onPlay, `waives = "your-turn"`),
		"a question":      fmt.Sprintf(onPlay, `after = function(g, move) g:ask(move.seat, "Which?", a_pile { from = "row" }) end`),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			mostLeft := 50
			if name == "face-down hands" {
				mostLeft = 97 // a bot that cannot see its cards need only play some, without a fault
			}
			for _, player := range []string{bot.Expert, bot.Greedy} {
				if _, left := teamScore(t, player, 3, 1, journal.Header{Typed: script}); left > mostLeft {
					t.Errorf("%s left %d cards", player, left)
				}
			}
		})
	}
}
