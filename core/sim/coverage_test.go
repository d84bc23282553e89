package sim

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// leastCoverage is how often a 95% interval must hold the truth in these tests.
const leastCoverage = 0.93

// wantCoverage makes many estimates, which must stay from least to most and mostly hold the truth.
func wantCoverage(t *testing.T, what string, runs int, truth, least, most float64, estimate func() Estimate) {
	t.Helper()
	covered := 0
	for range runs {
		e := estimate()
		if !(least <= e.Low && e.Low <= e.Mean && e.Mean <= e.High && e.High <= most) {
			t.Fatalf("%s is given as %+v, which cannot be", what, e)
		}
		if e.covers(truth) {
			covered++
		}
	}
	if share := float64(covered) / float64(runs); share < leastCoverage {
		t.Errorf("the interval of %s holds the truth in %.1f%% of runs", what, 100*share)
	}
}

func TestARateHoldsTheTruthAtEveryChance(t *testing.T) {
	t.Parallel()
	for _, games := range []float64{1, 2, 5, 20, 200} {
		var estimates []Estimate
		for wins := 0.0; wins <= games; wins++ {
			estimates = append(estimates, rate(wins, games))
		}
		for truth := 0.0005; truth < 1; truth *= 1.05 {
			coverage := 0.0
			for wins, e := range estimates {
				if e.covers(truth) {
					coverage += distuv.Binomial{N: games, P: truth}.Prob(float64(wins))
				}
			}
			if coverage < 1-chance {
				t.Errorf("a rate of %.4f in %v games is covered %.1f%% of the time", truth, games, 100*coverage)
			}
		}
	}
}

// draw gives one game's value.
type draw func(*rand.Rand) int64

func sometimes(chance float64, value, otherwise int64) draw {
	return func(r *rand.Rand) int64 {
		if r.Float64() < chance {
			return value
		}
		return otherwise
	}
}

// untilHeads counts the tosses of a coin up to its first head.
func untilHeads(chance float64) draw {
	return func(r *rand.Rand) int64 { return 1 + int64(r.ExpFloat64()/-math.Log(1-chance)) }
}

var runSizes = []int{1, 2, 3, 5, 10, 30, 200}

func TestAMeanHoldsTheTruthForRareAndLopsidedFigures(t *testing.T) {
	t.Parallel()
	length, points := Gauge{measure: turns, scale: 1}, Gauge{measure: firstOfSeats, scale: 1, signed: true}
	share := Gauge{measure: choices, scale: 100, Share: true}
	for _, c := range []struct {
		name        string
		gauge       Gauge
		draw        draw
		truth       float64
		least, most float64
	}{
		{"the turns up to a head", length, untilHeads(0.5), 2, 1, unbounded},
		{"the turns up to a rare event", length, untilHeads(0.01), 100, 1, unbounded},
		{"a rare second turn", length, sometimes(0.01, 2, 1), 1.01, 1, unbounded},
		{"a die", points, func(r *rand.Rand) int64 { return 1 + r.Int64N(6) }, 3.5, -unbounded, unbounded},
		{"a rare loss of all points", points, sometimes(0.03, 0, 100), 97, -unbounded, unbounded},
		{"a score around 0", points, func(r *rand.Rand) int64 { return int64(math.Round(50*r.NormFloat64() - 2)) }, -2, -unbounded, unbounded},
		{"a score with a long tail", points, func(r *rand.Rand) int64 { return int64(math.Round(100 * math.Exp(r.NormFloat64()))) }, 100 * math.Exp(0.5), -unbounded, unbounded},
		{"a rare choice", share, sometimes(0.02, 100, 0), 0.02, 0, 1},
	} {
		for _, games := range runSizes {
			r := rand.New(rand.NewPCG(1, uint64(games)))
			wantCoverage(t, fmt.Sprintf("%s in %d games", c.name, games), 600, c.truth, c.least, c.most, func() Estimate {
				counted := tally{values: make([]moments, firstOfSeats+1)}
				for range games {
					counted.values[c.gauge.measure].add(c.draw(r))
				}
				return c.gauge.figure(&counted).Estimate
			})
		}
	}
}

func TestARulesCountHoldsTheTruthThoughItComesInBursts(t *testing.T) {
	t.Parallel()
	for _, chance := range []float64{0.002, 0.01, 0.1, 0.5} {
		for _, games := range runSizes {
			r := rand.New(rand.NewPCG(2, uint64(games)))
			wantCoverage(t, fmt.Sprintf("a rule that applies in %v of %d games", chance, games), 1000, chance/0.8, 0, unbounded, func() Estimate {
				var m moments
				for range games {
					m.add(sometimes(chance, 1, 0)(r) * untilHeads(0.8)(r))
				}
				return timesInAGame(m)
			})
		}
	}
}

