package rulesets

import (
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"houserules/core"
)

func TestFirstReleaseListsTheScriptsOfThatRelease(t *testing.T) {
	listing, err := os.ReadFile("testdata/first-release.txt")
	if err != nil {
		t.Fatal(err)
	}
	var released []string
	for line := range strings.Lines(string(listing)) {
		if !strings.HasPrefix(line, "#") {
			released = append(released, core.NameOf(path.Base(strings.TrimSpace(line))))
		}
	}
	for _, name := range firstRelease {
		if !slices.Contains(released, name) {
			t.Errorf("%s came after the first release, so a user's file of that name must win: take it out of firstRelease", name)
		}
	}
	for _, name := range released {
		if !slices.Contains(firstRelease, name) {
			t.Errorf("%s was in the first release, but firstRelease lacks it", name)
		}
		if _, ok := (Shelf{}).findShipped(name); !ok {
			t.Errorf("%s was in the first release, but is no longer shipped", name)
		}
	}
}
