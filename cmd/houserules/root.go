package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"houserules/cmd/houserules/internal/folders"
	"houserules/core"
	"houserules/core/text"
	"houserules/repl"
	"houserules/rulesets"
	"houserules/scripting"
)

const program = "houserules"

// With any text here, cobra would show it and quit when the program is started
// by a double click on Windows.
func init() { cobra.MousetrapHelpText = "" }

// app is what the commands share.
type app struct {
	args        []string // the command line, after the program's name
	in          io.Reader
	out, errOut io.Writer
	lua         scripting.Lua

	rulesPath []string
	noConfig  bool
	allFlags  []*pflag.Flag // of every command
}

// shelf finds scripts on the rules path, and then in the user's config folder.
func (a *app) shelf() rulesets.Shelf {
	var path []string
	for _, list := range a.rulesPath {
		path = append(path, filepath.SplitList(list)...)
	}
	bases := folders.Find()
	for _, base := range []string{bases.Config, bases.FormerConfig} {
		if base != "" {
			path = append(path, filepath.Join(base, program, "rules"))
		}
	}
	return rulesets.Shelf{Path: path}
}

// options completes the options that a command's flags have filled in.
func (a *app) options(o repl.Options) repl.Options {
	o.Language, o.Shelf, o.In, o.Out, o.Err = &a.lua, a.shelf(), a.in, a.out, a.errOut
	o.GuestShelf = rulesets.Shelf{Path: a.shelf().Path, ForGuests: true}
	o.StateDir = filepath.Join(folders.Find().State, program)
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
	root.PersistentFlags().BoolVar(&a.noConfig, "no-config", false, "ignore config files and HOUSERULES_ variables")
	root.AddCommand(
		playCommand(a), resumeCommand(a), serveCommand(a), joinCommand(a), replayCommand(a), listCommand(a), rulesCommand(a), scriptCommand(a),
		newCommand(a), checkCommand(a), testCommand(a), simCommand(a), printCommand(a), manualCommand(a), versionCommand(a),
	)
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages ", ".FlagUsagesWrapped 79 "))
	root.SetFlagErrorFunc(a.flagError)
	root.PersistentPreRunE = func(running *cobra.Command, _ []string) error { return a.configure(running) }
	return root
}

func versionCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  arguments(0, 0),
		Run:   func(*cobra.Command, []string) { fmt.Fprintln(a.out, program, "version", version()) },
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "0.1.0"
}

// flagError words a mistake in the flags, unless the line also asks for help.
func (a *app) flagError(command *cobra.Command, err error) error {
	if slices.Contains(a.args, "--help") || slices.Contains(a.args, "-h") {
		return pflag.ErrHelp // which cobra answers with the command's help
	}
	hint := ""
	if name, unknown := strings.CutPrefix(err.Error(), "unknown flag: "); unknown {
		var known []string
		command.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, "--"+f.Name) })
		hint = text.DidYouMean(name, known)
	}
	return core.Mistakef(`%s.%s See "%s --help".`, err, hint, command.CommandPath())
}

// arguments checks that a command has at least so many arguments, and at most so many.
func arguments(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) > most {
			return core.Mistakef("%q is one word too many.%s Type: %s", args[most], asOneWord(command, args, most), command.UseLine())
		}
		if len(args) < least {
			return core.Mistakef("Type: %s\nFor example:\n%s", command.UseLine(), command.Example)
		}
		return nil
	}
}

// asOneWord says how to write the words as one name, for a command that takes one.
func asOneWord(command *cobra.Command, args []string, most int) string {
	if most != 1 {
		return ""
	}
	spaced, hyphenated := strings.Join(args, " "), text.Fold(strings.Join(args, "-"))
	_, err := os.Stat(spaced)
	if isFile := err == nil; !isFile && !strings.Contains(command.Use, "SAVE") {
		return fmt.Sprintf(" A game's name has hyphens, as in %s, and a file's name with spaces goes in quotes.", text.Line(hyphenated))
	}
	return fmt.Sprintf(" A name with spaces goes in quotes, as in %s.", text.Line(text.Quote(spaced)))
}
