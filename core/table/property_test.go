package table_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/table"
)

func TestEveryGameAtEverySeatCount(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		for _, seats := range seatCounts(spec.Game) {
			eachSeed(1, func(seed uint64) {
				w := startWalk(t, recipe(spec.Game.Name, seats, seed), false)
				for range 6 {
					w.checkMoves()
					w.moves(25)
				}
			})
		}
	})
}

func TestChangesUndoAndReplay(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		for _, seats := range seatCounts(spec.Game) {
			eachSeed(1, func(seed uint64) {
				w := startWalk(t, recipe(spec.Game.Name, seats, seed), true)
				w.mixMovesAndChanges(30, w.change)
				w.mixMovesAndChanges(30, w.change, w.riskyChange, w.riskyChange)
				w.checkReplay()
			})
		}
	})
}

func TestTheCacheChangesNothing(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		eachSeed(1, func(seed uint64) {
			w := startWalk(t, recipe(spec.Game.Name, 0, seed), true)
			w.moves(150)
			w.checkReplay()
		})
	})
}

func TestSecretChangesUndoAndReplay(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		eachSeed(1, func(seed uint64) {
			r := recipe(spec.Game.Name, 0, seed, "creator")
			r.Host = "Nick"
			w := startWalk(t, r, true)
			w.mixMovesAndChanges(60, w.change, w.riskyChange)
			w.checkReplay()

			r = recipe(spec.Game.Name, 0, seed, "creator", "creator-bot")
			r.Host, r.HostBot = "the creator", true
			w = startWalk(t, r, true)
			w.moves(60)
			w.checkReplay()
		})
	})
}

func TestEveryGameTakesACreatorAndTypedRules(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		r := recipe(spec.Game.Name, 0, 1, "creator")
		r.Host = "Nick"
		w := startWalk(t, r, false)
		w.enact(`after move do g:tell("zebrafish") end`)
		for n := 0; !slices.Contains(w.As("Nick", false).Log(0), "zebrafish"); n++ {
			if !w.move() || n == 20 {
				w.fail("the typed rule never applies")
			}
		}
		if said := strings.Join(w.As("Ann", false).Log(0), "\n"); strings.Contains(said, "zebrafish") && w.Position().Result() == nil {
			w.fail("a player hears the creator's secret:\n%s", said)
		}

		w = startWalk(t, r, false)
		w.mayBeBroken = true // a sentence may ban the only move
		w.enact(table.SentencePrefix + pick(w, w.Person("Nick", table.Access{}).ExampleSentences()))
		w.moves(10)
	})
}

// TestManyHouseRulesAtOnce plays long enough, and with hands small enough, for
// the rules to meet each other and the ends of rounds.
func TestManyHouseRulesAtOnce(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		eachSeed(2, func(seed uint64) {
			seats := spec.Game.MinSeats + int(seed)%(min(spec.Game.MaxSeats, 5)-spec.Game.MinSeats+1)
			w := startWalk(t, recipe(spec.Game.Name, seats, seed), false)
			for _, rule := range fitting(spec) {
				w.finishQuestions()
				if w.dice.IntN(2) == 0 {
					_ = w.amend("add " + rule) // step has checked a refusal
				}
			}
			for range 10 {
				w.finishQuestions()
				if w.Position().Result() != nil || w.Position().Turns() <= 1 {
					_ = w.amend("set hand_size 4") // not every game has it
					w.finishQuestions()
					w.enact("swap " + spec.Game.Name + " --fresh")
				}
				w.moves(20)
				w.checkMoves()
				w.tryAnyMove()
			}
		})
	})
}

// TestBotsPlayUnderAnyHouseRules also replays their games, which needs each move to be read back from its line.
func TestBotsPlayUnderAnyHouseRules(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		eachSeed(1, func(seed uint64) {
			r := recipe(spec.Game.Name, min(max(3, spec.Game.MinSeats), spec.Game.MaxSeats), seed)
			for i := range r.Seats {
				r.Seats[i].Bot = table.AnyBot
			}
			w := startWalk(t, r, false)
			for n := range 150 {
				if rules := fitting(w.Rules().Spec); n%10 == 0 && n < 60 && rules != nil {
					_ = w.amend("add " + pick(w, rules)) // step has checked a refusal
				}
				if _, _, err := w.Advance(); err != nil {
					w.fail("bot move %d: %v", n, err)
				}
				w.checkTable()
			}
			w.checkReplay()
		})
	})
}

