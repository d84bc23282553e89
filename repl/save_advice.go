package repl

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"houserules/core/journal"
	"houserules/core/text"
	"houserules/repl/internal/store"
)

// isSave reports whether a file holds a saved game.
func isSave(path string) bool {
	saved, err := journal.ReadFile(text.ExpandHome(path))
	return hasSteps(saved, err)
}

// withNearSave adds to the error for a missing save the one that may be meant,
// or else how to list them.
func withNearSave(err error, path string) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	folder, typed := filepath.Split(path)
	files, _ := os.ReadDir(filepath.Clean(folder)) // without them there is still the list
	var names []string
	for _, file := range files {
		names = append(names, file.Name())
	}
	suggested := text.Suggest(typed, names)
	i := slices.IndexFunc(names, func(name string) bool {
		isNear := name == suggested || strings.HasPrefix(text.Fold(name), text.Fold(typed))
		return isNear && isSave(folder+name)
	})
	if i >= 0 {
		return fmt.Errorf("%w\nA save has a name like that. To go on with it: %s", err, store.ResumeCommand(folder+names[i]))
	}
	return fmt.Errorf("%w\nTo see your unfinished games, type: houserules resume --list", err)
}
