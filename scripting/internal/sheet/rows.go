package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"houserules/core/text"
)

// row is one row that is not empty.
type row struct {
	number int // as a spreadsheet shows it, from 1
	cells  []string
}

func (r row) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// filled gives the cells that are not empty.
func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// separatorLine is the first line by which a file tells Excel its separator. It is no row.
var separatorLine = regexp.MustCompile(`^(?i)"?sep=([^"\n])"?[,;\t ]*\n`)

// split cuts a sheet's text into rows, and gives the separator that it has.
func split(content string) (rows []row, separator rune, err error) {
	if match := separatorLine.FindStringSubmatch(content); match != nil {
		content, separator = content[len(match[0]):], []rune(match[1])[0]
	} else {
		separator = findSeparator(content)
	}
	if err := checkQuotes(content, separator); err != nil && separator == '\t' {
		// Google Sheets puts no quotes round the cells of a TSV file, so they are part of the text.
		return plainRows(content), separator, nil
	} else if err != nil {
		return nil, 0, err
	}
	rows, err = quotedRows(content, separator, true)
	return rows, separator, err
}

const usualSeparators = ",;\t|"

// findSeparator gives the separator that cuts a row into a Name and some other cells.
// A sheet of one column has none, and gets one that names seldom hold.
func findSeparator(content string) rune {
	for _, separator := range usualSeparators {
		rows, _ := quotedRows(content, separator, true) // those before an error will do
		if header, found := findHeader(rows); found && len(rows[header].cells) > 1 {
			return separator
		}
	}
	return '\t'
}

// checkQuotes finds a quote that is never closed, which would swallow the rows below it.
func checkQuotes(content string, separator rune) error {
	_, err := quotedRows(content, separator, false)
	return err
}

// quotedRows reads CSV. Unless it is lenient, it leaves out the rows that have a
// quote within a cell, as in: 6" nail
func quotedRows(content string, separator rune, lenient bool) (rows []row, err error) {
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, lenient
	reader.TrimLeadingSpace = separator != '\t' && separator != ' '
	extraLines := 0 // those within cells, which start no row
	for {
		cells, err := reader.Read()
		badLine, isBadLine := errors.AsType[*csv.ParseError](err)
		switch {
		case errors.Is(err, io.EOF):
			return rows, nil
		case errors.Is(err, csv.ErrBareQuote):
			continue
		case isBadLine:
			return rows, fmt.Errorf(`row %d, column %s: a quote opens this cell, but none closes it at its end: %s. Within quotes, write each " twice`,
				badLine.StartLine-extraLines, columnLetters(len(cells)), quoted(strings.Split(content, "\n")[badLine.StartLine-1]))
		case err != nil:
			return rows, fmt.Errorf("%q cannot separate cells. Take out the line that starts with sep=", separator)
		}
		line, _ := reader.FieldPos(0)
		number := line - extraLines
		extraLines += strings.Count(strings.Join(cells, ""), "\n")
		rows = appendRow(rows, number, cells)
	}
}

func plainRows(content string) (rows []row) {
	for i, line := range strings.Split(content, "\n") {
		rows = appendRow(rows, i+1, strings.Split(line, "\t"))
	}
	return rows
}

func appendRow(rows []row, number int, cells []string) []row {
	isEmpty := true
	for i, cell := range cells {
		cells[i] = tidy(cell)
		isEmpty = isEmpty && cells[i] == ""
	}
	if isEmpty {
		return rows
	}
	return append(rows, row{number, cells})
}

// invisible takes out the characters with no width that come with pasted text.
var invisible = strings.NewReplacer("\u200b", "", "\ufeff", "", "\u2060", "", "\u00ad", "")

// tidy puts a cell on one line, with single spaces, and with each accent encoded in one way.
func tidy(cell string) string {
	if cell == "" {
		return ""
	}
	words := strings.Fields(invisible.Replace(text.Line(cell)))
	return norm.NFC.String(strings.Join(words, " "))
}

// columnLetters gives A for column 0, and AA for column 26.
func columnLetters(column int) string {
	const letters = 26
	last := string(rune('A' + column%letters))
	if column < letters {
		return last
	}
	return columnLetters(column/letters-1) + last
}

// quoted shows what a cell holds, or the start of that.
func quoted(cell string) string {
	const mostShown = 60
	if letters := []rune(cell); len(letters) > mostShown {
		cell = string(letters[:mostShown]) + "..."
	}
	return `"` + text.Line(cell) + `"`
}
