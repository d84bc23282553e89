package repl

import (
	"os"
	"regexp"
	"testing"
)

func TestThePageNamesEveryCommand(t *testing.T) {
	page, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range commandNames() {
		if !regexp.MustCompile("(?m)^\\| [^|]*`" + name + "[ `]").Match(page) {
			t.Errorf("README.md has no row for %s", name)
		}
	}
}
