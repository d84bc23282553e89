// Package folders says where a user's configuration and state are kept.
package folders

import (
	"os"
	"path/filepath"
	"runtime"
)

// Bases are the folders under which each program makes one of its own.
type Bases struct {
	Config, State string
	// FormerConfig is where the first release looked for rules on Windows, though
	// not for the configuration file. It is "" where that was Config.
	FormerConfig string
}

// Find reads the bases from the environment. The XDG variables count on every system.
func Find() Bases { return find(runtime.GOOS, os.Getenv) }

func find(system string, getenv func(string) string) Bases {
	// As the XDG specification says, a path that is not absolute is ignored.
	variable := func(name, fallback string) string {
		if path := getenv(name); filepath.IsAbs(path) {
			return path
		}
		return fallback
	}
	const root = string(filepath.Separator)
	var usual Bases
	switch system {
	case "windows":
		appData := filepath.Join(variable("USERPROFILE", root), "AppData")
		usual.Config = variable("APPDATA", filepath.Join(appData, "Roaming"))
		usual.State = variable("LOCALAPPDATA", filepath.Join(appData, "Local"))
		usual.FormerConfig = usual.State
	case "darwin":
		usual.Config = filepath.Join(variable("HOME", root), "Library", "Application Support")
		usual.State = usual.Config
	default:
		usual.Config = filepath.Join(variable("HOME", root), ".config")
		usual.State = filepath.Join(variable("HOME", root), ".local", "state")
	}
	bases := Bases{Config: variable("XDG_CONFIG_HOME", usual.Config), State: variable("XDG_STATE_HOME", usual.State)}
	if bases.Config == usual.Config {
		bases.FormerConfig = usual.FormerConfig
	}
	return bases
}
