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

	// blankScreenRows is enough blank lines to clear a screen of unknown height.
	blankScreenRows = 100
)

// A terminal is the screen and keyboard behind standard input and output.
type terminal struct {
	in, out  int
	escapes  bool // it understands escape sequences
	original *term.State
	hidden   atomic.Bool // between hide and unhide; the signal handler reads it too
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

// hide starts output that unhide will take off the screen. Where there is no
// alternate screen, it also hides the typing.
func (t *terminal) hide() {
	t.hidden.Store(true)
	if t.escapes {
		fmt.Print(enterAlternateScreen)
	} else {
		setEcho(false)
	}
}

func (t *terminal) unhide() {
	if wasHidden := t.hidden.Swap(false); !wasHidden {
		return
	}
	if t.escapes {
		fmt.Print(leaveAlternateScreen)
		return
	}
	setEcho(true)
	t.clear()
}

// lend puts the terminal in its original mode while run runs. Afterwards it
// sets our mode again, whatever run has done.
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
	if err != nil && !errors.Is(err, syscall.EIO) { // a closed window needs no repair
		return fmt.Errorf(`Cannot restore the terminal: %w. Type "reset" to repair it.`, err)
	}
	return nil
}
