package repl

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
)

// edit opens a rule or a file in the user's editor, and reloads. With no name it
// opens the file that was last edited, or the user's newest, or else the game.
func (t *turn) edit(name string) error {
	book := t.who.Rulebook()
	fileName, line := cmp.Or(name, t.likeliestFile(book)), 1
	isFile := slices.ContainsFunc(book.Files, func(f core.File) bool { return f.Name == core.NameOf(fileName) })
	if fileName = core.NameOf(fileName); !isFile && fileName != core.TypedFile {
		decl, err := book.Find(name)
		if err != nil {
			return err
		}
		fileName, line = decl.Origin, decl.At.Line
	}
	file, err := t.who.File(fileName)
	switch t.edited = file.Name; {
	case err != nil:
		return err
	case t.editor == nil:
		return core.Mistake("There is no editor here.")
	case file.Name == core.TypedFile:
		return t.editTyped(file.Text, line)
	}
	if _, err := os.Stat(file.Path); err != nil {
		if file.Path, err = copyOut(file.Source); err != nil {
			return err
		}
		t.table.Follow(file.Key(), file.Path)
		t.sayf("Your own copy of %s is in %s.", file.Name, filepath.Base(file.Path))
	}
	if err := t.editor(file.Path, line); err != nil {
		return err
	}
	return t.reload("")
}

func (t *turn) likeliestFile(book table.Rulebook) string {
	likeliest := book.Game.Name
	for _, file := range book.Files {
		if file.Name == t.edited {
			return file.Name
		}
		if file.Path != "" && file.Kind != core.LibraryFile {
			likeliest = file.Name
		}
	}
	return likeliest
}

// copyOut writes a script to a new file in the working folder.
func copyOut(source core.Source) (string, error) {
	name := filepath.Base(source.Name)
	for n, path := 2, name+".lua"; ; n, path = n+1, fmt.Sprintf("%s-%d.lua", name, n) {
		if err := WriteNew(path, source.Text); err == nil {
			return filepath.Abs(path)
		} else if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}

const maxTyped = 1 << 20

// editTyped edits the typed rules, which have no file of their own. If the new
// text does not load, it is kept for the next try.
func (t *turn) editTyped(script string, line int) error {
	folder, err := os.MkdirTemp("", "houserules")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, core.TypedFile+".lua")
	start := script
	if t.draft.of == script {
		start = cmp.Or(t.draft.text, script)
	}
	if err := WriteNew(path, start); err != nil {
		return err
	}
	if err := t.editor(path, line); err != nil {
		return err
	}
	edited, err := text.ReadFile(path, maxTyped)
	if t.draft = (draft{}); err != nil || edited == script {
		return err
	}
	if err = t.changing(false, func() error { return t.who.Retype(edited + "\n") }); err != nil {
		t.draft = draft{script, edited}
		t.say(`Your text is kept. Type "edit table" to mend it.`)
	}
	return err
}

// draft is an edit of the typed rules that did not load.
type draft struct{ of, text string }
