package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	classLine    = regexp.MustCompile(`^---@class ([\w.]+)`)
	fieldLine    = regexp.MustCompile(`^---@field (\w+)`)
	eventLine    = regexp.MustCompile(`^---\| ("\w+")`)
	functionLine = regexp.MustCompile(`^function ([\w:]+)`)
)

// writeLuaNames lists the names in a release's annotations, one to a line:
// range, Game:deal, Game.turn, Keys.pile.seen or "setup".
func writeLuaNames(source, path string) error {
	annotations, err := os.ReadFile(filepath.Join(source, "scripting", "houserules.d.lua"))
	if err != nil {
		return err
	}
	var class string
	var names []string
	for line := range strings.Lines(string(annotations)) {
		if m := classLine.FindStringSubmatch(line); m != nil {
			class = m[1]
		} else if m := fieldLine.FindStringSubmatch(line); m != nil {
			names = append(names, class+"."+m[1])
		} else if m := eventLine.FindStringSubmatch(line); m != nil {
			names = append(names, m[1])
		} else if m := functionLine.FindStringSubmatch(line); m != nil {
			names = append(names, m[1])
		}
	}
	return os.WriteFile(path, []byte(strings.Join(names, "\n")+"\n"), 0o644)
}
