package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"houserules/core"
	"houserules/core/text"
)

func scriptCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "script NAME",
		Short:   "Print the Lua of a game, a house rule or a library",
		Example: "  houserules script lists\n  houserules script GAME > my-game.lua",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			source, err := a.shelf().Find(args[0], core.Source{})
			if err == nil {
				fmt.Fprint(a.out, text.Clean(source.Text))
			}
			return err
		},
	}
}
