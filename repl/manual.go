package repl

import (
	"embed"
	"strings"

	"houserules/core/text/pages"
	"houserules/repl/internal/console"
	"houserules/repl/internal/manual"
)

//go:embed *.md */*.md internal/wire/README.md
var manualFiles embed.FS

func init() { pages.Add("repl", manualFiles) }

// Manual prints the page or section that words name, or else the sections that
// mention them. With no words it lists the pages. It uses only o.In and o.Out.
func Manual(o Options, words []string) error {
	c := console.Open(console.Options{In: o.In, Out: o.Out})
	defer c.Close()
	lines, err := manual.Show(words, manual.Style{Width: c.Width(), Color: c.Color(), Command: "houserules manual"})
	if err != nil {
		return err
	}
	return c.Page(strings.Join(lines, "\n") + "\n")
}
