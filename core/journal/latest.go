package journal

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A Summary says enough about a save to offer it.
type Summary struct {
	Path     string
	Game     string // the game in play at the end
	Seats    []Seat
	Steps    int // the entries after the start
	Over     bool
	Modified time.Time
	Newer    bool // a newer release wrote it, so only Path and Modified are known
}

// Latest gives the first of [Unfinished].
func Latest(dir string) (Summary, bool) {
	for summary := range Unfinished(dir) {
		return summary, true
	}
	return Summary{}, false
}

// Unfinished lists the saves (*.jsonl) in dir whose games have begun and are not
// over, the most recently written first. A damaged save counts, and so does one
// from a newer release, so that resuming reports it and does not quietly open an
// older game. Last comes the newest save, if its game was only dealt.
func Unfinished(dir string) iter.Seq[Summary] {
	return func(yield func(Summary) bool) {
		buffer := make([]byte, 32<<10)
		saves := savesNewestFirst(dir)
		for _, info := range saves {
			if !worthReading(filepath.Join(dir, info.Name()), info.Size(), buffer) {
				continue
			}
			summary, err := summarize(dir, info)
			inPlay := err == nil && summary.Steps > 0 && !summary.Over
			if (inPlay || isDamage(err) || summary.Newer) && !yield(summary) {
				return
			}
		}
		if len(saves) > 0 {
			if summary, err := summarize(dir, saves[0]); err == nil && summary.Steps == 0 && !summary.Over {
				yield(summary)
			}
		}
	}
}

func savesNewestFirst(dir string) []fs.FileInfo {
	files, _ := os.ReadDir(dir) // a folder that we cannot list has nothing to offer
	var saves []fs.FileInfo
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".jsonl" {
			continue
		}
		if info, err := os.Stat(filepath.Join(dir, file.Name())); err == nil && info.Mode().IsRegular() {
			saves = append(saves, info)
		}
	}
	slices.SortFunc(saves, func(a, b fs.FileInfo) int {
		return cmp.Or(b.ModTime().Compare(a.ModTime()), cmp.Compare(b.Name(), a.Name()))
	})
	return saves
}

// worthReading rules out finished and unplayed games without decoding them,
// since a folder gathers thousands.
func worthReading(path string, size int64, buffer []byte) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	if endsInResult(file, size) {
		return false
	}
	return hasThirdLine(file, buffer) || !hasKnownFormat(file)
}

func endsInResult(file io.ReaderAt, size int64) bool {
	var tail [64]byte
	n, _ := file.ReadAt(tail[:], max(0, size-int64(len(tail))))
	body, _, sealed := unseal(bytes.TrimSpace(tail[:n]))
	return sealed && bytes.HasSuffix(body, []byte(`,"over":true`))
}

// hasThirdLine reports whether anything may follow the header and the start.
func hasThirdLine(file io.Reader, buffer []byte) bool {
	breaks := 0
	for {
		n, err := file.Read(buffer)
		if chunk := buffer[:n]; n > 0 {
			breaks += bytes.Count(chunk, []byte("\n")) + bytes.Count(chunk, []byte("\r"))
			if breaks > 2 || breaks == 2 && chunk[n-1] != '\n' {
				return true
			}
		}
		if err != nil {
			return false
		}
	}
}

// hasKnownFormat reports whether a file starts as this release or an older one
// would have written it.
func hasKnownFormat(file io.ReaderAt) bool {
	var head [64]byte
	n, _ := file.ReadAt(head[:], 0)
	var version int
	_, err := fmt.Sscanf(string(head[:n]), `{"format":"`+formatName+`","version":%d`, &version)
	return err == nil && version <= Version
}

// summarize describes as much of a save as can be read.
func summarize(dir string, info fs.FileInfo) (Summary, error) {
	path := filepath.Join(dir, info.Name())
	j, err := ReadFile(path)
	if err == nil && len(j.Entries) == 0 {
		err = errEmpty
	}
	summary := Summary{Path: path, Game: j.Header.Game, Seats: j.Header.Seats, Modified: info.ModTime(), Newer: errors.Is(err, ErrNewer)}
	for _, entry := range j.Entries {
		summary.Game = cmp.Or(entry.Game, summary.Game)
		summary.Over = entry.Over
		if entry.Kind != Start {
			summary.Steps++
		}
	}
	return summary, err
}
