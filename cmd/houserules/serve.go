package main

import (
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"houserules/core"
	"houserules/repl"
)

// latestSave is the value of a bare --resume.
const latestSave = "latest"

func serveCommand(a *app) *cobra.Command {
	var table repl.TableFlags
	var where repl.RoomFlags
	var o repl.Options
	var resume string
	command := &cobra.Command{
		Use:   "serve [GAME]",
		Short: "Open a room that friends join, on their phones or in terminals",
		Long: "Open a room that friends join, in a browser or a terminal, and print its links.\n" +
			"With --seats it deals at once. Otherwise people gather, and the host picks the game and deals.",
		Example: "  houserules serve\n  houserules serve GAME --seats Ann,Bob,bot --creator Cy\n  houserules serve --resume",
		Args:    arguments(0, 1),
		RunE: func(command *cobra.Command, args []string) error {
			preferCommandLine(command.Flags(), &table, &o)
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			if !command.Flags().Changed("resume") {
				return repl.Serve(ctx, a.options(o), strings.Join(args, ""), table, where)
			}
			for _, name := range []string{"with", "set", "seed", "players", "seats", "creator", "deck", "save"} {
				if command.Flags().Changed(name) && !isConfigured(command.Flags(), name) {
					return core.Mistakef("--%s sets a new game up, so it does not go with --resume. Leave one of them out.", name)
				}
			}
			if resume == latestSave {
				resume = strings.Join(args, "")
			}
			return repl.ServeSaved(ctx, a.options(o), resume, where)
		},
	}
	flags := command.Flags()
	table.RegisterPlay(flags)
	where.Register(flags)
	flags.StringVar(&resume, "resume", "", "go on with a `SAVE`, with the same links and seats")
	flags.Lookup("resume").NoOptDefVal = latestSave
	flags.BoolVar(&o.JSON, "json", false, "print the links as one JSON object")
	flags.BoolVar(&o.Open, "open", false, "show the host every card; everyone is told so")
	flags.BoolVar(&o.NoWatch, "no-watch", false, "do not reload rule files as they are saved")
	flags.BoolVar(&o.Salvage, "salvage", false, "if the save is damaged, go on from before the damage in a new one")
	flags.StringVar(&o.Save, "save", "", "keep the game in this `FILE` too")
	return command
}

func joinCommand(a *app) *cobra.Command {
	var guest repl.Guest
	var o repl.Options
	command := &cobra.Command{
		Use:     "join LINK",
		Short:   "Take your place in a room, by the link that its host gave you",
		Long:    "Take your place in a room, by the link that its host gave you.\nThe same command takes you back to your seat.",
		Example: `  houserules join "LINK" --name Ann`,
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			guest.Link = args[0]
			return repl.Join(a.options(o), guest)
		},
	}
	command.Flags().StringVar(&guest.Name, "name", "", "the `NAME` that you go by, or that your seat has")
	command.Flags().BoolVar(&guest.Watch, "watch", false, "only watch, and take no seat")
	command.Flags().BoolVar(&o.JSON, "json", false, "print one JSON object on arrival, for each line, and for each change")
	return command
}
