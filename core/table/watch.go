package table

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// watcher is what the table knows of the user's files on disk. It is no part of
// the game.
type watcher struct {
	copies map[string]string // by key: the path of a user's copy that is to replace a file
	seen   map[string]string // by path: the text when it was last looked at

	notReloaded  []string // the keys of the files in force whose reload failed
	reloadNeeded []lookup // what those reloads looked for

	failedChange *amendment // the last other change that failed after it had looked for files
	changeNeeded []lookup
}

// lookup is one request to the library. found is blank if it failed.
type lookup struct {
	ref         string
	from, found core.Source
}

// paths gives where each user's file that is in force can be read again, by key.
func (t *Table) paths() map[string]string {
	paths := map[string]string{}
	for _, file := range t.Rules().Spec.Files {
		if path := t.copies[file.Key()]; path != "" {
			paths[file.Key()] = path
		} else if file.Path != "" {
			paths[file.Key()] = file.Path
		}
	}
	return paths
}

// Follow says that a file in force is to be read from path from now on. name is
// the file's [core.Source.Key].
func (t *Table) Follow(name, path string) { t.copies[name] = path }

// Stale lists the files in force whose text on disk has changed. Unless all is
// set, it leaves out those that were the same when it last looked.
func (t *Table) Stale(all bool) (names []string, err error) {
	paths := t.paths()
	for _, key := range slices.Sorted(maps.Keys(paths)) {
		path, held := paths[key], t.now().plan.sources[key]
		source, readErr := t.library(path, core.Source{})
		if readErr != nil && all {
			err = core.Mistakef("%s cannot be read, so its rules stay as they are. To write it out again, type: edit %s", path, key)
		}
		if readErr != nil || !all && isBeingSaved(source) {
			continue
		}
		last, looked := t.seen[path]
		t.seen[path] = source.Text
		if source.Text != held.Text && (all || !looked || last != source.Text) {
			names = append(names, key)
		}
	}
	return names, err
}

// isBeingSaved reports whether a file is missing or empty, as an editor may
// leave it for a moment.
func isBeingSaved(source core.Source) bool { return strings.TrimSpace(source.Text) == "" }

// watch reloads the files that were saved since it last looked, in the name of
// a person. It tries a failed reload again when any file that it needs is saved.
func (t *Table) watch(by string) {
	if t.now().voting != nil {
		return // no change can be made now, so the files wait for the vote to end
	}
	t.offerRetry()
	saved, _ := t.Stale(false) // it gives an error only when asked for all
	if neededSaved := t.lookAgain(t.reloadNeeded); len(saved) == 0 && neededSaved == "" {
		return
	}
	// Files may need each other's changes, so they are first tried together.
	stale, _ := t.Stale(true) // one that cannot be read keeps its rules
	all := slices.DeleteFunc(stale, func(key string) bool {
		return !slices.Contains(saved, key) && !slices.Contains(t.notReloaded, key)
	})
	if len(all) == 0 {
		return
	}
	err := t.amend(reloading(by, all), true)
	if err != nil && len(all) > 1 && len(saved) > 0 {
		err = t.reloadEach(by, saved)
	}
	if err != nil {
		t.tellOfDisk(by, failedReload(err))
	}
}

// reloadEach reloads files one by one, so that a broken one holds back no other.
func (t *Table) reloadEach(by string, keys []string) (firstErr error) {
	for _, key := range keys {
		if err := t.amend(reloading(by, []string{key}), true); firstErr == nil {
			firstErr = err
		}
	}
	return firstErr
}

// offerRetry tells the author of a failed change that one of its files has been
// saved. It does not make the change, which they may no longer want.
func (t *Table) offerRetry() {
	saved := t.lookAgain(t.changeNeeded)
	if saved == "" {
		return
	}
	a := t.failedChange
	t.failedChange, t.changeNeeded = nil, nil
	said := saved + " was saved since a change failed. To try that change again, type: " + text.Line(a.typed)
	t.tellOfDisk(a.author, said)
}

// lookAgain repeats look-ups, and names a file that is new or has changed, if any.
func (t *Table) lookAgain(lookups []lookup) (saved string) {
	for i, l := range lookups {
		source, err := t.library(l.ref, l.from)
		if err == nil && source != l.found && !isBeingSaved(source) {
			lookups[i].found, saved = source, source.Name
		}
	}
	return saved
}

// watchFailure starts to watch the files that a person's failed change looked for.
func (t *Table) watchFailure(a *amendment) {
	switch {
	case t.replaying || a.scripted:
	case a.Kind == kindReload && a.Target != core.TypedFile:
		for key := range strings.SplitSeq(a.Target, "\n") {
			t.notReloaded = append(without(t.notReloaded, key), key)
		}
		for _, l := range t.lookups {
			same := func(old lookup) bool { return old.ref == l.ref && old.from.Path == l.from.Path }
			t.reloadNeeded = append(slices.DeleteFunc(t.reloadNeeded, same), l)
		}
	case len(t.lookups) > 0:
		t.failedChange, t.changeNeeded = a, slices.Clone(t.lookups)
	}
}

// forgetFailure stops watching for the failed change that a has made good.
func (t *Table) forgetFailure(a *amendment) {
	if a.Kind == kindReload {
		for key := range strings.SplitSeq(a.Target, "\n") {
			t.notReloaded = without(t.notReloaded, key)
		}
		if len(t.notReloaded) == 0 {
			t.reloadNeeded = nil
		}
	}
	if t.failedChange != nil && t.failedChange.Kind == a.Kind {
		t.failedChange, t.changeNeeded = nil, nil
	}
}

func reloading(by string, names []string) *amendment {
	a := &amendment{typed: kindReload, author: by, reach: reach{disk: true}}
	a.Kind, a.Target = kindReload, strings.Join(names, "\n")
	return a
}

func failedReload(err error) string {
	said := "A file was saved, but the rules stay as they were: " + err.Error()
	if fault, ok := errors.AsType[*core.Fault](err); ok && fault.Source != "" {
		said += "\n    " + text.Line(fault.Source)
	}
	return said
}
