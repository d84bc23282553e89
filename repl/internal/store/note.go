package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"time"

	"houserules/core/journal"
	"houserules/core/text"
)

// noteSuffix follows the name of the automatic save that a note is about.
const noteSuffix = ".named"

// A note says where an automatic save's named save is. It is a file of its own,
// so that a save which is sent to someone says nothing of this machine.
type note struct {
	// Path is absolute. It is "" once the file there is another game's.
	Path string `json:"path"`
	// LostAt is how many entries the game had when its named save was first
	// found missing. It is 0 while the two are kept together.
	LostAt int `json:"lost_at,omitempty"`
}

// readNote gives the note of an automatic save, if it has one that can be read.
func readNote(automatic string) (n note, ok bool) {
	data, err := os.ReadFile(automatic + noteSuffix)
	ok = err == nil && json.Unmarshal(data, &n) == nil
	return n, ok
}

func (n note) write(automatic string) error {
	data, err := json.Marshal(n)
	if err != nil {
		return err
	}
	return os.WriteFile(automatic+noteSuffix, data, 0o600)
}

// markLost records that the named save is no longer kept up to date, so that it
// is known by its length if it turns up again.
func (n note) markLost(automatic string, entries int) {
	if n.LostAt == 0 {
		n.LostAt = entries
	}
	_ = n.write(automatic) // the file is then taken for a copy, and people are told so
}

// writeNote ties the game's two files together. A file belongs to one game, so
// any other game that was kept under the same name gives that name up.
func (g *Game) writeNote() {
	if g.named == nil || g.automatic == nil {
		return
	}
	for _, other := range savesNaming(g.folder, g.named.Path()) {
		if n, _ := readNote(other); !g.automatic.isAt(other) {
			j, _ := journal.ReadFile(other) // as much of it as can be read
			note{LostAt: n.LostAt}.markLost(other, len(j.Entries))
		}
	}
	path, err := filepath.Abs(g.named.Path())
	if err == nil {
		err = note{Path: path}.write(g.automatic.Path())
	}
	if err != nil {
		g.warnf("The automatic save cannot keep track of %s (%s). Always go on with: %s", text.Line(g.Path()), text.Line(err.Error()), ResumeCommand(g.Path()))
	}
}

// savesNaming lists the automatic saves whose notes lead to the file at path.
func savesNaming(folder, path string) (saves []string) {
	for _, notePath := range filesIn(folder, noteSuffix) {
		automatic := strings.TrimSuffix(notePath, noteSuffix)
		if n, ok := readNote(automatic); ok && SameFile(n.Path, path) {
			saves = append(saves, automatic)
		}
	}
	return saves
}

// NamedSave gives the named save that is kept with an automatic one, or "".
func NamedSave(automatic string) string {
	if n, _ := readNote(automatic); n.LostAt == 0 && exists(n.Path) {
		return n.Path
	}
	return ""
}

// Newest gives the save in a folder that was written last, finished or not, or "".
func Newest(folder string) (newest string) {
	var at time.Time
	for _, path := range filesIn(folder, extension) {
		if info, err := os.Stat(path); err == nil && !info.ModTime().Before(at) {
			newest, at = path, info.ModTime()
		}
	}
	return newest
}

// filesIn lists the files in a folder whose names end in suffix.
func filesIn(folder, suffix string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be listed has nothing to offer
	for _, entry := range entries {
		if entry.Type().IsRegular() && strings.HasSuffix(entry.Name(), suffix) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// SameFile reports whether two paths lead to one file or folder that exists.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// isIn reports whether the file at path, or the one that it links to, is in a folder.
func isIn(folder, path string) bool {
	target, err := filepath.EvalSymlinks(path)
	return err == nil && SameFile(filepath.Dir(target), folder)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
