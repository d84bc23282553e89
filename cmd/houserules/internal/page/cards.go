package page

import (
	"fmt"
	"math"
	"slices"

	"houserules/core/sim"
)

// maxChartCards is the most cards in a chart. Of a larger deck it shows the strongest and the weakest.
const maxChartCards = 30

// cardChart shows each card's effect as a dot on its interval. The chart library has no
// such chart, so the layout draws it from these places, which are percentages of its width.
type cardChart struct {
	Caption   string
	Zero      float64
	Low, High string // the ends of the axis
	Rows      []cardRow
}

type cardRow struct {
	Label             string
	Left, Width, Mean float64
	StandsOut         bool
}

// chartCards gives nil if no card could be ranked.
func chartCards(s *sim.Summary) *cardChart {
	cards := slices.DeleteFunc(slices.Clone(s.Cards), func(c sim.CardEffect) bool { return !c.IsKnown() })
	if len(cards) == 0 {
		return nil
	}
	chart := &cardChart{Caption: "How much likelier a win is with each card held, and the 95% interval"}
	if len(cards) > maxChartCards {
		cards = slices.Delete(cards, maxChartCards/2, len(cards)-maxChartCards/2)
		chart.Caption += fmt.Sprintf(": the %d strongest and weakest", maxChartCards/2)
	}
	const tick = 5 // percentage points
	var low, high float64
	for _, c := range cards {
		low, high = min(low, tick*math.Floor(100*c.Held.Low/tick)), max(high, tick*math.Ceil(100*c.Held.High/tick))
	}
	place := func(difference float64) float64 { return math.Round(1000*(100*difference-low)/(high-low)) / 10 }
	chart.Zero, chart.Low, chart.High = place(0), fmt.Sprintf("%.0f points", low), fmt.Sprintf("%+.0f points", high)
	for _, c := range cards {
		chart.Rows = append(chart.Rows, cardRow{
			Label: c.Label(), Left: place(c.Held.Low), Width: math.Round(10*(place(c.Held.High)-place(c.Held.Low))) / 10, Mean: place(c.Held.Mean),
			StandsOut: c.Held.Low > 0 || c.Held.High < 0,
		})
	}
	return chart
}
