package journal

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func create(t *testing.T, j Journal) *Writer {
	t.Helper()
	w, err := Create(filepath.Join(t.TempDir(), "saves", "game.jsonl"), j)
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	return w
}

func wantError(t *testing.T, err, target error) {
	t.Helper()
	if !errors.Is(err, target) {
		t.Fatalf("got %v; want %v", err, target)
	}
}

func TestEachAppendCanBeReadAtOnce(t *testing.T) {
	w := create(t, upTo(0))
	for i, entry := range sample().Entries {
		must(t, w.Append(entry))
		wantSave(t, w.Path(), upTo(i+1))
	}
}

func TestCreateNeverOverwrites(t *testing.T) {
	path := saveHolding(t, "notes")
	_, err := Create(path, sample())
	wantError(t, err, fs.ErrExist)
	wantContent(t, path, "notes")
}

func TestASaveHasOneWriter(t *testing.T) {
	first := create(t, upTo(1))
	_, _, err := Open(first.Path())
	wantError(t, err, ErrBusy)
	wantError(t, Copy(first.Path(), sample()), ErrBusy)
	if files, _ := os.ReadDir(filepath.Dir(first.Path())); len(files) != 1 {
		t.Errorf("the folder holds %v; want the save alone", files)
	}

	must(t, first.Close())
	second, _, err := Open(first.Path())
	must(t, err)
	must(t, second.Close())
}

func TestAGameGoesOnAfterAnEditorStoredIt(t *testing.T) {
	for name, edit := range editors {
		t.Run(name, func(t *testing.T) {
			w, j, err := Open(saveHolding(t, edit(encoded(t, upTo(2)))))
			must(t, err)
			defer w.Close()
			wantJournal(t, j, upTo(2))
			for _, entry := range sample().Entries[2:] {
				must(t, w.Append(entry))
			}
			wantSave(t, w.Path(), sample())
		})
	}
}

func TestATornLineIsCutOnlyByTheFirstAppend(t *testing.T) {
	torn := encoded(t, upTo(3)) + `{"kind":"amend","line":"` + strings.Repeat("x", 500)
	w, _, err := Open(saveHolding(t, torn))
	must(t, err)
	defer w.Close()
	wantContent(t, w.Path(), torn)
	must(t, w.Append(sample().Entries[3]))
	wantContent(t, w.Path(), encoded(t, sample()))
}

func TestOpenLeavesADamagedSaveAlone(t *testing.T) {
	damaged := strings.Replace(encoded(t, sample()), "play 8", "play 9", 1)
	path := saveHolding(t, damaged)
	for range 2 { // the first try must not keep the lock
		w, j, err := Open(path)
		wantMessage(t, err, "damaged at line 5")
		wantJournal(t, j, upTo(3))
		if w != nil {
			t.Fatal("got a writer")
		}
	}
	wantContent(t, path, damaged)
}

func TestAppendRefusesWhatCouldNotBeReadBack(t *testing.T) {
	w := create(t, upTo(1))
	wantMessage(t, w.Append(Entry{Kind: "dance"}), "dance")
	wantMessage(t, w.Append(Entry{Kind: Move, Line: strings.Repeat("x", maxLineSize)}), "8 MB")
	must(t, w.Append(sample().Entries[1]))
	wantSave(t, w.Path(), upTo(2))
}

func TestCopyBringsAnEarlierCopyUpToDate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "copy.jsonl")
	for _, j := range []Journal{upTo(1), upTo(1), sample()} {
		must(t, Copy(path, j))
		wantContent(t, path, encoded(t, j))
	}
}

func TestCopyRefusesEveryOtherFile(t *testing.T) {
	otherSeed, otherMove := upTo(1), upTo(2)
	otherSeed.Header.Seed++
	otherMove.Entries[1].Line = "end"
	for _, content := range []string{
		"", "notes", encoded(t, otherSeed), encoded(t, otherMove), encoded(t, sample()), encoded(t, upTo(1)) + "damage\n",
	} {
		path := saveHolding(t, content)
		wantError(t, Copy(path, upTo(3)), fs.ErrExist)
		wantContent(t, path, content)
	}
}
