package prompt

import (
	"os"
	"regexp"
	"testing"
)

// Package room has the same test for the commands that it adds.
func TestThePageNamesEveryCommand(t *testing.T) {
	page, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, group := range new(Line).groups() {
		for _, command := range group.Commands {
			if !regexp.MustCompile("(?m)^\\| [^|]*`" + command.Name + "[ `]").Match(page) {
				t.Errorf("the prompt's page has no row for %s", command.Name)
			}
		}
	}
}
