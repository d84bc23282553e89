package bot_test

import (
	"testing"

	"houserules/core/bot"
)

const deck = `cards { value = range(1, 10), face = "{value}" }
`

const stubborn = `bot "greedy" { text = "Takes the fourth move.", choose = function(g, moves) return moves[4] end }
`

// In each of these games the first move, or its answer, has one best choice.
func TestSearchFindsTheBestMove(t *testing.T) {
	t.Parallel()
	const duel = `game { title = "Duel", text = "A trial.", seats = 2 }` + deck
	for name, c := range map[string]struct {
		script string
		steps  int
		score  int // of the first seat, afterwards
	}{
		"the most points": {duel + `
			action "take" { text = "Take.", takes = { a_number { name = "n", min = 1, max = 9 } } }
			rule "r" { text = "R.", on = "take", effect = function(g, move) g:score(move.seat, move.n) g:end_round() end }`, 1, 9},
		"the fewest points": {`game { title = "Golf", text = "A trial.", seats = 2, low_wins = true }` + deck + `
			action "take" { text = "Take.", takes = { a_number { name = "n", min = 3, max = 9 } } }
			rule "r" { text = "R.", on = "take", effect = function(g, move) g:score(move.seat, move.n) g:end_round() end }`, 1, 3},
		"the team's score": {`game { title = "Team", text = "A trial.", seats = 2, cooperative = true, low_wins = true }` + deck + `
			action "take" { text = "Take.", takes = { a_number { name = "n", min = 1, max = 9 } } }
			rule "r" { text = "R.", on = "take", effect = function(g, move) g:score(move.seat, move.n) g:end_game { score = math.abs(move.n - 6) } end }`, 1, 6},
		"a win before points": {duel + `
			action "take" { text = "Take.", takes = { a_number { name = "n", min = 1, max = 500 } } }
			rule "r" { text = "R.", on = "take", effect = function(g, move)
			  g:score(move.seat, move.n)
			  g:end_game { winners = { g.seats[move.n == 123 and 1 or 2] } }
			end }`, 1, 123},
		"the answer to a question": {duel + `
			action "go" { text = "Go." }
			rule "r" { text = "R.", on = "go", effect = function(g, move)
			  g:score(move.seat, g:ask(move.seat, "How many?", a_number { min = 1, max = 7 }))
			  g:end_round()
			end }`, 2, 7},
		"the game's own bot, where it sees no difference": {duel + stubborn + `
			action "take" { text = "Take.", takes = { a_number { name = "n", min = 1, max = 9 } } }
			rule "r" { text = "R.", on = "take", effect = function(g, move)
			  for _, seat in ipairs(g.seats) do g:score(seat, move.n) end
			  g:end_round()
			end }`, 1, 4},
		"not the game's own bot, where it knows better": {duel + stubborn + `
			action "take" { text = "Take.", takes = { a_number { name = "n", min = 1, max = 9 } } }
			rule "r" { text = "R.", on = "take", effect = function(g, move) g:score(move.seat, move.n) g:end_round() end }`, 1, 9},
		"the game's own bot, where that says it knows best": {duel + `
			bot "greedy" { text = "Takes the fourth move.", knows_best = "take", choose = function(g, moves) return moves[4] end }
			action "take" { text = "Take.", takes = { a_number { name = "n", min = 1, max = 9 } } }
			rule "r" { text = "R.", on = "take", effect = function(g, move) g:score(move.seat, move.n) g:end_round() end }`, 1, 4},
		"past faults, amendments and rounds without end": {duel + `
			action "take" { text = "Take.", takes = { a_number { name = "n", min = 1, max = 5 } } }
			rule "r" { text = "R.", on = "take", effect = function(g, move)
			  if g.turns == 1 then g:score(move.seat, move.n) end
			  if g.turns > 1 and move.seat:plus(1).score == 1 then error("broken") end
			  if g.turns > 1 and move.seat:plus(1).score == 2 then g:amend("off r") end
			  g:end_turn()
			end }`, 1, 5},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			seated := seat(t, "trial", c.script, bot.Search, bot.Random)
			for range c.steps {
				advance(t, seated)
			}
			if got := seated.Position().Score(0); got != c.score || len(seated.Faults()) > 0 {
				t.Errorf("it took %d, want %d; faults: %v", got, c.score, seated.Faults())
			}
		})
	}
}

// Looking ahead, one more point always seems better than ending the game.
func TestSearchDoesNotPutTheEndOffForEver(t *testing.T) {
	t.Parallel()
	seated := seat(t, "trial", `game { title = "Dawdle", text = "A trial.", seats = 1 }`+deck+`
		action "stop" { text = "Stop." }
		action "linger" { text = "Linger." }
		rule "stop" { text = "R.", on = "stop", effect = function(g) g:end_game { score = g.turn.score } end }
		rule "linger" { text = "R.", on = "linger", effect = function(g) g:score(g.turn, 1) end }
		bot "greedy" { text = "Stops.", choose = function(g, moves) return moves[1] end }`, bot.Search)
	for seated.Position().Result() == nil && seated.Steps() < 1000 {
		advance(t, seated)
	}
	if p := seated.Position(); p.Result() == nil || p.Score(0) == 0 {
		t.Errorf("after %d steps the score is %d, and the result %v", seated.Steps(), p.Score(0), p.Result())
	}
}

// BenchmarkSearch times one real choice, with search in every seat.
func BenchmarkSearch(b *testing.B) {
	for _, game := range []string{"hate", "hearts", "uno", "president", "go-fish"} {
		b.Run(game, func(b *testing.B) {
			seated := seat(b, game, "", bot.Search, bot.Search, bot.Search, bot.Search)
			for seed := uint64(2); b.Loop(); advance(b, seated) {
				for len(seated.Choices().Legal) < 2 {
					if seated.Position().Result() == nil {
						advance(b, seated)
					} else if seed++; seated.Restart(seed) != nil {
						b.Fatal("the deal failed")
					}
				}
			}
		})
	}
}