func TestAnyNameCanTakeASeat(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		for _, names := range [][]string{
			{"Jean Claude Van Damme", "山田 太郎", "Dr. Who", "O'Neil"},
			{"Ann", "Ann 2", "Jo-Ann", "Joann"},
			{"7", "The", "1 2", "hand"},
		} {
			r := recipe(spec.Game.Name, min(len(names), spec.Game.MaxSeats), 1)
			for i := range r.Seats {
				r.Seats[i].Name = names[i]
			}
			w := startWalk(t, r, false)
			for range 4 {
				w.checkMoves()
				for n := 0; n < 3 && len(w.Choices().Legal) > 0; n++ {
					must(t, w.Make(pick(w, w.Choices().Legal), false))
				}
			}
			w.checkReplay()
		}
	})
}

// A rule typed during a question is tried when the move ends, in a replay as it was at the table.
func TestAPostponedRuleThatFailsIsNotInTheReplay(t *testing.T) {
	t.Parallel()
	r := recipe("hate", 2, 1)
	r.Set, r.Deck = []string{"hand_size=2"}, []string{"wild", "green-9", "green-8", "blue-3", "red-1"}
	w := startWalk(t, r, true)
	must(t, w.actor().Play("play wild"))
	_, err := w.actor().Amend("after play do seat:draw(card) end")
	must(t, err)
	must(t, w.actor().Play("green 7"))
	w.keepPortrait()
	w.moves(2)
	w.checkReplay()
}

// enact makes a change that must work, and sees it through any vote.
func (w *walk) enact(line string) {
	w.finishQuestions()
	if err := w.amend(line); err != nil {
		w.fail("%s: %v", line, err)
	}
	w.finishQuestions()
}

// TestPairsOfHouseRules starts with one rule, adds the other in mid-game and drops
// the first. In each game, every rule that fits comes both first and second.
func TestPairsOfHouseRules(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		// A rule for any game may say that this one lacks what it needs, or replace what the game has replaced.
		rules := slices.DeleteFunc(fitting(spec), func(rule string) bool {
			_, err := table.New(recipe(spec.Game.Name, 0, 1, rule))
			_, refused := errors.AsType[*core.Refusal](err)
			clashes := err != nil && strings.Contains(err.Error(), "only one can")
			return (refused || clashes) && describe(rule).Fits == nil
		})
		ring := shuffled(rules, spec.Game.Name)
		for i, first := range ring {
			for j, second := range partners(ring, first, 2) {
				t.Run(first+"+"+second, func(t *testing.T) { playPair(t, spec.Game.Name, first, second, uint64(1000+i*len(ring)+j)) })
			}
		}
	})
}

func playPair(t *testing.T, game, first, second string, seed uint64) {
	w := startWalk(t, recipe(game, 0, seed, first), false)
	w.moves(4)
	w.finishQuestions()
	if slices.Contains(fitting(w.Rules().Spec), second) {
		w.enact("add " + second)
	}
	w.moves(12 * min(breadth(), 10))
	needed := func(file core.File) bool { return slices.Contains(file.Uses, first) }
	w.finishQuestions()
	if !slices.ContainsFunc(w.Rules().Spec.Files, needed) && slices.Contains(w.ruleMaker().Rulebook().Droppable, first) {
		w.enact("drop " + first)
	}
	w.moves(4)
}

func handSizes(w *walk) (sizes []int) {
	for seat := range w.Seats() {
		sizes = append(sizes, len(w.Cards(w.Rules().Hand(seat))))
	}
	return sizes
}

func TestEveryGameSwapsWithOthersOrSaysWhyNot(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		for _, other := range partners(shuffled(shippedGames(), "swap"), spec.Game.Name, 6) {
			t.Run(other, func(t *testing.T) {
				eachSeed(1, func(seed uint64) {
					for _, seats := range []int{spec.Game.MinSeats, min(max(4, spec.Game.MinSeats), spec.Game.MaxSeats)} {
						w := startWalk(t, recipe(spec.Game.Name, seats, seed), false)
						w.moves(w.dice.IntN(12 * min(breadth(), 10)))
						w.checkSwapBack(other)
						swapOrExplain(w, other)
						w.moves(10)
						swapOrExplain(w, spec.Game.Name)
						w.moves(5)
					}
				})
			})
		}
	})
}

