package text

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// ReadFile reads and decodes a text file of at most limit bytes. It refuses
// folders, devices, pipes and larger files without reading them. Its errors
// name the path, and wrap those of the system, such as [fs.ErrNotExist].
func ReadFile(path string, limit int) (string, error) {
	data, err := ReadBytes(path, limit)
	if err != nil {
		return "", err
	}
	s, err := Decode(data)
	if err != nil {
		return "", &readError{path: path, cause: err}
	}
	return s, nil
}

// ReadBytes is [ReadFile] for a file that is not text.
func ReadBytes(path string, limit int) ([]byte, error) {
	data, err := readBytes(path, limit)
	if err != nil {
		return nil, &readError{path: path, cause: err}
	}
	return data, nil
}

func readBytes(path string, limit int) ([]byte, error) {
	// Look before opening: opening a pipe waits for a writer.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder; name a file inside it")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a device or a pipe; name an ordinary file")
	case info.Size() > int64(limit):
		return nil, tooLarge(limit)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The file may have grown since we looked.
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, tooLarge(limit)
	}
	return data, nil
}

func tooLarge(limit int) error {
	size := Count(limit, "byte")
	switch {
	case limit > 0 && limit%(1<<20) == 0:
		size = fmt.Sprintf("%d MB", limit>>20)
	case limit > 0 && limit%(1<<10) == 0:
		size = fmt.Sprintf("%d KB", limit>>10)
	}
	return fmt.Errorf("it is larger than the limit of %s; shorten it, or check that it is the right file", size)
}

// A readError rewords its cause for players, and keeps it for [errors.Is].
type readError struct {
	path  string
	cause error
}

func (e *readError) Error() string {
	reason := e.cause.Error()
	switch pathErr, fromSystem := errors.AsType[*fs.PathError](e.cause); {
	case errors.Is(e.cause, fs.ErrNotExist):
		reason = "there is no such file; check the name and the folder"
	case errors.Is(e.cause, fs.ErrPermission):
		reason = "you do not have permission; check who may read the file"
	case fromSystem:
		reason = pathErr.Err.Error()
	}
	return fmt.Sprintf("Cannot read %s: %s.", Line(e.path), reason)
}

func (e *readError) Unwrap() error { return e.cause }
