package main

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl"
	"houserules/repl/scenario"
)

func testCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "test [PATH...]",
		Short:   "Run scenario tests of rules",
		Long:    "Run the " + scenario.Extension + " files at each PATH, or in the working folder.",
		Example: "  houserules test my-game.scenario",
		Args:    arguments(0, math.MaxInt),
		RunE: func(_ *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				paths = []string{"."}
			}
			for i, path := range paths {
				if core.HoldsSheet(path) {
					return fmt.Errorf("%s is a sheet, and holds no tests. To see how it is read: houserules check %s", text.Line(path), text.Line(text.QuotePath(path)))
				}
				paths[i] = text.ExpandHome(path)
			}
			files, err := scenario.Find(paths...)
			if err != nil {
				return err
			}
			return a.runScenarios(files)
		},
	}
}

func (a *app) runScenarios(files []string) error {
	passed, failed := 0, 0
	for _, file := range files {
		scenarios, err := scenario.Read(file)
		if err != nil {
			failed++
			fmt.Fprintln(a.out, repl.Message(err))
		}
		for _, s := range scenarios {
			if err := s.Run(&a.lua, a.shelf()); err != nil {
				failed++
				fmt.Fprintf(a.out, "FAIL %s\n  %s\n", s.Name, repl.Message(err))
			} else {
				passed++
			}
		}
	}
	if passed+failed == 0 {
		return fmt.Errorf(`No tests were found. They are in files that end in %s, and each starts with a line "test NAME". To learn more: houserules manual scenarios`, scenario.Extension)
	}
	fmt.Fprintf(a.out, "%d passed, %d failed\n", passed, failed)
	if failed > 0 {
		return errReported
	}
	return nil
}
