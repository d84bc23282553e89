package repl

import (
	"path/filepath"
	"slices"

	"houserules/core"
	"houserules/core/table"
	"houserules/repl/internal/render"
)

// Catalog describes the scripts of some kinds that can be found by name. A
// user's file that has a shipped name is listed under its file name.
func (o Options) Catalog(kinds ...core.FileKind) (files []core.File) {
	var taken []string
	for _, source := range o.Shelf.All() {
		file := o.Language.Describe(source)
		if slices.Contains(taken, file.Name) {
			file.Name = filepath.Base(file.Path)
		}
		taken = append(taken, file.Name)
		if slices.Contains(kinds, file.Kind) {
			files = append(files, file)
		}
	}
	return files
}

// Markdown gives the rulebook of a table as a page.
func Markdown(t *table.Table) string { return render.Markdown(t.As("", false).Rulebook()) }

// Columns lines rows up for an 80-column screen. The last column wraps.
func Columns(indent string, rows [][]string) []string {
	return render.Screen{Width: 80}.Columns(indent, rows)
}

// Message gives an error as plain text. A script's fault comes with its line.
func Message(err error) string { return render.Message(err) }
