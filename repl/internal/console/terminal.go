package console

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"syscall"

	"golang.org/x/term"
)

const (
	eraseLine            = "\r\x1b[K"
	eraseScreen          = "\x1b[H\x1b[2J"
	eraseScrollback      = "\x1b[3J"
	enterAlternateScreen = "\x1b[?1049h" + eraseScreen
	// Erasing first also serves terminals that have no alternate screen.
	leaveAlternateScreen = eraseScreen + "\x1b[?1049l"

	// blankScreenRows scrolls away a screen of unknown height.
	blankScreenRows = 100
)

// A terminal is the screen and keyboard behind standard input and output.
type terminal struct {
	in, out  int
	escapes  bool // it understands escape sequences
	original *term.State
	hidden   atomic.Bool // a signal may come at any time
}

// openTerminal returns nil if the terminal's mode cannot be read, and so could
// not be put back.
func openTerminal() *terminal {
	t := &terminal{in: int(os.Stdin.Fd()), out: int(os.Stdout.Fd())}
	original, err := term.GetState(t.in)
	if err != nil {
		return nil
	}
	t.original = original
	t.escapes = os.Getenv("TERM") != "dumb" && enableEscapes()
	return t
}

// size returns zeros where the terminal does not say.
func (t *terminal) size() (columns, rows int) {
	columns, rows, err := term.GetSize(t.out)
	if err != nil {
		return 0, 0
	}
	return columns, rows
}

func (t *terminal) clear() {
	if t.escapes {
		fmt.Print(eraseScreen + eraseScrollback)
		return
	}
	_, rows := t.size()
	fmt.Print(strings.Repeat("\n", max(rows, blankScreenRows)))
}

// hide keeps what follows from staying in sight, until unhide.
func (t *terminal) hide() {
	t.hidden.Store(true)
	if t.escapes {
		fmt.Print(enterAlternateScreen)
	} else {
		setEcho(false)
	}
}

func (t *terminal) unhide() {
	switch {
	case !t.hidden.Swap(false):
	case t.escapes:
		fmt.Print(leaveAlternateScreen)
	default:
		setEcho(true)
		t.clear()
	}
}

// lend puts the terminal in its original mode for the length of run, and takes
// it back in whatever mode run leaves it.
func (t *terminal) lend(run func() error) error {
	ours, err := term.GetState(t.in)
	if err != nil {
		return err
	}
	if err := term.Restore(t.in, t.original); err != nil {
		return err
	}
	err = errors.Join(run(), term.Restore(t.in, ours))
	if t.hidden.Load() {
		t.hide() // an editor leaves the alternate screen as it quits
	}
	return err
}

func (t *terminal) restore() error {
	t.unhide()
	err := term.Restore(t.in, t.original)
	if err != nil && !errors.Is(err, syscall.EIO) { // a closed window needs no mending
		return fmt.Errorf(`Cannot restore the terminal: %w. Type "reset" to mend it.`, err)
	}
	return nil
}
