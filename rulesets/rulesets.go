// Package rulesets holds the shipped games, house rules, bots and shared Lua,
// and finds users' own scripts and sheets of cards.
package rulesets

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/advice"
	"houserules/core/text"
)

const (
	extension = ".lua"
	// maxFile is in bytes on disk. It is above the loader's own limit, because
	// a script that is saved as UTF-16 takes twice the room.
	maxFile = 1 << 20
)

// Shelf finds scripts by name. It looks among those of the first release, then
// in the working folder, then in the folders of Path, and last among the
// scripts that were shipped later. So a new release never hides a user's file.
type Shelf struct {
	Path []string
	// ForGuests keeps to what a guest at another screen may name: no path, and
	// nothing in the working folder.
	ForGuests bool

	standIn fs.FS // in tests, it takes the place of the shipped files
}

// Find is a [core.Library]. A person may give a name or a path. A script may
// give only a name, so that it cannot read any file on the disk: the folder
// that it is in takes the place of the working folder. A shipped script always
// gets the shipped file.
func (s Shelf) Find(ref string, from core.Source) (core.Source, error) {
	if sheet, isSheet := strings.CutPrefix(ref, core.SheetPrefix); isSheet {
		if byPerson := from.Name == "" && !s.ForGuests; byPerson {
			return sheetForPerson(sheet)
		}
		return sheetForScript(sheet, from)
	}
	if s.ForGuests && (isPath(ref) || strings.HasPrefix(ref, ".") || strings.ContainsRune(ref, 0)) {
		return core.Source{}, &advice.Error{Problem: "Only the host's own terminal can load a file by its path.", Remedy: advice.SendFile}
	}
	if isPath(ref) {
		return s.findPath(ref, from)
	}
	name, askedForShipped := strings.CutPrefix(ref, core.ShippedPrefix)
	shipped, isShipped := s.findShipped(name)
	if isShipped && (!shipped.Yields || askedForShipped || from.WantsShipped()) {
		return shipped, nil
	}
	source, err := readFirst(s.candidates(ref, from))
	switch {
	case !errors.Is(err, fs.ErrNotExist):
		return source, err
	case isShipped:
		return shipped, nil
	case askedForShipped:
		return core.Source{}, core.Mistakef("No shipped file is called %q.%s", text.Line(name), text.DidYouMean(name, s.shippedNames()))
	}
	return core.Source{}, s.notFound(ref)
}

