package main

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"houserules/cmd/houserules/internal/config"
	"houserules/core"
	"houserules/core/text"
	"houserules/repl"
	"houserules/rulesets"
	"houserules/scripting"
)

const program = "houserules"

// app is what the commands share.
type app struct {
	in          io.Reader
	out, errOut io.Writer
	lua         scripting.Lua
	rulesPath   []string
}

func (a *app) shelf() rulesets.Shelf {
	var folders []string
	for _, list := range a.rulesPath {
		folders = append(folders, filepath.SplitList(list)...)
	}
	return rulesets.Shelf{Path: append(folders, filepath.Join(cmp.Or(os.Getenv("XDG_CONFIG_HOME"), xdg.ConfigHome), program, "rules"))}
}

// options completes the options that a command's flags have filled in.
func (a *app) options(o repl.Options) repl.Options {
	o.Language, o.Shelf, o.In, o.Out, o.Err = &a.lua, a.shelf(), a.in, a.out, a.errOut
	o.StateDir = filepath.Join(cmp.Or(os.Getenv("XDG_STATE_HOME"), xdg.StateHome), program)
	return o
}

func newRoot(a *app) *cobra.Command {
	root := welcomeCommand(a)
	root.Version, root.SilenceErrors, root.SilenceUsage = version(), true, true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetIn(a.in)
	root.SetOut(a.out)
	root.SetErr(a.errOut)
	root.PersistentFlags().StringArrayVar(&a.rulesPath, "rules-path", nil, "a `FOLDER` of rule files to find by name (repeatable)")
	root.AddCommand(
		playCommand(a), resumeCommand(a), replayCommand(a), listCommand(a), rulesCommand(a),
		newCommand(a), checkCommand(a), testCommand(a), simCommand(a),
	)
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages ", ".FlagUsagesWrapped 79 "))
	root.SetFlagErrorFunc(flagError)
	root.PersistentPreRunE = func(running *cobra.Command, _ []string) error {
		var known []*pflag.Flag
		for _, command := range append(root.Commands(), root) {
			command.LocalFlags().VisitAll(func(f *pflag.Flag) { known = append(known, f) })
		}
		if err := config.Apply(running.Flags(), known); err != nil {
			return core.Mistake(err.Error())
		}
		return nil
	}
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "0.1.0"
}

func flagError(command *cobra.Command, err error) error {
	hint := ""
	if name, unknown := strings.CutPrefix(err.Error(), "unknown flag: "); unknown {
		var known []string
		command.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, "--"+f.Name) })
		hint = text.DidYouMean(name, known)
	}
	return core.Mistakef(`%s.%s See "%s --help".`, err, hint, command.CommandPath())
}

// arguments checks that a command has from least to most arguments.
func arguments(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) > most {
			return core.Mistakef("%q is one word too many. Type: %s", args[most], command.UseLine())
		}
		if len(args) < least {
			return core.Mistakef("Type: %s\nFor example:\n%s", command.UseLine(), command.Example)
		}
		return nil
	}
}
