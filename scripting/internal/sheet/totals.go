package sheet

import (
	"slices"
	"strings"
)

// totalNames are whole faces, since Total Eclipse is a card.
var totalNames = strings.Fields(`total totals sum subtotal sub-total grand-total total-cards total-count card-total deck-total
	somme sous-total summe gesamt suma totale totaal`)

// tally holds the rows that a total may add up.
type tally struct {
	all     []row
	section []row // those since the last total
}

func (rd *reader) isNamedAsTotal(r row) bool {
	return slices.Contains(totalNames, faceOf(r.cell(rd.name.index)))
}

// isTotal reports whether a row is named as a total, or not at all, and one of its
// cells is the sum of those above.
func (rd *reader) isTotal(r row, above tally) bool {
	isBare := r.cell(rd.name.index) == "" && len(above.all) > 1
	if !isBare && !rd.isNamedAsTotal(r) {
		return false
	}
	for i, cell := range r.cells {
		total := readings(cell, rd.separator)
		if total != nil && total[0] != 0 && (total[0] == rd.sum(above.all, i) || total[0] == rd.sum(above.section, i)) {
			return true
		}
	}
	return false
}

// sum adds up a column. An empty cell under Copies is one card.
func (rd *reader) sum(rows []row, index int) (sum float64) {
	for _, r := range rows {
		if numbers := readings(r.cell(index), rd.separator); numbers != nil {
			sum += numbers[0]
		} else if rd.copies != nil && rd.copies.index == index {
			sum++
		}
	}
	return sum
}

// checkStaleTotal refuses a row that does not add up, but is named as a total and holds
// only numbers. It may be a card, or a total that was typed before the last change.
func (rd *reader) checkStaleTotal(r row, above tally) error {
	isLeftOut := rd.copies != nil && r.cell(rd.copies.index) == "0"
	if !rd.isNamedAsTotal(r) || isLeftOut || len(above.all) == 0 {
		return nil
	}
	first := -1
	for i, cell := range r.cells {
		switch {
		case cell == "" || i == rd.name.index:
		case readings(cell, rd.separator) == nil:
			return nil
		case first < 0:
			first = i
		}
	}
	if first < 0 {
		return nil
	}
	return r.fault(column{index: first, heading: rd.cell(first)},
		"looks like a total, but the rows above add up to %s. Correct it, or delete the row. If %s is a card, give it some Text",
		showNumber(rd.sum(above.all, first)), quoted(r.cell(rd.name.index)))
}
