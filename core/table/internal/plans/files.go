package plans

import (
	"errors"
	"slices"

	"houserules/core"
	"houserules/core/journal"
)

// Files is a table's way to scripts. Whatever it reads goes into the journal,
// so that a replay needs no file.
type Files struct {
	library   core.Library
	forGuests core.Library      // takes the place of library for guests and scripts, if set
	copies    map[string]string // by key: the path of a user's copy that is to replace a file
	replaying bool

	// These belong to the step that is being made or replayed.
	fetched []journal.File
	lookups []Lookup
	reach   Reach

	readings, savedReadings []journal.Reading
}

// Reach is where one change of rules may get files from.
type Reach struct {
	Disk bool         // anywhere on this machine
	Sent *core.Source // a script that came with the change
}

// Lookup is one request to the library. Found is blank if it failed.
type Lookup struct {
	Ref         string
	From, Found core.Source
}

// NewFiles gives files that come from a library.
func NewFiles(library core.Library) *Files {
	return &Files{library: library, copies: map[string]string{}}
}

// AdmitGuests sets the library for changes that do not reach the disk.
func (f *Files) AdmitGuests(library core.Library) { f.forGuests = library }

// HasGuests reports whether people are at their own screens.
func (f *Files) HasGuests() bool { return f.forGuests != nil }

// Library gives the library that reaches every file.
func (f *Files) Library() core.Library { return f.library }

// Shared gives the library for work that is not one person's own change.
func (f *Files) Shared() core.Library {
	if f.forGuests != nil {
		return f.forGuests
	}
	return f.library
}

// BeginStep forgets what a step that failed had read.
func (f *Files) BeginStep() {
	if !f.replaying {
		f.fetched, f.lookups, f.readings, f.reach = nil, nil, nil, Reach{}
	}
}

// SetReach says where the change that is being made may get files from.
func (f *Files) SetReach(reach Reach) { f.reach = reach }

// Lookups gives what this step has looked for among the user's files.
func (f *Files) Lookups() []Lookup { return f.lookups }

// TakeFetched gives what this step has read, for its entry in the journal.
func (f *Files) TakeFetched() []journal.File {
	fetched := f.fetched
	f.fetched = nil
	return fetched
}

// Replay makes the next step read the files and the sentences of a saved entry, and no others.
func (f *Files) Replay(saved journal.Entry) {
	f.replaying, f.fetched, f.savedReadings = true, saved.Files, saved.Readings
}

// EndReplay goes back to reading from the library.
func (f *Files) EndReplay() { f.replaying, f.fetched, f.savedReadings = false, nil, nil }

// IsReplaying reports whether the step that is being made comes from a save.
func (f *Files) IsReplaying() bool { return f.replaying }

// fetch reads a source once for each step. A replay finds what was read under
// the same ref.
func (f *Files) fetch(ref string, read func() (core.Source, error)) (core.Source, error) {
	if file, ok := f.fetchedAs(ref); ok {
		return core.Source{Name: file.Name, Path: file.Path, Text: file.Text, Shipped: file.Shipped, Yields: file.Yields}, nil
	}
	if f.replaying {
		return core.Source{}, core.Mistakef("The save does not hold the file %q.", ref)
	}
	source, err := read()
	if err == nil {
		f.fetched = append(f.fetched, journal.File{
			Ref: ref, Name: source.Name, Path: source.Path, Text: source.Text, Shipped: source.Shipped, Yields: source.Yields,
		})
	}
	return source, err
}

func (f *Files) fetchedAs(ref string) (journal.File, bool) {
	i := slices.IndexFunc(f.fetched, func(file journal.File) bool { return file.Ref == ref })
	if i < 0 {
		return journal.File{}, false
	}
	return f.fetched[i], true
}

// fetchNeeded fetches a source that a change cannot do without. A step may go
// on although the change fails, so the reason is journalled too, for a replay
// to tell it in the same words.
func (f *Files) fetchNeeded(ref string, read func() (core.Source, error)) (core.Source, error) {
	unreadable := "unreadable " + ref
	if reason, ok := f.fetchedAs(unreadable); ok {
		return core.Source{}, core.Mistake(reason.Text)
	}
	source, err := f.fetch(ref, read)
	if err != nil && !f.replaying {
		f.fetched = append(f.fetched, journal.File{Ref: unreadable, Text: err.Error()})
	}
	return source, err
}

// errNotWanted keeps a source that was read out of the journal.
var errNotWanted = errors.New("the file is not wanted")

// lookUpFile asks the library, and notes the look-up so that it can be watched.
func (f *Files) lookUpFile(ref string, from core.Source) (core.Source, error) {
	if sent := f.reach.Sent; sent != nil && from.Name == "" && core.NameOf(ref) == sent.Name {
		return *sent, nil
	}
	if f.forGuests != nil && !f.reach.Disk {
		return f.forGuests(ref, from) // watching for it would tell of the host's files
	}
	source, err := f.library(ref, from)
	if !source.Shipped {
		f.lookups = append(f.lookups, Lookup{ref, from, source})
	}
	return source, err
}
