package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The fields that are always text.
const (
	nameField = "name"
	textField = "text"
)

var (
	// nameHeadings are in order: a later one counts only if the sheet has no earlier one.
	nameHeadings   = []string{nameField, "card_name", "card"}
	copiesHeadings = []string{"copies", "count", "qty", "quantity"}
)

// column is a column that is read.
type column struct {
	index   int
	heading string
	field   string
}

func (c column) String() string {
	if c.heading == "" {
		return "column " + columnLetters(c.index)
	}
	return fmt.Sprintf("column %s (%s)", columnLetters(c.index), c.heading)
}

// header is the row that names the columns.
type header struct {
	row
	name   column
	copies *column
	fields []column // all but name and copies
}

// findHeader gives the index of the first row that has a heading for the cards'
// names. The rows above it are a title.
func findHeader(rows []row) (index int, found bool) {
	for _, heading := range nameHeadings {
		if i := slices.IndexFunc(rows, func(r row) bool { return r.indexOf(heading) >= 0 }); i >= 0 {
			return i, true
		}
	}
	return 0, false
}

// indexOf finds the cell that would name a field, or gives -1.
func (r row) indexOf(field string) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return len(cell) < 2*len(field) && !isLeftOut(cell) && fieldOf(cell) == field })
}

// isLeftOut reports whether a heading is in parentheses, as that of a designer's own notes may be.
func isLeftOut(heading string) bool {
	return strings.HasPrefix(heading, "(") && strings.HasSuffix(heading, ")")
}

func noHeader(rows []row) error {
	if len(rows) == 0 {
		return errors.New("it is empty. Start with a row of headings, such as: Name,Copies,Power")
	}
	headings := likelyHeadings(rows)
	return fmt.Errorf("no column has the heading Name. Write Name above the cards' names. Row %d holds %s",
		headings.number, quoted(strings.Join(headings.filled(), ", ")))
}

// likelyHeadings gives the first row that is about as wide as most, and so is no title.
// With no Name to go by, the separator is unknown, so any counts.
func likelyHeadings(rows []row) row {
	isSeparator := func(r rune) bool { return strings.ContainsRune(usualSeparators, r) }
	var widths []int
	for _, r := range rows {
		widths = append(widths, len(strings.FieldsFunc(strings.Join(r.cells, "\t"), isSeparator)))
	}
	median := slices.Sorted(slices.Values(widths))[len(widths)/2]
	return rows[max(0, slices.IndexFunc(widths, func(width int) bool { return 2*width > median }))]
}

func readHeader(r row, rules Rules) (*header, error) {
	h := &header{row: r}
	for _, heading := range slices.Backward(nameHeadings) {
		if i := r.indexOf(heading); i >= 0 {
			h.name = column{i, r.cells[i], nameField}
		}
	}
	taken := map[string]column{nameField: h.name}
	for i, heading := range r.cells {
		if heading == "" || isLeftOut(heading) || i == h.name.index {
			continue
		}
		c := column{i, heading, fieldOf(heading)}
		other, isTaken := taken[c.field]
		isCopies := slices.Contains(copiesHeadings, c.field)
		fail := func(format string, args ...any) error { return r.fault(column{index: i}, format, args...) }
		switch {
		case isCopies && h.copies != nil:
			return nil, fail("says how many there are of a card, and so does %s. Rename one of them", h.copies)
		case isCopies:
			h.copies = &c
		case isTaken:
			return nil, fail("names the field %s, and so does %s. Rename one of them", c.field, other)
		case rules.IsReserved(c.field):
			return nil, fail(`cannot be a heading, since card.%s already means something else. Rename it, as in "My %s"`, c.field, heading)
		case len([]rune(c.field)) > MaxName:
			return nil, fail("is too long for a heading: the limit is %d letters", MaxName)
		case len(h.fields)+1 == rules.MaxFields:
			return nil, fail("is one field too many: the limit is %d. %s", rules.MaxFields, leaveOut(c))
		default:
			h.fields, taken[c.field] = append(h.fields, c), c
		}
	}
	return h, nil
}

// isRepeatedBy reports whether a row has the headings again, as a long sheet may.
func (h *header) isRepeatedBy(r row) bool {
	return slices.EqualFunc(h.filled(), r.filled(), strings.EqualFold) && r.cell(h.name.index) != ""
}

func leaveOut(c column) string {
	return fmt.Sprintf("To leave the column out, put its heading in parentheses: (%s)", c.heading)
}

// fault names one of the row's cells, and goes on from what it holds.
func (r row) fault(c column, format string, args ...any) error {
	return fmt.Errorf("row %d, %s: %s %s", r.number, c, quoted(r.cell(c.index)), fmt.Sprintf(format, args...))
}
