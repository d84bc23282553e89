package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/term"

	"houserules/core/text"
)

// output remembers the first write that failed, so that no command has to check
// each of its own.
type output struct {
	to  io.Writer
	err error
}

// writer gives what the commands are to write to. A terminal is given as it is,
// because the prompt has to recognize it.
func (o *output) writer() io.Writer {
	if isTerminal(o.to) {
		return o.to
	}
	return o
}

// Write writes nothing after a failure, so that the output has no gap in it.
func (o *output) Write(data []byte) (n int, err error) {
	if o.err == nil {
		n, o.err = o.to.Write(data)
	}
	return n, o.err
}

// failure gives the error that the program is to end with, or nil.
func (o *output) failure() error {
	if o.err == nil {
		return nil
	}
	if isClosedPipe(o.err) { // the reader has had enough, as with `head`
		return errReported
	}
	cause := o.err
	if pathErr, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathErr.Err
	}
	return fmt.Errorf("The output could not be written: %w. Send it to another file or disk.", cause)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// widthOf gives a terminal's columns, or 0 for any other output.
func widthOf(w io.Writer) (columns int) {
	if file, ok := w.(*os.File); ok {
		columns, _, _ = term.GetSize(int(file.Fd()))
	}
	return columns
}

// wrapError breaks a message between words, if width is not 0. A command to copy
// stays in one piece, and so does an indented line, which quotes a script.
func wrapError(message string, width int) string {
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		if width <= 0 || len(line) <= width || strings.HasPrefix(line, " ") {
			continue
		}
		if prose, arguments, found := strings.Cut(line, ": "+program+" "); found {
			lines[i] = text.Wrap(prose+":", width, "") + "\n  " + program + " " + arguments
		} else {
			lines[i] = text.Wrap(line, width, "")
		}
	}
	return strings.Join(lines, "\n")
}

// hasExtension reports whether a file's name ends in one of some extensions, in any letter case.
func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}
