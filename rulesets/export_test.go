package rulesets

import "io/fs"

// ShelfWith gives a shelf that ships other files, as a later release would.
func ShelfWith(shipped fs.FS, path ...string) Shelf { return Shelf{Path: path, standIn: shipped} }
