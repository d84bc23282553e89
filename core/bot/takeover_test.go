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
				if movesAfterTakingOver(t, rules, seed, 20*seed, mostMoves) > mostMoves {
					t.Errorf("with seed %d, the round is not over after %d moves", seed, mostMoves)
				}
			}
		})
	}
}

// movesAfterTakingOver makes some moves at random, and counts the moves that the quick
// bot then needs to end the round. It stops once that is more than limit.
func movesAfterTakingOver(t *testing.T, rules *core.Rules, seed, randomMoves uint64, limit int) (moves int) {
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
	for i := uint64(0); i < randomMoves && p.Result() == nil; i++ {
		move()
	}
	player, err = bot.Find(rules, bot.Quick(rules))
	must(err)
	for round := p.Round(); p.Result() == nil && p.Round() == round && moves <= limit; moves++ {
		move()
	}
	return moves
}

// With each rank in one hand, bots that always trusted their count would catch every lie.
func TestCheatsBotsEndAGameInWhichNoLieCanPass(t *testing.T) {
	t.Parallel()
	rules := seat(t, "fours", `variant { extends = "cheat" }
		rule "fours" { text = "Each rank is in one hand.", on = "round_start", after = function(g)
		  for _, value in ipairs(g:tally(g.deck, "value")) do
		    local hand = g:random(g.seats).hand
		    for _, card in ipairs(g.deck) do
		      if card.value == value then g:move(card, hand) end
		    end
		  end
		end }`, bot.Greedy, bot.Greedy, bot.Greedy).Rules()
	const mostMoves = 5000
	for seed := range uint64(100) {
		if movesAfterTakingOver(t, rules, seed, 0, mostMoves) > mostMoves {
			t.Fatalf("with seed %d, the game is not over after %d moves", seed, mostMoves)
		}
	}
}
