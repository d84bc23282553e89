package core

import (
	"path/filepath"
	"slices"
	"strings"
)

// A sheet is a spreadsheet of cards that a script names. It is a [Source] too, so
// that tables save it and watch it as they do a script. Its text is that of a CSV
// file, even if it was read from a workbook.

// SheetPrefix before a file's name asks a [Library] for a sheet, and not a script.
const SheetPrefix = "sheet:"

// MaxSheet is the size of the longest text of a sheet, in bytes. It leaves room for
// the rules in an export, which is one script.
const MaxSheet = 200 << 10

// SheetExtensions gives the endings of the files that can hold a sheet.
func SheetExtensions() []string { return []string{".csv", ".tsv", ".xlsx"} }

// HoldsSheet reports whether a file's name ends as that of a sheet does.
func HoldsSheet(file string) bool {
	return slices.Contains(SheetExtensions(), strings.ToLower(filepath.Ext(file)))
}

// Column is a column that is read from a sheet.
type Column struct {
	File    string // as the script names it
	Heading string // as it is written
	Field   string
	// Counts says that it tells how many there are of each card, and so gives no field.
	Counts bool
}

// SheetName gives the name of the sheet that a script knows as file. It starts with
// the script's name, since two games at one table may each have a "cards.csv".
func SheetName(script, file string) string { return script + "/" + file }

// SheetFile undoes [SheetName]. It reports false for the name of a script, which has no slash.
func SheetFile(name string) (file string, ok bool) {
	_, file, ok = strings.Cut(name, "/")
	return file, ok
}

// HasSheet reports whether a script in force takes cards from the sheet with that name.
func (s *Spec) HasSheet(name string) bool {
	return slices.ContainsFunc(s.Sheets, func(sheet Source) bool { return sheet.Name == name })
}
