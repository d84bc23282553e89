package scaffold

import (
	"fmt"
	"slices"

	"houserules/core"
	"houserules/core/text"
)

// columnsRead says how the sheet was read, so that a column which was mistaken is seen at once.
func (d deck) columnsRead() []string {
	var name, copies string
	var fields []string
	for _, c := range d.columns {
		switch {
		case c.Counts:
			copies = c.Heading
		case c.Field == "name":
			name = c.Heading
		default:
			fields = append(fields, c.Heading)
		}
	}
	lines := []string{fmt.Sprintf("Read %s from %s, with their names from the column %s.", text.Count(d.cards, "card"), text.Line(d.file), name)}
	if copies != "" {
		lines = append(lines, "The column "+copies+" says how many there are of each.")
	} else {
		lines = append(lines, "Each row is one card. If a column says how many, give it the heading Copies.")
	}
	if fields != nil {
		lines = append(lines, "Rules can read "+text.List(fields, "and")+".", d.howPrinted())
	}
	for _, doubt := range d.doubts {
		lines = append(lines, "Warning: "+text.Line(doubt.Error()))
	}
	return lines
}

// howPrinted says how to keep a column off the cards, and how to make one their wording.
func (d deck) howPrinted() string {
	const leaveOut = "To keep a column off the cards, put its heading in parentheses, as in (Notes)."
	if slices.ContainsFunc(d.columns, func(c core.Column) bool { return c.Field == "text" }) {
		return leaveOut + " A card's Text does nothing until you write a rule for it."
	}
	return leaveOut + " A column called Text would be their wording."
}

// account adds what the new script makes of the columns.
func (d deck) account(script string) []string {
	lines := d.columnsRead()
	if d.Field == "" {
		return append(lines, "No column tells the cards apart by a number, so a later row beats an earlier one.")
	}
	strength := slices.IndexFunc(d.columns, func(c core.Column) bool { return c.Field == d.Field })
	lines = append(lines, "A card's strength is its "+d.columns[strength].Heading+".")
	others := slices.DeleteFunc(slices.Clone(d.numbers), func(field string) bool { return field == d.Field })
	if next := likeliestStrength(others); next != "" {
		lines = append(lines, fmt.Sprintf("To use another column, change one line near the top of %s, as in: local column = %s", text.Line(script), luaString(next)))
	}
	return lines
}
