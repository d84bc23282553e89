// Package terminal is the prompt's face: it sends typed lines, and draws the
// snapshots and feeds that come back, for a person, a pipe or a program that
// reads JSON. It can reach no table, and so cannot give one's secrets away.
package terminal

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/term"

	"houserules/repl/internal/console"
	"houserules/repl/internal/render"
	"houserules/repl/internal/wire"
)

const maxWidth = 100

// Options say what a [Terminal] is connected to.
type Options struct {
	In       io.Reader
	Out, Err io.Writer
	JSON     bool
	Open     bool   // every card is face up, so there is nothing to clear away
	StateDir string // where the history goes; "" keeps none
}

// Terminal is a screen and a keyboard, or the pipes that stand in for them.
type Terminal struct {
	options  Options
	console  *console.Console
	complete func(line string) []string // nil until there is a table

	mu     sync.Mutex // guards outErr
	outErr error      // why Out could not be written; nobody should play on blind
}

// Open connects to a terminal. Defer [Terminal.Close].
func Open(o Options) *Terminal {
	t := &Terminal{options: o}
	options := console.Options{In: o.In, Out: o.Out, Plain: o.JSON, Complete: t.completions}
	if o.StateDir != "" {
		options.History = filepath.Join(o.StateDir, "history")
	}
	t.console = console.Open(options)
	return t
}

// Close leaves the terminal as it was found.
func (t *Terminal) Close() { t.console.Close() }

func (t *Terminal) completions(line string) []string {
	if t.complete == nil {
		return nil
	}
	return t.complete(line)
}

// Interactive reports whether a person is typing at a terminal.
func (t *Terminal) Interactive() bool { return t.console.Interactive() }

// Screen says how to lay text out for the terminal as it is now.
func (t *Terminal) Screen() render.Screen {
	return render.Screen{Width: min(t.console.Width(), maxWidth), Color: t.console.Color() && !t.options.JSON}
}

// ScreenOf says how to lay text out for an output that has no prompt.
func ScreenOf(out io.Writer) render.Screen {
	screen := render.Screen{Width: maxWidth}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		// A Windows console shows colors only once a prompt has asked it to.
		screen.Color = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && runtime.GOOS != "windows"
	}
	return screen
}

// Ask reads one line. See [console.Console.ReadLine] for its errors.
func (t *Terminal) Ask(prompt string) (string, error) { return t.console.ReadLine(prompt) }

// Edit opens a file in the user's editor, and waits for it.
func (t *Terminal) Edit(path string, line int) error { return t.console.Edit(path, line) }

// Work gives a context that Ctrl-C cancels, until done is called.
func (t *Terminal) Work() (ctx context.Context, done func()) { return t.console.Work() }

// Print writes lines, above the prompt if someone is typing at one.
func (t *Terminal) Print(lines ...string) {
	t.noteOutput(t.console.PrintAbove(t.layOut(lines)))
}

// page is Print for lines that may not fit on the screen. Call it between prompts.
func (t *Terminal) page(lines []string) {
	if t.Interactive() {
		t.noteOutput(t.console.Page(t.layOut(lines)))
	} else {
		t.Print(lines...)
	}
}

// layOut makes lines safe to print, and fits them to the screen.
func (t *Terminal) layOut(lines []string) string {
	var page strings.Builder
	screen := t.Screen()
	for _, passage := range lines {
		for line := range strings.SplitSeq(render.Clean(passage), "\n") {
			// Only plain prose can be too long here. What is laid out already fits.
			if t.Interactive() && !strings.Contains(line, "\x1b") && len([]rune(line)) >= screen.Width {
				line = wrap(screen, line)
			}
			page.WriteString(line + "\n")
		}
	}
	return page.String()
}

// wrap breaks a long line. A shell command at its end stays in one piece, to be copied.
func wrap(screen render.Screen, line string) string {
	const program = "houserules "
	if start := strings.TrimSpace(line); strings.HasPrefix(start, program+"resume ") || strings.HasPrefix(start, program+"join ") {
		return line
	}
	if prose, arguments, found := strings.Cut(line, ": "+program); found {
		return strings.Join(append(screen.Wrap(prose+":", "  "), "  "+program+arguments), "\n")
	}
	return strings.Join(screen.Prose(line), "\n")
}

func (t *Terminal) noteOutput(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.outErr == nil {
		t.outErr = err
	}
}

// OutputError gives the first failure to write the output, or nil.
func (t *Terminal) OutputError() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.outErr
}

// Complain writes an error, if there is one.
func (t *Terminal) Complain(err *wire.Error) {
	if err == nil {
		return
	}
	rule := ""
	if err.Kind == wire.Refused {
		rule = err.Rule
	}
	fmt.Fprintln(t.options.Err, render.Clean(strings.Join(t.Screen().Error(err.Message, rule), "\n")))
}

func usageError(message string) *wire.Error { return &wire.Error{Kind: wire.Usage, Message: message} }

// request starts the request for a typed line.
func (t *Terminal) request(line string) wire.Request {
	screen := t.Screen()
	return wire.Request{Type: wire.Line, Line: line, Width: screen.Width, Color: screen.Color}
}

const (
	howToLeave    = `Type "quit", or press Ctrl-D, to leave.`
	ruleAbandoned = "That rule is abandoned. The game is as it was."
	ruleCutShort  = "The input ended in the middle of a rule, so it was not added."
)
