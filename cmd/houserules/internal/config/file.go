package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/viper"

	"houserules/cmd/houserules/internal/folders"
	"houserules/core/text"
)

const programName = "houserules"

var extensions = []string{".toml", ".yaml", ".yml", ".json"}

// findFile returns the configuration file in force, or "". Viper's own search
// would take the program itself or a .env file for one, and choose silently
// between two.
func findFile() (string, error) {
	for _, folder := range searchFolders() {
		var found []string
		for _, extension := range extensions {
			path := filepath.Join(folder, programName+extension)
			if _, err := os.Lstat(path); err == nil {
				found = append(found, path)
			}
		}
		if len(found) > 1 {
			return "", fmt.Errorf("There is more than one configuration file: %s. Keep one, and rename or delete the rest.",
				text.Line(text.List(found, "and")))
		}
		if len(found) == 1 {
			return found[0], nil
		}
	}
	return "", nil
}

func searchFolders() []string {
	user := folders.Find().Config
	return []string{".", filepath.Join(user, programName), user}
}

func readFile(settings *viper.Viper, path string) error {
	content, err := text.ReadFile(path, maxFileSize)
	if err != nil {
		return err
	}
	settings.SetConfigType(strings.TrimPrefix(filepath.Ext(path), "."))
	err = settings.ReadConfig(strings.NewReader(content))
	if syntax, ok := errors.AsType[*syntaxError](err); ok {
		syntax.path = path
		return syntax
	}
	return err
}

// A fileEntry is one key of the file and its value, both as they were written.
// Viper does not look inside it, and so cannot fold or nest a setting's name.
type fileEntry struct {
	key   string
	value any
}

// errorIn puts the file and the key before a complaint such as "must be a number".
func (e fileEntry) errorIn(path string, complaint error) error {
	return fmt.Errorf("%s: %q %w.", text.Line(path), e.key, complaint)
}
