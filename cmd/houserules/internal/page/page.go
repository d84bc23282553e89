// Package page writes a playtest as one HTML file that needs nothing else.
package page

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"

	"houserules/core/sim"
	"houserules/core/table"
)

//go:embed page.html
var layout string

// contents is what the layout is filled with.
type contents struct {
	*sim.Report
	Generator string
	Sides     []side
	Curves    []chart // of a sweep or a tuning
}

// side is one set of rules: how it played, and what it says.
type side struct {
	*sim.Summary
	Book      table.Rulebook
	Charts    []chart
	CardChart *cardChart
}

// Render gives the page of a report. The rulebooks are those of [sim.Playtest.Rulebooks].
func Render(report *sim.Report, books []table.Rulebook) ([]byte, error) {
	var pl plotter
	c := contents{Report: report, Generator: generator}
	for i, book := range books {
		summary := &report.Summary
		if i > 0 {
			summary = &report.Vs.Summary
		}
		c.Sides = append(c.Sides, side{summary, book, pl.summary(summary), chartCards(summary)})
	}
	if report.Sweep != nil {
		c.Curves = pl.sweep(report.Sweep)
	}
	if report.Tuned != nil {
		c.Curves = pl.tuning(report.Tuned)
	}
	if pl.err != nil {
		return nil, fmt.Errorf("The report's charts could not be drawn: %w.", pl.err)
	}
	// The layout is parsed here, and not as the program starts, which must be quick.
	page, err := template.New("page").Funcs(template.FuncMap{
		"right": func(g sim.Grid, column int) bool { return g.Align[column] == 'r' },
	}).Parse(layout)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, c)
	return out.Bytes(), err
}
