// Package watch notices when a user saves a file that the rules in force, or a
// change that failed, were read from.
package watch

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/advice"
	"houserules/core/table/internal/change"
	"houserules/core/table/internal/feed"
	"houserules/core/table/internal/history"
	"houserules/core/table/internal/plans"
	"houserules/core/text"
)

// Watcher is what a table knows of the user's files on disk. It is no part of
// the game.
type Watcher struct {
	files   *plans.Files
	history *history.History
	feed    *feed.Feed

	seen map[string]string // by path: the text when it was last looked at

	notReloaded  []string       // the keys of the files in force whose reload failed
	reloadNeeded []plans.Lookup // what those reloads looked for

	failedChange *change.Amendment // the last other change that failed after it had looked for files
	changeNeeded []plans.Lookup
}

// New gives a watcher of the files in force in a history. Its notices go to news.
func New(files *plans.Files, h *history.History, news *feed.Feed) *Watcher {
	return &Watcher{files: files, history: h, feed: news, seen: map[string]string{}}
}

// Stale lists the files in force whose text on disk has changed. Unless all is
// set, it leaves out those that were the same when it last looked.
func (w *Watcher) Stale(all bool) (names []string, err error) {
	paths := w.files.Paths(w.history.Rules().Spec)
	for _, key := range slices.Sorted(maps.Keys(paths)) {
		path, held := paths[key], w.history.Now().Plan.Sources[key]
		source, readErr := w.read(key, path)
		if readErr != nil && all {
			err = unreadable(key, path)
		}
		if readErr != nil || (!all && isBeingSaved(source)) {
			continue
		}
		last, looked := w.seen[path]
		w.seen[path] = source.Text
		isNews := !looked || last != source.Text
		if source.Text != held.Text && (all || isNews) {
			names = append(names, key)
		}
	}
	return names, err
}

func unreadable(key, path string) error {
	if _, isSheet := core.SheetFile(key); isSheet {
		return core.Mistake(path + " cannot be read, so its cards stay as they are.")
	}
	return &advice.Error{Problem: path + " cannot be read, so its rules stay as they are.", Remedy: advice.WriteFileAgain, File: key}
}

// read reads a file in force. For a sheet that is there but cannot be read, the
// reason stands in for the text, so that a reload is tried and tells of it.
func (w *Watcher) read(key, path string) (core.Source, error) {
	source, err := w.files.Library()(plans.RefTo(key, path), core.Source{})
	if _, isSheet := core.SheetFile(key); isSheet && err != nil && !errors.Is(err, fs.ErrNotExist) {
		return core.Source{Text: err.Error()}, nil
	}
	return source, err
}

// isBeingSaved reports whether a file is missing or empty, as an editor may
// leave it for a moment.
func isBeingSaved(source core.Source) bool { return strings.TrimSpace(source.Text) == "" }

// Poll hands the files that were saved since it last looked to reload. It tries a
// failed reload again when any file that it needs is saved. by is told of a failure.
func (w *Watcher) Poll(by string, reload func(keys []string) error) {
	if w.history.Now().Voting != nil {
		return // no change can be made now, so the files wait for the vote to end
	}
	w.offerRetry()
	saved, _ := w.Stale(false) // it gives an error only when asked for all
	neededWasSaved := w.lookAgain(w.reloadNeeded) != ""
	if len(saved) == 0 && !neededWasSaved {
		return
	}
	stale, _ := w.Stale(true) // one that cannot be read keeps its rules
	due := slices.DeleteFunc(stale, func(key string) bool {
		return !slices.Contains(saved, key) && !slices.Contains(w.notReloaded, key)
	})
	if len(due) == 0 {
		return
	}
	// Files may need each other's changes, so they are first tried together.
	err := reload(due)
	if err != nil && len(due) > 1 && len(saved) > 0 {
		err = reloadEach(saved, reload)
	}
	if err != nil {
		w.feed.TellOfDisk(by, failedReload(err))
	}
}

// reloadEach reloads files one by one, so that a broken one holds back no other.
func reloadEach(keys []string, reload func(keys []string) error) (firstErr error) {
	for _, key := range keys {
		firstErr = cmp.Or(firstErr, reload([]string{key}))
	}
	return firstErr
}

// offerRetry tells the author of a failed change that one of its files has been
// saved. It does not make the change, which they may no longer want.
func (w *Watcher) offerRetry() {
	saved := w.lookAgain(w.changeNeeded)
	if saved == "" {
		return
	}
	a := w.failedChange
	w.failedChange, w.changeNeeded = nil, nil
	said := saved + " was saved, so this change may work now: " + text.Line(a.Typed)
	w.feed.TellOfDisk(a.Author, said)
}

// lookAgain repeats look-ups, and names a file that is new or has changed, if any.
func (w *Watcher) lookAgain(lookups []plans.Lookup) (saved string) {
	for i, l := range lookups {
		source, err := w.files.Library()(l.Ref, l.From)
		if err == nil && source != l.Found && !isBeingSaved(source) {
			lookups[i].Found, saved = source, source.Name
		}
	}
	return saved
}

// ChangeFailed starts to watch the files that a person's failed change looked for.
func (w *Watcher) ChangeFailed(a *change.Amendment) {
	switch {
	case w.files.IsReplaying() || a.Scripted:
	case a.Kind == change.Reload && a.Target != core.TypedFile:
		for key := range strings.SplitSeq(a.Target, "\n") {
			w.notReloaded = append(plans.Without(w.notReloaded, key), key)
		}
		for _, l := range w.files.Lookups() {
			same := func(old plans.Lookup) bool { return old.Ref == l.Ref && old.From.Path == l.From.Path }
			w.reloadNeeded = append(slices.DeleteFunc(w.reloadNeeded, same), l)
		}
	case len(w.files.Lookups()) > 0:
		w.failedChange, w.changeNeeded = a, slices.Clone(w.files.Lookups())
	}
}

// ChangeMade stops watching for the failed change that a has made good.
func (w *Watcher) ChangeMade(a *change.Amendment) {
	if a.Kind == change.Reload {
		for key := range strings.SplitSeq(a.Target, "\n") {
			w.notReloaded = plans.Without(w.notReloaded, key)
		}
		if len(w.notReloaded) == 0 {
			w.reloadNeeded = nil
		}
	}
	if w.failedChange != nil && w.failedChange.Kind == a.Kind {
		w.failedChange, w.changeNeeded = nil, nil
	}
}

func failedReload(err error) string {
	said := "A file was saved, but the rules stay as they were: " + err.Error()
	if fault, ok := errors.AsType[*core.Fault](err); ok && fault.Source != "" {
		said += "\n    " + text.Line(fault.Source)
	}
	return said
}
