package journal

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"
)

// sample uses every field, and has the line numbers that reading gives.
func sample() Journal {
	return Journal{
		Header: Header{
			Seed: math.MaxUint64 - 1, Seats: []Seat{{Name: "Zoë"}, {Name: "Bot", Bot: "random"}},
			Host: "Cy", HostBot: true, Game: "demo", With: []string{"wild"}, Set: []string{"hand=6"}, Deck: []string{"7", "8"},
		},
		Entries: []Entry{
			{Number: 2, Kind: Start, Game: "demo", Hash: "a0", Files: []File{
				{Ref: "demo", Name: "demo", Path: "demo.lua", Text: "-- é\nx = 1 < 2\n", Shipped: true},
			}},
			{Number: 3, Kind: Move, By: "Zoë", Line: "play 7", Hash: "a1"},
			{Number: 4, Kind: Amend, By: "Bot", Bot: true, Change: &Change{Kind: "set", Target: "hand", Text: "5"}, Hash: "a2"},
			{Number: 5, Kind: Move, By: "Zoë", Line: "play 8", Hash: "a3", Over: true},
		},
	}
}

// upTo returns the first n entries of the sample.
func upTo(n int) Journal {
	j := sample()
	j.Entries = append([]Entry(nil), j.Entries[:n]...)
	return j
}

func encoded(t testing.TB, j Journal) string {
	t.Helper()
	e, err := encodeJournal(j)
	must(t, err)
	return e.lines.String()
}

// editors maps the name of each way that an editor may store a save to its effect.
var editors = map[string]func(string) string{
	"untouched":        func(s string) string { return s },
	"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
	"CR":               strings.NewReplacer("\n", "\r").Replace,
	"BOM":              func(s string) string { return "\uFEFF" + s },
	"no final newline": strings.TrimSpace,
	"Ctrl-Z":           func(s string) string { return s + "\x1a" },
	"Windows-1252":     strings.NewReplacer("ë", "\xeb", "é", "\xe9").Replace,
	"UTF-16LE, BOM":    func(s string) string { return inUTF16("\uFEFF"+s, binary.LittleEndian) },
	"UTF-16BE, torn":   func(s string) string { return inUTF16(s+`{"kind":"🂡`, binary.BigEndian) + "\x00" },
}

func inUTF16(s string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func saveHolding(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.jsonl")
	must(t, os.WriteFile(path, []byte(content), fileMode))
	return path
}

func wantJournal(t *testing.T, got, want Journal) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func wantSave(t *testing.T, path string, want Journal) {
	t.Helper()
	got, err := ReadFile(path)
	must(t, err)
	wantJournal(t, got, want)
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want || err != nil {
		t.Fatalf("the file holds %q, %v; want %q", got, err, want)
	}
}

func wantMessage(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v; want an error that says %q", err, want)
	}
}

// The fixtures are never regenerated: they stand for the saves that people have.
func TestEachVersionStaysAsItIs(t *testing.T) {
	for version := 1; version <= Version; version++ {
		fixture, want := fmt.Sprintf("testdata/version%d.jsonl", version), sample()
		if version < Version {
			want.Header.OlderFormat = version
		}
		wantSave(t, fixture, want)
		saved, err := os.ReadFile(fixture)
		must(t, err)
		if got := encoded(t, want); got != strings.ReplaceAll(string(saved), "\r\n", "\n") {
			t.Errorf("format %d changed without a new version:\n%s", version, got)
		}
	}
}
