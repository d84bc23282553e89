package sim

import (
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// showdown deals three of twelve cards to each of two seats, who play two. Whoever has
// held the 7 wins edge times in a hundred, and otherwise a coin decides.
const showdown = `game { seats = 2 }
cards { value = range(1, 12), face = "{value}" }
setting "edge" { default = 0 }
pile "spent" { per = "seat", seen = "all" }
action "play" { takes = a_card {} }
rule "deal" { on = "round_start", effect = function(g) g:deal(3) end }
rule "lay" { on = "play", effect = function(g, move) g:move(move.card, move.seat.spent) g:end_turn() end }
rule "judge" { on = "play", when = function(g) return g.turns == 4 end, after = function(g)
  local winner = g.seats[g:random(2)]
  for _, seat in ipairs(g.seats) do
    if (seat.hand:has { value = 7 } or seat.spent:has { value = 7 }) and g:random(100) <= g.edge then winner = seat end
  end
  g:end_game { winners = winner }
end }`

// race is fair, but its winner has drawn and played more cards than the others. Its
// cards have different numbers of copies, and it takes two rounds.
const race = `game { seats = 3 }
cards { value = range(1, 8), copies = function(c) return c.value end, face = "{value}" }
pile "heap" { seen = "all" }
action "play" { takes = a_card {} }
rule "deal" { on = "round_start", effect = function(g) g:deal(1) end }
rule "lay" { on = "play", effect = function(g, move)
  g:move(move.card, g.heap)
  move.seat:draw(1)
  g:score(move.seat, 1)
  if g.heap.count == 10 then g:end_round() elseif g:random(3) == 1 then g:end_turn() end
end }
rule "judge" { on = "standings", when = function(g) return g.round == 2 end, effect = function(g)
  local best = g.seats[1]
  for _, seat in ipairs(g.seats) do if seat.score > best.score then best = seat end end
  g:end_game { winners = best }
end }`

func rankCards(t *testing.T, script, bots string, o Options, set ...string) *Report {
	t.Helper()
	r := withScript(recipe("game", bots), "game", script)
	r.Set, o.ByCard = set, true
	return run(t, prepare(t, r, o))
}

func TestAPlantedCardIsFoundWithItsTrueEffect(t *testing.T) {
	t.Parallel()
	report := rankCards(t, showdown, "random,random", Options{Games: 2000}, "edge=60")
	// Its holder wins 80%. A seat without it faces it one time in three, and so wins 40%.
	top := report.Cards[0]
	if top.Face != "7" || !top.Held.covers(0.4) || top.Held.Low < 0.3 || top.Played.Low < 0.2 {
		t.Errorf("the strongest card is %+v", top)
	}
	if !top.Stuck.covers(1.0/3) || top.Stuck.High-top.Stuck.Low > 0.08 {
		t.Errorf("one card in three is left in a hand, and not %+v", top.Stuck)
	}
	if slices.ContainsFunc(report.Cards[1:], func(c CardEffect) bool { return c.Held.Low > 0 || c.Played.Low > 0 }) {
		t.Errorf("another card passes for strong: %+v", report.Cards)
	}
	if got := report.CardFinding(); !strings.HasPrefix(got, "A seat wins more often when it has held 7 (+") {
		t.Error(got)
	}
}

func TestAFairDeckShowsNoCard(t *testing.T) {
	t.Parallel()
	for script, bots := range map[string]string{showdown: "random,random", race: "random,random,random"} {
		report := rankCards(t, script, bots, Options{Games: 2000})
		for _, c := range report.Cards {
			if standsOut(c.Held) || standsOut(c.Played) || c.Held.High > 0.15 {
				t.Errorf("with %s: %+v", bots, c)
			}
		}
		if got := report.CardFinding(); !strings.HasPrefix(got, "No card stands out") {
			t.Error(got)
		}
	}
}

func TestCardsAreRankedAlikeAtAnyJobsAndAtATable(t *testing.T) {
	t.Parallel()
	const atATable = `
rule "never" { on = "play", when = function() return false end, effect = function(g) g:amend("off lay") end }`
	want := rankCards(t, race, "random,random,random", Options{Games: 60, Jobs: 1}).Cards
	for _, script := range []string{race, race + atATable} {
		if got := rankCards(t, script, "random,random,random", Options{Games: 60, Jobs: 3}).Cards; !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
	}
}

// Two seats get four of twelve cards each. The truth is known for every card: with card
// 0 a seat wins at once, and otherwise it does so by luck, if anyone wins at all.
func TestTheIntervalsOfAllCardsHoldTheirTruthsAtOnce(t *testing.T) {
	t.Parallel()
	const deck, dealt, runs = 12, 4, 150
	faces := strings.Fields("0 1 2 3 4 5 6 7 8 9 10 11")
	for _, c := range []struct {
		games       int
		edge, lucky float64 // the chances that card 0 wins, and that otherwise one seat does
	}{{3, 1, 1}, {15, 0, 1}, {15, 1, 1}, {120, 0, 1}, {120, 1, 1}, {120, 0, 0.03}, {120, 0.05, 0}} {
		r, held := rand.New(rand.NewPCG(6, uint64(c.games))), 0
		with, against, neither := c.edge+(1-c.edge)*c.lucky/2, (1-c.edge)*c.lucky/2, c.lucky/2
		strong := with - (against+neither)/2
		for range runs {
			counts := newCardTally(deck)
			for game := range c.games {
				cards, winner := r.Perm(deck), -1
				if at := slices.Index(cards, 0); at < 2*dealt && r.Float64() < c.edge {
					winner = at / dealt
				} else if r.Float64() < c.lucky {
					winner = r.IntN(2)
				}
				hands := make([]hand, 2)
				for seat := range hands {
					hands[seat] = hand{team: seat, held: someCards{cards[seat*dealt : (seat+1)*dealt], dealt}}
				}
				if winner >= 0 {
					hands[winner].wins = fullShare
				}
				counts.add(int64(game), hands)
			}
			misses := func(e CardEffect) bool {
				truth := -strong / (deck - 1) // each other card takes a place that card 0 might have had
				if e.Face == "0" {
					truth = strong
				}
				return !e.Held.covers(truth) || math.Abs(e.Held.Low) > 1 || math.Abs(e.Held.High) > 1
			}
			if !slices.ContainsFunc(counts.effects(faces), misses) {
				held++
			}
		}
		if float64(held) < leastCoverage*runs {
			t.Errorf("%+v: all the intervals held in %d runs of %d", c, held, runs)
		}
	}
}

func TestHowOftenACardIsStuckHoldsTheTruthThoughHandsGoTogether(t *testing.T) {
	t.Parallel()
	for _, truth := range []float64{0.01, 0.3} {
		for _, games := range []int64{1, 4, 30, 200} {
			r := rand.New(rand.NewPCG(7, uint64(games)))
			wantCoverage(t, fmt.Sprintf("%v stuck in %d games", truth, games), 400, truth, 0, 1, func() Estimate {
				var counts [groups]stuckCount
				for game := range games {
					counts[game%groups].held += 4
					counts[game%groups].left += sometimes(truth, 4, 0)(r)
				}
				return stuckShare(&counts, games, min(games, groups))
			})
		}
	}
}

func TestASpreadsheetReadsFacesAsText(t *testing.T) {
	t.Parallel()
	for face, want := range map[string]string{
		"red-5": "red-5", "10": "10", "émir": "émir", "marshal-1": "marshal-1", `a,"b`: `a,"b`,
		"=1+1": "'=1+1", "+2": "'+2", "-2": "'-2", "@a": "'@a", "1-2": "'1-2", "007": "'007", "1e5": "'1e5", "mar-1": "'mar-1", "true": "'true",
	} {
		report := Report{Summary: Summary{Cards: []CardEffect{{Face: face, Held: Estimate{-0.25, -0.5, 0}}}}}
		data, err := report.CSV()
		if err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
		if err != nil || !IsCSV(data) || rows[1][0] != want || rows[1][1] != "-0.25" {
			t.Errorf("%s is written as %q (%v)", face, data, err)
		}
	}
}
