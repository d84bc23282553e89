// Package release holds the program to what its releases did. It has the
// format of the recorded sittings, which the command in the folder record
// writes and this package's tests play again. See README.md.
package release

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"os"
)

// The names under which a sitting's save and export are given to the program.
const (
	SaveFile   = "game.jsonl"
	ExportFile = "exported.lua"
)

// Sitting is one recorded game.
type Sitting struct {
	// SaveOnly is set where bots or their ideas took part. Their choices are
	// not promised, so the same lines need not lead to the same positions.
	SaveOnly bool
	Typed    Run // the game as it was played
	Save     Run // its save, resumed and played on
	Export   Run // a new game under its exported rules; empty if the release refused to export
}

// Run is one run of the program with --json, in a folder of its own.
type Run struct {
	Files   map[string]string // what the folder holds at the start
	Args    []string
	Lines   []string
	Answers []json.RawMessage // one for the start, then one for each line
}

// Read reads a sitting that Write wrote.
func Read(path string) (Sitting, error) {
	var s Sitting
	file, err := os.Open(path)
	if err != nil {
		return s, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err == nil {
		err = json.NewDecoder(unzipped).Decode(&s)
	}
	if err != nil {
		return s, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// Write writes the sitting to a new file, as gzipped JSON.
func (s Sitting) Write(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	zipped, _ := gzip.NewWriterLevel(file, gzip.BestCompression) // only a bad level is an error
	encoder := json.NewEncoder(zipped)
	encoder.SetEscapeHTML(false)
	return errors.Join(encoder.Encode(s), zipped.Close(), file.Close())
}
