package main

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"houserules/cmd/houserules/internal/check"
	"houserules/cmd/houserules/internal/scaffold"
	"houserules/core"
	"houserules/core/text"
	"houserules/repl"
	"houserules/repl/scenario"
	"houserules/scripting"
)

func checkCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "Look for mistakes in scripts, and have bots try them",
		Long: "Load each script, look for typos, and have bots play it. FILE is a script, a folder of them, or a shipped name.\n" +
			"For a sheet of cards, it says how that is read.\n" +
			"Each finding is printed as file:line: message. A note is no failure.",
		Example: "  houserules check my-game.lua",
		Args:    arguments(1, math.MaxInt),
		RunE: func(_ *cobra.Command, args []string) (failure error) {
			for _, arg := range args {
				refs, err := scriptsAt(text.ExpandHome(arg))
				if err != nil {
					return err
				}
				for _, ref := range refs {
					if !a.checkFile(ref) {
						failure = errReported
					}
				}
			}
			return failure
		},
	}
}

// scriptsAt lists the scripts in a folder, to any depth. Any other ref is given back as it is.
func scriptsAt(ref string) (refs []string, err error) {
	if info, _ := os.Stat(ref); info == nil || !info.IsDir() {
		return []string{ref}, nil
	}
	err = filepath.WalkDir(ref, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && isScript(entry.Name()) {
			refs = append(refs, path)
		}
		return err
	})
	if err == nil && refs == nil {
		err = fmt.Errorf("There is no .lua file in %s.", text.Line(ref))
	}
	return refs, err
}

// isScript leaves out the annotations that `new` writes for editors.
func isScript(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".lua") && name != scripting.AnnotationsFile && name != scaffold.StandardFile
}

func (a *app) checkFile(ref string) (clean bool) {
	switch {
	case core.HoldsSheet(ref):
		return a.checkSheet(ref)
	case hasExtension(ref, scenario.Extension):
		fmt.Fprintf(a.errOut, "%s holds tests. To run them: houserules test %s\n", text.Line(ref), text.Line(text.QuotePath(ref)))
		return false
	}
	return a.checkScript(ref)
}

func (a *app) checkSheet(file string) (clean bool) {
	lines, err := scaffold.Account(a.options(repl.Options{}), file)
	if err != nil {
		fmt.Fprintln(a.errOut, repl.Message(err))
		return false
	}
	fmt.Fprintln(a.out, strings.Join(lines, "\n"))
	return true
}

func (a *app) checkScript(ref string) (clean bool) {
	source, err := a.shelf().Find(ref, core.Source{})
	if err != nil {
		fmt.Fprintln(a.errOut, repl.Message(err))
		return false
	}
	report := check.Script(&a.lua, a.shelf(), source, ref, shellLine(a.playWords()))
	for _, finding := range report.Findings {
		fmt.Fprintln(a.out, finding)
	}
	if n := report.Problems(); n > 0 {
		fmt.Fprintf(a.out, "%s has %s.\n", text.Line(ref), text.Count(n, "problem"))
		return false
	}
	how := "bots played " + text.Count(report.Games, "game")
	if report.Kind == core.PhraseFile {
		how = "its phrases are checked with the games that they go with"
	}
	fmt.Fprintf(a.out, "%s is fine: %s.\n", text.Line(ref), how)
	return true
}
