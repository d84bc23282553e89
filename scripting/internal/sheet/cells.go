package sheet

import (
	"math"
	"slices"
	"strings"

	"houserules/core"
)

// formulaErrors are what spreadsheets put in a cell whose formula has failed.
var formulaErrors = strings.Fields("#REF! #DIV/0! #N/A #NAME? #VALUE! #NUM! #NULL! #SPILL! #CALC! #ERROR!")

// standIns are what cards have in place of a number on purpose, as a rank or a cost.
var standIns = strings.Fields("A J Q K X * ?")

// readText gives a cell as it is written.
func readText(r row, c column) (string, error) {
	cell := r.cell(c.index)
	switch {
	case slices.Contains(formulaErrors, cell):
		return "", r.fault(c, "comes from a formula that has failed. Repair it in the spreadsheet")
	case len(cell) > core.MaxWord:
		return "", r.fault(c, "is too long: the limit is %d bytes. %s", core.MaxWord, leaveOut(c))
	}
	return cell, nil
}

// readValue gives a cell that is not empty as a number, a boolean or a text. A fraction
// is text in a column of words, and an error in a column of numbers.
func (rd *reader) readValue(r row, c column, amongWords bool) (core.Value, error) {
	cell, err := readText(r, c)
	if err != nil || c.field == textField {
		return core.Word(cell), err
	}
	if isTrue := strings.EqualFold(cell, "true"); isTrue || strings.EqualFold(cell, "false") {
		return core.Bool(isTrue), nil
	}
	numbers := readings(cell, rd.separator)
	switch {
	case len(numbers) == 0:
		return core.Word(cell), nil
	case len(numbers) > 1:
		return core.Value{}, twoReadings(r, c, numbers)
	case isWhole(numbers[0]) && math.Abs(numbers[0]) <= core.MaxNumber:
		return core.Number(int(math.Round(numbers[0]))), nil
	case amongWords:
		return core.Word(cell), nil
	case math.Abs(numbers[0]) > core.MaxNumber:
		return core.Value{}, r.fault(c, "is too large: the limit is %d. %s", core.MaxNumber, leaveOut(c))
	}
	return core.Value{}, r.fault(c, "is not a whole number, and a field holds no fractions. Round it, or count the column in tenths. %s", leaveOut(c))
}

func twoReadings(r row, c column, numbers []float64) error {
	return r.fault(c, "may mean %s or %s, as countries write numbers in different ways. Write it with digits alone",
		showNumber(slices.Max(numbers)), showNumber(slices.Min(numbers)))
}

// readCopies gives 1 for an empty cell, and for a sheet with no such column.
func (rd *reader) readCopies(r row) (int, error) {
	c := rd.copies
	if c == nil || r.cell(c.index) == "" {
		return 1, nil
	}
	numbers := readings(r.cell(c.index), rd.separator)
	switch {
	case len(numbers) > 1:
		return 0, twoReadings(r, *c, numbers)
	case len(numbers) == 0 || numbers[0] < 0 || !isWhole(numbers[0]):
		return 0, r.fault(*c, "is not a number of cards. Write a whole number, or 0 to leave the card out")
	case numbers[0] > core.MaxCards:
		return 0, r.fault(*c, "is too many cards: the limit is %d", core.MaxCards)
	}
	return int(math.Round(numbers[0])), nil
}

// readField fills one field in, for the card of each row.
func (rd *reader) readField(c column, rows []row, cards []Card) error {
	var words []row
	numbers := 0
	for _, r := range rows {
		if cell := r.cell(c.index); readings(cell, rd.separator) != nil {
			numbers++
		} else if cell != "" {
			words = append(words, r)
		}
	}
	for i, r := range rows {
		if r.cell(c.index) == "" {
			continue
		}
		value, err := rd.readValue(r, c, len(words) > numbers)
		if err != nil {
			return err
		}
		cards[i].Fields[c.field] = value
	}
	words = slices.DeleteFunc(words, func(r row) bool { return slices.Contains(standIns, r.cell(c.index)) })
	areFewWords := len(words) == 1 && numbers > 0 || 5*len(words) <= numbers
	if areFewWords && c.field != textField {
		rd.doubtWordsAmongNumbers(c, words)
	}
	return nil
}

// doubtWordsAmongNumbers warns once of each word, so that an old slip cannot hide a new one.
func (rd *reader) doubtWordsAmongNumbers(c column, words []row) {
	var told []string
	for _, r := range words {
		if word := r.cell(c.index); !slices.Contains(told, word) {
			told = append(told, word)
			rd.doubt(r.fault(c, "is text in a column of numbers, so a rule that counts with it will fail. If the card has no %s, leave the cell empty", c.field))
		}
	}
}
