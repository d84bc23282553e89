package rulesets_test

import (
	"fmt"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"houserules/core"
	"houserules/rulesets"
	"houserules/scripting"
)

// calculator is a game of one move, which scores the result of a Lua expression.
type calculator struct {
	t     *testing.T
	rules *core.Rules
	start core.Position
}

const calculatorScript = `
game { title = "Calculator", text = "A trial.", seats = 1 }
cards { suit = range(0, 3), value = range(1, 14), face = "{suit}-{value}",
  pips = function(card) return math.min(card.value, 10) end,
  rank = function(card) return card.value == 11 and "jack" or "other" end }
local library = use "%s"
action "work" { text = "Work it out.", talk = true, takes = some_text { name = "numbers" } }
rule "working" { text = "The result is the score.", on = "work", effect = function(g, move)
  local numbers, cards = {}, {}
  for word in move.numbers:gmatch("%%d+") do
    numbers[#numbers + 1] = tonumber(word)
    cards[#cards + 1] = g.draw:find { suit = word %% 4, value = math.floor(word / 4) }
  end
  g:score(move.seat, (%s))
end }`

// newCalculator takes an expression that may use `library`, and the move's `numbers` or the `cards` that they stand for.
func newCalculator(t *testing.T, library, expression string) calculator {
	t.Helper()
	game := core.Source{Name: "calculator", Text: fmt.Sprintf(calculatorScript, library, expression)}
	spec, err := new(scripting.Lua).Load(core.Stack{Sources: []core.Source{game}, Library: rulesets.Shelf{}.Find})
	if err != nil {
		t.Fatal(err)
	}
	rules, err := core.NewRules(spec, core.Options{Seats: []string{"Ann"}})
	if err != nil {
		t.Fatal(err)
	}
	dealt, err := rules.Start(1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return calculator{t, rules, dealt.Position}
}

func (c calculator) ofNumbers(numbers ...int) int {
	c.t.Helper()
	work := core.Move{Action: core.FirstDeclared, Args: [core.MaxArgs]core.Value{core.Word(strings.Trim(fmt.Sprint(numbers), "[]"))}}
	done, err := c.rules.Play(c.start, work)
	if err != nil {
		c.t.Fatal(err)
	}
	return done.Position.Score(0)
}

func (c calculator) ofCards(cards []card) int {
	c.t.Helper()
	var numbers []int
	for _, card := range cards {
		numbers = append(numbers, 4*card.value+card.suit)
	}
	return c.ofNumbers(numbers...)
}

// card has a value from 1 to 13 where aces are low, and from 2 to 14 where they are high.
type card struct{ value, suit int }

func (c card) pips() int { return min(c.value, 10) }

func (c card) rank() string {
	if name, ok := map[int]string{1: "ace", 11: "jack", 12: "queen", 13: "king", 14: "ace"}[c.value]; ok {
		return name
	}
	return strconv.Itoa(c.value)
}

// dealFrom draws n different cards with values from low to high.
func dealFrom(random *rand.Rand, n, low, high int) []card {
	cards := make([]card, n)
	for i, drawn := range random.Perm(4 * (high - low + 1))[:n] {
		cards[i] = card{low + drawn/4, drawn % 4}
	}
	return cards
}

// subset gives the cards whose bits are set.
func subset(cards []card, mask uint) (chosen []card) {
	for i, c := range cards {
		if mask&(1<<i) != 0 {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// isSequence reports whether the values rise by ones, in some order.
func isSequence(cards []card) bool {
	sorted := slices.SortedFunc(slices.Values(cards), func(a, b card) int { return a.value - b.value })
	for i, c := range sorted {
		if c.value != sorted[0].value+i {
			return false
		}
	}
	return true
}

// eachShape visits every choice of five values in mixed suits, with the number of hands that have those values.
func eachShape(hand []card, value, hands int, visit func(hand []card, hands int)) {
	if len(hand) == 5 {
		visit(hand, hands)
		return
	}
	if value > 14 {
		return
	}
	for _, suitChoices := range []int{1, 4, 6, 4, 1}[:min(5, 6-len(hand))] {
		eachShape(hand, value+1, hands*suitChoices, visit)
		hand = append(slices.Clone(hand), card{value, len(hand) % 4})
	}
}

func TestPokerHandsHaveTheKnownCounts(t *testing.T) {
	t.Parallel()
	poker := newCalculator(t, "poker-hands", "library.strength(g, cards)")
	classes := newCalculator(t, "poker-hands", "library.class(numbers[1])")
	byStrength := map[int]int{}
	eachShape(nil, 2, 1, func(hand []card, hands int) {
		const allDifferent, flushes = 4 * 4 * 4 * 4 * 4, 4
		if hands == allDifferent {
			suited := slices.Clone(hand)
			for i := range suited {
				suited[i].suit = 0
			}
			byStrength[poker.ofCards(suited)] += flushes
			hands -= flushes
		}
		byStrength[poker.ofCards(hand)] += hands
	})
	var hands, values [9]int
	for strength, count := range byStrength {
		class := classes.ofNumbers(strength)
		hands[class-1] += count
		values[class-1]++
	}
	if want := [9]int{1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40}; hands != want {
		t.Errorf("the 2,598,960 hands by class are %v, want %v", hands, want)
	}
	if want := [9]int{1277, 2860, 858, 858, 10, 1277, 156, 156, 10}; values != want {
		t.Errorf("the 7,462 values by class are %v, want %v", values, want)
	}
	royal := poker.ofCards([]card{{10, 0}, {11, 0}, {12, 0}, {13, 0}, {14, 0}})
	if best := slices.Max(slices.Collect(maps.Keys(byStrength))); best != royal {
		t.Errorf("the best strength is %d, but a royal flush has %d", best, royal)
	}
}

func TestSevenCardsAreAsStrongAsTheirBestFive(t *testing.T) {
	t.Parallel()
	poker, random := newCalculator(t, "poker-hands", "library.strength(g, cards)"), rand.New(rand.NewPCG(1, 1))
	for i := range 400 {
		cards, best := dealFrom(random, 7, 2+i%10, 14), 0 // fewer values make the rare classes common
		for mask := range uint(1 << 7) {
			if bits.OnesCount(mask) == 5 {
				best = max(best, poker.ofCards(subset(cards, mask)))
			}
		}
		if got := poker.ofCards(cards); got != best {
			t.Fatalf("%v has the strength %d, but its best five have %d", cards, got, best)
		}
	}
}

// countEverySubset counts a cribbage hand, whose last card is the starter.
func countEverySubset(cards []card, isCrib bool) (points int) {
	var runs [6]int
	for mask := range uint(1 << 5) {
		some, pips := subset(cards, mask), 0
		for _, c := range some {
			pips += c.pips()
		}
		if pips == 15 {
			points += 2
		}
		if len(some) == 2 && some[0].value == some[1].value {
			points += 2
		}
		if isSequence(some) {
			runs[len(some)] += len(some)
		}
	}
	for length := 5; length >= 3; length-- {
		if runs[length] > 0 {
			points += runs[length]
			break
		}
	}
	if slices.Contains(cards[:4], card{11, cards[4].suit}) {
		points++
	}
	switch firstOffSuit := slices.IndexFunc(cards, func(c card) bool { return c.suit != cards[0].suit }); {
	case firstOffSuit < 0:
		points += 5
	case firstOffSuit == 4 && !isCrib:
		points += 4
	}
	return points
}

func TestCribbageCountsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	hands := newCalculator(t, "cribbage-counts", "library.show(g, { unpack(cards, 1, 4) }, cards[5], false)")
	cribs := newCalculator(t, "cribbage-counts", "library.show(g, { unpack(cards, 1, 4) }, cards[5], true)")
	random := rand.New(rand.NewPCG(1, 1))
	show := func(cards []card, isCrib bool) int {
		if isCrib {
			return cribs.ofCards(cards)
		}
		return hands.ofCards(cards)
	}
	if got := show([]card{{5, 0}, {5, 1}, {5, 2}, {11, 3}, {5, 3}}, false); got != 29 {
		t.Errorf("the best hand counts %d, want 29", got)
	}
	for i := range 5000 {
		low := 1 + random.IntN(11)
		cards, isCrib := dealFrom(random, 5, low, min(13, low+2+random.IntN(12))), i%2 == 0
		if got, want := show(cards, isCrib), countEverySubset(cards, isCrib); got != want {
			t.Fatalf("%v counts %d, want %d (crib: %t)", cards, got, want, isCrib)
		}
	}
}

func TestSidePotsKeepEveryChipAndPayOnlyWhatWasMatched(t *testing.T) {
	t.Parallel()
	// The numbers are a player's place, then each stake and strength.
	pots := newCalculator(t, "side-pots", `(function()
		local stakes, strengths = {}, {}
		for i = 2, #numbers, 2 do stakes[i / 2], strengths[i / 2] = numbers[i], numbers[i + 1] > 0 and numbers[i + 1] end
		return library(stakes, strengths)[numbers[1]]
	end)()`)
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		seats := 2 + random.IntN(8)
		stakes, strengths := make([]int, seats), make([]int, seats)
		var players []int
		for i := range seats {
			stakes[i], strengths[i] = random.IntN(12), random.IntN(4) // a strength of 0 has folded
			players = append(players, stakes[i], strengths[i])
		}
		surplus := 0
		for i, stake := range stakes {
			share := pots.ofNumbers(append([]int{i + 1}, players...)...)
			surplus += share - stake
			if least, most := shareBounds(stakes, strengths, i); share < least || share > most {
				t.Fatalf("stakes %v, strengths %v: player %d gets %d, want %d to %d", stakes, strengths, i+1, share, least, most)
			}
		}
		if surplus != 0 {
			t.Fatalf("stakes %v, strengths %v: %d chips were made", stakes, strengths, surplus)
		}
	}
}

// shareBounds gives the least and the most that a player can be due. The only best hand gets all that it matched.
func shareBounds(stakes, strengths []int, player int) (least, most int) {
	if strengths[player] == 0 {
		return 0, stakes[player]
	}
	beatsAll := true
	for i, stake := range stakes {
		most += min(stake, stakes[player])
		beatsAll = beatsAll && (i == player || strengths[i] < strengths[player])
	}
	if beatsAll {
		return most, most
	}
	return 0, most
}
