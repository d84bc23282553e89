package rulesets

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/rulesets/internal/workbook"
)

// sheetForPerson reads a sheet of cards from anywhere, by its path.
func sheetForPerson(ref string) (core.Source, error) {
	file, worksheet := workbook.CutWorksheet(ref)
	return openSheet(core.SheetName("", ref), text.ExpandHome(file), worksheet)
}

// sheetForScript reads a sheet of cards from the script's own folder or below. So a
// script that is no file here gets none.
func sheetForScript(ref string, from core.Source) (core.Source, error) {
	file, worksheet := workbook.CutWorksheet(ref)
	folder := filepath.Dir(from.Path)
	switch {
	case from.Path == "":
		return core.Source{}, core.Mistakef(`this script was typed or sent, so it cannot read %s from the host's machine. `+
			`Play the game where its sheet is, type "export FILE" there, and send that file, which holds the cards`, text.Line(file))
	case !filepath.IsLocal(file):
		return core.Source{}, core.Mistakef("a script can read a sheet only from its own folder, or from a folder within that, and not from %s", text.Line(file))
	case leadsOutOf(folder, filepath.Join(folder, file)):
		return core.Source{}, core.Mistakef("%s is a link that leads out of the script's folder. Put the sheet itself there", text.Line(ref))
	}
	return openSheet(core.SheetName(from.Name, ref), filepath.Join(folder, file), worksheet)
}

func openSheet(name, file, worksheet string) (core.Source, error) {
	content, err := readSheet(file, worksheet)
	if errors.Is(err, fs.ErrNotExist) {
		return core.Source{}, fmt.Errorf("%w%s", err, text.DidYouMean(filepath.Base(file), sheetsIn(filepath.Dir(file))))
	} else if err != nil {
		return core.Source{}, err
	}
	if absolute, err := filepath.Abs(file); err == nil {
		file = absolute
	}
	if worksheet != "" {
		file += workbook.WorksheetMark + worksheet
	}
	return core.Source{Name: name, Path: file, Text: content}, nil
}

// leadsOutOf reports whether a file is somewhere else than in a folder, once links are followed.
func leadsOutOf(folder, file string) bool {
	realFolder, folderErr := filepath.EvalSymlinks(folder)
	realFile, fileErr := filepath.EvalSymlinks(file)
	if folderErr != nil || fileErr != nil {
		return false // reading it will fail too, and say why
	}
	relative, err := filepath.Rel(realFolder, realFile)
	return err != nil || !filepath.IsLocal(relative)
}

func readSheet(file, worksheet string) (string, error) {
	switch {
	case !core.HoldsSheet(file):
		return "", core.Mistakef("%s is no sheet of cards. Save it with a name that ends in %s.", text.Line(filepath.Base(file)), text.List(core.SheetExtensions(), "or"))
	case strings.EqualFold(filepath.Ext(file), workbook.Extension):
		return workbook.Read(file, worksheet)
	}
	return text.ReadFile(file, maxFile)
}

func sheetsIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // a missing folder holds no sheets
	for _, entry := range entries {
		if core.HoldsSheet(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
