// Command houserules plays card games whose rules can be changed while the
// cards are on the table.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"houserules/core"
	"houserules/repl"
)

// Exit statuses.
const (
	exitFailed = 1 // a check, test, script, save or write failed
	exitUsage  = 2
)

// errReported is the failure of a command that has already said what is wrong.
var errReported = errors.New("failed")

func main() {
	paceCollector()
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, in io.Reader, out, errOut io.Writer) (status int) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintln(errOut, repl.InternalError(cause))
			status = exitFailed
		}
	}()
	checked := &output{to: out}
	root := newRoot(&app{args: args, in: in, out: checked.writer(), errOut: errOut})
	root.SetArgs(args)
	err := root.Execute()
	err = cmp.Or(checked.failure(), err)
	if err != nil && !errors.Is(err, errReported) {
		fmt.Fprintln(errOut, wrapError(repl.Message(err), widthOf(errOut)))
	}
	return exitStatus(err)
}

func exitStatus(err error) int {
	_, mistaken := errors.AsType[core.Mistake](err)
	// A refusal gets this far only when a rule turns down the table's settings.
	_, refused := errors.AsType[*core.Refusal](err)
	switch {
	case err == nil:
		return 0
	case mistaken, refused:
		return exitUsage
	}
	return exitFailed
}
