// Package userfile reads the paths that people type, and writes files for them.
package userfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"houserules/core/text"
)

// Path reads a typed path, which may be in quotes as a message printed it.
func Path(typed string) string { return text.ExpandHome(text.Unquote(typed)) }

// ScriptPath reads the path of a script that is to be written.
func ScriptPath(typed string) string {
	path := Path(typed)
	if path != "" && filepath.Ext(path) == "" {
		path += ".lua"
	}
	return path
}

// WriteNew writes a file that does not exist yet. If it does, the error wraps [fs.ErrExist].
func WriteNew(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err == nil {
		_, err = file.WriteString(content)
		if err = errors.Join(err, file.Close()); err != nil {
			os.Remove(path)
		}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s was left as it is (%w). Choose another name.", path, err)
	} else if err != nil {
		return fmt.Errorf("%s cannot be written: %w.", path, err)
	}
	return nil
}

// WriteExport writes a table's rules, and gives the message that says so.
func WriteExport(path, script string) (string, error) {
	if err := WriteNew(path, script); err != nil {
		return "", err
	}
	return fmt.Sprintf("Wrote %s. Anyone who has it can play: houserules play %s", path, text.QuotePath(path)), nil
}

// Replace writes a file for its owner alone. A crash leaves either the old one or the new.
func Replace(path string, content []byte) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".writing-*")
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		os.Remove(file.Name())
	}
	return err
}
