package sim

import (
	"cmp"
	"context"
	"math"
	"slices"

	"houserules/core"
	"houserules/core/text"
)

// This file holds the figures that scripts declare.

// figureScale is what a script's figure is multiplied by, to make a whole number.
const figureScale = 10_000

// absent is the value of a measure that a game has none for.
const absent = math.MinInt64

// readFigures records the figures of a game that is over. The rules are those in
// force by then. A figure that faults has no value, and the game still counts.
func (g *game) readFigures(ctx context.Context, rules *core.Rules, p core.Position) {
	for i, id := range g.figures {
		value, isNumber := g.figureValue(i), g.figureIsNumber(i)
		g.values[value], g.values[isNumber] = absent, 0
		at := core.IndexOf(rules.Spec.Figures, id)
		if at < 0 {
			continue
		}
		m, err := rules.View(p, core.NoSeat).Opened().WithContext(ctx).Measure(rules.Spec.Figures[at])
		if err != nil {
			g.figureFaults = append(g.figureFaults, err)
		} else if m.Kind != core.KindNil {
			g.values[value] = int64(math.Round(m.Number * figureScale))
		}
		if m.Kind == core.KindNumber {
			g.values[isNumber] = 1
		}
	}
}

// scriptGauges describes the scripts' figures. One that was only ever true or false
// is a share of games. A figure goes by its full name if its own is taken.
func (s *side) scriptGauges(t *tally, builtIn []Gauge) (gauges []Gauge) {
	figures := s.rules.Spec.Figures
	for i, f := range figures {
		name := f.Name
		isNamesake := func(other core.Figure) bool { return other.Name == f.Name && other.ID() != f.ID() }
		if slices.ContainsFunc(figures, isNamesake) || gaugeCalled(builtIn, name) >= 0 {
			name = f.ID()
		}
		g := Gauge{Name: name, noun: text.Line(name), measure: s.figureValue(i), scale: figureScale, signed: true, scripted: true}
		g.Title = cmp.Or(text.Line(s.rules.Explain(f.Text)), g.noun)
		g.ofGames = t.values[g.measure].n > 0 && t.values[s.figureIsNumber(i)].isZero()
		g.Share = g.ofGames
		gauges = append(gauges, g)
	}
	return gauges
}
