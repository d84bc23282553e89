package room

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"houserules/core/journal"
	"houserules/core/text"
	"houserules/repl/internal/store"
	"houserules/repl/internal/userfile"
)

// LatestSave gives the save that a bare "serve --resume" goes on with, or "". That
// is the latest unfinished game, unless a later one has just ended in a room,
// whose people may be waiting for a rematch.
func LatestSave(stateDir string) string {
	folder := SavesFolder(stateDir)
	if newest := store.Newest(folder); newest != "" {
		if _, err := os.Stat(cmp.Or(store.NamedSave(newest), newest) + keysSuffix); err == nil {
			return newest
		}
	}
	latest, _ := journal.Latest(folder)
	return latest.Path
}

// LaterSave gives the present save of a room that has finished the sitting's game
// and gone on to others, or "". So one command resumes a room all evening.
func (s *Sitting) LaterSave() string {
	first := peekAtKeys(s.Saves.Path())
	if s.Table.Position().Result() == nil || first.Deal != firstHash(s) {
		return ""
	}
	var seen []string
	for save := first.Next; save != "" && !slices.Contains(seen, save); {
		k := peekAtKeys(save)
		if _, err := os.Stat(save); err == nil && k.Room == first.Room && k.Next == "" {
			return save
		}
		seen, save = append(seen, save), k.Next
	}
	return ""
}

// peekAtKeys gives the keys beside a save, or none if they cannot be read.
func peekAtKeys(save string) (k keys) {
	written, err := text.ReadFile(save+keysSuffix, maxKeysFile)
	if err != nil || json.Unmarshal([]byte(written), &k) != nil {
		return keys{}
	}
	return k
}

// leaveFor replaces the keys where they were last written with a note of the
// room's next save. Left there, they would bring revoked tokens back.
func (k keys) leaveFor(save string) {
	next, pathErr := filepath.Abs(save)
	note, err := json.Marshal(keys{Format: keysFormat, Room: k.Room, Deal: k.Deal, Next: next})
	if pathErr != nil || err != nil || userfile.Replace(k.path, append(note, '\n')) != nil {
		os.Remove(k.path)
	}
}
