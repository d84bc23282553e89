package main

import (
	"embed"

	"github.com/spf13/cobra"

	"houserules/core/text/pages"
	"houserules/repl"
)

//go:embed *.md internal/*/*.md
var manualFiles embed.FS

func init() { pages.Add("cmd/houserules", manualFiles) }

func manualCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "manual [TOPIC [SECTION] | WORD...]",
		Short: "Read or search the manual, which starts with a tutorial",
		Example: `  houserules manual
  houserules manual tutorial
  houserules manual lua events
  houserules manual secret rule`,
		RunE: func(_ *cobra.Command, words []string) error {
			return repl.Manual(repl.Options{In: a.in, Out: a.out}, words)
		},
	}
}
