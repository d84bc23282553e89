package sim

import (
	"bytes"
	"encoding/csv"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"houserules/core/text"
)

// The first line of each kind of CSV file.
const (
	cardColumns   = "face,held,held_low,held_high,played,played_low,played_high,stuck,stuck_low,stuck_high,held_in,played_in,rules"
	figureColumns = "figure,mean,low,high"
	changeColumns = "figure,before,after,difference,low,high,p,significant"
	valueColumns  = "setting,value,games,figure,mean,low,high"
)

// byteOrderMark tells Excel that a file is in UTF-8.
const byteOrderMark = "\uFEFF"

// IsCSV reports whether a file that starts so was written by [Report.CSV].
func IsCSV(start []byte) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(string(start), byteOrderMark), "\n")
	return slices.Contains([]string{cardColumns, figureColumns, changeColumns, valueColumns}, strings.TrimSpace(first))
}

// CSV gives the report's main table for a spreadsheet: the cards if they were
// ranked, or else the changes, the values of a setting, or the figures.
func (r *Report) CSV() ([]byte, error) {
	columns, rows := r.mainTable()
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(slices.Insert(rows, 0, strings.Split(columns, ",")))
	if bytes.ContainsFunc(out.Bytes(), func(c rune) bool { return c > unicode.MaxASCII }) {
		return append([]byte(byteOrderMark), out.Bytes()...), err
	}
	return out.Bytes(), err
}

func (r *Report) mainTable() (columns string, rows [][]string) {
	addValue := func(setting string, value int, games int64, figure string, e Estimate) {
		rows = append(rows, slices.Concat([]string{asText(setting), strconv.Itoa(value), strconv.FormatInt(games, 10), asText(figure)}, e.cells()))
	}
	switch {
	case r.Cards != nil:
		if r.Vs != nil {
			return cardColumns, slices.Concat(r.cardRows(), r.Vs.cardRows())
		}
		return cardColumns, r.cardRows()
	case r.Vs != nil:
		for _, c := range r.Vs.Changes {
			rows = append(rows, slices.Concat([]string{asText(c.Name), asNumber(c.Before), asNumber(c.After)}, c.Difference.cells(), []string{asChance(c.P), strconv.FormatBool(c.Significant)}))
		}
		return changeColumns, rows
	case r.Sweep != nil:
		for _, step := range r.Sweep.Steps {
			for _, f := range step.Figures {
				addValue(r.Sweep.Setting, step.Value, step.Games, f.Name, f.Estimate)
			}
		}
		return valueColumns, rows
	case r.Tuned != nil:
		for _, tried := range r.Tuned.Tried {
			addValue(r.Tuned.Setting, tried.Value, tried.Games, r.Tuned.Figure.Name, tried.Estimate)
		}
		return valueColumns, rows
	}
	for _, f := range r.Figures {
		rows = append(rows, append([]string{asText(f.Name)}, f.cells()...))
	}
	return figureColumns, rows
}

func (s *Summary) cardRows() (rows [][]string) {
	for _, c := range s.Cards {
		counts := []string{strconv.FormatInt(c.HeldIn, 10), strconv.FormatInt(c.PlayedIn, 10)}
		rows = append(rows, slices.Concat([]string{asText(c.Face)}, c.Held.cells(), c.Played.cells(), c.Stuck.cells(), counts, []string{asText(s.Label)}))
	}
	return rows
}

func (e Estimate) cells() []string {
	return []string{asNumber(e.Mean), asNumber(e.Low), asNumber(e.High)}
}

// asNumber keeps four decimal places, which is a hundredth of a percentage point.
func asNumber(x float64) string {
	const scale = 10_000
	rounded := math.Round(x*scale) / scale
	if rounded == 0 {
		return "0" // and never -0
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// asChance keeps three digits of a p-value, however small it is.
func asChance(p float64) string { return strconv.FormatFloat(p, 'g', 3, 64) }

var (
	// plainNumber is shown by a spreadsheet just as it is written.
	plainNumber = regexp.MustCompile(`^(0|[1-9]\d{0,9})$`)
	// notAWord starts with a letter, but is read as a date or a truth.
	notAWord = regexp.MustCompile(`(?i)^(true|false|(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)[-/. ]?\d[-/.,\d ]*)$`)
)

// asText puts an apostrophe before a text that a spreadsheet might take for a
// formula, a date or another number, such as =A1, 1-2 or 007.
func asText(s string) string {
	s = text.Line(s)
	startsWithLetter := strings.IndexFunc(s, unicode.IsLetter) == 0
	if s == "" || plainNumber.MatchString(s) || startsWithLetter && !notAWord.MatchString(s) {
		return s
	}
	return "'" + s
}
