package repl

import (
	"path/filepath"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/repl/internal/store"
)

// savesFolder gives the folder of the automatic saves, or "" if none are kept.
func (o Options) savesFolder() string {
	if o.StateDir == "" {
		return ""
	}
	return filepath.Join(o.StateDir, "saves")
}

// startSaving makes t the table in play, in new saves. named may be "".
func (s *Session) startSaving(t *table.Table, named string) error {
	saves, err := store.Create(s.savesFolder(), text.ExpandHome(named), t.Journal())
	if err == nil {
		s.useTable(t, saves)
	}
	return err
}

// useTable makes t the table in play, and has its steps written to saves.
func (s *Session) useTable(t *table.Table, saves store.Game) {
	s.saves.Close()
	s.table, s.saves = t, saves
	t.Record = s.saves.Record
}

// save writes a copy of the game as it stands. If the game has no file that
// works, it goes on in that one.
func (t *turn) save(typed string) error {
	path, working := filePath(typed), t.saves.Working()
	switch {
	case path == "" && !working:
		return core.Mistake("Say which file to write, as in: save friday.jsonl")
	case path == "":
		t.sayf(`Every move is already saved in %s. For a copy, type "save FILE".`, t.saves.Path())
		return nil
	case working && t.saves.WritesTo(path):
		t.sayf("Every move is already saved in %s.", path)
		return nil
	case working:
		if err := journal.Copy(path, t.table.Journal()); err != nil {
			return err
		}
	default:
		if err := t.saves.MoveTo(path, t.table.Journal()); err != nil {
			return err
		}
		t.table.Record = t.saves.Record
	}
	t.say("Saved. To go on from here: " + store.ResumeCommand(path))
	return nil
}
