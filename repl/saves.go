package repl

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
)

// saves are the files that the game in play is being written to.
type saves struct {
	writers  []*journal.Writer // a step that the first cannot take is not made
	failing  bool
	warnings []string
}

func savesFolder(stateDir string) string { return filepath.Join(stateDir, "saves") }

// start begins to journal a table: in named, if that is set, and under stateDir.
func (s *saves) start(t *table.Table, stateDir, named string) error {
	var writers []*journal.Writer
	if named != "" {
		w, err := journal.Create(named, t.Journal())
		if err != nil {
			return err
		}
		writers = append(writers, w)
	}
	if stateDir != "" {
		w, err := createUnder(savesFolder(stateDir), t)
		if err == nil {
			writers = append(writers, w)
		} else if named == "" {
			s.warnings = append(s.warnings, fmt.Sprintf(`This game is NOT being saved: %s Type "save FILE" to keep it somewhere else.`, err))
		}
	}
	s.use(t, writers...)
	return nil
}

func createUnder(folder string, t *table.Table) (*journal.Writer, error) {
	game := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '-'
	}, t.Rules().Spec.Game.Name)
	stem := filepath.Join(folder, time.Now().Format("2006-01-02-150405")+"-"+game)
	for n, path := 2, stem; ; n, path = n+1, fmt.Sprintf("%s-%d", stem, n) {
		if w, err := journal.Create(path+".jsonl", t.Journal()); !errors.Is(err, fs.ErrExist) {
			return w, err
		}
	}
}

func (s *saves) use(t *table.Table, writers ...*journal.Writer) {
	s.close()
	s.writers, s.failing, t.Record = writers, false, s.record
}

func (s *saves) record(entry journal.Entry) error {
	for i, w := range s.writers {
		err := w.Append(entry)
		if i == 0 {
			if s.failing = err != nil; s.failing {
				return fmt.Errorf(`That was not done, because it could not be saved: %w Try again, or type "save FILE" to go on in another place.`, err)
			}
		} else if err != nil {
			s.warnings = append(s.warnings, fmt.Sprintf("From here the game is saved only in %s: %s", s.path(), err))
			w.Close()
			s.writers = s.writers[:i]
		}
	}
	return nil
}

// path gives the file that the game is saved in, or "".
func (s *saves) path() string {
	if len(s.writers) == 0 {
		return ""
	}
	return s.writers[0].Path()
}

func (s *saves) takeWarnings() []string {
	warnings := s.warnings
	s.warnings = nil
	return warnings
}

// close loses nothing if it fails: every step was written as it was made.
func (s *saves) close() {
	for _, w := range s.writers {
		w.Close()
	}
	s.writers = nil
}

func (t *turn) save(typed string) error {
	path := filePath(typed)
	if path == "" {
		if t.saves.path() == "" {
			return core.Mistake("Say which file to write, as in: save friday.jsonl")
		}
		t.sayf(`Every move is already saved in %s. For a copy, type "save FILE".`, t.saves.path())
		return nil
	}
	for _, w := range t.saves.writers {
		if sameFile(w.Path(), path) && !t.saves.failing {
			t.sayf("Every move is already saved in %s.", path)
			return nil
		}
	}
	if err := journal.Copy(path, t.table.Journal()); err != nil {
		return err
	}
	t.sayf("Saved. To go on from here: houserules resume %s", path)
	if t.saves.failing || t.saves.path() == "" {
		w, _, err := journal.Open(path)
		if err != nil {
			return err
		}
		t.saves.use(t.table, w)
	}
	return nil
}

func sameFile(a, b string) bool {
	a, errA := filepath.Abs(a)
	b, errB := filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}

func (t *turn) newGame(rest string) error {
	game, flags, err := ParseTable(rest)
	if err != nil {
		return err
	}
	base := t.who.Recipe()
	if game != "" {
		seats := base.Seats
		// The same people play on, if the new game can seat them.
		if base = t.Recipe(game); len(t.table.People()) > 1 {
			base.Seats = seats
		}
	}
	recipe, err := flags.Recipe(base)
	if err != nil {
		return err
	}
	fresh, err := table.New(recipe)
	if err != nil {
		return err
	}
	if t.table.Position().Result() == nil && t.table.Steps() > 1 && t.saves.path() != "" {
		t.sayf("The game that you left is saved in %s", t.saves.path())
	}
	if err := t.saves.start(fresh, t.StateDir, ""); err != nil {
		return err
	}
	t.table, t.last, t.private, t.heard, t.changed = fresh, "", "", 0, true
	t.who = t.sight(t.speaker())
	t.say(t.opening()...)
	return nil
}
