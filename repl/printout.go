package repl

import (
	"os"
	"strings"

	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/printout"
	"houserules/repl/internal/userfile"
)

// largestPrintout is well above what the largest deck and rulebook come to.
const largestPrintout = 64 << 20

// WritePrintout writes a table's rulebook and cards as one HTML file, for printing. It
// may replace an earlier printout, and no other file: the error then wraps [io/fs.ErrExist].
func WritePrintout(t *table.Table, path string) error {
	page, err := printout.Render(t.Person("", table.Access{}), len(t.Seats()))
	if err != nil {
		return err
	}
	earlier, _ := text.ReadFile(path, largestPrintout) // what cannot be read is no printout
	if head, _, _ := strings.Cut(earlier, "<title>"); strings.Contains(head, printout.Mark) {
		return os.WriteFile(path, []byte(page), 0o644)
	}
	return userfile.WriteNew(path, page)
}
