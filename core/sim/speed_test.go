package sim

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/bot"
	"houserules/core/table"
	"houserules/rulesets"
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

// These games are long enough for the cache to review its hooks, and to drop the paths of some.
func TestTheCacheChangesNoPlaytest(t *testing.T) {
	t.Parallel()
	for _, game := range plainGames(t) {
		var reports [2]string
		for i := range reports {
			r := recipeOf(t, game)
			r.Uncached = i == 0
			report := run(t, prepare(t, r, Options{Games: 16, Jobs: 1}))
			report.Seconds = 0
			reports[i] = strings.Join(report.Lines(), "\n")
		}
		if reports[0] != reports[1] {
			t.Errorf("without the cache:\n%s\nwith it:\n%s", reports[0], reports[1])
		}
	}
}

// BenchmarkGames plays every shipped game at random, with its usual seats, and tells how
// many times slower that is than handCoded. It goes by processor time, the garbage
// collector's included. Each run starts with cold caches, as a user's does.
func BenchmarkGames(b *testing.B) {
	var g handCoded
	byHand := func(games int) (decisions int64) {
		for range games {
			d, _ := g.play()
			decisions += int64(d)
		}
		return decisions
	}
	reference := rateOf(func() int64 { return byHand(500_000) })
	b.Run("hard-coded", func(b *testing.B) { reportRate(b, reference, func() int64 { return byHand(b.N) }) })

	for _, game := range gamesToTime(b) {
		b.Run(game.Name, func(b *testing.B) {
			r := recipeOf(b, game)
			p := prepare(b, r, Options{Games: int64(b.N), Jobs: 1, Bot: bot.Random})
			b.ResetTimer()
			reportRate(b, reference, func() int64 { return run(b, p).Decisions })
		})
	}
}

// BenchmarkQuickBot plays The Game as a bare `sim` at the prompt does.
func BenchmarkQuickBot(b *testing.B) {
	for _, seats := range []int{1, 4} {
		b.Run(fmt.Sprint("seats=", seats), func(b *testing.B) {
			p := prepare(b, recipe("thegame", strings.Repeat(",greedy", seats)[1:]), Options{Games: int64(b.N), Jobs: 1})
			b.ResetTimer()
			b.ReportMetric(rateOf(func() int64 { return run(b, p).Games }), "games/s")
		})
	}
}

// rateOf gives how many things some work does in a second of processor time.
func rateOf(work func() int64) float64 {
	started := processorTime()
	done := work()
	return float64(done) / (processorTime() - started).Seconds()
}

func reportRate(b *testing.B, reference float64, play func() (decisions int64)) {
	rate := rateOf(play)
	b.ReportMetric(0, "ns/op") // games differ too much in length for that to compare
	b.ReportMetric(rate, "decisions/s")
	b.ReportMetric(reference/rate, "times-slower")
}

// gamesToTime gives the shipped games, and then some that were written with no thought for speed.
func gamesToTime(t testing.TB) (games []core.Source) {
	t.Helper()
	for _, source := range rulesets.Shipped() {
		if kind := lua.Describe(source).Kind; kind == core.GameFile || kind == core.VariantFile {
			games = append(games, source)
		}
	}
	return append(games, plainGames(t)...)
}

func plainGames(t testing.TB) (games []core.Source) {
	t.Helper()
	files, _ := filepath.Glob("testdata/plain/*.lua") // the pattern is well formed
	for _, file := range files {
		source, err := rulesets.Read(file)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, source)
	}
	return games
}

// recipeOf gives a game with a bot in each of its usual seats.
func recipeOf(t testing.TB, game core.Source) table.Recipe {
	t.Helper()
	r := recipe(game.Name, table.AnyBot)
	r.Library = func(ref string, from core.Source) (core.Source, error) {
		if ref == game.Name {
			return game, nil
		}
		return rulesets.Shelf{}.Find(ref, from)
	}
	spec, err := lua.Load(core.Stack{Sources: []core.Source{game}, Library: r.Library})
	if err != nil {
		t.Fatal(err)
	}
	r.Seats = usualSeats(spec.Game)
	return r
}
