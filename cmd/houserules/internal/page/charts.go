package page

import (
	"cmp"
	"errors"
	"html/template"
	"slices"
	"strconv"

	"github.com/go-analyze/charts"

	"houserules/core/sim"
	"houserules/core/text"
)

// chart is a drawing with its caption.
type chart struct {
	Caption string
	SVG     template.HTML
}

// Sizes, in the drawing's own units. The page scales it.
const (
	chartWidth  = 760
	chartHeight = 260
	rowHeight   = 26 // of a horizontal bar
	maxLabels   = 8  // along the bottom
	maxRules    = 12
	labelRoom   = 1.12 // the axis is this much longer than the longest bar, to fit its number
)

// plotter makes charts, and collects their errors.
type plotter struct{ err error }

func theme() charts.ColorPalette {
	ink, band, rule := charts.ColorFromHex("#2f6f5e"), charts.ColorFromHex("#b5d3ca"), charts.ColorFromHex("#e4e1d8")
	return charts.MakeTheme(charts.ThemeOption{
		BackgroundColor: charts.ColorWhite, TextColor: charts.ColorFromHex("#44423c"),
		AxisStrokeColor: charts.ColorFromHex("#8a877d"), AxisSplitLineColor: rule,
		SeriesColors: []charts.Color{ink, band, band},
	})
}

func (pl *plotter) draw(caption string, height int, paint func(*charts.Painter) error) chart {
	painter := charts.NewPainter(charts.PainterOptions{OutputFormat: charts.ChartOutputSVG, Width: chartWidth, Height: height, Theme: theme()})
	paintErr := paint(painter)
	svg, err := painter.Bytes()
	pl.err = errors.Join(pl.err, paintErr, err)
	return chart{caption, template.HTML(svg)} // the library escapes every label
}

// summary gives the charts of one set of rules.
func (pl *plotter) summary(s *sim.Summary) (all []chart) {
	if s.Finished > 0 && s.WinRate == nil {
		all = append(all, pl.seats(s))
	}
	if len(s.Scores) > 1 {
		all = append(all, pl.scores(s))
	}
	if slices.ContainsFunc(s.Rules, func(use sim.RuleUse) bool { return use.Applied.Mean > 0 }) {
		all = append(all, pl.rules(s))
	}
	return all
}

func (pl *plotter) seats(s *sim.Summary) chart {
	kind, caption, wins := "Seat ", "Each seat's share of the wins", s.SeatWins
	if s.TeamWins != nil {
		kind, caption, wins = "Team ", "Each team's share of the wins", s.TeamWins
	}
	var labels []string
	for i := range wins {
		labels = append(labels, kind+strconv.Itoa(i+1))
	}
	return pl.shares(caption, labels, wins)
}

func (pl *plotter) scores(s *sim.Summary) chart {
	var labels []string
	for _, bin := range s.Scores {
		label := sim.Whole(bin.Low)
		if bin.High > bin.Low {
			label += "+"
		}
		labels = append(labels, label)
	}
	return pl.shares(s.ScoresTitle(), labels, s.ScoreShares())
}

// shares draws vertical bars, each a fraction of one whole.
func (pl *plotter) shares(caption string, labels []string, shares []float64) chart {
	percents := make([]float64, len(shares))
	for i, share := range shares {
		percents[i] = 100 * share
	}
	bars := charts.NewBarChartOptionWithData([][]float64{percents})
	bars.Theme, bars.CategoryAxis.Labels = theme(), labels
	bars.ValueAxis = []charts.ValueAxisOption{valueAxis("%")}
	bars.ValueAxis[0].Min = new(0.0)
	return pl.draw(caption, chartHeight, func(p *charts.Painter) error { return p.BarChart(bars) })
}

func valueAxis(unit string) charts.ValueAxisOption {
	return charts.ValueAxisOption{
		PreferNiceIntervals: new(true),
		ValueFormatter:      func(value float64) string { return charts.FormatValueHumanize(value, 2, false) + unit },
	}
}

func (pl *plotter) rules(s *sim.Summary) chart {
	uses := slices.DeleteFunc(slices.Clone(s.Rules), func(use sim.RuleUse) bool { return use.Applied.Mean == 0 })
	slices.SortStableFunc(uses, func(a, b sim.RuleUse) int { return cmp.Compare(b.Applied.Mean, a.Applied.Mean) })
	var labels []string
	var values []float64
	for _, use := range slices.Backward(uses[:min(len(uses), maxRules)]) { // bars stack up from the bottom
		labels, values = append(labels, clip(text.Line(use.ID))), append(values, use.Applied.Mean)
	}
	bars := charts.NewBarChartOptionWithData([][]float64{values})
	bars.Theme, bars.Horizontal, bars.CategoryAxis.Labels = theme(), true, labels
	bars.CategoryAxis.LabelCount = len(labels)
	// Each bar has its number beside it: an axis of long numbers would run together.
	bars.ValueAxis = []charts.ValueAxisOption{{Show: new(false), Min: new(0.0), Max: new(labelRoom * slices.Max(values))}}
	bars.SeriesList[0].Label = charts.SeriesLabel{Show: new(true), ValueFormatter: sim.Gauge{}.Show}
	return pl.draw("The busiest rules: times applied in an average game", rowHeight*(len(values)+2), func(p *charts.Painter) error { return p.BarChart(bars) })
}

// clip shortens a long name, to leave room for its bar.
func clip(label string) string {
	const most = 36
	if letters := []rune(label); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return label
}

// sweep draws each figure against the setting.
func (pl *plotter) sweep(s *sim.Sweep) (all []chart) {
	for _, gauge := range s.Gauges() {
		var values []int
		var estimates []sim.Estimate
		for _, step := range s.Steps {
			if f, ok := step.Figure(gauge); ok {
				values, estimates = append(values, step.Value), append(estimates, f.Estimate)
			}
		}
		all = append(all, pl.curve(gauge, s.Setting, values, estimates)...)
	}
	return all
}

// tuning draws the goal's figure at each value that was tried.
func (pl *plotter) tuning(t *sim.Tuned) []chart {
	var values []int
	var estimates []sim.Estimate
	for _, tried := range t.Tried {
		values, estimates = append(values, tried.Value), append(estimates, tried.Estimate)
	}
	return pl.curve(t.Figure.Gauge, "each "+t.Setting+" tried", values, estimates)
}

// curve draws a figure between the ends of its interval, if there are points enough for a line.
func (pl *plotter) curve(gauge sim.Gauge, setting string, values []int, estimates []sim.Estimate) []chart {
	if len(values) < 2 {
		return nil
	}
	scale, unit := 1.0, ""
	if gauge.Share {
		scale, unit = 100, "%"
	}
	var labels []string
	var means, lows, highs []float64
	for i, e := range estimates {
		labels = append(labels, strconv.Itoa(values[i]))
		means, lows, highs = append(means, scale*e.Mean), append(lows, scale*e.Low), append(highs, scale*e.High)
	}
	series, caption := [][]float64{means, lows, highs}, gauge.Title+" by "+setting
	if slices.ContainsFunc(estimates, sim.Estimate.IsUnbounded) {
		series = series[:1]
	} else {
		caption += ", with its 95% interval (the thin lines)"
	}
	lines := charts.NewLineChartOptionWithData(series)
	lines.Theme, lines.XAxis.Labels, lines.YAxis = theme(), labels, []charts.YAxisOption{valueAxis(unit)}
	if len(labels) > 2*maxLabels {
		lines.XAxis.LabelCount = maxLabels
	}
	return []chart{pl.draw(caption, chartHeight, func(p *charts.Painter) error { return p.LineChart(lines) })}
}
