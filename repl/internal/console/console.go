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
// goroutine, unless they say otherwise. Defer [Console.Close], so that a panic
// restores the terminal too.
type Console struct {
	options  Options
	terminal *terminal   // nil in a pipe
	editor   *lineEditor // nil in a pipe, and where the terminal cannot edit lines
	lines    *lineReader // used when there is no line editor
	pending  chan typed  // a read from lines that Ctrl-C left waiting
	history  history
	private  bool
	signals  *signals
	closing  sync.Once
	closed   chan struct{}

	mu     sync.Mutex // guards what follows, and writing to the screen
	prompt *prompt    // the one that waits for a line, or nil
	ended  bool       // EndPrompt or Close was called, so no prompt may start
	lent   bool       // another program has the terminal
	held   []byte     // text to print when that program ends
}

// Open connects to o.In and o.Out. It prompts and edits lines only when they
// are the process's own terminal.
func Open(o Options) *Console {
	c := &Console{options: o, lines: newLineReader(o.In), closed: make(chan struct{})}
	if !o.Plain && onTerminal(o) {
		c.terminal = openTerminal()
	}
	// Catch signals before the line editor changes the terminal's mode.
	c.signals = watchSignals(c.terminal, o.OnExit)
	if c.terminal != nil {
		c.history = loadHistory(o.History)
		c.editor = openLineEditor(c.terminal, o.Complete, c.suspend)
	}
	if c.editor != nil {
		c.editor.remember(c.history.lines...)
		onContinue(c.resume, c.closed)
	}
	return c
}

func onTerminal(o Options) bool {
	return o.In == os.Stdin && o.Out == os.Stdout &&
		term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}

// Interactive reports whether a person is typing at a terminal. Any goroutine
// may call it.
func (c *Console) Interactive() bool { return c.terminal != nil }

// Color reports whether output may be colored. Any goroutine may call it.
func (c *Console) Color() bool {
	return c.terminal != nil && c.terminal.escapes && os.Getenv("NO_COLOR") == ""
}

// Width returns the terminal's columns, or 80 if they are unknown. Any
// goroutine may call it.
func (c *Console) Width() int {
	if c.terminal != nil {
		if columns, _ := c.terminal.size(); columns > 0 {
			return columns
		}
	}
	return defaultWidth
}

// Remember adds a short, single line to the history and its file. It does
// nothing in a pipe or during [Console.Private].
func (c *Console) Remember(line string) {
	if c.remember(line) {
		c.history.saveLast()
	}
}

// RememberInMemory is like [Console.Remember], but the line is never written
// to the history file.
func (c *Console) RememberInMemory(line string) { c.remember(line) }

// remember reports whether the line was worth keeping.
func (c *Console) remember(line string) bool {
	if c.terminal == nil || c.private || !c.history.add(line) {
		return false
	}
	if c.editor != nil {
		c.editor.remember(c.history.last())
	}
	return true
}

// forget makes sure that no key brings back anything typed so far. The history
// file is left as it is.
func (c *Console) forget() {
	c.history.lines = nil
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.editor != nil && !c.ended {
		c.editor.forget()
	}
}

// Private calls run on the alternate screen, and records no history meanwhile.
// Afterwards no key brings back what was typed before or during it. A terminal
// without that screen hides the typing, and scrolls the output away afterwards.
// In a pipe, Private only calls run.
func (c *Console) Private(run func()) {
	if c.terminal != nil && !c.private {
		c.private = true
		c.forget()
		c.terminal.hide()
		defer func() {
			c.terminal.unhide()
			c.forget()
			c.private = false
		}()
	}
	run()
}

// Clear wipes the screen and its scrollback, before the keyboard is passed on.
// Afterwards no key brings back what was typed before. It does nothing in a pipe.
func (c *Console) Clear() {
	if c.terminal != nil {
		c.terminal.clear()
		c.forget()
	}
}

// Close restores the terminal and stops catching signals. Any goroutine may
// call it. Closing again does nothing.
func (c *Console) Close() (err error) {
	c.closing.Do(func() {
		c.EndPrompt()
		if c.editor != nil {
			c.editor.close()
		}
		if c.terminal != nil {
			err = c.terminal.restore()
		}
		c.signals.stop()
		close(c.closed)
	})
	return err
}
