package main

import (
	"os"
	"regexp"
	"testing"

	"github.com/spf13/pflag"
)

func TestThePageNamesEveryCommandAndFlag(t *testing.T) {
	page, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	wantNamed := func(name string) {
		if !regexp.MustCompile("`" + name + "[ `]").Match(page) {
			t.Errorf("README.md does not name %s", name)
		}
	}
	root := newRoot(&app{})
	for _, command := range append(root.Commands(), root) {
		wantNamed(command.CommandPath())
		command.LocalFlags().VisitAll(func(f *pflag.Flag) { wantNamed("--" + f.Name) })
	}
}
