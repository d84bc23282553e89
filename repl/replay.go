package repl

import (
	"cmp"
	"strings"

	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
)

// Replay tells a saved game as an onlooker would have seen it. With step, it
// shows the table and waits for Enter after each move. The secrets of an
// unfinished game stay secret.
func Replay(o Options, path string, step bool) error {
	path = text.ExpandHome(path)
	saved, readErr := journal.ReadFile(path)
	if !hasSteps(saved, readErr) {
		return readErr
	}
	f := newFront(o)
	defer f.close()
	heard := 0
	t, err := table.Replay(saved, path, o.Recipe(""), func(t *table.Table, entry journal.Entry) bool {
		onlooker := t.As("", o.Open)
		lines := onlooker.Log(heard)
		// An undo may be of a secret change, so none is shown while there may be secrets.
		if (entry.Kind == journal.Undo || entry.Kind == journal.Redo) && !onlooker.Veiled() {
			lines = append([]string{text.Line(entry.By) + ": " + entry.Kind}, lines...)
		}
		heard = t.Steps()
		if entry.Kind == journal.Start {
			lines = append([]string{f.screen.Heading(t.Rules().Spec.Game.Title)}, lines...)
		}
		f.print(lines...)
		if !step || lines == nil {
			return true
		}
		f.print(f.screen.Table(t, onlooker)...)
		answer, err := f.console.ReadLine("Enter for the next step, or q to stop. ")
		return err == nil && !strings.HasPrefix(strings.ToLower(answer), "q")
	})
	if t != nil && !step {
		f.print("")
		f.print(f.screen.Table(t, t.As("", o.Open))...)
	}
	return cmp.Or(err, readErr)
}
