// Package rulesets holds the shipped games, house rules, bots and shared Lua,
// and finds users' files beside them.
package rulesets

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

//go:embed games/*.lua house/*.lua lib/*.lua bots/*.lua
var shipped embed.FS

const (
	extension = ".lua"
	// maxFile is in bytes on disk. It leaves room for UTF-16, and the loader
	// has the last word.
	maxFile = 1 << 20
)

// Shelf finds scripts: the shipped ones, then those in the working folder, then
// those in the folders of Path.
type Shelf struct {
	Path []string
}

// Shipped gives every shipped script.
func Shipped() []core.Source {
	files, _ := fs.Glob(shipped, "*/*"+extension) // the pattern is well formed
	sources := make([]core.Source, len(files))
	for i, file := range files {
		sources[i] = readShipped(file)
	}
	slices.SortFunc(sources, func(a, b core.Source) int { return strings.Compare(a.Name, b.Name) })
	return sources
}

func readShipped(file string) core.Source {
	data, _ := shipped.ReadFile(file) // it was listed by the same file system
	// A checkout on Windows may have changed the line ends.
	script := strings.ReplaceAll(string(data), "\r\n", "\n")
	return core.Source{Name: core.NameOf(path.Base(file)), Text: script, Shipped: true}
}

// Find is a [core.Library]. A bare name means the shipped script, if there is
// one. A person may also give a path. A script may name only a file beside
// itself or on the path, so that it cannot read its way around the disk.
func (s Shelf) Find(ref string, from core.Source) (core.Source, error) {
	isPath := strings.ContainsAny(ref, `/\`) || filepath.VolumeName(ref) != ""
	if isPath && from.Name != "" {
		return core.Source{}, core.Mistakef("a script can bring files only by name, not by a path such as %q", ref)
	}
	if !isPath {
		for _, folder := range []string{"games", "house", "lib", "bots"} {
			if file := folder + "/" + strings.ToLower(ref) + extension; exists(file) {
				return readShipped(file), nil
			}
		}
	}
	for _, file := range s.places(ref, from, isPath) {
		if source, err := Read(file); !errors.Is(err, fs.ErrNotExist) {
			return source, err
		}
	}
	var known []string
	for _, source := range s.All() {
		known = append(known, source.Name)
	}
	return core.Source{}, core.Mistakef("There is no game, house rule or file %q.%s", text.Line(ref), text.DidYouMean(core.NameOf(ref), known))
}

func exists(file string) bool {
	_, err := fs.Stat(shipped, file)
	return err == nil
}

func (s Shelf) places(ref string, from core.Source, isPath bool) (files []string) {
	folders := slices.Concat([]string{"."}, s.Path)
	if isPath {
		folders = []string{""}
	} else if from.Path != "" {
		folders[0] = filepath.Dir(from.Path)
	}
	for _, folder := range folders {
		file := filepath.Join(folder, ref)
		if !strings.EqualFold(filepath.Ext(ref), extension) {
			// Only a person may name a file that is not a script.
			if info, err := os.Stat(file); from.Name == "" && err == nil && (isPath || !info.IsDir()) {
				files = append(files, file+extension, file)
				continue
			}
			file += extension
		}
		files = append(files, file, file+".txt") // as Notepad saves it
	}
	return files
}

// Read reads a user's script.
func Read(file string) (core.Source, error) {
	script, err := text.ReadFile(file, maxFile)
	if err != nil {
		return core.Source{}, err
	}
	if absolute, err := filepath.Abs(file); err == nil {
		file = absolute
	}
	return core.Source{Name: text.Line(core.NameOf(file)), Path: file, Text: script}, nil
}

// All gives the shipped scripts, and those of the user's that can be read.
func (s Shelf) All() []core.Source {
	sources := Shipped()
	for _, folder := range slices.Concat([]string{"."}, s.Path) {
		entries, _ := os.ReadDir(folder) // a missing folder holds no scripts
		for _, entry := range entries {
			if !strings.EqualFold(filepath.Ext(entry.Name()), extension) {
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
