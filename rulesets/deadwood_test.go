package rulesets_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/repl/scenario"
	"houserules/rulesets"
)

func isMeld(cards []card) bool {
	oneRank := !slices.ContainsFunc(cards, func(c card) bool { return c.value != cards[0].value })
	oneSuit := !slices.ContainsFunc(cards, func(c card) bool { return c.suit != cards[0].suit })
	return len(cards) >= 3 && (oneRank || oneSuit && isSequence(cards))
}

// eachArrangement visits every way to meld some of a hand, with the cards left over.
func eachArrangement(hand []card, visit func(melds [][]card, left []card)) {
	all := uint(1)<<len(hand) - 1
	var possible []uint
	for mask := range all + 1 {
		if isMeld(subset(hand, mask)) {
			possible = append(possible, mask)
		}
	}
	var choose func(from int, used uint, melds [][]card)
	choose = func(from int, used uint, melds [][]card) {
		visit(melds, subset(hand, all&^used))
		for i := from; i < len(possible); i++ {
			if possible[i]&used == 0 {
				choose(i+1, used|possible[i], append(slices.Clone(melds), subset(hand, possible[i])))
			}
		}
	}
	choose(0, 0, nil)
}

// leastLeft lays the cards off one at a time, in every order, and gives the least pips that stay.
func leastLeft(cards []card, melds [][]card) (least int) {
	for _, c := range cards {
		least += c.pips()
	}
	for i, c := range cards {
		for m, meld := range melds {
			if longer := append(slices.Clone(meld), c); isMeld(longer) {
				after := slices.Clone(melds)
				after[m] = longer
				least = min(least, leastLeft(slices.Delete(slices.Clone(cards), i, i+1), after))
			}
		}
	}
	return least
}

// knockScores gives the points of the knocker and of the opponent.
func knockScores(knocker, opponent []card) (int, int) {
	own, other := math.MaxInt, 0
	eachArrangement(knocker, func(_ [][]card, left []card) { own = min(own, leastLeft(left, nil)) })
	eachArrangement(knocker, func(laid [][]card, left []card) {
		if leastLeft(left, nil) > own {
			return
		}
		if own == 0 {
			laid = nil
		}
		reply := math.MaxInt
		eachArrangement(opponent, func(_ [][]card, left []card) { reply = min(reply, leastLeft(left, laid)) })
		other = max(other, reply)
	})
	switch {
	case own == 0:
		return other + 25, 0
	case other <= own:
		return 0, own - other + 25
	default:
		return other - own, 0
	}
}

func faces(cards []card) string {
	var words []string
	for _, c := range cards {
		words = append(words, []string{"clubs", "diamonds", "hearts", "spades"}[c.suit]+"-"+c.rank())
	}
	return strings.Join(words, " ")
}

func TestGinRummyScoresAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	lines := []string{"test Knocks", "game gin-rummy", "> set knock_at 100", "> set target 1000"}
	for range 150 {
		low := 1 + random.IntN(8)
		cards := dealFrom(random, 21, low, min(13, low+5+random.IntN(4))) // few values, so that melds overlap
		ann, bob := knockScores(cards[1:11], cards[11:])
		lines = append(lines, "put Ann.hand "+faces(cards[:11]), "put Bob.hand "+faces(cards[11:]),
			`given g.turn, g.phase, g.seats[1].score, g.seats[2].score = g.seats[1], "discarding", 0, 0`,
			"> knock "+faces(cards[:1]), fmt.Sprint("score Ann ", ann), fmt.Sprint("score Bob ", bob))
	}
	scenarios, err := scenario.Parse("knocks.scenario", strings.Join(lines, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	if err := scenarios[0].Run(&lua, rulesets.Shelf{}); err != nil {
		t.Error(err)
	}
}
