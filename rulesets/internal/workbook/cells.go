package workbook

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"

	"houserules/core"
	"houserules/core/text"
)

// worksheet is one worksheet that is being read. Its rows and columns count from 0.
type worksheet struct {
	book *excelize.File
	name string
	grid [][]string
}

// worksheetText gives a worksheet as CSV in which each cell keeps its row and column.
func worksheetText(book *excelize.File, name string) (string, error) {
	w := &worksheet{book: book, name: name}
	if err := w.readRaw(); err != nil {
		return "", err
	}
	width := 1
	for _, cells := range w.grid {
		width = max(width, len(cells))
	}
	trim(book, len(w.grid), width)
	for row, cells := range w.grid {
		for column := range cells {
			if err := w.interpret(row, column); err != nil {
				return "", err
			}
		}
	}
	if err := w.fillMerged(); err != nil {
		return "", err
	}
	var content strings.Builder
	content.WriteString("sep=,\n")
	writer := csv.NewWriter(&content)
	for _, cells := range w.grid {
		if len(cells) > 0 {
			cells = append(cells, make([]string, width-len(cells))...)
		}
		if err := writer.Write(cells); err != nil {
			return "", err
		}
	}
	writer.Flush()
	return strings.ReplaceAll(content.String(), "\r", ""), writer.Error()
}

// readRaw reads the values as they are stored, and stops as soon as a limit is passed.
func (w *worksheet) readRaw() error {
	rows, err := w.book.Rows(w.name)
	if err != nil {
		return errNoWorkbook
	}
	defer rows.Close()
	size := 0
	for row := 0; rows.Next(); row++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		for _, cell := range cells {
			size += len(cell)
		}
		switch {
		case err != nil:
			return errNoWorkbook
		case len(cells) == 0:
			continue
		case row >= MaxRows:
			return fmt.Errorf("there is something in row %d, and the limit is %d rows", row+1, MaxRows)
		case len(cells) > MaxColumns:
			return fmt.Errorf("there is something in cell %s, and the limit is %d columns", cellName(row, len(cells)-1), MaxColumns)
		case size > core.MaxSheet:
			return fmt.Errorf("it has too much text: the limit is %d KB", core.MaxSheet>>10)
		}
		w.grid = append(w.grid, make([][]string, row-len(w.grid))...)
		w.grid = append(w.grid, cells)
	}
	if rows.Error() != nil {
		return errNoWorkbook
	}
	return nil
}

// interpret mends a cell whose stored value is not what the designer sees: TRUE is
// stored as 1, a date as a count of days, and 50% as 0.5. Other numbers stay as they
// are stored, since their format may round them.
func (w *worksheet) interpret(row, column int) error {
	cell := cellName(row, column)
	kind, err := w.book.GetCellType(w.name, cell)
	if err != nil {
		return errNoWorkbook
	}
	isNumber := kind == excelize.CellTypeUnset || kind == excelize.CellTypeNumber
	switch isEmpty := w.grid[row][column] == ""; {
	case isEmpty && isNumber:
		// For a cell that is merged into another, the library answers about that one.
		formula, _ := w.book.GetCellFormula(w.name, cell)
		if result, _ := w.book.GetCellValue(w.name, cell); formula != "" && result == "" {
			letters, _ := excelize.ColumnNumberToName(column + 1) // it is within the limits
			return fmt.Errorf("row %d, column %s holds the formula =%s, but not its result; open the file in a spreadsheet program, and save it again",
				row+1, letters, text.Line(formula))
		}
	case isEmpty:
	case kind == excelize.CellTypeBool, isNumber && w.isDateOrPercentage(cell):
		if w.grid[row][column], err = w.book.GetCellValue(w.name, cell); err != nil {
			return errNoWorkbook
		}
	}
	return nil
}

// literals matches the parts of a number format that are not its codes.
var literals = regexp.MustCompile(`(?i)"[^"]*"|\[[^\]]*\]|[\\_*].|general`)

func (w *worksheet) isDateOrPercentage(cell string) bool {
	id, _ := w.book.GetCellStyle(w.name, cell) // 0 is the plain style
	style, err := w.book.GetStyle(id)
	switch {
	case err != nil:
		return false
	case style.CustomNumFmt != nil:
		return strings.ContainsAny(literals.ReplaceAllString(*style.CustomNumFmt, ""), "%dmyhsDMYHS")
	}
	// These are the standard's own numbers for its built-in formats.
	n := style.NumFmt
	return n == 9 || n == 10 || 14 <= n && n <= 22 || 27 <= n && n <= 36 || 45 <= n && n <= 47 || 50 <= n && n <= 58
}

// fillMerged gives a cell that is merged down a column to each of its rows.
func (w *worksheet) fillMerged() error {
	merged, err := w.book.GetMergeCells(w.name, true)
	if err != nil {
		return errNoWorkbook
	}
	for _, area := range merged {
		column, top, topErr := excelize.CellNameToCoordinates(area.GetStartAxis())
		_, bottom, bottomErr := excelize.CellNameToCoordinates(area.GetEndAxis())
		if topErr != nil || bottomErr != nil || top > len(w.grid) || column > len(w.grid[top-1]) {
			continue
		}
		for row := top; row < min(bottom, len(w.grid)); row++ {
			if len(w.grid[row]) > 0 {
				w.grid[row] = append(w.grid[row], make([]string, max(0, column-len(w.grid[row])))...)
				w.grid[row][column-1] = w.grid[top-1][column-1]
			}
		}
	}
	return nil
}

func cellName(row, column int) string {
	name, _ := excelize.CoordinatesToCellName(column+1, row+1) // it is within a worksheet
	return name
}
