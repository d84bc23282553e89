package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"houserules/cmd/houserules/internal/scaffold"
	"houserules/core/text"
	"houserules/repl"
)

func newCommand(a *app) *cobra.Command {
	var start scaffold.Start
	command := &cobra.Command{
		Use:     "new NAME",
		Short:   "Start a game or a variant of your own",
		Long:    "Write NAME.lua, a small game or a variant that already works, with its first test and help for your editor.\nNo file is ever overwritten.",
		Example: "  houserules new my-game\n  houserules new my-variant --from GAME\n  houserules new my-game --cards cards.csv",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			files, err := scaffold.Write(a.options(repl.Options{}), text.ExpandHome(args[0]), start)
			if err != nil {
				return err
			}
			var written [][]string
			for _, file := range files {
				written = append(written, []string{file.Path, file.About})
			}
			script := text.QuotePath(files[0].Path)
			if notes := files[0].Notes; notes != nil {
				fmt.Fprintf(a.out, "%s\n\n", strings.Join(notes, "\n"))
			}
			a.printSection("Wrote:", written)
			fmt.Fprintf(a.out, "Open %[2]s in any editor. Then:\n  %[1]s play %[2]s\n  %[1]s check %[2]s\n  %[1]s test %[2]s\n", program, script)
			return nil
		},
	}
	command.Flags().StringVar(&start.Game, "from", "", "make it a variant of `GAME`")
	command.Flags().StringVar(&start.Sheet, "cards", "", "take its cards from a spreadsheet: a CSV, TSV or .xlsx `FILE`")
	return command
}
