package prompt

import (
	"path/filepath"
	"slices"

	"houserules/core"
)

// Shelf finds scripts.
type Shelf interface {
	Find(ref string, from core.Source) (core.Source, error)
	All() []core.Source
}

// Scripts are the scripts that one person can name, and their language.
type Scripts struct {
	Language core.Language
	Shelf    Shelf
}

// HouseRules describes the house rules that can be found by name.
func (s Scripts) HouseRules() []core.File { return s.Catalog(core.HouseFile) }

// Catalog describes the scripts of some kinds that can be found by name. A
// user's file that has a shipped name is listed under its file name.
func (s Scripts) Catalog(kinds ...core.FileKind) (files []core.File) {
	taken := map[string]bool{}
	for _, source := range s.Shelf.All() {
		file := s.Language.Describe(source)
		if taken[file.Name] {
			file.Name = filepath.Base(file.Path)
		}
		taken[file.Name] = true
		if slices.Contains(kinds, file.Kind) {
			files = append(files, file)
		}
	}
	return files
}
