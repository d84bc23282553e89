package manual

import "strings"

const (
	columnGap = "  "
	// minLastColumn is the least width at which wrapped text is still easy to read.
	minLastColumn = 36
)

// table lays out rows, of which the first holds the headings. They stand in
// columns if those fit, with the last one wrapped, and else one under another.
func (s Style) table(rows [][]string, width int) (lines []string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], widthOf(cell))
		}
	}
	last, room := len(widths)-1, width
	for _, w := range widths[:last] {
		room -= w + len(columnGap)
	}
	if room < min(widths[last], minLastColumn) {
		return s.stackedTable(rows, width)
	}
	widths[last] = min(widths[last], room)

	var headings, dashes []string
	for i, heading := range rows[0] {
		headings = append(headings, s.paint(bold, heading))
		dashes = append(dashes, strings.Repeat("-", widths[i]))
	}
	for _, row := range append([][]string{headings, dashes}, rows[1:]...) {
		lines = append(lines, tableRow(row, widths)...)
	}
	return lines
}

func tableRow(cells []string, widths []int) []string {
	last := len(cells) - 1
	var start strings.Builder
	for i, cell := range cells[:last] {
		start.WriteString(breakable(cell) + spaces(widths[i]-widthOf(cell)) + columnGap)
	}
	return indent(start.String(), spaces(widthOf(start.String())), wrap(cells[last], widths[last]))
}

// stackedTable gives each row's first cell a line, and indents the others
// below it. With more than two columns, each cell is labeled with its heading.
func (s Style) stackedTable(rows [][]string, width int) (lines []string) {
	const inset = margin + margin
	headings := rows[0]
	labeled := len(headings) > 2
	if !labeled {
		lines = wrap(s.paint(bold, strings.Trim(strings.Join(headings, " / "), " /")), width)
		lines = append(lines, strings.Repeat("-", widest(lines)))
	}
	for n, row := range rows[1:] {
		if labeled && n > 0 {
			lines = append(lines, "")
		}
		for i, cell := range row {
			if cell == "" {
				continue
			}
			if labeled && headings[i] != "" {
				cell = s.paint(bold, headings[i]+":") + " " + cell
			}
			if i == 0 {
				lines = append(lines, wrap(cell, width)...)
			} else {
				lines = append(lines, indent(inset, inset, wrap(cell, width-len(inset)))...)
			}
		}
	}
	return lines
}
