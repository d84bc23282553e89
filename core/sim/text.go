package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"houserules/core/text"
)

// width is the terminal that the text is laid out for.
const width = 79

// sheet collects the lines of a report.
type sheet []string

// paragraph adds wrapped text after an empty line.
func (s *sheet) paragraph(words string) {
	if words == "" {
		return
	}
	if *s != nil {
		*s = append(*s, "")
	}
	s.wrap(words, "")
}

// wrap adds wrapped text. It never breaks a line within "1.5 ± 0.2".
func (s *sheet) wrap(words, indent string) {
	const margin, glued = " ± ", "~±~"
	wrapped := text.Wrap(strings.ReplaceAll(words, margin, glued), width, indent)
	*s = append(*s, strings.Split(strings.ReplaceAll(wrapped, glued, margin), "\n")...)
}

// table adds a Grid after an empty line.
func (s *sheet) table(g Grid) {
	if len(g.Rows) > 0 {
		*s = slices.Concat(*s, []string{""}, g.lines())
	}
}

// Lines gives the whole report as text for a terminal.
func (r *Report) Lines() []string {
	var s sheet
	s.wrap(r.Heading(), "")
	s.wrap(r.Method(), "")
	s.paragraph(r.Caveat())
	switch {
	case r.Vs != nil:
		s.comparison(r)
	case r.Sweep != nil:
		s.sweep(r.Sweep)
	case r.Tuned != nil:
		s.tuning(r)
	default:
		s.problems(&r.Summary, "")
		s.table(r.FigureGrid())
		s.histogram(&r.Summary)
		// If no game ever ends, the counts mean nothing, and would distract from that.
		if r.Finished > 0 || !r.NeverEnds {
			s.table(r.RuleGrid())
		}
		s.paragraph(r.Unused())
	}
	s.cards(r)
	s.profile(r.Profile)
	return s
}

func (s *sheet) tuning(r *Report) {
	s.paragraph(r.Tuned.Sentence)
	if r.Tuned.Reached {
		s.paragraph("To keep it, add this line to your script: " + r.Tuned.asLua())
	} else if len(r.Figures) > 0 {
		s.paragraph("To keep the nearest, add this line to your script: " + r.Tuned.asLua())
	}
	s.table(r.Tuned.Grid())
	s.paragraph(r.Tuned.Legend())
	s.problems(&r.Summary, "")
	if len(r.Figures) > 0 {
		s.paragraph("With " + r.Tuned.Setting + "=" + strconv.Itoa(r.Tuned.Value) + ", on the fresh deals:")
		*s = append(*s, r.FigureGrid().lines()...)
	}
}

func (s *sheet) cards(r *Report) {
	if r.Cards == nil {
		return
	}
	sides := []*Summary{&r.Summary}
	if r.Vs != nil {
		sides = append(sides, &r.Vs.Summary)
	}
	for _, side := range sides {
		if r.Vs != nil {
			s.paragraph("Under " + side.Label + ": " + side.CardFinding())
		} else {
			s.paragraph(side.CardFinding())
		}
		s.table(side.CardGrid())
	}
	for _, note := range r.CardLegend() {
		s.paragraph(note)
	}
}

func (s *sheet) comparison(r *Report) {
	s.paragraph(r.Vs.Sentence)
	if r.Vs.Pairs > 0 {
		s.table(r.Vs.ChangeGrid())
	}
	s.paragraph(r.Legend())
	s.problems(&r.Summary, r.Label)
	s.problems(&r.Vs.Summary, r.Vs.Label)
	s.table(r.RuleChangeGrid())
	s.paragraph(r.NewlyUnused())
}

func (s *sheet) sweep(sweep *Sweep) {
	s.table(sweep.Grid())
	s.paragraph(sweep.Legend())
	*s = append(*s, "")
	for _, step := range sweep.Steps {
		if step.Sentence != "" {
			s.wrap(step.Sentence, "  ")
		}
	}
	for _, step := range sweep.Steps {
		s.problems(&step.Summary, sweep.Setting+"="+strconv.Itoa(step.Value))
	}
}

func (s *sheet) problems(sum *Summary, label string) {
	for _, p := range sum.Problems {
		told := sum.Tell(p)
		if label != "" {
			told = "Under " + label + ": " + told
		}
		if p.Replay == "" {
			s.paragraph(told)
			continue
		}
		s.paragraph(told + " To see one, type:")
		*s = append(*s, "  "+text.Line(p.Replay)) // on one line, to be copied
	}
}

const barWidth = 40

func (s *sheet) histogram(sum *Summary) {
	if len(sum.Scores) < 2 {
		return
	}
	grid, shares := Grid{Align: "rrl"}, sum.ScoreShares()
	for i, bin := range sum.Scores {
		grid.Rows = append(grid.Rows, []string{"  " + bin.label(), fmt.Sprintf("%.1f%%", 100*shares[i]), bar(shares[i] / slices.Max(shares))})
	}
	s.paragraph(sum.ScoresTitle())
	*s = append(*s, grid.lines()...)
}

// bar draws a share of barWidth in eighths of a column. Anything above 0 shows.
func bar(share float64) string {
	eighths := int(share*barWidth*8 + 0.5)
	if share > 0 {
		eighths = max(eighths, 1)
	}
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// lines lays a grid out in columns.
func (g Grid) lines() (lines []string) {
	rows := g.Rows
	if g.Head != nil {
		rows = slices.Concat([][]string{g.Head}, rows)
	}
	widths := make([]int, len(g.Align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			if g.Align[i] == 'r' {
				fmt.Fprintf(&line, "%*s  ", widths[i], cell)
			} else {
				fmt.Fprintf(&line, "%-*s  ", widths[i], cell)
			}
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}
