package core_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/table"
)

func openCloak(t *testing.T, more string) *table.Table {
	t.Helper()
	script, err := os.ReadFile("testdata/cloak.lua")
	if err != nil {
		t.Fatal(err)
	}
	game, err := open(t, string(script)+more)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// gossip shows and hints at random after each move.
const gossip = `rule "gossip" { on = "move", after = function(g, move)
  local function any_pile() return g:random { g.row, g.box, g.draw, g:random(g.seats).hand, g:random(g.seats).crown } end
  g:show(g:random(any_pile().cards) or {}, g:random(g.seats))
  g:hint(any_pile(), { color = g:random { "red", "blue", "green" } })
  g:hint(any_pile(), { number = g:random(4) }, g:random(g.seats))
  if g:random(4) == 1 then g:shuffle(any_pile()) end
  move.seat:draw(1)
  g:end_turn()
end }`

func TestAScrambledTableLooksTheSameAndOffersTheSameMoves(t *testing.T) {
	for seed := range uint64(20) {
		game, random := openCloak(t, gossip), core.NewRandom(seed)
		rules, position := game.Rules(), game.Position()
		for range 25 {
			choices := rules.Choices(position)
			if len(choices.Legal) == 0 {
				break
			}
			scrambled := rules.Scrambled(position, choices.Seat, &random)
			if was, is := rules.View(position, choices.Seat).Piles(), rules.View(scrambled, choices.Seat).Piles(); !reflect.DeepEqual(was, is) {
				t.Fatalf("seed %d: the piles were\n%v\nand are\n%v", seed, was, is)
			}
			if is := rules.Choices(scrambled).Legal; !slices.Equal(choices.Legal, is) {
				t.Fatalf("seed %d: the moves were\n%v\nand are\n%v", seed, choices.Legal, is)
			}
			outcome, err := rules.Play(position, choices.Legal[random.IntN(len(choices.Legal))])
			if err != nil {
				t.Fatal(err)
			}
			position = outcome.Position
		}
	}
}

func TestAScrambleKeepsEveryHintTrueAndStillMovesCards(t *testing.T) {
	game, random := openCloak(t, ""), core.NewRandom(1)
	const hints = `for _, color in ipairs { "red", "blue" } do g:hint(g.draw, { color = color }) g:hint(g.turn.crown, { color = color }) end`
	if err := game.Suppose(hints); err != nil {
		t.Fatal(err)
	}
	rules := game.Rules()
	stock := func(p core.Position) (colors, faces []string) {
		for _, card := range rules.View(p, 0).Opened().Piles()[rules.Stock(0)].Cards {
			colors, faces = append(colors, rules.Cards[card].Fields["color"].Word()), append(faces, rules.Cards[card].Face)
		}
		return colors, faces
	}
	trueColors, trueFaces := stock(game.Position())
	for range 50 {
		colors, faces := stock(rules.Scrambled(game.Position(), 0, &random))
		if !slices.Equal(colors, trueColors) || slices.Equal(faces, trueFaces) {
			t.Fatalf("the stock %v became %v", trueFaces, faces)
		}
	}
}

func TestAStrayWordDoesNotMakeAGuessFree(t *testing.T) {
	const guessing = `action "guess" { takes = a_word { from = { "red", "blue", "green" } } }
rule "right" { on = "guess", effect = function(g, move)
  if move.word == move.seat.crown.top.color then g:end_game { winners = move.seat } end
end }`
	guessAfter := func(crown string) (made []bool) {
		for _, color := range []string{"red", "blue", "green"} {
			game := openCloak(t, guessing)
			pile := slices.IndexFunc(game.Rules().Piles, func(p core.Pile) bool { return p.Name == "Ann.crown" })
			// Both tables hide the same cards from Ann.
			placed := []core.Placement{{Pile: pile, Faces: strings.Fields(crown)}}
			if err := game.Arrange(placed); err != nil {
				t.Fatal(err)
			}
			made = append(made, game.Person("Ann", table.Access{}).Play("guess "+color+" stray") == nil)
		}
		return made
	}
	if red, blue := guessAfter("blue-1 red-1"), guessAfter("red-1 blue-1"); !slices.Equal(red, blue) {
		t.Errorf("the guesses that were made differ: %v and %v", red, blue)
	}
}

func TestTooManyMovesAreAFaultAndNeverAnEmptyList(t *testing.T) {
	game, err := open(t, `game { seats = 2 }
cards { value = range(1, 30), face = "{value}" }
action "meld" { takes = some_cards { min = 3 } }
action "rest" {}
rule "deal" { on = "round_start", effect = function(g) g:deal(13) end }`)
	if err != nil {
		t.Fatal(err)
	}
	choices := game.Choices()
	if len(choices.Faults) != 1 || !strings.Contains(choices.Faults[0].Error(), "meld has too many possible moves") {
		t.Errorf("the faults are %v", choices.Faults)
	}
	if n := len(choices.Legal); n != core.MaxCandidates+1 || game.Rules().Format(choices.Legal[n-1]) != "rest" {
		t.Errorf("%d moves are listed", n)
	}
}
