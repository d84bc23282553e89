package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"houserules/cmd/houserules/internal/config"
	"houserules/core"
	"houserules/core/text"
	"houserules/repl"
)

// promptFlags declares the flags of any command that opens the prompt.
func promptFlags(flags *pflag.FlagSet, o *repl.Options) {
	flags.BoolVar(&o.Open, "open", false, "show every card face up, for designers")
	flags.BoolVar(&o.JSON, "json", false, "print one JSON object at the start, and one for each line")
	flags.BoolVar(&o.Auto, "auto", false, "make a person's only legal move for them")
	flags.BoolVar(&o.NoWatch, "no-watch", false, "do not reload rule files as they are saved")
}

// preferCommandLine drops what a config file or the environment says, where it
// would contradict the command line or surprise a program that reads JSON.
func preferCommandLine(flags *pflag.FlagSet, table *repl.TableFlags, o *repl.Options) {
	configured := func(name string) bool { return flags.Lookup(name) != nil && config.Source(flags.Lookup(name)) != "" }
	if flags.Changed("seats") && configured("players") {
		table.Players = nil
	}
	if flags.Changed("players") && configured("seats") {
		table.Seats = ""
	}
	if o.JSON && configured("auto") {
		o.Auto = false
	}
}

func welcomeCommand(a *app) *cobra.Command {
	var table repl.TableFlags
	var o repl.Options
	command := &cobra.Command{
		Use:   program,
		Short: "Card games whose rules you can change while you play",
		Long:  "Card games whose rules you can change while you play.\nWith no command, it offers the games and any unfinished one.",
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			var known []string
			for _, c := range command.Commands() {
				known = append(known, c.Name())
			}
			hint := text.DidYouMean(args[0], known)
			if _, err := a.shelf().Find(args[0], core.Source{}); err == nil {
				hint = " To play it, type: " + program + " play " + strings.Join(args, " ")
			}
			return core.Mistakef("There is no command %q.%s", args[0], hint)
		},
		RunE: func(command *cobra.Command, _ []string) error {
			preferCommandLine(command.Flags(), &table, &o)
			return repl.Welcome(a.options(o), table)
		},
	}
	// The game that is picked still heeds a config file, so the flags exist, unlisted.
	table.RegisterPlay(command.Flags())
	command.Flags().VisitAll(func(f *pflag.Flag) { f.Hidden = true })
	return command
}

func playCommand(a *app) *cobra.Command {
	var table repl.TableFlags
	var o repl.Options
	command := &cobra.Command{
		Use:     "play GAME",
		Short:   "Start a game",
		Long:    "Start a game. GAME and RULE are a shipped name, a name on the rules path, or a file.\n\"houserules list\" shows them.",
		Example: "  houserules play GAME --players 3\n  houserules play my-game.lua --seats Ann,Bob,bot --with RULE",
		Args:    arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			preferCommandLine(command.Flags(), &table, &o)
			return repl.Play(a.options(o), args[0], table)
		},
	}
	table.RegisterPlay(command.Flags())
	promptFlags(command.Flags(), &o)
	command.Flags().StringVar(&o.Save, "save", "", "keep the game in this `FILE` too")
	return command
}

func resumeCommand(a *app) *cobra.Command {
	var o repl.Options
	command := &cobra.Command{
		Use:     "resume [SAVE]",
		Short:   "Go on with a saved game, by default the latest unfinished one",
		Example: "  houserules resume\n  houserules resume friday.jsonl",
		Args:    arguments(0, 1),
		RunE: func(command *cobra.Command, args []string) error {
			preferCommandLine(command.Flags(), &repl.TableFlags{}, &o)
			return repl.Resume(a.options(o), strings.Join(args, ""))
		},
	}
	promptFlags(command.Flags(), &o)
	command.Flags().BoolVar(&o.Salvage, "salvage", false, "if the save is damaged, go on from before the damage in a new one")
	return command
}

func replayCommand(a *app) *cobra.Command {
	var o repl.Options
	var step bool
	command := &cobra.Command{
		Use:     "replay SAVE",
		Short:   "Print a saved game, or step through it",
		Example: "  houserules replay friday.jsonl --step\n  (\"save\" at the table tells where a game is kept)",
		Args:    arguments(1, 1),
		RunE:    func(_ *cobra.Command, args []string) error { return repl.Replay(a.options(o), args[0], step) },
	}
	command.Flags().BoolVar(&step, "step", false, "show the table after each move, and wait for Enter")
	command.Flags().BoolVar(&o.Open, "open", false, "show every card face up")
	return command
}
