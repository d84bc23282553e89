package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/core/text"
)

// This file holds the sentences and tables of a report. The text for a terminal
// and the HTML page both use them.

// Heading names the game and the rules that were tested.
func (r *Report) Heading() string {
	switch {
	case r.Vs != nil && r.Vs.Title != r.Title:
		return r.Title + " against " + r.Vs.Title
	case r.Vs == nil && strings.HasPrefix(r.Label, r.game.Name+" with "):
		return r.Title + ", " + strings.TrimPrefix(r.Label, r.game.Name+" ")
	default:
		return r.Title
	}
}

// Method says how many games were played, and by whom.
func (r *Report) Method() string {
	games := count(r.Games, "game")
	switch {
	case r.Tuned != nil:
		games = count(r.Tuned.Games, "game") + " to choose a value and " + Whole(r.Games) + " to confirm it"
	case r.Vs != nil:
		games = count(max(r.Games, r.Vs.Games), "deal") + " on each side"
	case r.Sweep != nil:
		games = count(r.Games, "deal") + " at each value"
	}
	method := fmt.Sprintf("%s, played by %s in %.1f s (seed %d).", games, r.players(), r.Seconds, r.Seed)
	switch {
	case r.Vs != nil || r.Sweep != nil || r.Tuned != nil || r.Games == 0:
		return method
	case r.Finished == r.Games:
		return method + " All finished."
	default:
		return fmt.Sprintf("%s %s finished, %s stalled and %s faulted.", method, Whole(r.Finished), Whole(r.Stalled), Whole(r.Faulted))
	}
}

func (s *Summary) players() string {
	if isMixed(s.Bots) {
		return text.List(s.Bots, "and") + " bots"
	}
	return count(int64(len(s.Bots)), s.Bots[0]+" bot")
}

// Caveat says what a reader must know before trusting the figures, if anything.
func (r *Report) Caveat() string {
	var notes []string
	if r.Interrupted {
		notes = append(notes, "The playtest was interrupted: these are the games so far.")
	}
	if r.NeverEnds {
		notes = append(notes, r.neverEndsNote())
	}
	if r.Vs != nil && r.Vs.NeverEnds {
		notes = append(notes, r.Vs.neverEndsNote())
	}
	if r.Vs != nil && !r.Vs.botRival && !slices.Equal(r.Bots, r.Vs.Bots) {
		notes = append(notes, "The bots differ too: "+r.Vs.players()+" played "+r.Vs.Label+". --bot gives both sides the same.")
	}
	if r.Vs == nil && r.Finished > 0 && r.Finished < r.Games {
		notes = append(notes, "The figures are for the "+count(r.Finished, "game")+" that finished.")
	}
	if r.Finished == 1 {
		notes = append(notes, "One game says nothing of how games vary.")
	}
	if note := r.teamNote(); note != "" {
		notes = append(notes, note)
	}
	if r.Tuned != nil && r.Tuned.note != "" {
		notes = append(notes, r.Tuned.note)
	}
	faults := r.FigureFaults
	if faults == nil && r.Vs != nil {
		faults = r.Vs.FigureFaults
	}
	return strings.Join(append(notes, faults...), " ")
}

func (s *Summary) neverEndsNote() string {
	note := "Under " + s.Label + " the game never ends."
	if s.Finished > 0 {
		note = "Under " + s.Label + " most games never end."
	}
	if s.StoppedEarly {
		note += " Its playtest was stopped early, after " + count(s.Games, "game") + "."
	}
	return note
}

// Tell puts one of the summary's problems in words.
func (s *Summary) Tell(p Problem) string {
	verb := map[Kind]string{Stuck: "stalled", Endless: "never ended", Fault: "faulted"}[p.Kind]
	return fmt.Sprintf("%s of %s %s. %s.", Whole(p.Games), count(s.Games, "game"), verb, strings.TrimSuffix(p.Message, "."))
}

// Unused names the rules that never acted, if there are any.
func (s *Summary) Unused() string {
	return unused("Never applied: ", s.NeverApplied)
}

// NewlyUnused names the rules that only Vs has, and that never acted.
func (r *Report) NewlyUnused() string {
	return unused("New, but never applied: ", slices.DeleteFunc(slices.Clone(r.Vs.NeverApplied), func(id string) bool {
		return slices.Contains(r.NeverApplied, id) || slices.ContainsFunc(r.Rules, func(use RuleUse) bool { return use.ID == id })
	}))
}

func unused(lead string, ids []string) string {
	if len(ids) == 0 {
		return ""
	}
	return lead + text.Line(text.List(ids, "and")) + "."
}

// ScoresTitle is the heading of the histogram.
func (s *Summary) ScoresTitle() string {
	if s.game.LowWins {
		return "Final scores (lower is better)"
	}
	return "Final scores"
}

// ScoreShares gives the fraction of all scores that each bin holds.
func (s *Summary) ScoreShares() (shares []float64) {
	var total int64
	for _, bin := range s.Scores {
		total += bin.Count
	}
	for _, bin := range s.Scores {
		shares = append(shares, float64(bin.Count)/float64(total))
	}
	return shares
}

func (b Bin) label() string {
	if b.Low == b.High {
		return Whole(b.Low)
	}
	return Whole(b.Low) + " to " + Whole(b.High)
}

// Grid is a table of a report.
type Grid struct {
	Align string // l or r for each column
	Head  []string
	Rows  [][]string
}

// FigureGrid gives the figures with their intervals.
func (s *Summary) FigureGrid() Grid {
	g := Grid{Align: "lrl", Head: []string{"", "Mean", "95% interval"}}
	for _, f := range s.Figures {
		interval := f.interval()
		if f.games < s.Finished {
			interval = strings.TrimPrefix(interval+", from "+count(f.games, "game"), ", ")
		}
		g.Rows = append(g.Rows, []string{f.Title, f.Show(f.Mean), interval})
	}
	return g
}

