package journal

import (
	"bytes"
	"cmp"
	"io"
	"io/fs"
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
}

// Latest finds the most recently written unfinished save (*.jsonl) in dir that
// has an entry after its start. A damaged save counts, so that resuming reports
// the damage and does not quietly open an older game. If there is none, a game
// that was only dealt will do, if it is the newest.
func Latest(dir string) (Summary, bool) {
	buffer := make([]byte, 32<<10)
	saves := savesNewestFirst(dir)
	for _, info := range saves {
		path := filepath.Join(dir, info.Name())
		if !worthReading(path, info.Size(), buffer) {
			continue
		}
		j, err := ReadFile(path)
		summary := summarize(j)
		if isDamage(err) || err == nil && summary.Steps > 0 && !summary.Over {
			summary.Path, summary.Modified = path, info.ModTime()
			return summary, true
		}
	}
	if len(saves) > 0 {
		path := filepath.Join(dir, saves[0].Name())
		if j, err := ReadFile(path); err == nil && len(j.Entries) == 1 && !j.Entries[0].Over {
			summary := summarize(j)
			summary.Path, summary.Modified = path, saves[0].ModTime()
			return summary, true
		}
	}
	return Summary{}, false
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
	return !endsInResult(file, size) && hasThirdLine(file, buffer)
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

func summarize(j Journal) Summary {
	summary := Summary{Game: j.Header.Game, Seats: j.Header.Seats}
	for _, entry := range j.Entries {
		summary.Game = cmp.Or(entry.Game, summary.Game)
		summary.Over = entry.Over
		if entry.Kind != Start {
			summary.Steps++
		}
	}
	return summary
}
