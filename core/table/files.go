package table

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
)

// files is the table's way to scripts. Whatever it reads goes into the journal,
// so that a replay needs no file.
type files struct {
	library   core.Library
	fetched   []journal.File // of the entry being made or replayed
	replaying bool
	forGuests core.Library // takes the place of library for guests and scripts, if set
	reach     reach        // of the change that is being made
	lookups   []lookup     // what this step has looked for among the user's files
}

// reach is where one change of rules may get files from.
type reach struct {
	disk bool         // anywhere on this machine
	sent *core.Source // a script that came with the change
}

// AdmitGuests limits the files that a change can name to those in force and those
// that library finds. Only a person with [Access.Disk] still reaches the rest.
func (t *Table) AdmitGuests(library core.Library) { t.forGuests = library }

// sharedLibrary gives the library for work that is not one person's own change.
func (f *files) sharedLibrary() core.Library {
	if f.forGuests != nil {
		return f.forGuests
	}
	return f.library
}

// withoutContents keeps a file that is no script from being quoted in its error.
// It may be any file, and hold anything.
func (t *Table) withoutContents(err error, p *plan) error {
	fault, ok := errors.AsType[*core.Fault](err)
	if !ok {
		return err
	}
	source, _ := p.source(fault.File)
	name := filepath.Base(source.Path)
	if source.Path == "" || strings.Contains(strings.ToLower(name), ".lua") {
		return err
	}
	if heading := t.language.Describe(source); heading.Title != "" || heading.About != "" {
		return err
	}
	message := text.Line(name) + " cannot be loaded as a script. If it is meant to be one, end its name in .lua to see what is wrong."
	return &core.Fault{Message: message, File: fault.File}
}

// fetch reads a source once for each step. A replay finds what was read under
// the same ref.
func (f *files) fetch(ref string, read func() (core.Source, error)) (core.Source, error) {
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

func (f *files) fetchedAs(ref string) (journal.File, bool) {
	i := slices.IndexFunc(f.fetched, func(file journal.File) bool { return file.Ref == ref })
	if i < 0 {
		return journal.File{}, false
	}
	return f.fetched[i], true
}

// fetchNeeded fetches a source that a change cannot do without. A step may go
// on although the change fails, so the reason is journalled too, for a replay
// to tell it in the same words.
func (f *files) fetchNeeded(ref string, read func() (core.Source, error)) (core.Source, error) {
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
func (f *files) lookUpFile(ref string, from core.Source) (core.Source, error) {
	if sent := f.reach.sent; sent != nil && from.Name == "" && core.NameOf(ref) == sent.Name {
		return *sent, nil
	}
	if f.forGuests != nil && !f.reach.disk {
		return f.forGuests(ref, from) // watching for it would tell of the host's files
	}
	source, err := f.library(ref, from)
	if !source.Shipped {
		f.lookups = append(f.lookups, lookup{ref, from, source})
	}
	return source, err
}

// beginStep forgets what a step that failed had read.
func (f *files) beginStep() {
	if !f.replaying {
		f.fetched, f.lookups, f.reach = nil, nil, reach{}
	}
}

// bring gives the file that a script asks for, and keeps it in the plan.
func (f *files) bring(p *plan, ref string, from core.Source) (core.Source, error) {
	if key, wanted := shippedKey(ref, from); wanted {
		if source, ok := f.bringYielding(p, key, ref, from); ok {
			return source, nil
		}
	}
	if source, ok := p.source(core.NameOf(ref)); ok {
		return source, nil
	}
	return f.pin(p, ref, from)
}

// shippedKey gives the key that a file has if it yields its name to users'
// files, and reports whether the asker wants that file and not a user's.
func shippedKey(ref string, from core.Source) (key string, wanted bool) {
	name, prefixed := strings.CutPrefix(core.NameOf(ref), core.ShippedPrefix)
	return core.ShippedPrefix + name, prefixed || from.WantsShipped()
}

// bringYielding gives the shipped file for ref, if that is one that yields its
// name. It leaves the name free for a user's file.
func (f *files) bringYielding(p *plan, key, ref string, from core.Source) (core.Source, bool) {
	if held, ok := p.sources[key]; ok {
		return held, true
	}
	if p.sources[core.NameOf(ref)].Shipped {
		return core.Source{}, false
	}
	source, err := f.fetch(key, func() (core.Source, error) {
		if source, err := f.library(ref, from); err == nil && source.Yields {
			return source, nil
		}
		return core.Source{}, errNotWanted
	})
	if err != nil || !source.Yields {
		return core.Source{}, false
	}
	p.sources[key] = source
	return source, true
}

// pin reads the file that ref names into a plan. Only a person's file takes the
// place of one that the plan holds.
func (f *files) pin(p *plan, ref string, from core.Source) (core.Source, error) {
	source, err := f.fetchNeeded(ref, func() (core.Source, error) { return f.lookUpFile(ref, from) })
	if err != nil {
		return source, err
	}
	if source.Name == core.TypedFile {
		return source, core.Mistakef("The name %s is kept for the rules that are typed at the prompt. Please rename the file.", core.TypedFile)
	}
	byScript := from.Name != ""
	if held, ok := p.sources[source.Key()]; ok && (byScript || source.Yields) {
		source = held
	}
	if !byScript {
		p.hold(source)
		return source, nil
	}
	p.sources[source.Key()] = source
	// The plan must load again without the library, however the name was spelled.
	if name := core.NameOf(ref); name != source.Key() {
		p.aliases[name] = source.Key()
	}
	return source, nil
}

// reread gives the new text of a file in force.
func (t *Table) reread(key string) (core.Source, error) {
	return t.fetchNeeded("reload "+key, func() (core.Source, error) {
		if sent := t.reach.sent; sent != nil {
			source := *sent
			source.Yields = strings.HasPrefix(key, core.ShippedPrefix)
			return source, nil
		}
		source, err := t.library(t.paths()[key], core.Source{})
		source.Name, source.Yields = strings.CutPrefix(key, core.ShippedPrefix)
		return source, err
	})
}

// rereadUnused gives the new text of each user's file that some script once
// used, that none uses now, and that has changed since. A script that starts to
// use it again must not get the old text.
func (t *Table) rereadUnused(m *moment) (changed []core.Source) {
	spec := t.rulesOf(m).Spec
	for _, key := range slices.Sorted(maps.Keys(m.plan.sources)) {
		held := m.plan.sources[key]
		if held.Path == "" || inForce(spec, key) || slices.Contains(m.plan.house, held.Name) {
			continue
		}
		// A game keeps its text while it is away, so that a swap back always works.
		if kind := t.language.Describe(held).Kind; kind == core.GameFile || kind == core.VariantFile {
			continue
		}
		source, err := t.fetch("unused "+key, func() (core.Source, error) {
			source, err := t.lookUpFile(held.Path, core.Source{})
			if err != nil || source.Text == held.Text {
				return source, errNotWanted
			}
			return source, nil
		})
		if err == nil {
			held.Text = source.Text
			changed = append(changed, held)
		}
	}
	return changed
}

func inForce(spec *core.Spec, key string) bool {
	file, ok := spec.File(key)
	return ok && file.Key() == key
}
