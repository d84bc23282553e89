package journal

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func readString(s string) (Journal, error) { return Read(strings.NewReader(s), "game.jsonl") }

func wantDamage(t *testing.T, save string, line int) {
	t.Helper()
	got, err := readString(save)
	if damage, ok := errors.AsType[*DamageError](err); !ok || damage.Line != line {
		t.Fatalf("got %v; want damage at line %d of\n%.2000s", err, line, save)
	}
	if line > 1 {
		wantJournal(t, got, upTo(line-2))
	}
}

func TestASaveCutAnywhereKeepsItsWholeLines(t *testing.T) {
	save := encoded(t, sample())
	for cut := strings.Index(save, "\n"); cut < len(save); cut++ {
		got, err := readString(save[:cut])
		must(t, err)
		wantJournal(t, got, upTo(strings.Count(save[:cut+1], "\n")-1))
	}
}

func TestZerosLeftByAPowerCutAreATornLine(t *testing.T) {
	got, err := readString(encoded(t, sample()) + strings.Repeat("\x00", 512))
	must(t, err)
	wantJournal(t, got, sample())
}

func TestAnyChangedByteNamesItsLine(t *testing.T) {
	save := encoded(t, sample())
	for i := range len(save) - 1 {
		wantDamage(t, save[:i]+"#"+save[i+1:], 1+strings.Count(save[:i], "\n"))
	}
}

func TestLostRepeatedAndForeignLinesAreDamage(t *testing.T) {
	lines := slices.Collect(strings.Lines(encoded(t, sample())))
	wantDamage(t, lines[0]+lines[1]+lines[3], 3)
	wantDamage(t, lines[0]+lines[1]+lines[2]+lines[2], 4)
	wantDamage(t, lines[0]+lines[1]+"hello\n"+lines[2], 3)
	wantDamage(t, lines[0]+strings.Repeat("x", maxLineSize+1)+"\n", 2)
	wantDamage(t, lines[0]+strings.Replace(strings.TrimSpace(lines[1]), "a0", "b0", 1), 2)
}

func TestSealedLinesMustStillBeEntries(t *testing.T) {
	for _, object := range []map[string]any{{"kind": "dance"}, {"kind": Move, "line": 7}} {
		e, err := encodeJournal(upTo(1))
		must(t, err)
		must(t, e.line(object))
		wantDamage(t, e.lines.String(), 3)
	}
}

func TestBlankLinesAreSkippedButCounted(t *testing.T) {
	got, err := readString("\n" + strings.ReplaceAll(encoded(t, upTo(1)), "\n", " \r\n\r\n"))
	must(t, err)
	want := upTo(1)
	want.Entries[0].Number = 4
	wantJournal(t, got, want)
}

func TestFilesThatAreNoSave(t *testing.T) {
	for content, want := range map[string]string{
		"":                      "empty",
		"\uFEFF\r\n":            "empty",
		"rule \"x\" {}\n":       "not a saved game",
		`{"version":7}` + "\n":  "not a saved game",
		"\x89PNG\r\n\x00\x00\r": "not a saved game",
		strings.Replace(encoded(t, sample()), `"version":2`, `"version":3`, 1): "newer",
	} {
		_, err := readString(content)
		wantMessage(t, err, want)
		wantMessage(t, err, "game.jsonl")
		if isDamage(err) {
			t.Errorf("%q is reported as damage", content)
		}
	}
}

func TestReadFileRefusesBeforeReading(t *testing.T) {
	_, err := ReadFile(t.TempDir())
	wantMessage(t, err, "folder")

	huge := saveHolding(t, "")
	must(t, os.Truncate(huge, maxFileSize+1))
	_, err = ReadFile(huge)
	wantMessage(t, err, "128 MB")

	if _, err = ReadFile(filepath.Join(t.TempDir(), "missing")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v; want fs.ErrNotExist", err)
	}
}

// FuzzRead checks that whatever opens can be carried on: an entry written at
// the reported ending reads back after all those before it.
func FuzzRead(f *testing.F) {
	save := encoded(f, sample())
	for _, edit := range editors {
		f.Add([]byte(edit(save)))
	}
	f.Add([]byte(save[:len(save)-9]))
	f.Add([]byte(strings.Replace(save, "play", "paly", 1)))
	f.Add([]byte(`{"format":"houserules-save","version":2}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		j, end, err := read(bytes.NewReader(data), "game.jsonl")
		if err != nil {
			wantMessage(t, err, "game.jsonl")
			return
		}
		next := end.encoder()
		must(t, next.entries([]Entry{{Kind: Undo}}))
		longer, err := readString(string(data[:end.offset]) + string(end.charset.encode(next.lines.Bytes())))
		must(t, err)
		j.Entries = append(j.Entries, Entry{Kind: Undo})
		if encoded(t, longer) != encoded(t, j) {
			t.Fatalf("got  %+v\nwant %+v", longer, j)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, steps := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			j := upTo(1)
			move := Entry{Kind: Move, By: "Ann", Line: "play 37 up1", Hash: "0123456789abcdef"}
			j.Entries = append(j.Entries, slices.Repeat([]Entry{move}, steps)...)
			save := encoded(b, j)
			b.ReportAllocs()
			for b.Loop() {
				_, err := readString(save)
				must(b, err)
			}
		})
	}
}
