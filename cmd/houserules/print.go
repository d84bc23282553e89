package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl"
)

func printCommand(a *app) *cobra.Command {
	var flags repl.TableFlags
	var out string
	command := &cobra.Command{
		Use:     "print GAME",
		Short:   "Make a rulebook and cards to print, for a real table",
		Long:    "Write one HTML file with the rulebook, and the cards at poker size with cut marks.\nPrint it from a browser, on A4 or Letter.",
		Example: "  houserules print my-game.lua\n  houserules print GAME --with RULE --players 4 --out friday.html",
		Args:    arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := checkPrintoutName(out); err != nil {
				return err
			}
			preferCommandLine(command.Flags(), &flags, &repl.Options{})
			t, err := deal(a.options(repl.Options{}), args[0], flags)
			if err != nil {
				return err
			}
			rules := t.Rules()
			for _, doubt := range rules.Spec.Doubts {
				fmt.Fprintln(a.errOut, "Warning:", doubt)
			}
			path := text.ExpandHome(cmp.Or(out, rules.Spec.Game.Name+".html"))
			if err := repl.WritePrintout(t, path); errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("%s is not a printout, so it was left as it is. Choose another name with --out.", text.Line(path))
			} else if err != nil {
				return err
			}
			fmt.Fprintf(a.out, "Wrote %s, with the rules for %s and %s.\nOpen it in a browser, and print it at 100%% on A4 or Letter.\n",
				text.Line(path), text.Count(len(t.Seats()), "player"), text.Count(len(rules.Cards), "card"))
			return nil
		},
	}
	flags.Register(command.Flags())
	command.Flags().StringVarP(&out, "out", "o", "", "write to this `FILE`, and not to GAME.html")
	return command
}

// checkPrintoutName refuses a name that promises another format, since the file would not open.
func checkPrintoutName(name string) error {
	switch {
	case strings.HasPrefix(name, "-"):
		return core.Mistakef("--out takes the name of a file, such as cards.html, not %q.", text.Line(name))
	case !hasExtension(name, "", ".html", ".htm"):
		return core.Mistakef("print writes a web page, so give --out a name that ends in .html, not %q. For a PDF, open that page in a browser, print it, and choose Save as PDF.", text.Line(name))
	}
	return nil
}
