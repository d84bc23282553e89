package journal

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestLatestFollowsTheNewestSaveWorthResuming(t *testing.T) {
	dir := t.TempDir()
	if got, found := Latest(filepath.Join(dir, "missing")); found {
		t.Fatalf("found %+v in a missing folder", got)
	}
	undone := sample()
	undone.Entries = append(undone.Entries, Entry{Kind: Undo}, Entry{Kind: Amend, Game: "other"})
	written := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	var want Summary
	for _, save := range []struct {
		name, content string
		game          string // "" if the save is to be passed over
		steps         int
	}{
		{"playing.jsonl", encoded(t, upTo(3)), "demo", 2},
		{"finished.jsonl", encoded(t, sample()), "", 0},
		{"finished-utf16.jsonl", editors["UTF-16LE, BOM"](encoded(t, sample())), "", 0},
		{"unplayed.jsonl", encoded(t, upTo(1)), "", 0},
		{"unplayed-torn.jsonl", encoded(t, upTo(1)) + `{"kind":`, "", 0},
		{"empty.jsonl", "", "", 0},
		{"other.jsonl", "{}\n{}\n{}\n", "", 0},
		{"playing.txt", encoded(t, upTo(3)), "", 0},
		{"trimmed.jsonl", strings.TrimSpace(encoded(t, upTo(2))), "demo", 1},
		{"undone.jsonl", encoded(t, undone), "other", 5},
		{"damaged.jsonl", strings.Replace(encoded(t, upTo(3)), "play 7", "play 9", 1), "demo", 0},
	} {
		path := filepath.Join(dir, save.name)
		written = written.Add(time.Hour)
		must(t, os.WriteFile(path, []byte(save.content), fileMode))
		must(t, os.Chtimes(path, written, written))
		if save.game != "" {
			want = Summary{Path: path, Game: save.game, Seats: sample().Header.Seats, Steps: save.steps, Modified: written}
		}
		got, found := Latest(dir)
		got.Modified = got.Modified.UTC()
		if !found || !reflect.DeepEqual(got, want) {
			t.Fatalf("after %s:\ngot  %+v\nwant %+v", save.name, got, want)
		}
	}
}

func TestLatestFallsBackOnAGameThatWasOnlyDealt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "dealt.jsonl")
	must(t, os.WriteFile(path, []byte(encoded(t, upTo(1))), fileMode))
	if got, found := Latest(filepath.Dir(path)); !found || got.Path != path {
		t.Errorf("got %+v", got)
	}
}

func TestUnfinishedCountsASaveFromANewerRelease(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"a.jsonl": encoded(t, upTo(2)),
		"b.jsonl": encoded(t, sample()),
		"c.jsonl": `{"format":"houserules-save","version":99}` + "\n",
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), fileMode))
	}
	newer := map[string]bool{}
	for summary := range Unfinished(dir) {
		newer[filepath.Base(summary.Path)] = summary.Newer
	}
	if want := map[string]bool{"a.jsonl": false, "c.jsonl": true}; !reflect.DeepEqual(newer, want) {
		t.Errorf("got %v; want %v", newer, want)
	}
}

func BenchmarkLatestAmong2000FinishedAndUnplayedGames(b *testing.B) {
	dir := b.TempDir()
	for i := range 2000 {
		j := upTo(1 + 3*(i%2))
		j.Entries[0].Files[0].Text = strings.Repeat("-- a line of rules\n", 1000)
		must(b, os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".jsonl")), []byte(encoded(b, j)), fileMode))
	}
	for b.Loop() {
		if got, found := Latest(dir); found {
			b.Fatalf("found %+v", got)
		}
	}
}
