// Package store keeps the game in play on disk.
//
// Every game has an automatic save, in a folder that the program owns. It may
// also have a named save, which is a file that the user chose. The two hold the
// same steps, and a note beside the automatic save says where the named one is.
// So the game has one history, whichever of them it is resumed from.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"houserules/core/journal"
	"houserules/core/text"
)

const extension = ".jsonl"

// Game is the files that one game is being written to. The zero value has none.
type Game struct {
	folder           string // of the automatic saves; "" if there are none
	named, automatic *file  // either may be nil
	failing          bool   // the last step could not be written
	warnings         []string
}

// file is a save that is open for writing.
type file struct {
	*journal.Writer
	identity fs.FileInfo // to know the file by, under any name
}

func newFile(w *journal.Writer) *file {
	identity, _ := os.Stat(w.Path()) // without it the file is at no path, which is true
	return &file{w, identity}
}

// isAt reports whether path leads to the file, which may be nil.
func (f *file) isAt(path string) bool {
	info, err := os.Stat(path)
	return f != nil && err == nil && os.SameFile(f.identity, info)
}

// close loses nothing if it fails: every step was written as it was made.
func (f *file) close() {
	if f != nil {
		f.Close()
	}
}

// Create starts to save a new game in folder, and in the file named. Either may be "".
func Create(folder, named string, j journal.Journal) (Game, error) {
	g := Game{folder: folder}
	if named != "" {
		w, err := journal.Create(named, j)
		if err != nil {
			return Game{}, err
		}
		if isIn(folder, named) { // where it needs no second file to be found
			g.automatic = newFile(w)
			return g, nil
		}
		g.named = newFile(w)
	}
	if err := g.createAutomatic(j); err != nil && named == "" {
		g.warnf(`This game is NOT being saved: %s Type "save FILE" to keep it somewhere else.`, err)
	}
	g.writeNote()
	return g, nil
}

// createAutomatic names the automatic save after the time and the game.
func (g *Game) createAutomatic(j journal.Journal) error {
	if g.folder == "" {
		return nil
	}
	game := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '-'
	}, j.Entries[0].Game)
	stem := filepath.Join(g.folder, time.Now().Format("2006-01-02-150405")+"-"+game)
	w, err := journal.Create(stem+extension, j)
	for n := 2; errors.Is(err, fs.ErrExist); n++ {
		w, err = journal.Create(fmt.Sprintf("%s-%d%s", stem, n, extension), j)
	}
	if err == nil {
		g.automatic = newFile(w)
	}
	return err
}

// primary gives the file that must take a step for the step to count, or nil.
func (g *Game) primary() *file {
	if g.named != nil {
		return g.named
	}
	return g.automatic
}

// Path gives the file that the game is saved in, or "". It prefers the named one.
func (g *Game) Path() string {
	if g.primary() == nil {
		return ""
	}
	return g.primary().Path()
}

// ErrNotSaved starts the error of [Game.Record]. The rest of it names the file.
var ErrNotSaved = errors.New("That was not done, because it could not be saved")

// Record writes a step. After an error, the step is in no file.
func (g *Game) Record(entry journal.Entry) error {
	if g.primary() == nil {
		return nil
	}
	err := g.primary().Append(entry)
	g.failing = err != nil
	if err != nil {
		return fmt.Errorf(`%w: %w Try again, or type "save FILE" to go on in another place.`, ErrNotSaved, err)
	}
	if g.named != nil && g.automatic != nil {
		if err := g.automatic.Append(entry); err != nil {
			g.warnf("From here the game is saved only in %s: %s", text.Line(g.Path()), err)
			g.automatic.close()
			g.automatic = nil
		}
	}
	return nil
}

// Working reports whether the game has a file that takes its steps.
func (g *Game) Working() bool { return !g.failing && g.primary().isAt(g.Path()) }

// WritesTo reports whether path is one of the game's own files.
func (g *Game) WritesTo(path string) bool { return g.named.isAt(path) || g.automatic.isAt(path) }

// MoveTo makes path the game's named save. j is the game so far.
func (g *Game) MoveTo(path string, j journal.Journal) error {
	// If it is our own file, perhaps under a new name, our lock is in the way.
	if g.named.isAt(path) {
		g.named.close()
	}
	if g.automatic.isAt(path) {
		g.automatic.close()
	}
	if err := journal.Copy(path, j); err != nil {
		return err
	}
	w, _, err := journal.Open(path)
	if err != nil {
		return err
	}
	if g.automatic.isAt(path) {
		g.automatic = nil
	}
	g.named.close()
	g.named, g.failing = newFile(w), false
	g.writeNote()
	return nil
}

func (g *Game) warnf(format string, args ...any) {
	g.warnings = append(g.warnings, fmt.Sprintf(format, args...))
}

// TakeWarnings gives what the players have yet to be told about their saves.
func (g *Game) TakeWarnings() []string {
	warnings := g.warnings
	g.warnings = nil
	return warnings
}

// Close lets other programs open the game.
func (g *Game) Close() {
	g.named.close()
	g.automatic.close()
	g.named, g.automatic = nil, nil
}

// ResumeCommand gives the shell command that goes on with a save.
func ResumeCommand(path string) string { return "houserules resume " + text.QuotePath(path) }
