package sim

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"houserules/core/text"
)

// Gauge says what a figure measures, and how to show it.
type Gauge struct {
	Name  string `json:"name"`
	Title string `json:"-"`
	Share bool   `json:"-"` // it runs from 0 to 1, and is shown as a percentage

	noun     string  // its name within a sentence
	measure  int     // its index in the values of a game
	scale    float64 // the measure is the figure times this, so that it is a whole number
	ofGames  bool    // it is a share of games
	signed   bool    // it may be below 0
	optional bool    // it is left out where it is always 0
	goalOnly bool    // it is left out of reports, but can be tuned for
	scripted bool    // a script declares it
}

const winRate = "win_rate"

// gauges lists what is measured in the side's games, the most important first.
func (s *side) gauges(t *tally) (all []Gauge) {
	meanScore := Gauge{Name: "mean_score", Title: "Score", noun: "the mean score", measure: score, scale: float64(s.seats), signed: true, optional: true}
	length := Gauge{Name: "mean_turns", Title: "Turns", noun: "the number of turns", measure: turns, scale: 1}
	if len(s.teams) == 1 {
		all = []Gauge{{Name: winRate, Title: "Win rate", noun: "the win rate", measure: won, scale: 1, Share: true, ofGames: true}, meanScore, length}
	} else {
		wins, scores := s.teamGauges()
		all = slices.Concat(wins, []Gauge{length, meanScore}, scores)
	}
	all = append(all,
		Gauge{Name: "mean_rounds", Title: "Rounds", noun: "the number of rounds", measure: rounds, scale: 1},
		Gauge{Name: "choice_share", Title: "Turns with a choice", noun: "the share of turns with a choice", measure: choices, scale: fullShare, Share: true},
	)
	return append(all, s.scriptGauges(t, all)...)
}

func gaugeCalled(gauges []Gauge, name string) int {
	return slices.IndexFunc(gauges, func(g Gauge) bool { return text.Fold(g.Name) == text.Fold(name) })
}

func (s *side) bots() (names []string) {
	for _, seat := range s.recipe.Seats {
		names = append(names, seat.Bot)
	}
	return names
}

func isMixed(bots []string) bool {
	return slices.ContainsFunc(bots, func(name string) bool { return name != bots[0] })
}

// minForSign is how many values must be seen, with none below 0, before a figure
// is taken to be one that never is.
const minForSign = 5

// figure estimates the gauge from a tally that has a value for it.
func (g Gauge) figure(t *tally) Figure {
	m := t.values[g.measure]
	seen, isNegative := m.n, m.least < 0
	if g.measure == score {
		seen, isNegative = t.scores.count(), t.scores.hasNegative()
	}
	e := g.estimate(m, isNegative || seen < minForSign)
	return Figure{Gauge: g, Estimate: e, games: m.n, constant: m.isConstant()}
}

func (g Gauge) estimate(m moments, mayBeNegative bool) Estimate {
	if g.ofGames {
		return rate(float64(m.sum)/g.scale, float64(m.n))
	}
	e := m.mean(g.scale, m.outlier(g.scale))
	switch {
	case g.Share:
		return e.within(0, 1)
	case g.measure == turns || g.measure == rounds:
		return e.within(float64(min(m.least, 1)), unbounded)
	case g.signed && mayBeNegative:
		return e.within(-unbounded, unbounded)
	default:
		return e.within(0, unbounded)
	}
}

// fewDiffer is the number of deals that must differ, before they are trusted to
// show how large a difference can be.
const fewDiffer = 10

// difference estimates how much the gauge changes from one side to the other.
func (g Gauge) difference(p paired) Estimate {
	d := p.difference
	outlier := d.outlier(g.scale)
	if g.ofGames {
		outlier = g.scale + math.Abs(d.average()) // one more game could go either way
	} else if d.nonzero < fewDiffer {
		outlier = max(outlier, p.before.outlier(g.scale))
	}
	e := d.mean(g.scale, outlier)
	if g.Share {
		return e.within(-1, 1)
	}
	return e
}

// Show gives a value of the gauge as people read it.
func (g Gauge) Show(value float64) string {
	if g.Share {
		return decimal(100*value) + "%"
	}
	return decimal(value)
}

// Range gives an estimate's interval as people read it.
func (g Gauge) Range(e Estimate) string {
	if e.IsUnbounded() {
		return "unknown"
	}
	return g.Show(e.Low) + " to " + g.Show(e.High)
}

// decimal shows a number to one place, or to two digits if it is below 1.
func decimal(x float64) string {
	switch size := math.Abs(x); {
	case size < 1e-9:
		return "0"
	case size >= 999.95:
		return Whole(int64(math.Round(x)))
	case size >= 0.995:
		return strconv.FormatFloat(x, 'f', 1, 64)
	default:
		// 0.0996 rounds up to 0.10, which needs one place fewer.
		return strconv.FormatFloat(x, 'f', 1-int(math.Floor(math.Log10(size/0.995))), 64)
	}
}

// Whole shows a whole number with commas between its thousands.
func Whole(n int64) string {
	digits, negative := strings.CutPrefix(strconv.FormatInt(n, 10), "-")
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	if negative {
		return "-" + digits
	}
	return digits
}

func count(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Whole(n) + " " + noun + "s"
}
