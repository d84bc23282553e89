package main

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"houserules/cmd/houserules/internal/config"
	"houserules/core"
	"houserules/repl"
)

// helpCommands use no configuration, so they work even when it is broken.
var helpCommands = []string{"help", "manual", "version", "completion", cobra.ShellCompRequestCmd}

// configure fills in the flags that the command line left out.
func (a *app) configure(running *cobra.Command) error {
	root := running.Root()
	for command := running; command != root; command = command.Parent() {
		if slices.Contains(helpCommands, command.Name()) {
			return nil
		}
	}
	if a.noConfig {
		return nil
	}
	for _, command := range append(root.Commands(), root) {
		command.LocalFlags().VisitAll(func(f *pflag.Flag) { a.allFlags = append(a.allFlags, f) })
	}
	if err := config.Apply(running.Flags(), a.allFlags); err != nil {
		return core.Mistake(err.Error())
	}
	return nil
}

// preferCommandLine drops what a config file or the environment says, where it
// would contradict the command line or surprise a program that reads JSON.
func preferCommandLine(flags *pflag.FlagSet, table *repl.TableFlags, o *repl.Options) {
	if flags.Changed("seats") && isConfigured(flags, "players") {
		table.Players = nil
	}
	if flags.Changed("players") && isConfigured(flags, "seats") {
		table.Seats = ""
	}
	if o.JSON && isConfigured(flags, "auto") {
		o.Auto = false
	}
}

func isConfigured(flags *pflag.FlagSet, name string) bool {
	return config.Source(flags.Lookup(name)) != ""
}

// playWords gives the start of a command that plays one of the bots' games
// again. The game's name, house rules, seats and seed are to follow.
func (a *app) playWords() []string {
	words := []string{program, "play"}
	if a.noConfig || a.configChangesPlay() {
		words = append(words, "--no-config")
	}
	for _, folder := range a.rulesPath {
		words = append(words, "--rules-path", folder)
	}
	return words
}

// configChangesPlay reports whether the configuration would make the command
// of playWords play another game, show it otherwise, or fail.
func (a *app) configChangesPlay() bool {
	flags := playCommand(a).Flags()
	if config.Apply(flags, a.allFlags) != nil {
		return true
	}
	return slices.ContainsFunc([]string{"with", "set", "deck", "creator", "save", "open", "json"}, func(name string) bool {
		return isConfigured(flags, name)
	})
}
