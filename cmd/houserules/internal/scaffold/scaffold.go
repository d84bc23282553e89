// Package scaffold writes the first files of a new game or variant.
package scaffold

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"text/template"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl"
	"houserules/repl/scenario"
	"houserules/scripting"
)

var (
	//go:embed *.tmpl
	templates embed.FS
	//go:embed luarc.json
	editorSettings string
	//go:embed standard.d.lua
	standardAnnotations string
)

// typesFolder holds the annotations, where they are not taken for a house rule. luarc.json names it too.
const typesFolder = "lua-types"

// StandardFile is the name of the annotations for the part of Lua's own library that scripts get.
const StandardFile = "standard.d.lua"

// File is a file to write.
type File struct {
	Path, About string
	Notes       []string // what was decided in writing it
	content     string
	shared      bool // it serves the whole folder, so an existing one is kept
}

// draft is what the templates are filled in from.
type draft struct {
	Name      string
	Quoted    string // its file name, as one word of a scenario
	ShellPath string // its path, as a shell needs it
	ShellBase string // the game that a variant is built on, likewise
	example
	deck
}

// Start is what a new script starts from. With neither, it is a small game of its own.
type Start struct {
	Game  string // to make a variant of
	Sheet string // of cards, to make a game for
}

var goodName = sync.OnceValue(func() *regexp.Regexp { // Unicode classes are slow to compile
	return regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_ -]*$`)
})

const maxName = 60

// Write makes a script and its test at path, and help for editors if the folder
// has none. It gives the files that it wrote, which on an error are none.
func Write(o repl.Options, path string, start Start) ([]File, error) {
	name, folder := core.NameOf(path), filepath.Dir(path)
	if !goodName().MatchString(name) || len([]rune(name)) > maxName {
		return nil, core.Mistakef("%q cannot be a name. Use up to 60 letters, digits, spaces, - and _, as in: my-game", text.Line(name))
	}
	if source, _ := o.Shelf.Find(name, core.Source{}); source.Shipped && !source.Yields || name == core.TypedFile {
		return nil, core.Mistakef("The name %s is taken by the program's own rules. Choose another, such as my-%[1]s.", name)
	}
	stem := filepath.Join(folder, name)
	d := draft{Name: name, Quoted: name + ".lua", ShellPath: text.QuotePath(stem + ".lua"), ShellBase: text.QuotePath(start.Game)}
	if strings.Contains(name, " ") {
		d.Quoted = `"` + d.Quoted + `"`
	}
	var copies []File
	var notes []string
	var err error
	kind := "game"
	switch {
	case start.Game != "" && start.Sheet != "":
		err = core.Mistake("--from makes a variant, and --cards a game of its own. Give one of them.")
	case start.Game != "":
		kind = "variant"
		d.example, err = exampleFrom(o, start.Game, stem+".lua")
	case start.Sheet != "":
		kind = "sheet"
		d.deck, copies, err = deckFrom(o, start.Sheet, folder)
	}
	if err != nil {
		return nil, err
	}
	if start.Sheet != "" {
		notes = d.account(stem + ".lua")
	}
	script, scriptErr := d.fill(kind + ".lua.tmpl")
	test, testErr := d.fill(kind + ".scenario.tmpl")
	if err := errors.Join(scriptErr, testErr); err != nil {
		return nil, err
	}
	return writeAll(append([]File{
		{Path: stem + ".lua", About: "the rules", Notes: notes, content: script},
		{Path: stem + scenario.Extension, About: "their first test", content: test},
		{Path: filepath.Join(folder, typesFolder, scripting.AnnotationsFile), About: "completion and help for your editor", content: scripting.Annotations, shared: true},
		{Path: filepath.Join(folder, typesFolder, StandardFile), About: "the part of Lua's library that scripts get", content: standardAnnotations, shared: true},
		{Path: filepath.Join(folder, ".luarc.json"), About: "tells the editor where those are", content: editorSettings, shared: true},
	}, copies...))
}

func (d draft) fill(name string) (string, error) {
	var filled strings.Builder
	t, err := template.ParseFS(templates, name)
	if err == nil {
		err = t.Execute(&filled, d)
	}
	return filled.String(), err
}

func writeAll(files []File) ([]File, error) {
	var missing []File
	for _, file := range files {
		if _, err := os.Lstat(file.Path); err != nil {
			missing = append(missing, file)
		} else if !file.shared {
			return nil, fmt.Errorf("%s already exists, so nothing was written. Choose another name.", file.Path)
		}
	}
	for i, file := range missing {
		err := os.MkdirAll(filepath.Dir(file.Path), 0o755)
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = fmt.Errorf("The folder %s cannot be made: %w.", cause.Path, cause.Err)
		} else {
			err = repl.WriteNew(file.Path, file.content)
		}
		if err != nil {
			for _, written := range missing[:i] {
				os.Remove(written.Path)
			}
			return nil, err
		}
	}
	return missing, nil
}
