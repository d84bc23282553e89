package core_test

import (
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/table"
)

// parlor has a way for cards to be seen, handed on, hidden and given away by a move.
const parlor = `game { seats = 2 }
cards { suit = { "a", "b", "c" }, n = range(1, 6), face = "{suit}{n}" }
pile "heap" { seen = "top" }
pile "box" {}
pile "row" { seen = "all" }
action "give" { takes = a_card {}, tells = "{seat} gives a card." }
action "bury" { takes = a_card {}, tells = "{seat} buries a card." }
action "play" { takes = a_card {} }
action "boast" {}
action "stir" {}
action "mix" {}
action "pass" {}
rule "deal" { on = "round_start", effect = function(g)
  for i, faces in ipairs { { "a1", "a2", "b1" }, { "b2", "b3", "c1" } } do g:move(g.draw:all { face = faces }, g.seats[i].hand) end
end }
rule "give" { on = "give", effect = function(g, move) g:move(move.card, move.seat.next.hand) end }
rule "bury" { on = "bury", effect = function(g, move) g:move(move.card, g.box) end }
rule "play" { on = "play", effect = function(g, move) g:move(move.card, g.heap) end }
rule "stir" { on = "stir", effect = function(g) g:move(g.heap, g.draw) g:shuffle(g.draw) end }
rule "mix" { on = "mix", effect = function(g) g:move(g.heap, g.box) g:shuffle(g.box) g:move(g.box, g.row, "face down") end }
rule "follow" { on = "play", check = function(g, move)
  local led = g.heap.top
  if led and move.card.suit ~= led.suit and move.seat.hand:has { suit = led.suit } then return "Follow suit." end
end }
rule "truth" { on = "boast", check = function(g, move) if not move.seat.hand:has { suit = "c" } then return "You have none." end end }
rule "next" { on = "move", after = function(g) g:end_turn() end }`

// guessesAt makes some moves, and gives what one pile holds in many of Ann's guesses.
func guessesAt(t *testing.T, moves, pile string) (guesses []string) {
	t.Helper()
	game, err := open(t, parlor)
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(moves, ", ") {
		if err := game.Person([]string{"Ann", "Bob"}[i%2], table.Access{SharedKeyboard: true}).Play(line); err != nil {
			t.Fatal(line, err)
		}
	}
	rules, random := game.Rules(), core.NewRandom(1)
	for range 60 {
		piles := rules.View(rules.Scrambled(game.Position(), 0, &random), 0).Opened().Piles()
		faces := rules.Faces(piles[slices.IndexFunc(piles, func(p core.PileView) bool { return p.Name == pile })].Cards)
		guesses = append(guesses, strings.Join(faces, " "))
	}
	return guesses
}

func TestGuessesKeepToWhatASeatRemembers(t *testing.T) {
	const never, sometimes, always = "never", "sometimes", "always"
	for name, c := range map[string]struct{ moves, pile, holds, want string }{
		"nothing seen":                       {"pass", "Bob.hand", "c", sometimes},
		"a card handed over":                 {"give a1", "Bob.hand", "a1", always},
		"another card played from that hand": {"give a1, play b2", "Bob.hand", "a1", always},
		"a card leaves that hand unseen":     {"give a1, bury b2", "Bob.hand", "a1", sometimes},
		"a card that is covered":             {"play b1, play b2", "heap", "b1", always},
		"a card shuffled back":               {"play b1, stir", "draw", "b1", sometimes},
		"a card shuffled and laid face down": {"play b1, mix", "row", "b1", sometimes},
		"a suit that was not followed":       {"play a1, play b2", "Bob.hand", "a", never},
		"a suit that was":                    {"play b1, play b2", "Bob.hand", "a", sometimes},
		"a card that a move needs":           {"pass, boast", "Bob.hand", "c", always},
		"that card may have gone":            {"pass, boast, pass, bury b2", "Bob.hand", "c", sometimes},
	} {
		guesses := guessesAt(t, c.moves, c.pile)
		got := sometimes
		if !slices.ContainsFunc(guesses, func(faces string) bool { return strings.Contains(faces, c.holds) }) {
			got = never
		} else if !slices.ContainsFunc(guesses, func(faces string) bool { return !strings.Contains(faces, c.holds) }) {
			got = always
		}
		if got != c.want {
			t.Errorf("%s: %s %s holds %s, want %s", name, c.pile, got, c.holds, c.want)
		}
	}
}

func TestMemoryDoesNotTellWhichCardLeftAHandUnseen(t *testing.T) {
	for _, pile := range []string{"Bob.hand", "box"} {
		if given, other := guessesAt(t, "give a1, bury a1", pile), guessesAt(t, "give a1, bury c1", pile); !slices.Equal(given, other) {
			t.Errorf("the guesses at %s differ:\n%q\n%q", pile, given, other)
		}
	}
}
