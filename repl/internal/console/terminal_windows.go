package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes asks the console to take escape sequences, which it can from
// Windows 10 on, and reports whether it does.
func enableEscapes() bool {
	return setConsoleFlag(os.Stdout, windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING, true)
}

// setEcho shows or hides typing, as far as the console lets it.
func setEcho(on bool) { setConsoleFlag(os.Stdin, windows.ENABLE_ECHO_INPUT, on) }

func setConsoleFlag(file *os.File, flag uint32, on bool) bool {
	var mode uint32
	handle := windows.Handle(file.Fd())
	if windows.GetConsoleMode(handle, &mode) != nil {
		return false
	}
	mode &^= flag
	if on {
		mode |= flag
	}
	return windows.SetConsoleMode(handle, mode) == nil
}

// Windows has no signals to redraw a line, or to stop and continue a process.
const canRedraw = false

func redraw()                            {}
func stopProcess()                       {}
func onContinue(func(), <-chan struct{}) {}
