package prompt

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"houserules/core"
	"houserules/core/snapshot"
	"houserules/core/text"
	"houserules/repl/internal/userfile"
)

// Disk is the files and the editor of the terminal that started the program.
type Disk struct {
	Editor func(path string, line int) error // nil if there is none

	edited string // the file that was last opened
	draft  *draft
}

// draft is a file of the typed rules, for an editor. It is deleted only once its
// text is in force, and no editor can still have it open.
type draft struct {
	path  string
	rules string // the typed rules that it is to replace
	taken string // its text when it was last the same as those
	seen  string // its text when it was last read
	by    string // who is editing it

	mayBeOpen bool // the editor came back with nothing saved, as one does that opens a window
}

// edit opens a rule or a file in the user's editor, and reloads. With no name it
// opens the file that was last edited, or the user's newest, or else the game.
func (l *Line) edit(name string) error {
	if l.Sent != nil {
		return l.takeEdit()
	}
	if l.Disk == nil {
		return l.NeedsDisk("edit", `Type "export FILE" for a copy of the rules, and "send FILE" to put a file of yours in force.`)
	}
	file, line, err := l.fileToEdit(name)
	if err != nil {
		return err
	}
	l.Disk.edited = file.Name
	if l.Disk.Editor == nil {
		return core.Mistake("There is no editor here.")
	}
	if file.Name == core.TypedFile {
		return l.editTyped(file.Text, line)
	}
	if _, err := os.Stat(file.Path); err != nil {
		if file.Path, err = copyOut(file.Source); err != nil {
			return err
		}
		l.Who.Follow(file, file.Path)
		l.Sayf("Your own copy of %s is in %s.", file.Name, filepath.Base(file.Path))
	}
	l.later(func() { err = l.Disk.Editor(file.Path, line) }, func() error {
		if err != nil {
			return err
		}
		return l.reload("")
	})
	return nil
}

func (l *Line) fileToEdit(name string) (file core.File, line int, err error) {
	book := l.Who.Rulebook()
	fileName, line := core.NameOf(cmp.Or(name, l.likeliestFile(book))), 1
	if !hasFile(book, fileName) && fileName != core.TypedFile {
		decl, err := l.Who.Find(name)
		if err != nil {
			return file, 0, err
		}
		fileName, line = decl.Origin, decl.At.Line
	}
	file, err = l.Who.File(fileName)
	return file, line, err
}

func hasFile(book *snapshot.Rulebook, name string) bool {
	return slices.ContainsFunc(book.Files, func(f snapshot.File) bool { return f.Name == name })
}

func (l *Line) likeliestFile(book *snapshot.Rulebook) string {
	if hasFile(book, l.Disk.edited) {
		return l.Disk.edited
	}
	if own := l.Who.OwnFiles(); own != nil {
		return own[len(own)-1]
	}
	return book.Game.Name
}

// copyOut writes a script to a new file in the working folder.
func copyOut(source core.Source) (string, error) {
	name := filepath.Base(source.Name)
	for n, path := 2, name+".lua"; ; n, path = n+1, fmt.Sprintf("%s-%d.lua", name, n) {
		if err := userfile.WriteNew(path, source.Text); err == nil {
			return filepath.Abs(path)
		} else if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}

const maxTyped = 1 << 20

// editTyped edits the typed rules, which have no file of their own. A text that
// did not load is still there at the next try.
func (l *Line) editTyped(script string, line int) error {
	d := l.Disk.draft
	if _, err := d.read(); d == nil || d.rules != script || err != nil {
		folder, err := os.MkdirTemp("", "houserules")
		if err != nil {
			return err
		}
		d = &draft{path: filepath.Join(folder, core.TypedFile+".lua"), rules: script, taken: script, seen: script}
		if err := userfile.WriteNew(d.path, script); err != nil {
			return err
		}
	}
	l.Disk.draft, d.by = d, l.Who.Name()
	var editorErr error
	l.later(func() { editorErr = l.Disk.Editor(d.path, line) }, func() error {
		// An editor that fails may have saved first.
		if waiting, err := l.takeEditedRules(); waiting || editorErr != nil {
			return cmp.Or(err, editorErr)
		}
		d.mayBeOpen = true
		l.Sayf("Nothing has changed yet. If your editor is still open, what you save in %s counts from your next line.", d.path)
		return nil
	})
	return nil
}

func (d *draft) read() (string, error) {
	if d == nil {
		return "", fs.ErrNotExist
	}
	return text.ReadFile(d.path, maxTyped)
}

// takeEditedRules puts the draft of the typed rules in force, and reports whether
// there was one to try.
func (l *Line) takeEditedRules() (waiting bool, err error) {
	d := l.Disk.draft
	edited, err := d.read()
	if err != nil || edited == d.taken || d.by != l.Who.Name() {
		return false, nil //nolint:nilerr // with no file to read, nothing is waiting
	}
	d.seen = edited
	current, err := l.Who.File(core.TypedFile)
	if err == nil && current.Text != d.rules {
		l.Disk.draft = nil
		return true, core.Mistakef("The typed rules have changed since you began to edit them, so they stay as they are. Your text is in %s.", d.path)
	}
	if err = l.changing(false, func() error { return l.Who.Retype(edited + "\n") }); err != nil {
		l.Say(`Your text is kept. Type "edit table" to repair it.`)
		return true, err
	}
	if d.mayBeOpen {
		current, _ = l.Who.File(core.TypedFile) // if they may no longer edit, their next save says so
		d.rules, d.taken = current.Text, edited
		return true, nil
	}
	l.Disk.draft = nil
	os.RemoveAll(filepath.Dir(d.path))
	return true, nil
}

// WatchDraft takes in what an editor that is still open has saved of the typed rules.
func (l *Line) WatchDraft() {
	if l.Disk == nil {
		return
	}
	if edited, err := l.Disk.draft.read(); err == nil && edited != l.Disk.draft.seen {
		if _, err := l.takeEditedRules(); err != nil {
			l.Say(Message(err))
		}
	}
}
