package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/core/text"
)

// clearMiss is how many margins from a goal a figure must lie, for luck to be no excuse.
const clearMiss = 1.5

// sentence says how near the chosen value comes. Its figure is from so many fresh deals, if it is confirmed.
func (s *search) sentence(t *Tuned, deals int64, isConfirmed, isInterrupted bool) string {
	f, value, goal := t.Figure, s.assignment(t.Value), t.Figure.Show(t.Goal)
	found := fmt.Sprintf("%s is %s", f.noun, f.Show(f.Mean))
	if interval := f.interval(); interval != "" {
		found += " (" + interval + ")"
	}
	if !isConfirmed {
		return fmt.Sprintf("The nearest value so far is %s, where %s. That has not been confirmed on fresh deals.", value, found)
	}
	found = "on " + count(deals, "fresh deal") + ", " + found
	stretched := Estimate{f.Mean, f.Mean - clearMiss*(f.Mean-f.Low), f.Mean + clearMiss*(f.High-f.Mean)}
	switch {
	case isInterrupted:
		return fmt.Sprintf("The nearest value so far is %s: %s.", value, found)
	case t.Reached:
		return fmt.Sprintf("%s comes nearest to the goal of %s, and meets it as far as these games can tell: %s.", value, goal, found) + s.flatNote()
	case stretched.covers(t.Goal):
		return fmt.Sprintf("%s comes nearest to the goal of %s, but narrowly misses it: %s. More --games would tell whether that is luck.", value, goal, found) + s.flatNote()
	}
	which := fmt.Sprintf("No value of %s from %d to %d gets to", s.setting, s.from, s.to)
	if len(s.trials) < s.len() {
		which = fmt.Sprintf("No value of %s, of the %d tried from %d to %d, gets to", s.setting, len(s.trials), s.from, s.to)
	}
	return fmt.Sprintf("%s the goal of %s. The nearest is %s: %s.", which, goal, value, found) + cmp.Or(s.flatNote(), s.whereElse(t))
}

// flatNote warns if the choice among the values means little.
func (s *search) flatNote() string {
	usable := s.usable()
	lowest := slices.MinFunc(usable, func(a, b *trial) int { return cmp.Compare(a.figure.High, b.figure.High) })
	if len(usable) < 2 || slices.ContainsFunc(usable, func(t *trial) bool { return t.figure.Low > lowest.figure.High }) {
		return ""
	}
	return " In these games, " + s.setting + " made no clear difference to that figure."
}

// whereElse says where a goal that was missed may lie.
func (s *search) whereElse(t *Tuned) string {
	at := slices.IndexFunc(t.Tried, func(tried Tried) bool { return tried.Value == t.Value })
	for _, other := range t.Tried[max(at-1, 0):min(at+2, len(t.Tried))] {
		if other.Value != t.Value && (other.Mean < t.Goal) != (t.Figure.Mean < t.Goal) {
			return fmt.Sprintf(" The goal lies between that and %s, which gave %s.", s.assignment(other.Value), t.Figure.Show(other.Mean))
		}
	}
	if t.Value == s.from || t.Value == s.at(s.len()-1) {
		return " That is at the end of the range."
	}
	return ""
}

// asLua gives the line of a script that sets the value.
func (t *Tuned) asLua() string {
	key := t.Setting
	if strings.ContainsAny(key, ".-") {
		key = "[" + strconv.Quote(key) + "]"
	}
	return fmt.Sprintf("set { %s = %d }", key, t.Value)
}

// maxTriedRows is the most values that a Grid lists.
const maxTriedRows = 20

// Grid gives what the search found at the values around the chosen one.
func (t *Tuned) Grid() Grid {
	g := Grid{Align: "rrrll", Head: []string{t.Setting, "Games", t.Figure.Title, "95% interval", ""}}
	at := slices.IndexFunc(t.Tried, func(tried Tried) bool { return tried.Value == t.Value })
	from := max(0, min(at-maxTriedRows/2, len(t.Tried)-maxTriedRows))
	for _, tried := range t.Tried[from:min(from+maxTriedRows, len(t.Tried))] {
		mark := ""
		if tried.Value == t.Value {
			mark = "chosen"
		}
		g.Rows = append(g.Rows, []string{strconv.Itoa(tried.Value), Whole(tried.Games), t.Figure.Show(tried.Mean), t.Figure.Range(tried.Estimate), mark})
	}
	return g
}

// maxSkipsNamed is the most skipped values that a Legend lists.
const maxSkipsNamed = 5

// Legend explains the Grid, and tells of the values that it lacks.
func (t *Tuned) Legend() string {
	notes := []string{fmt.Sprintf("The search played %s at %s, on deals of its own.", count(t.Games, "game"), count(int64(len(t.Tried)), "value"))}
	if len(t.Tried) > maxTriedRows {
		notes = append(notes, fmt.Sprintf("These are the %d around the one that it chose.", maxTriedRows))
	}
	if len(t.Skipped) > 0 {
		var values []string
		for _, skip := range t.Skipped[:min(len(t.Skipped), maxSkipsNamed)] {
			values = append(values, strconv.Itoa(skip.Value))
		}
		if more := len(t.Skipped) - len(values); more > 0 {
			values = append(values, strconv.Itoa(more)+" more")
		}
		notes = append(notes, fmt.Sprintf("It had to skip %s. At %d: %s", text.List(values, "and"), t.Skipped[0].Value, t.Skipped[0].Reason))
	}
	return strings.Join(notes, " ")
}
