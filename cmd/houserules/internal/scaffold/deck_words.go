package scaffold

import (
	"fmt"
	"slices"

	"houserules/core/text"
)

// account says how the sheet was read, so that a column which was mistaken is seen at once.
func (d deck) account(script string) []string {
	var name, copies, strength string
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
		if c.Field == d.Field {
			strength = c.Heading
		}
	}
	lines := []string{fmt.Sprintf("Read %s from %s, with their names from the column %s.", text.Count(d.cards, "card"), text.Line(d.file), name)}
	if copies != "" {
		lines = append(lines, "The column "+copies+" says how many there are of each.")
	} else {
		lines = append(lines, "Each row is one card. If a column says how many, give it the heading Copies.")
	}
	if fields != nil {
		lines = append(lines, "Rules can read "+text.List(fields, "and")+".")
	}
	if d.Field == "" {
		return append(lines, "No column tells the cards apart by a number, so a later row beats an earlier one.")
	}
	lines = append(lines, "A card's strength is its "+strength+".")
	others := slices.DeleteFunc(slices.Clone(d.numbers), func(field string) bool { return field == d.Field })
	if next := likeliestStrength(others); next != "" {
		lines = append(lines, fmt.Sprintf("To use another column, change one line near the top of %s, as in: local column = %s", text.Line(script), luaString(next)))
	}
	return lines
}
