//go:build unix

package console

import (
	"os"

	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/unix"
)

// enableEscapes reports whether the terminal takes escape sequences.
func enableEscapes() bool { return os.Getenv("TERM") != "" }

// setEcho shows or hides typing, as far as the terminal lets it.
func setEcho(on bool) {
	state, err := term.GetState(os.Stdin.Fd())
	if err != nil {
		return
	}
	state.Lflag &^= unix.ECHO
	if on {
		state.Lflag |= unix.ECHO
	}
	_ = term.SetState(os.Stdin.Fd(), state)
}
