//go:build unix

package console

import (
	"os"
	"os/signal"
	"time"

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

const canRedraw = true

// redraw makes liner draw its line again, as it does when the window changes size.
func redraw() { _ = unix.Kill(os.Getpid(), unix.SIGWINCH) }

// stopProcess does what Ctrl-Z does in the terminal's ordinary mode, and returns
// after "fg". Without a shell to return to, the system ignores the signal.
func stopProcess() {
	_ = unix.Kill(0, unix.SIGTSTP)
	time.Sleep(100 * time.Millisecond) // the signal may reach another thread a moment later
}

// onContinue calls resume each time that the process goes on after being
// stopped, until closed is closed.
func onContinue(resume func(), closed <-chan struct{}) {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	go func() {
		defer signal.Stop(continued)
		for {
			select {
			case <-continued:
				resume()
			case <-closed:
				return
			}
		}
	}()
}

// inBackground reports whether the shell has the terminal, as after "bg".
// Changing the mode then would stop the process.
func inBackground(tty *os.File) bool {
	foreground, err := unix.IoctlGetInt(int(tty.Fd()), unix.TIOCGPGRP)
	if err != nil {
		return false
	}
	ours, err := unix.Getpgid(0)
	return err == nil && foreground != ours
}
