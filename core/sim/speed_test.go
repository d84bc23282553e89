package sim

import (
	"math"
	"testing"

	"houserules/core"
)

// handCoded is four-seat The Game with its rules written in Go: the speed that
// a program for that one game would have. Like the engine, it lists every legal
// move and then picks one evenly.
type handCoded struct {
	random core.Random
	deck   [98]int8
	drawn  int
	hands  [4][]int8
	piles  [4]int8 // two rising, then two falling
	legal  []placement
}

// placement is a card of the hand on a pile, or endTurn.
type placement struct{ card, pile int8 }

var endTurn = placement{card: -1}

func (g *handCoded) deal() {
	for i := range g.deck {
		j := g.random.IntN(i + 1)
		g.deck[i] = g.deck[j]
		g.deck[j] = int8(i + 2)
	}
	g.drawn, g.piles = 0, [4]int8{1, 1, 100, 100}
	for seat := range g.hands {
		g.hands[seat] = g.hands[seat][:0]
		g.refill(seat)
	}
}

func (g *handCoded) refill(seat int) {
	n := min(6-len(g.hands[seat]), len(g.deck)-g.drawn)
	g.hands[seat] = append(g.hands[seat], g.deck[g.drawn:g.drawn+n]...)
	g.drawn += n
}

func (g *handCoded) list(hand []int8, laid int) {
	g.legal = g.legal[:0]
	for i, card := range hand {
		for pile, top := range g.piles {
			ahead := card - top
			if pile >= 2 {
				ahead = -ahead
			}
			if ahead > 0 || ahead == -10 {
				g.legal = append(g.legal, placement{int8(i), int8(pile)})
			}
		}
	}
	if laid >= 2 || laid == 1 && g.drawn == len(g.deck) {
		g.legal = append(g.legal, endTurn)
	}
}

// play plays one game, and gives its decisions and the cards left.
func (g *handCoded) play() (decisions, left int) {
	g.deal()
	seat, laid := 0, 0
	for left = len(g.deck); left > 0; decisions++ {
		hand := g.hands[seat]
		if laid == 0 && len(hand) == 0 { // sitting out is no decision
			seat, decisions = (seat+1)%len(g.hands), decisions-1
			continue
		}
		if g.list(hand, laid); len(g.legal) == 0 {
			break
		}
		move := g.legal[g.random.IntN(len(g.legal))]
		if move == endTurn {
			g.refill(seat)
			seat, laid = (seat+1)%len(g.hands), 0
			continue
		}
		g.piles[move.pile], hand[move.card] = hand[move.card], hand[len(hand)-1]
		g.hands[seat], laid, left = hand[:len(hand)-1], laid+1, left-1
	}
	return decisions, left
}

const fourAtRandom = "random,random,random,random"

// The yardstick is fair only if it plays the same game as the script.
func TestTheHandCodedGameIsTheScriptedOne(t *testing.T) {
	t.Parallel()
	const games = 5000
	var g handCoded
	var decisions, left float64
	for range games {
		d, l := g.play()
		decisions, left = decisions+float64(d)/games, left+float64(l)/games
	}
	report := run(t, prepare(t, recipe("thegame", fourAtRandom), Options{Games: games}))
	if scripted := float64(report.Decisions) / games; math.Abs(scripted-decisions) > 0.4 || math.Abs(*report.MeanScore-left) > 0.3 {
		t.Errorf("by hand, %.2f decisions leave %.2f cards; by script, %.2f leave %.2f", decisions, left, scripted, *report.MeanScore)
	}
}

func BenchmarkHandCoded(b *testing.B) {
	var g handCoded
	total := 0
	for b.Loop() {
		decisions, _ := g.play()
		total += decisions
	}
	b.ReportMetric(float64(total)/b.Elapsed().Seconds(), "decisions/s")
}

// BenchmarkScripted times whole runs on one core, from cold caches, as a user has them.
func BenchmarkScripted(b *testing.B) {
	for _, game := range []string{"thegame", "hate", "uno"} {
		b.Run(game, func(b *testing.B) {
			p := prepare(b, recipe(game, fourAtRandom), Options{Games: int64(b.N), Jobs: 1})
			b.ReportAllocs()
			b.ResetTimer()
			report := run(b, p)
			b.ReportMetric(float64(report.Decisions)/report.Seconds, "decisions/s")
		})
	}
}
