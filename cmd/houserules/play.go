package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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
				hint = " To play it, type: " + shellLine(slices.Concat([]string{program, "play"}, a.args))
			}
			return core.Mistakef("There is no command %q.%s", args[0], hint)
		},
		RunE: func(command *cobra.Command, _ []string) error {
			preferCommandLine(command.Flags(), &table, &o)
			return repl.Welcome(a.options(o), table)
		},
	}
	// The flags of play exist here too, unlisted, so that a config file applies to the game that is picked.
	table.RegisterPlay(command.Flags())
	command.Flags().VisitAll(func(f *pflag.Flag) { f.Hidden = true })
	return command
}

// shellLine joins the words of a command as they must be typed.
func shellLine(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = text.Quote(word)
	}
	return strings.Join(quoted, " ")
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
	command.Flags().StringVar(&o.Save, "save", "", "keep the game up to date in this `FILE` too")
	return command
}

func resumeCommand(a *app) *cobra.Command {
	var o repl.Options
	var list bool
	command := &cobra.Command{
		Use:     "resume [SAVE]",
		Long:    "Go on with a saved game, by default the latest unfinished one.\nSAVE is a file, or a number from --list.",
		Short:   "Go on with a saved game, by default the latest unfinished one",
		Example: "  houserules resume\n  houserules resume friday.jsonl\n  houserules resume --list",
		Args:    arguments(0, 1),
		RunE: func(command *cobra.Command, args []string) error {
			preferCommandLine(command.Flags(), &repl.TableFlags{}, &o)
			if list && len(args) == 0 {
				return repl.ListUnfinished(a.options(o))
			}
			return repl.Resume(a.options(o), strings.Join(args, ""))
		},
	}
	promptFlags(command.Flags(), &o)
	command.Flags().BoolVar(&list, "list", false, "list the unfinished games, to pick one")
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
