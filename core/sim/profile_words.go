package sim

import (
	"fmt"
	"math"
	"strconv"

	"houserules/core"
	"houserules/core/text"
)

// A profile's text lists at most so many costs, and none with a smaller share.
const (
	maxCostsShown   = 10
	leastShareShown = 0.005
)

func (s *sheet) profile(p *Profile) {
	if p == nil {
		return
	}
	s.paragraph(fmt.Sprintf("In the first %s, the scripts took %s steps for each decision. These took the most:",
		text.Count(int(p.Games), "game"), rounded(p.StepsPerDecision)))
	grid := Grid{Align: "rllrrl", Head: []string{"Share", "Rule or bot", "At", "Runs", "Steps", "Busiest"}}
	for _, c := range p.Costs[:min(len(p.Costs), maxCostsShown)] {
		if c.Share >= leastShareShown {
			grid.Rows = append(grid.Rows, []string{
				fmt.Sprintf("%.0f%%", 100*c.Share), c.label(), c.text(), rounded(c.Runs), rounded(c.Steps), c.busiestText(),
			})
		}
	}
	s.table(grid)
	s.paragraph("Runs are for each game, and steps for each run. A function runs again only when something that it reads has " +
		"a new value. To learn how to make one quicker, type:")
	*s = append(*s, "  houserules manual lua speed")
}

func (c Cost) label() string {
	if c.Kind == "bot" {
		return text.Line(c.name) + " (bot)"
	}
	return text.Line(c.name)
}

func (c Cost) busiestText() string {
	if c.Busiest.File == c.File {
		return "line " + strconv.Itoa(c.Busiest.Line)
	}
	return c.Busiest.text()
}

func (l ScriptLine) text() string { return text.Line(core.Place(l).String()) }

// rounded writes a count, with a decimal only if it is small.
func rounded(x float64) string {
	if x < 10 {
		return fmt.Sprintf("%.1f", x)
	}
	return Whole(int64(math.Round(x)))
}
