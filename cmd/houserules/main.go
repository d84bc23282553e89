// Command houserules plays card games whose rules can be changed while the
// cards are on the table.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"houserules/core"
	"houserules/repl"
)

// Exit statuses.
const (
	exitFailed = 1 // a check, test, script or save failed
	exitUsage  = 2
)

// errReported is the failure of a command that has already said what is wrong.
var errReported = errors.New("failed")

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, in io.Reader, out, errOut io.Writer) (status int) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintln(errOut, repl.InternalError(cause))
			status = exitFailed
		}
	}()
	root := newRoot(&app{in: in, out: out, errOut: errOut})
	root.SetArgs(args)
	err := root.Execute()
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(errOut, repl.Message(err))
	}
	_, mistaken := errors.AsType[core.Mistake](err)
	// At the start, only the check of the settings can refuse anything.
	if _, refused := errors.AsType[*core.Refusal](err); mistaken || refused {
		return exitUsage
	}
	return exitFailed
}
