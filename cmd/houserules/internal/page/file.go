package page

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"houserules/core/sim"
	"houserules/core/text"
)

// Every page has this mark near its top, so that [Report] can tell an earlier
// report from any other file.
const (
	generator  = "houserules sim"
	mark       = `<meta name="generator" content="` + generator + `">`
	markWithin = 512 // bytes from the start
)

// Output is a kind of file that a playtest writes. It may replace an earlier
// one of its kind or an empty file, and nothing else.
type Output struct {
	flag, noun, example string
	isOurs              func(start []byte) bool
}

// The kinds of output.
var (
	Report = Output{"--report", "report", "report.html", func(start []byte) bool { return bytes.Contains(start, []byte(mark)) }}
	CSV    = Output{"--csv", "table", "figures.csv", sim.IsCSV}
)

// Check tells whether the output can be saved at path.
func (o Output) Check(path string) error {
	info, err := os.Stat(path)
	switch {
	case strings.HasPrefix(path, "-"):
		return fmt.Errorf("%s takes the name of a file, such as %s, not %q.", o.flag, o.example, text.Line(path))
	case errors.Is(err, fs.ErrNotExist):
		return cannotWrite(path, tryCreating(path))
	case err != nil:
		return cannotWrite(path, err)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file. Give the %s a name such as %s.", text.Line(path), o.noun, o.example)
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, markWithin))
	if len(start) > 0 && !o.isOurs(start) {
		return fmt.Errorf("%s is not a playtest %s, so it was left as it is. Choose another name.", text.Line(path), o.noun)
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

// Save writes the file, if [Output.Check] still allows it.
func (o Output) Save(path string, content []byte) error {
	if err := o.Check(path); err != nil {
		return err
	}
	return cannotWrite(path, os.WriteFile(path, content, 0o644))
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
