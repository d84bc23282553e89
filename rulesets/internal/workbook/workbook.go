// Package workbook turns one worksheet of an .xlsx file into the text of a CSV file,
// so that saves, exports and the reader of sheets need know only that.
package workbook

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/xuri/excelize/v2"

	"houserules/core/text"
)

// A worksheet is named as in "cards.xlsx#Spells".
const (
	Extension     = ".xlsx"
	WorksheetMark = "#"
)

// Limits on a workbook.
const (
	MaxSize     = 5 << 20
	MaxUnzipped = 10 << 20
	MaxRows     = 2000
	MaxColumns  = 100
)

var namesWorksheet = regexp.MustCompile(`(?i)^(.*?\.xlsx)#([^/\\]+)$`)

// CutWorksheet splits "cards.xlsx#Spells". It gives any other name as it is.
func CutWorksheet(name string) (file, worksheet string) {
	if match := namesWorksheet.FindStringSubmatch(name); match != nil {
		return match[1], match[2]
	}
	return name, ""
}

// conversion is what came of reading a worksheet.
type conversion struct {
	sum       [sha256.Size]byte
	worksheet string
	content   string
	err       error
}

// recent holds the last few conversions, since a table reads its files again and
// again to see whether they have been saved.
var recent atomic.Pointer[[]conversion]

const keptConversions = 20

// Read gives the worksheet that has a name, or for "" the only one that holds cards.
func Read(file, worksheet string) (string, error) {
	data, err := text.ReadBytes(file, MaxSize)
	if err != nil {
		return "", err
	}
	c := convertOnce(data, worksheet)
	if c.err != nil {
		return "", fmt.Errorf("Cannot read %s: %w.", text.Line(file), c.err)
	}
	return c.content, nil
}

func convertOnce(data []byte, worksheet string) conversion {
	c := conversion{sum: sha256.Sum256(data), worksheet: worksheet}
	var kept []conversion
	if all := recent.Load(); all != nil {
		kept = *all
	}
	if i := slices.IndexFunc(kept, func(old conversion) bool { return old.sum == c.sum && old.worksheet == worksheet }); i >= 0 {
		return kept[i]
	}
	c.content, c.err = convert(data, worksheet)
	kept = append([]conversion{c}, kept[:min(len(kept), keptConversions-1)]...)
	recent.Store(&kept)
	return c
}

var errNoWorkbook = errors.New("it is damaged, has a password, or is no workbook; save it again as .xlsx, or as CSV")

func convert(data []byte, worksheet string) (content string, err error) {
	// A damaged workbook can make the library panic, and must not end a game.
	defer func() {
		if recover() != nil {
			content, err = "", errNoWorkbook
		}
	}()
	if err := checkUnzippedSize(data); err != nil {
		return "", err
	}
	// With the two limits the same, nothing is unzipped to a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxUnzipped, UnzipXMLSizeLimit: MaxUnzipped})
	if err != nil {
		return "", errNoWorkbook
	}
	defer book.Close()
	if worksheet, err = choose(book, worksheet); err != nil {
		return "", err
	}
	return worksheetText(book, worksheet)
}

// checkUnzippedSize goes by the sizes that the archive states. Unzipping fails at a part that is larger.
func checkUnzippedSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errNoWorkbook
	}
	var size uint64
	for _, part := range archive.File {
		if size += part.UncompressedSize64; size > MaxUnzipped || part.UncompressedSize64 > MaxUnzipped {
			return fmt.Errorf("it unzips to more than the limit of %d MB; save just the cards, as CSV", MaxUnzipped>>20)
		}
	}
	return nil
}

func choose(book *excelize.File, wanted string) (string, error) {
	all := book.GetSheetList()
	if wanted != "" {
		i := slices.IndexFunc(all, func(name string) bool { return text.Fold(name) == text.Fold(wanted) })
		if i < 0 {
			return "", fmt.Errorf("it has no worksheet %q, only %s", text.Line(wanted), list(all))
		}
		return all[i], nil
	}
	shown := slices.DeleteFunc(all, func(name string) bool {
		visible, _ := book.GetSheetVisible(name) // the name is one of its own
		return !visible
	})
	withCards := slices.DeleteFunc(slices.Clone(shown), func(name string) bool { return !hasNameHeading(book, name) })
	switch {
	case len(withCards) == 1:
		return withCards[0], nil
	case len(withCards) > 1:
		return "", fmt.Errorf("the cards could be in the worksheet %s; say which after the file's name, as in %s",
			strings.Replace(list(withCards), " and ", " or ", 1), text.Line(Extension+WorksheetMark+withCards[0]))
	case len(shown) == 0:
		return "", errNoWorkbook
	}
	return shown[0], nil // the reader of sheets says what it lacks
}

func list(worksheets []string) string {
	const mostListed = 10
	return text.Line(text.List(worksheets[:min(len(worksheets), mostListed)], "and"))
}

// hasNameHeading reports whether a worksheet seems to hold cards, by its first rows.
func hasNameHeading(book *excelize.File, worksheet string) bool {
	const rowsTried = 30
	rows, err := book.Rows(worksheet)
	if err != nil {
		return false
	}
	defer rows.Close()
	for n := 0; n < rowsTried && rows.Next(); n++ {
		cells, _ := rows.Columns() // a row that cannot be read has no heading
		for _, cell := range cells {
			if slices.Contains([]string{"name", "card name", "card"}, text.Fold(strings.TrimSpace(cell))) {
				return true
			}
		}
	}
	return false
}