func isPath(ref string) bool { return strings.ContainsAny(ref, `/\`) || filepath.VolumeName(ref) != "" }

func (s Shelf) findPath(path string, from core.Source) (core.Source, error) {
	if from.Name != "" {
		return core.Source{}, core.Mistakef("a script can bring files only by name, not by a path such as %q", path)
	}
	file := filepath.Clean(text.ExpandHome(path))
	_, err := os.Stat(file)
	source, err := readFirst(spellings(file, err == nil))
	if errors.Is(err, fs.ErrNotExist) {
		return source, s.notFound(path)
	}
	return source, err
}

// notFound offers a name that is close, or else one that is a part of ref.
func (s Shelf) notFound(ref string) error {
	name := core.NameOf(ref)
	var known []string
	for _, source := range s.All() {
		// Whoever types the start of a name wants something to play, and not its library.
		isLibrary := source.Shipped && !s.isGameOrHouseRule(source.Name)
		if !isLibrary || !strings.HasPrefix(source.Name, name) {
			known = append(known, source.Name)
		}
	}
	hint := text.DidYouMean(name, known)
	if i := slices.IndexFunc(known, func(other string) bool { return slices.Contains(strings.Split(name, "-"), other) }); hint == "" && i >= 0 {
		hint = ` Did you mean "` + text.Line(known[i]) + `"?`
	}
	return core.Mistakef("There is no game, house rule or file %q.%s", text.Line(ref), hint)
}

// folders lists where users' scripts are looked for, in order.
func (s Shelf) folders(from core.Source) []string {
	folders := []string{filepath.Dir(from.Path)} // "." if there is no path
	if s.ForGuests && from.Path == "" {
		folders = nil
	}
	for _, folder := range s.Path {
		folders = append(folders, text.ExpandHome(folder))
	}
	return folders
}

// candidates lists the files that a name may stand for, in order.
func (s Shelf) candidates(name string, from core.Source) (files []string) {
	for _, folder := range s.folders(from) {
		file := filepath.Join(folder, name)
		// Only a person may name a file that does not end in .lua.
		byPerson := from.Name == "" && !s.ForGuests
		files = append(files, spellings(file, byPerson && isFile(file))...)
	}
	return files
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// spellings lists the names that a script's file may have, in order. Notepad
// adds .txt to a name. If asWritten is set, the file need not end in .lua.
func spellings(file string, asWritten bool) []string {
	switch {
	case hasExtension(file):
		return []string{file, file + ".txt"}
	case asWritten:
		return []string{file + extension, file}
	default:
		return []string{file + extension, file + extension + ".txt"}
	}
}

func hasExtension(file string) bool { return strings.EqualFold(filepath.Ext(file), extension) }

// readFirst reads the first of the files that exists.
func readFirst(files []string) (core.Source, error) {
	for _, file := range files {
		if source, err := Read(file); !errors.Is(err, fs.ErrNotExist) {
			return source, err
		}
	}
	return core.Source{}, fs.ErrNotExist
}

// Read reads a user's script.
func Read(file string) (core.Source, error) {
	file = text.ExpandHome(file)
	script, err := text.ReadFile(file, maxFile)
	if err != nil {
		return core.Source{}, err
	}
	if absolute, err := filepath.Abs(file); err == nil {
		file = absolute
	}
	return core.Source{Name: text.Line(core.NameOf(file)), Path: file, Text: script}, nil
}

// All gives the shipped scripts, and then those of the user's that can be read.
// It leaves out a shipped script whose name is taken: see [Shelf.Overrides].
func (s Shelf) All() []core.Source {
	present := s.namesPresent()
	sources := slices.DeleteFunc(s.allShipped(), func(shipped core.Source) bool {
		_, taken := s.overrideOf(shipped, present)
		return taken
	})
	for _, folder := range s.folders(core.Source{}) {
		entries, _ := os.ReadDir(folder) // a missing folder holds no scripts
		for _, entry := range entries {
			if !hasExtension(entry.Name()) {
				continue
			}
			source, err := Read(filepath.Join(folder, entry.Name()))
			if err == nil && !slices.ContainsFunc(sources, func(s core.Source) bool { return s.Path == source.Path }) {
				sources = append(sources, source)
			}
		}
	}
	return sources
}

// Overrides gives the user's files that are found in place of a shipped script
// of the same name. That script is still found with [core.ShippedPrefix].
func (s Shelf) Overrides() (own []core.Source) {
	present := s.namesPresent()
	for _, shipped := range s.allShipped() {
		if source, taken := s.overrideOf(shipped, present); taken {
			own = append(own, source)
		}
	}
	return own
}

// namesPresent gives the names, in lower case, that the files in the user's folders may
// stand for. One listing saves trying to open a file for each shipped name.
func (s Shelf) namesPresent() map[string]bool {
	names := map[string]bool{}
	for _, folder := range s.folders(core.Source{}) {
		entries, _ := os.ReadDir(folder) // a missing folder holds no scripts
		for _, entry := range entries {
			names[strings.ToLower(core.NameOf(entry.Name()))] = true
		}
	}
	return names
}

func (s Shelf) overrideOf(shipped core.Source, present map[string]bool) (core.Source, bool) {
	if !shipped.Yields || !present[shipped.Name] {
		return core.Source{}, false
	}
	source, err := readFirst(s.candidates(shipped.Name, core.Source{}))
	return source, err == nil
}