// interval shows the figure's interval, where that is of use.
func (f Figure) interval() string {
	switch {
	case f.ofGames:
		return f.Range(f.Estimate)
	case f.games == 1:
		return ""
	case f.constant:
		return "the same in every game"
	default:
		return f.Range(f.Estimate)
	}
}

// RuleGrid gives how often each rule acted.
func (s *Summary) RuleGrid() Grid {
	g := Grid{Align: "lrlrl", Head: []string{"In an average game", "Applied", "", "Refused", ""}}
	cells := func(e Estimate, isConstant bool) []string {
		switch {
		case e.Mean == 0:
			return []string{"", ""}
		case isConstant:
			return []string{decimal(e.Mean), ""}
		case !e.isEven():
			return []string{decimal(e.Mean), Gauge{}.Range(e)}
		}
		return []string{decimal(e.Mean), "± " + decimal(e.High-e.Mean)}
	}
	for _, use := range s.Rules {
		g.Rows = append(g.Rows, slices.Concat([]string{text.Line(use.ID)}, cells(use.Applied, use.alwaysApplied), cells(use.Refused, use.alwaysRefused)))
	}
	return g
}

// ChangeGrid gives each figure on both sides.
func (c *Comparison) ChangeGrid() Grid {
	g := Grid{Align: "lrrrl", Head: []string{"", "Before", "After", "Change", ""}}
	for _, change := range c.Changes {
		g.Rows = append(g.Rows, []string{change.Title, change.Show(change.Before), change.Show(change.After), change.Amount(), change.Verdict()})
	}
	return g
}

// Legend explains the ChangeGrid of a report that has a Vs.
func (r *Report) Legend() string {
	if len(r.Vs.Changes) == 0 || r.Vs.Pairs == 0 {
		return ""
	}
	legend := fmt.Sprintf("Before: %s. After: %s. ± gives the 95%% interval, over the %s that both finished.", r.Label, r.Vs.Label, count(r.Vs.Pairs, "deal"))
	return legend + r.scoreNote()
}

func (s *Summary) scoreNote() string {
	if s.game.LowWins {
		return " A lower score is better."
	}
	return ""
}

// RuleChangeGrid gives the rules that acted on one side only.
func (r *Report) RuleChangeGrid() Grid {
	g := Grid{Align: "lrr", Head: []string{"Applied or refused, in an average game", "Before", "After"}}
	if r.game.Base != r.Vs.game.Base {
		return g
	}
	onlyIn := func(these, others []RuleUse) []RuleUse {
		return slices.DeleteFunc(slices.Clone(these), func(use RuleUse) bool {
			return slices.ContainsFunc(others, func(other RuleUse) bool { return other.ID == use.ID })
		})
	}
	for _, use := range onlyIn(r.Vs.Rules, r.Rules) {
		g.Rows = append(g.Rows, []string{text.Line(use.ID), "0", decimal(use.Applied.Mean + use.Refused.Mean)})
	}
	for _, use := range onlyIn(r.Rules, r.Vs.Rules) {
		g.Rows = append(g.Rows, []string{text.Line(use.ID), decimal(use.Applied.Mean + use.Refused.Mean), "0"})
	}
	return g
}

// Gauges gives what a sweep's table and charts show: the main figures that
// differ from one value to another.
func (s *Sweep) Gauges() (gauges []Gauge) {
	if len(s.Steps) == 0 {
		return nil
	}
	for i, g := range s.Steps[0].gauges {
		isOfOneSeat := g.measure >= firstOfSeats && !g.scripted
		varies := slices.ContainsFunc(s.Steps, func(step Step) bool {
			return slices.ContainsFunc(step.Changes, func(c Change) bool { return c.Name == g.Name && !c.same })
		})
		if i == 0 || varies && !isOfOneSeat {
			gauges = append(gauges, g)
		}
	}
	return gauges
}

// Figure finds the summary's figure for a gauge.
func (s *Summary) Figure(g Gauge) (Figure, bool) {
	i := slices.IndexFunc(s.Figures, func(f Figure) bool { return f.Name == g.Name })
	if i < 0 {
		return Figure{}, false
	}
	return s.Figures[i], true
}

// Grid gives a row of figures for each value.
func (s *Sweep) Grid() Grid {
	gauges := s.Gauges()
	g := Grid{Align: strings.Repeat("r", 1+len(gauges)), Head: []string{s.Setting}}
	for _, gauge := range gauges {
		g.Head = append(g.Head, gauge.Title+"  ")
	}
	for _, step := range s.Steps {
		row := []string{strconv.Itoa(step.Value)}
		for _, gauge := range gauges {
			cell, mark := "-", "  "
			if f, ok := step.Figure(gauge); ok {
				cell = gauge.Show(f.Mean)
			}
			if slices.ContainsFunc(step.Changes, func(c Change) bool { return c.Name == gauge.Name && c.Significant }) {
				mark = " *"
			}
			row = append(row, cell+mark)
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// Legend explains the Grid.
func (s *Sweep) Legend() string {
	legend := fmt.Sprintf("* differs by more than chance from %s=%d, the value in force.", s.Setting, s.InForce)
	if !slices.ContainsFunc(s.Steps, func(step Step) bool {
		return slices.ContainsFunc(step.Changes, func(c Change) bool { return c.Significant })
	}) {
		legend = fmt.Sprintf("Nothing differs by more than chance from %s=%d, the value in force.", s.Setting, s.InForce)
	}
	if len(s.Steps) > 0 {
		legend += s.Steps[0].scoreNote()
	}
	return legend
}
