package sim

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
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
	optional bool    // it is left out where it is always 0
}

// gauges lists what is measured in a game of this kind, the most important first.
func (s *Summary) gauges() (all []Gauge) {
	seats := len(s.Bots)
	meanScore := Gauge{Name: "mean_score", Title: "Score", noun: "the mean score", measure: score, scale: float64(seats), optional: true}
	length := Gauge{Name: "mean_turns", Title: "Turns", noun: "the number of turns", measure: turns, scale: 1}
	if s.isTeam() {
		all = []Gauge{{Name: "win_rate", Title: "Win rate", noun: "the win rate", measure: won, scale: 1, Share: true, ofGames: true}, meanScore, length}
	} else {
		var scores []Gauge
		for seat := range seats {
			n := seat + 1
			title := fmt.Sprintf("Seat %d", n)
			if s.mixesBots() {
				title += " (" + s.Bots[seat] + ")"
			}
			all = append(all, Gauge{
				Name: fmt.Sprintf("seat%d_wins", n), Title: title + " wins", noun: fmt.Sprintf("seat %d's share of wins", n),
				measure: seatWins(seat), scale: fullShare, Share: true, ofGames: true,
			})
			scores = append(scores, Gauge{
				Name: fmt.Sprintf("seat%d_score", n), Title: title + " score", noun: fmt.Sprintf("seat %d's score", n),
				measure: seatScore(seat), scale: 1, optional: true,
			})
		}
		all = append(all, length, meanScore)
		if s.mixesBots() {
			all = append(all, scores...)
		}
	}
	return append(all,
		Gauge{Name: "mean_rounds", Title: "Rounds", noun: "the number of rounds", measure: rounds, scale: 1},
		Gauge{Name: "choice_share", Title: "Turns with a choice", noun: "the share of turns with a choice", measure: choices, scale: fullShare, Share: true},
	)
}

func (s *Summary) mixesBots() bool {
	return slices.ContainsFunc(s.Bots, func(name string) bool { return name != s.Bots[0] })
}

func (g Gauge) estimate(m moments, games int64) Estimate {
	if g.ofGames {
		return m.rate(games, g.scale)
	}
	e := m.mean(games, g.scale)
	if g.Share {
		e.Low, e.High = max(e.Low, 0), min(e.High, 1)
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
func (g Gauge) Range(e Estimate) string { return g.Show(e.Low) + " to " + g.Show(e.High) }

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
