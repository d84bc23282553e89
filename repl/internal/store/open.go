package store

import (
	"errors"
	"io/fs"
	"slices"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/text"
)

// An Opened game is locked and read, but none of its files has been changed.
// Call Start once its journal has proved playable, and otherwise Close.
type Opened struct {
	Game
	Journal journal.Journal // the longest history that its files agree on

	behind  *file // the file that lacks the journal's last entries, if any
	missing int   // how many it lacks
	lost    bool  // the automatic save goes on without its named save
}

// Open opens the game in a save, which may be automatic or named, together with
// the game's other file. It fails as [journal.Open] does, and with a damaged save
// it likewise gives the good part of the journal.
func Open(folder, path string) (*Opened, error) {
	w, j, err := journal.Open(path)
	o := &Opened{Game: Game{folder: folder}, Journal: j}
	switch {
	case err != nil:
		return o, err
	case isIn(folder, path):
		o.automatic = newFile(w)
		err = o.findNamed()
	default:
		o.named = newFile(w)
		err = o.findAutomatic()
	}
	if err != nil {
		o.Close()
	}
	return o, err
}

// Start brings the game's files up to date, and gives it an automatic save if it has none.
func (o *Opened) Start() (Game, error) {
	entries := o.Journal.Entries
	for _, entry := range entries[len(entries)-o.missing:] {
		if err := o.behind.Append(entry); err != nil {
			o.Close()
			return Game{}, err
		}
	}
	if o.missing > 0 && o.behind == o.named {
		o.warnf("%s lacked the last %s of this game, and is now up to date.", text.Line(o.Path()), text.Count(o.missing, "step"))
	}
	if o.lost {
		n, _ := readNote(o.automatic.Path())
		n.markLost(o.automatic.Path(), len(entries))
	}
	if o.automatic == nil {
		_ = o.createAutomatic(o.Journal) // the named save is enough to play on
	}
	o.writeNote()
	return o.Game, nil
}

// errOtherHistory is for a save that holds another game, or other moves of this one.
var errOtherHistory = errors.New("it holds other moves")

// join opens the game's second file into slot, which is o.named or o.automatic.
// One of the two histories must be the start of the other, or all of it.
func (o *Opened) join(slot **file, path string) error {
	w, other, err := journal.Open(path)
	if err != nil {
		return err
	}
	ours, theirs := len(o.Journal.Entries), len(other.Entries)
	if shared := sharedEntries(o.Journal, other); shared == 0 || shared < min(ours, theirs) {
		w.Close()
		return errOtherHistory
	}
	first := o.primary()
	*slot = newFile(w)
	if theirs > ours {
		o.Journal, o.behind, o.missing = other, first, theirs-ours
	} else {
		o.behind, o.missing = *slot, ours-theirs
	}
	return nil
}

// findNamed looks for the named save of a game that was opened by its automatic one.
func (o *Opened) findNamed() error {
	n, ok := readNote(o.automatic.Path())
	if !ok {
		return o.findNamedWithoutNote()
	}
	if n.Path == "" {
		return nil
	}
	err := o.join(&o.named, n.Path)
	switch name := text.Line(n.Path); {
	case err == nil, errors.Is(err, journal.ErrBusy), errors.Is(err, journal.ErrNewer):
		return err
	case errors.Is(err, fs.ErrNotExist):
		if n.LostAt == 0 {
			o.warnf("%s was moved or deleted, so the game goes on in its automatic save. If you moved it, resume it by its new name to bring it up to date.", name)
		}
	case errors.Is(err, errOtherHistory):
		o.warnf("%s now holds other moves than this game, and is left as it is. To go on with those instead: %s", name, ResumeCommand(n.Path))
	default:
		o.warnf("%s The game goes on in its automatic save, and that file is left as it is.", err)
	}
	o.lost = true
	return nil
}

