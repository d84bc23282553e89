package main

import (
	"embed"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"
)

//go:embed sittings.txtar
var sittingsFile []byte

//go:embed scripts
var scripts embed.FS

// plan is one section of sittings.txtar, which explains the format.
type plan struct {
	name     string
	args     []string
	lines    []string
	saveOnly bool
	advised  bool
	files    map[string]string // the scripts and decks that it needs
}

func readPlans() ([]plan, error) {
	var plans []plan
	for _, section := range txtar.Parse(sittingsFile).Files {
		lines := strings.Split(strings.TrimSpace(string(section.Data)), "\n")
		p := plan{name: section.Name, args: strings.Fields(lines[0]), files: map[string]string{}}
		for _, line := range lines[1:] {
			switch line {
			case "save only":
				p.saveOnly = true
			case "take advice":
				p.advised = true
			default:
				p.lines = append(p.lines, line)
			}
		}
		if err := p.addFilesNamedIn(string(section.Data)); err != nil {
			return nil, err
		}
		plans = append(plans, p)
	}
	return plans, nil
}

// addFilesNamedIn adds the files that a text names, and those that they name.
func (p plan) addFilesNamedIn(text string) error {
	entries, err := scripts.ReadDir("scripts")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		named := slices.Contains(strings.Fields(text), name) || strings.Contains(text, `"`+strings.TrimSuffix(name, ".lua")+`"`)
		if _, added := p.files[name]; added || !named {
			continue
		}
		content, err := scripts.ReadFile("scripts/" + name)
		if err != nil {
			return err
		}
		p.files[name] = string(content)
		if err := p.addFilesNamedIn(string(content)); err != nil {
			return err
		}
	}
	return nil
}

func (p plan) seed() uint64 { return uint64(crc32.ChecksumIEEE([]byte(p.name))) }

// flag returns the value of a flag, or "" if the plan lacks it.
func (p plan) flag(name string) string {
	if i := slices.Index(p.args, name); i >= 0 {
		return p.args[i+1]
	}
	return ""
}

// requireEveryRuleset fails if a release ships a game or house rule that no sitting starts with.
func requireEveryRuleset(plans []plan, source string) error {
	var missing []string
	for _, folder := range []string{"games", "house"} {
		paths, err := filepath.Glob(filepath.Join(source, "rulesets", folder, "*.lua"))
		if err != nil || len(paths) == 0 {
			return fmt.Errorf("%s has no scripts in rulesets/%s", source, folder)
		}
		for _, path := range paths {
			name := strings.TrimSuffix(filepath.Base(path), ".lua")
			if !slices.ContainsFunc(plans, func(p plan) bool { return slices.Contains(p.args, name) }) {
				missing = append(missing, name)
			}
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("add a sitting to sittings.txtar for each of: %s", strings.Join(missing, ", "))
	}
	return nil
}
