package page

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"houserules/core/text"
)

// Every page has this mark near its top, so that [Check] can tell an earlier
// report from any other file.
const (
	generator  = "houserules sim"
	mark       = `<meta name="generator" content="` + generator + `">`
	markWithin = 512 // bytes from the start
)

// Check tells whether a page can be saved at path. It may replace an earlier
// page or an empty file, and nothing else.
func Check(path string) error {
	info, err := os.Stat(path)
	switch {
	case strings.HasPrefix(path, "-"):
		return fmt.Errorf("--report takes the name of a file, such as report.html, not %q.", text.Line(path))
	case errors.Is(err, fs.ErrNotExist):
		return cannotWrite(path, tryCreating(path))
	case err != nil:
		return cannotWrite(path, err)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file. Give the report a name such as report.html.", text.Line(path))
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, markWithin))
	if len(start) > 0 && !bytes.Contains(start, []byte(mark)) {
		return fmt.Errorf("%s is not a playtest report, so it was left as it is. Choose another name.", text.Line(path))
	}
	return cannotWrite(path, err)
}

func tryCreating(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(path))
}

// Save writes a page, if [Check] still allows it.
func Save(path string, page []byte) error {
	if err := Check(path); err != nil {
		return err
	}
	return cannotWrite(path, os.WriteFile(path, page, 0o644))
}

func cannotWrite(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s cannot be written, because its folder does not exist.", text.Line(path))
	default:
		return fmt.Errorf("%s cannot be written: %w.", text.Line(path), err)
	}
}