// findNamedWithoutNote is for games from before there were notes, whose named
// save may have gone on alone. The working folder is the one place to look.
func (o *Opened) findNamedWithoutNote() error {
	if !predatesNotes(o.Journal) || SameFile(".", o.folder) {
		return nil
	}
	automatic := relativesIn(o.folder, o.Journal)
	for _, r := range relativesIn(".", o.Journal) {
		// A game with the same seed has an automatic save of its own.
		hasItsOwn := len(savesNaming(o.folder, r.path)) > 0 || slices.ContainsFunc(automatic, func(a relative) bool {
			return a.entries == r.entries && a.shared == r.shared
		})
		switch {
		case r.ahead() == 0:
			continue
		case r.shared == len(o.Journal.Entries) && !hasItsOwn:
			if err := o.join(&o.named, r.path); err == nil || errors.Is(err, journal.ErrBusy) {
				return err
			}
		}
		o.warnOf(r)
		return nil
	}
	return nil
}

// predatesNotes reports whether a game was begun by a release that kept no notes.
func predatesNotes(j journal.Journal) bool { return core.LegacyOf(j.Header.OlderFormat).SavesUntied }

// findAutomatic looks for the automatic save of a game that was opened by its
// named one. If there is none, the file is a game of its own from now on.
func (o *Opened) findAutomatic() error {
	length := len(o.Journal.Entries)
	// The usual case needs no search of the whole folder.
	for _, path := range savesNaming(o.folder, o.named.Path()) {
		other, _ := journal.ReadFile(path) // join finds the same error
		if len(other.Entries) <= length {
			if err := o.join(&o.automatic, path); err == nil || errors.Is(err, journal.ErrBusy) {
				return err
			}
		}
	}
	relatives := relativesIn(o.folder, o.Journal)
	for _, r := range relatives {
		if !o.wasMovedFrom(r) {
			continue
		}
		if err := o.join(&o.automatic, r.path); err == nil || errors.Is(err, journal.ErrBusy) {
			return err
		}
	}
	for _, r := range relatives {
		if !o.canTakeOver(r) || o.join(&o.automatic, r.path) != nil {
			continue
		}
		if r.entries == length {
			return nil
		}
		break
	}
	o.warnOfLaterSteps(relatives)
	return nil
}

// canTakeOver reports whether r can become the automatic save of our file, which
// has none: it belongs to no other file, and is at the same step. Before there
// were notes, an automatic save was also left behind at an earlier step.
func (o *Opened) canTakeOver(r relative) bool {
	_, noted := readNote(r.path)
	sameStep := r.entries == len(o.Journal.Entries)
	return !noted && r.ahead() == 0 && (sameStep || predatesNotes(o.Journal))
}

// wasMovedFrom reports whether our file is the named save that r has lost.
func (o *Opened) wasMovedFrom(r relative) bool {
	n, ok := readNote(r.path)
	switch {
	case !ok:
		return false
	case n.LostAt > 0:
		untouched := len(o.Journal.Entries) == n.LostAt
		wentOnAlone := len(o.Journal.Entries) > n.LostAt && r.ahead() == 0
		return untouched || wentOnAlone
	default:
		return !exists(n.Path) && r.ahead() == 0
	}
}

// warnOfLaterSteps names the automatic save that is most likely to be this game
// with steps that our file lacks.
func (o *Opened) warnOfLaterSteps(relatives []relative) {
	for _, r := range relatives {
		n, noted := readNote(r.path)
		wentOn := r.shared == len(o.Journal.Entries)
		wasOurs := noted && (SameFile(n.Path, o.named.Path()) || n.LostAt > 0 && r.shared >= n.LostAt)
		mayHaveBeenOurs := !noted && predatesNotes(o.Journal)
		if r.ahead() > 0 && (wentOn || wasOurs || mayHaveBeenOurs) {
			o.warnOf(r)
			return
		}
	}
}

func (o *Opened) warnOf(r relative) {
	o.warnf("Another copy of this game has %s that this one lacks. Both are kept, as separate games. To go on with the other instead: %s",
		text.Count(r.ahead(), "step"), ResumeCommand(r.path))
}

// WholeCopy gives the other file of a damaged save's game, if that can be read, or "".
func WholeCopy(folder, damaged string) string {
	for _, path := range append(savesNaming(folder, damaged), NamedSave(damaged)) {
		if _, err := journal.ReadFile(path); err == nil {
			return path
		}
	}
	return ""
}
