package bot_test

import (
	"testing"

	"houserules/core"
	"houserules/core/bot"
)

// A bot may get a seat at any time, so it must also end games that others have made a mess of.
func TestQuickBotsEndARoundThatTheyTakeOver(t *testing.T) {
	t.Parallel()
	const deals, mostMoves = 20, 2000
	for _, game := range shippedGames() {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			rules := seat(t, game, "").Rules()
			for seed := range uint64(deals) {
				if movesAfterTakingOver(t, rules, seed, mostMoves) > mostMoves {
					t.Errorf("with seed %d, the round is not over after %d moves", seed, mostMoves)
				}
			}
		})
	}
}

// movesAfterTakingOver plays at random for a while, and counts the moves that the quick
// bot then needs to end the round. It stops once that is more than limit.
func movesAfterTakingOver(t *testing.T, rules *core.Rules, seed uint64, limit int) (moves int) {
	t.Helper()
	var player bot.Bot
	playout := rules.NewPlayout(func(v core.View, options []core.Move) (int, error) { return player.Choose(v, options) })
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("with seed %d: %v", seed, err)
		}
	}
	move := func() {
		seat, legal, err := playout.Legal()
		must(err)
		choice, err := player.Choose(rules.View(playout.Position(), seat), legal)
		must(err)
		must(playout.Play(&legal[choice]))
	}

	player, err := bot.Find(rules, bot.Random)
	must(err)
	must(playout.Start(seed))
	p := playout.Position()
	for i := uint64(0); i < 20*seed && p.Result() == nil; i++ {
		move()
	}
	player, err = bot.Find(rules, bot.Quick(rules))
	must(err)
	for round := p.Round(); p.Result() == nil && p.Round() == round && moves <= limit; moves++ {
		move()
	}
	return moves
}