// swapOrExplain checks that a swap either works, or is refused with a reason that is true.
func swapOrExplain(w *walk, game string) {
	w.finishQuestions()
	was, before := w.Rules().Spec.Game.Name, portrait(w.Table)
	if was == game {
		return
	}
	err := w.amend("swap " + game)
	switch {
	case err == nil && w.Position().Question() == nil && w.Rules().Spec.Game.Name != game:
		w.fail("the game is %s", w.Rules().Spec.Game.Name)
	case err == nil:
	case difference(portrait(w.Table), before) != "":
		w.fail("a refused swap to %s changed the table:%s", game, difference(portrait(w.Table), before))
	case strings.Contains(err.Error(), "--fresh"):
		w.enact("swap " + game + " --fresh")
	case !strings.Contains(err.Error(), fmt.Sprintf(", not %d.", len(w.Seats()))):
		w.fail("swap %s: %v", game, err)
	}
}

func TestASwapKeepsTheTurnAndTheSizeOfEachHand(t *testing.T) {
	t.Parallel()
	w := startWalk(t, recipe("thegame", 3, 1), false)
	w.moves(5)
	sizes, turn := handSizes(w), w.Position().Turn()
	w.enact("swap hate")
	if !slices.Equal(handSizes(w), sizes) || w.Position().Turn() != turn {
		w.fail("the hands hold %v and seat %d is on turn, want %v and %d", handSizes(w), w.Position().Turn(), sizes, turn)
	}
}

func TestAChainOfSwapsAndBackRestoresEveryHand(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		eachSeed(1, func(seed uint64) {
			w := startWalk(t, recipe(spec.Game.Name, min(4, spec.Game.MaxSeats), seed), false)
			for range 2 {
				w.checkSwapBack(pick(w, shippedGames()), pick(w, shippedGames()), pick(w, shippedGames()))
				swapOrExplain(w, pick(w, shippedGames()))
				w.moves(3)
			}
		})
	})
}

// Go Fish lays down any four of a rank as it takes over, and two hands of 20 are sure to hold some.
func TestASwapBackTakesBackWhatRulesDidToTheHands(t *testing.T) {
	t.Parallel()
	w := startWalk(t, recipe("hate", 2, 1), false)
	w.checkSwapBack("go-fish")
	w.enact("swap go-fish")
	books := w.Position().Score(0) + w.Position().Score(1)
	w.checkSwapBack("hate")
	if again := w.Position().Score(0) + w.Position().Score(1); books == 0 || again != books {
		w.fail("the books score %d, and %d after a swap there and back", books, again)
	}
}

func TestAGameOfTheFirstFormatKeepsItsDrawsInASwapBack(t *testing.T) {
	t.Parallel()
	r := recipe("hate", 3, 1)
	r.OlderFormat = 1
	w := startWalk(t, r, false)
	w.enact("swap crazy-eights")
	w.enact("swap hate")
	if sizes := handSizes(w); !slices.Equal(sizes, []int{20, 20, 11}) {
		w.fail("the hands hold %v", sizes)
	}
}

// manyRules is what typing 200 rules comes to: each allow waives every forbid before it.
const manyRules = `local forbids = {}
for i = 1, 200 do
  local function when(g, move) return move.seat.hand.count == 100 + i end
  if i <= 90 then
    forbids[i] = "forbid-" .. i
    rule(forbids[i]) { text = "No.", on = "move", when = when, check = function() return "No." end }
  elseif i <= 180 then
    rule("allow-" .. i) { text = "Yes.", on = "move", when = when, waives = forbids }
  else
    rule("after-" .. i) { text = "Then.", on = "move", when = when, after = function(g) g:reverse() end }
  end
end`

func TestTwoHundredRulesWorkInEveryGame(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		r := recipe(spec.Game.Name, spec.Game.MaxSeats, 1)
		r.Library = folder{"many": manyRules}.find
		w := startWalk(t, r, false)
		w.enact("add many")
		w.moves(5)
	})
}
