package journal

import (
	"errors"
	"fmt"
	"io/fs"

	"houserules/core/text"
)

// ErrBusy is wrapped by the error for a save that another table is writing.
var ErrBusy = errors.New("it is in use by a game that is still running; quit that game first")

// ErrNewer is wrapped by the error for a save in a format after [Version].
var ErrNewer = errors.New("it was saved by a newer houserules")

// Reasons that follow "Cannot read FILE:" and the like.
var (
	errEmpty        = errors.New("the file is empty, so it holds no game; choose another save")
	errNotASave     = errors.New("it is not a saved game of houserules; check the file's name")
	errNotAFile     = errors.New("it is a folder or a device; name an ordinary file")
	errFileTooLarge = fmt.Errorf("a save may hold at most %d MB; start a new game", maxFileSize>>20)
	errStepTooLarge = fmt.Errorf("one step may hold at most %d MB; use fewer or smaller rule files", maxLineSize>>20)
	errGone         = errors.New("the file was moved, replaced or deleted during the game; put it back, or save the game under a new name")
)

// A DamageError reports the first line of a save that cannot be trusted.
type DamageError struct {
	Path   string
	Line   int
	Reason string
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("The save %s is damaged at line %d: %s.", text.Line(e.Path), e.Line, e.Reason)
}

// A fileError rewords its cause for players, and keeps it for [errors.Is].
type fileError struct {
	action string
	path   string
	cause  error
}

func cannotRead(path string, cause error) error { return &fileError{"read", path, cause} }
func cannotOpen(path string, cause error) error { return &fileError{"open", path, cause} }
func cannotSave(path string, cause error) error { return &fileError{"save to", path, cause} }

func (e *fileError) Error() string {
	return fmt.Sprintf("Cannot %s %s: %s.", e.action, text.Line(e.path), explain(e.cause))
}

func (e *fileError) Unwrap() error { return e.cause }

func explain(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "there is no such file; check the name and the folder"
	case errors.Is(err, fs.ErrExist):
		return "another file has that name; choose a new name, or delete that file first"
	case errors.Is(err, fs.ErrPermission):
		return "you do not have permission; use a file and a folder of your own"
	case isDiskFull(err):
		return "the disk is full; free some space and try again"
	case isDiskReadOnly(err):
		return "the disk is read-only; keep the save on another one"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	return err.Error()
}
