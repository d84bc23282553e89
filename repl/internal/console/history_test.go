package console

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestHistoryKeepsShortSingleLines(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state", "history")
	h := loadHistory(path)
	for _, line := range []string{"play 7", "play 7", " ", "rule {\n}", strings.Repeat("x", 5000), "end\a"} {
		if h.add(line) {
			h.saveLast()
		}
	}
	want := []string{"play 7", "end"}
	if reloaded := loadHistory(path); !slices.Equal(h.lines, want) || !slices.Equal(reloaded.lines, want) {
		t.Errorf("got %q, and %q from the file", h.lines, reloaded.lines)
	}
}

func TestALongHistoryFileIsReadToItsEndAndTrimmed(t *testing.T) {
	var lines []string
	for i := range 3 * historyLength {
		lines = append(lines, fmt.Sprint("play ", i))
	}
	path := filepath.Join(t.TempDir(), "history")
	must(t, os.WriteFile(path, []byte(strings.Repeat("x", 5000)+"\n"+strings.Join(lines, "\n")), 0o600))

	want := lines[2*historyLength:]
	if got := loadHistory(path).lines; !slices.Equal(got, want) {
		t.Errorf("got %d lines; want the last %d", len(got), len(want))
	}
	if saved, _ := os.ReadFile(path); string(saved) != strings.Join(want, "\n")+"\n" {
		t.Errorf("the file still has %d bytes", len(saved))
	}
}

func TestHistoryWorksWithoutAFile(t *testing.T) {
	for _, path := range []string{"", t.TempDir()} {
		h := loadHistory(path)
		h.add("end")
		h.saveLast()
		if !slices.Equal(h.lines, []string{"end"}) {
			t.Errorf("with the path %q: got %q", path, h.lines)
		}
	}
}
