package repl

import (
	"errors"
	"strings"

	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
)

// Replay tells a saved game as an onlooker would have seen it. With step, it
// shows the table and waits for Enter after each move. The secrets of an
// unfinished game stay secret.
func Replay(o Options, path string, step bool) error {
	saved, damage := journal.ReadFile(path)
	if _, damaged := errors.AsType[*journal.DamageError](damage); damage != nil && (!damaged || len(saved.Entries) == 0) {
		return damage
	}
	f := newFront(o)
	defer f.close()
	heard := 0
	t, err := table.Replay(saved, path, o.Recipe(""), func(t *table.Table, entry journal.Entry) bool {
		onlooker := t.As("", o.Open)
		lines := onlooker.Log(heard)
		// The host's undo may be of a secret change, and then not even that shows.
		if (entry.Kind == journal.Undo || entry.Kind == journal.Redo) && !onlooker.Veiled() {
			lines = append([]string{text.Line(entry.By) + ": " + entry.Kind}, lines...)
		}
		if heard = t.Steps(); entry.Kind == journal.Start {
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
	if err != nil {
		return err
	}
	return damage
}
