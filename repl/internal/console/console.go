// Package console is the terminal, or the pipe that stands in for one. It reads
// lines, keeps history, runs the user's editor, and leaves the terminal as it
// found it, however the program ends.
package console

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"syscall"

	"golang.org/x/term"
)

const defaultWidth = 80

var (
	// ErrInterrupted is returned for Ctrl-C at a prompt.
	ErrInterrupted = errors.New("interrupted")
	// ErrTooLong is returned in place of an over-long line. Reading can go on.
	ErrTooLong = fmt.Errorf("That line is longer than %d MB, so it was skipped. Put long rules in a file.", maxLineSize>>20)
)

// Options say what a [Console] is connected to.
type Options struct {
	In  io.Reader
	Out io.Writer
	// History is the file that keeps typed lines, or "" for none.
	History string
	// Complete returns whole-line candidates for the text left of the cursor.
	Complete func(line string) []string
	// Plain treats a terminal as a pipe, for output that programs read.
	Plain bool
	// OnExit runs on another goroutine when a signal ends the process, after
	// the terminal is restored. It must not use the Console.
	OnExit func()
}

// A Console reads lines from a person or a pipe. Its methods are for one
// goroutine. Defer [Console.Close], so that a panic restores the terminal too.
type Console struct {
	options  Options
	terminal *terminal   // nil in a pipe
	editor   *lineEditor // nil in a pipe, and where the terminal cannot edit lines
	lines    *lineReader // used when there is no editor
	pending  chan typed  // a read from lines that Ctrl-C left waiting
	history  history
	private  bool
	signals  *signals
	closing  sync.Once
}

// Open connects to o.In and o.Out. It prompts and edits lines only when they
// are the process's own terminal.
func Open(o Options) *Console {
	c := &Console{options: o, lines: newLineReader(o.In)}
	if !o.Plain && onTerminal(o) {
		c.terminal = openTerminal()
	}
	// Catch signals before the editor changes the terminal's mode.
	c.signals = watchSignals(c.terminal, o.OnExit)
	if c.terminal != nil {
		c.history = loadHistory(o.History)
		c.editor = openLineEditor(c.terminal, o.Complete)
	}
	return c
}

func onTerminal(o Options) bool {
	return o.In == os.Stdin && o.Out == os.Stdout &&
		term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}

// Interactive reports whether a person is typing at a terminal.
func (c *Console) Interactive() bool { return c.terminal != nil }

// Color reports whether output may be coloured.
func (c *Console) Color() bool {
	return c.terminal != nil && c.terminal.escapes && os.Getenv("NO_COLOR") == ""
}

// Width returns the terminal's columns, or 80 if they are unknown.
func (c *Console) Width() int {
	if c.terminal != nil {
		if columns, _ := c.terminal.size(); columns > 0 {
			return columns
		}
	}
	return defaultWidth
}

// ReadLine returns the next line, without its ending. It shows the prompt only
// at a terminal. The error is [io.EOF] at the end of input, and
// [ErrInterrupted] or [ErrTooLong] where reading can go on.
func (c *Console) ReadLine(prompt string) (line string, err error) {
	c.signals.yieldToExit()
	defer c.signals.yieldToExit()
	switch {
	case c.terminal == nil:
		return c.lines.read()
	case c.editor == nil:
		line, err = c.readUnedited(cleanPrompt(prompt))
	case c.private:
		line, err = c.editor.read(cleanPrompt(prompt), nil)
	default:
		line, err = c.editor.read(cleanPrompt(prompt), c.history.lines)
	}
	if errors.Is(err, syscall.EIO) { // the window was closed
		err = io.EOF
	}
	return line, err
}

type typed struct {
	line string
	err  error
}

// readUnedited reads from a terminal in its ordinary mode, where Ctrl-C is a
// signal and does not end the read. The next prompt takes that read over.
func (c *Console) readUnedited(prompt string) (string, error) {
	interrupt, done := c.Work()
	defer done()
	fmt.Print(prompt)
	if c.pending == nil {
		result := make(chan typed, 1)
		c.pending = result
		go func() {
			line, err := c.lines.read()
			result <- typed{line, err}
		}()
	}
	select {
	case got := <-c.pending:
		c.pending = nil
		if c.private && !c.terminal.escapes {
			fmt.Println() // Enter was not echoed
		}
		return got.line, got.err
	case <-interrupt.Done():
		fmt.Println()
		return "", ErrInterrupted
	}
}

// Remember adds a short, single line to the history and its file. It does
// nothing in a pipe or during [Console.Private].
func (c *Console) Remember(line string) {
	if c.terminal != nil && !c.private {
		c.history.add(line)
	}
}

// Private calls run on the alternate screen, with the history hidden and not
// recorded. A terminal without that screen hides the typing, and scrolls the
// output away afterwards. In a pipe, Private only calls run.
func (c *Console) Private(run func()) {
	if c.terminal != nil && !c.private {
		c.private = true
		c.terminal.hide()
		defer func() {
			c.terminal.unhide()
			c.private = false
		}()
	}
	run()
}

// Clear wipes the screen and its scrollback, before the keyboard is passed on.
// It does nothing in a pipe.
func (c *Console) Clear() {
	if c.terminal != nil {
		c.terminal.clear()
	}
}

// Close restores the terminal and stops catching signals. Closing again does nothing.
func (c *Console) Close() (err error) {
	c.closing.Do(func() {
		if c.editor != nil {
			c.editor.close()
		}
		if c.terminal != nil {
			err = c.terminal.restore()
		}
		c.signals.stop()
	})
	return err
}