func TestAChangeInWinsHoldsTheTruthHoweverFewDealsDiffer(t *testing.T) {
	t.Parallel()
	wins := Gauge{scale: 1, Share: true, ofGames: true}
	for _, flips := range [][2]float64{{0.01, 0}, {0.02, 0}, {0.1, 0}, {0.3, 0.02}, {0.01, 0.01}, {0.4, 0.4}, {0.9, 0.1}, {0.99, 0}} {
		for _, games := range runSizes {
			r, up, down, alarms := rand.New(rand.NewPCG(3, uint64(games))), flips[0], flips[1], 0
			wantCoverage(t, fmt.Sprintf("%v gained and %v lost in %d deals", up, down, games), 1000, up-down, -1, 1, func() Estimate {
				var p paired
				for range games {
					switch x := r.Float64(); {
					case x < up:
						p.add(0, 1)
					case x < up+down:
						p.add(1, 0)
					default:
						p.add(0, 0)
					}
				}
				if p.difference.pValue() < chance {
					alarms++
				}
				return wins.difference(p)
			})
			if up == down && alarms > 55 {
				t.Errorf("no change in %d deals passes for one %d times in 1,000", games, alarms)
			}
		}
	}
}

func TestAChangeInLengthHoldsTheTruthThoughItIsRare(t *testing.T) {
	t.Parallel()
	length := Gauge{scale: 1}
	for _, chance := range []float64{0.01, 0.1, 1} {
		for _, games := range runSizes {
			r := rand.New(rand.NewPCG(4, uint64(games)))
			wantCoverage(t, fmt.Sprintf("a change to %v of %d deals", chance, games), 1000, 20*chance, -unbounded, unbounded, func() Estimate {
				var p paired
				for range games {
					before := untilHeads(0.05)(r)
					p.add(before, before+sometimes(chance, 1, 0)(r)*untilHeads(0.05)(r))
				}
				return length.difference(p)
			})
		}
	}
}

// An interval that is too wide would pass all the other tests.
func TestAMeanOfManyGamesIsNearlyAsNarrowAsStudents(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(5, 5))
	var m moments
	for range 1000 {
		m.add(int64(1000 + 100*r.NormFloat64()))
	}
	if e := m.mean(1, m.outlier(1)); e.High-e.Mean > 1.1*1.96*m.standardError() {
		t.Errorf("%+v, with a standard error of %v", e, m.standardError())
	}
}

// coin is won p times in a hundred, and takes as many turns as a coin needs to show a head.
const coin = `game { seats = 1 }
cards { value = range(1, 2), face = "{value}" }
setting "p" { default = 1, min = 0, max = 100 }
action "go" {}
rule "toss" { on = "go", effect = function(g)
  if g:random(2) == 1 then return g:end_turn() end
  g:end_game { winners = g:random(100) <= g.p and g.seats or {} }
end }`

func TestTheIntervalsOfARealGameHoldItsKnownFigures(t *testing.T) {
	t.Parallel()
	p := prepare(t, withScript(recipe("coin", "random"), "coin", coin), Options{Games: 40, Jobs: 1})
	if err := p.Versus("p=4"); err != nil {
		t.Fatal(err)
	}
	const runs = 100
	var reports []*Report
	for p.seed = range uint64(runs) {
		reports = append(reports, run(t, p))
	}
	for name, c := range map[string]struct {
		truth, least, most float64
		pick               func(*Report) Estimate
	}{
		"the win rate":        {0.01, 0, 1, func(r *Report) Estimate { return r.Figures[0].Estimate }},
		"the turns":           {2, 1, unbounded, func(r *Report) Estimate { return r.Figures[1].Estimate }},
		"the rule's count":    {2, 0, unbounded, func(r *Report) Estimate { return r.Rules[0].Applied }},
		"the change in wins":  {0.03, -1, 1, func(r *Report) Estimate { return r.Vs.Changes[0].Difference }},
		"the change in turns": {0, -unbounded, unbounded, func(r *Report) Estimate { return r.Vs.Changes[1].Difference }},
	} {
		next := 0
		wantCoverage(t, name, runs, c.truth, c.least, c.most, func() Estimate {
			next++
			return c.pick(reports[next-1])
		})
	}
}
