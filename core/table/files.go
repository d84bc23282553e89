package table

import (
	"maps"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
)

// files is the table's way to scripts. Whatever it reads goes into the journal,
// so that a replay needs no file.
type files struct {
	library   core.Library
	fetched   []journal.File // of the entry being made or replayed
	replaying bool

	copies map[string]string // by name: the path of a user's copy that is to replace a file
	seen   map[string]string // by path: the text when it was last looked at
}

// fetch reads a source once for each step. A replay finds what was read under
// the same key.
func (f *files) fetch(key string, read func() (core.Source, error)) (core.Source, error) {
	for _, file := range f.fetched {
		if file.Ref == key {
			return core.Source{Name: file.Name, Path: file.Path, Text: file.Text, Shipped: file.Shipped}, nil
		}
	}
	if f.replaying {
		return core.Source{}, core.Mistakef("The save does not hold the file %q.", key)
	}
	source, err := read()
	if err == nil {
		f.fetched = append(f.fetched, journal.File{Ref: key, Name: source.Name, Path: source.Path, Text: source.Text, Shipped: source.Shipped})
	}
	return source, err
}

// beginStep forgets what a step that failed had read.
func (f *files) beginStep() {
	if !f.replaying {
		f.fetched = nil
	}
}

// pin reads the file that ref names into a plan.
func (f *files) pin(p *plan, ref string, from core.Source) (core.Source, error) {
	source, err := f.fetch(ref, func() (core.Source, error) { return f.library(ref, from) })
	if err != nil {
		return source, err
	}
	if source.Name == core.TypedFile {
		return source, core.Mistakef("The name %s is kept for the rules that are typed at the prompt. Please rename the file.", core.TypedFile)
	}
	if held, ok := p.sources[source.Name]; ok && from.Name != "" {
		return held, nil
	}
	p.sources[source.Name] = source
	return source, nil
}

// paths gives where each user's file that is in force can be read again, by name.
func (t *Table) paths() map[string]string {
	paths := map[string]string{}
	for _, file := range t.Rules().Spec.Files {
		if path := t.copies[file.Name]; path != "" {
			paths[file.Name] = path
		} else if file.Path != "" {
			paths[file.Name] = file.Path
		}
	}
	return paths
}

// Follow says that a file in force is to be read from path from now on.
func (t *Table) Follow(name, path string) { t.copies[name] = path }

// Stale lists the files in force whose text on disk is another by now. Unless
// all is set, it leaves out those that were the same when it last looked.
func (t *Table) Stale(all bool) (names []string, err error) {
	paths := t.paths()
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		path, held := paths[name], t.now().plan.sources[name]
		source, readErr := t.library(path, core.Source{})
		if readErr != nil && all {
			err = core.Mistakef("%s cannot be read, so its rules stay as they are. To write it out again, type: edit %s", path, name)
		}
		// An editor may leave a file missing or empty for a moment while it saves.
		if readErr != nil || !all && strings.TrimSpace(source.Text) == "" {
			continue
		}
		last, looked := t.seen[path]
		t.seen[path] = source.Text
		if source.Text != held.Text && (all || !looked || last != source.Text) {
			names = append(names, name)
		}
	}
	return names, err
}

// reread gives the new text of a file in force.
func (t *Table) reread(name string) (core.Source, error) {
	return t.fetch("reload "+name, func() (core.Source, error) {
		source, err := t.library(t.paths()[name], core.Source{})
		source.Name = name
		return source, err
	})
}
