// Package pages collects the Markdown files that make up the manual. Go embeds
// only files in or below a package's own folder, so each top folder adds its
// own here. That way no package has to export them.
package pages

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// A file is a page that has not been read yet.
type file struct {
	files fs.FS
	name  string
}

// byPath is written only while the program starts. Its keys are paths from the
// top of the repository.
var byPath = map[string]file{}

// Add makes the files that a folder has embedded known. Call it from init.
func Add(folder string, files fs.FS) {
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error { // embedded files can always be listed
		if err == nil && !entry.IsDir() {
			byPath[path.Join(folder, name)] = file{files, name}
		}
		return err
	})
}

// Paths returns the path of every page, in order.
func Paths() []string { return slices.Sorted(maps.Keys(byPath)) }

// Read returns a page's Markdown, or "" if this program does not have the page.
func Read(path string) string {
	f, ok := byPath[path]
	if !ok {
		return ""
	}
	data, _ := fs.ReadFile(f.files, f.name) // Add has seen it
	// A checkout on Windows may have changed the line ends.
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}
