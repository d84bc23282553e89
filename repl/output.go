package repl

import (
	"houserules/core/table"
	"houserules/repl/internal/prompt"
	"houserules/repl/internal/render"
	"houserules/repl/internal/userfile"
)

// Markdown gives the rulebook of a table as a page.
func Markdown(t *table.Table) string { return render.Markdown(t.Person("", table.Access{}).Rulebook()) }

// Columns lines rows up for an 80-column screen. The last column wraps.
func Columns(indent string, rows [][]string) []string {
	return render.Screen{Width: 80}.Columns(indent, rows)
}

// Message gives an error as plain text. A script's fault comes with its line.
func Message(err error) string { return prompt.Message(err) }

// InternalError puts a panic in words.
func InternalError(cause any) error { return prompt.InternalError(cause) }

// WriteNew writes a file that does not exist yet. If it does, the error wraps [io/fs.ErrExist].
func WriteNew(path, content string) error { return userfile.WriteNew(path, content) }
