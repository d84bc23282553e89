package sheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

// notations are the ways in which spreadsheets write a number: with a point or a
// comma before the fraction, and with the other one, a space or an apostrophe
// between thousands.
var notations = sync.OnceValue(func() (both struct{ point, comma *regexp.Regexp }) {
	const exponent = `(?:[eE][+-]\d{1,3})?`
	both.point = regexp.MustCompile(`^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.\d+)?|\.\d+)` + exponent + `$`)
	both.comma = regexp.MustCompile(`^[+-]?(?:\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d+)?` + exponent + `$`)
	return both
})

var (
	fromPointNotation = strings.NewReplacer(",", "", " ", "", "'", "", "’", "")
	fromCommaNotation = strings.NewReplacer(".", "", " ", "", "'", "", "’", "", ",", ".")
)

// readings gives the numbers that a cell may stand for: none, one, or two for the
// likes of 1,200. A file that separates cells by commas comes from a place where a
// comma separates thousands, so it never has two.
func readings(cell string, separator rune) (numbers []float64) {
	cell = withoutCurrency(strings.Replace(width.Narrow.String(cell), "−", "-", 1))
	add := func(plain string) {
		n, _ := strconv.ParseFloat(plain, 64) // one that is out of range is infinite
		if len(numbers) == 0 || numbers[0] != n && separator != ',' {
			numbers = append(numbers, n)
		}
	}
	if notations().point.MatchString(cell) {
		add(fromPointNotation.Replace(cell))
	}
	if notations().comma.MatchString(cell) {
		add(fromCommaNotation.Replace(cell))
	}
	return numbers
}

// withoutCurrency gives "3" for "$3" and "3 €", which is what a workbook holds for those.
func withoutCurrency(cell string) string {
	isCurrency := func(r rune) bool { return unicode.Is(unicode.Sc, r) }
	if amount, isNegative := strings.CutPrefix(cell, "-"); isNegative {
		return "-" + strings.TrimSpace(strings.TrimFunc(amount, isCurrency))
	}
	return strings.TrimSpace(strings.TrimFunc(cell, isCurrency))
}

// isWhole allows for the rounding in a formula, by which 0.1 * 30 is not quite 3.
func isWhole(n float64) bool { return math.Abs(n-math.Round(n)) < 1e-9 }

func showNumber(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
