package repl

import (
	"cmp"
	"slices"
	"strings"

	"houserules/core/journal"
	"houserules/core/snapshot"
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
	mark, access := 0, table.Access{SharedKeyboard: true, Open: o.Open}
	t, err := table.Replay(saved, path, o.Recipe(""), func(t *table.Table, entry journal.Entry) bool {
		onlooker := t.Person("", access)
		events, next := onlooker.Feed(mark)
		lines := snapshot.Lines(slices.DeleteFunc(events, func(e snapshot.Event) bool { return e.Kind == snapshot.Faulted }))
		mark = next
		if entry.Kind == journal.Start {
			lines = append([]string{f.Screen().Heading(onlooker.Rulebook().Game.Title)}, lines...)
		}
		f.Print(lines...)
		if !step || lines == nil {
			return true
		}
		f.Print(f.Screen().Table(onlooker.Snapshot())...)
		answer, err := f.Ask("Enter for the next step, or q to stop. ")
		return err == nil && !strings.HasPrefix(strings.ToLower(answer), "q")
	})
	if t != nil && !step {
		f.Print("")
		f.Print(f.Screen().Table(t.Person("", access).Snapshot())...)
	}
	return cmp.Or(err, readErr)
}
