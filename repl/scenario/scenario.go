// Package scenario runs tests of rules. A scenario arranges cards, types lines
// at the prompt and states what must follow. README.md describes the format.
package scenario

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"houserules/core"
	"houserules/core/text"
)

// Extension is what the name of a scenario file ends in.
const Extension = ".scenario"

const maxFile = 1 << 20

// Scenario is one test.
type Scenario struct {
	Name  string
	At    core.Place
	lines []line
}

// line is one line of a scenario: its first word, and the text after that.
type line struct {
	at            core.Place
	keyword, rest string
}

// Failure is a line of a scenario that did not hold.
type Failure struct {
	At               core.Place
	Line             string
	Expected, Actual string
}

// Error shows what was expected beside what happened.
func (f *Failure) Error() string {
	actual := strings.ReplaceAll(f.Actual, "\n", "\n              ")
	return fmt.Sprintf("%s: %s\n    expected: %s\n    actual:   %s", f.At, f.Line, f.Expected, actual)
}

// Find lists the scenario files at some paths. A folder is searched to any depth.
func Find(paths ...string) (files []string, err error) {
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return nil, fmt.Errorf("There is no file or folder %s.", root)
		}
		if !info.IsDir() {
			// Naming a script means the tests beside it.
			if stem, ok := strings.CutSuffix(root, ".lua"); ok {
				root = stem + Extension
			}
			files = append(files, root)
			continue
		}
		err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && isScenarioFile(path) {
				files = append(files, path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// isScenarioFile allows for the ".txt" that Notepad adds to a name.
func isScenarioFile(path string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(path), ".txt"), Extension)
}

// Read reads the scenarios of a file.
func Read(path string) ([]Scenario, error) {
	content, err := text.ReadFile(path, maxFile)
	if err != nil {
		return nil, err
	}
	return Parse(path, content)
}

// Parse reads scenarios from text. Lines above the first test are run at the
// start of every test.
func Parse(file, content string) (scenarios []Scenario, err error) {
	var common []line
	for i, raw := range strings.Split(text.Clean(content), "\n") {
		raw = strings.TrimSpace(strings.ReplaceAll(raw, "\u00a0", " "))
		if raw == "" || strings.HasPrefix(raw, "#") {
			continue
		}
		word, rest, _ := strings.Cut(raw, " ")
		if typed, ok := strings.CutPrefix(raw, ">"); ok {
			word, rest = ">", typed
		}
		l := line{core.Place{File: file, Line: i + 1}, strings.TrimSuffix(text.Fold(word), ":"), strings.TrimSpace(rest)}
		switch {
		case l.keyword == "test":
			scenarios = append(scenarios, Scenario{Name: l.rest, At: l.at, lines: append([]line{}, common...)})
		case setUpLines[l.keyword] == nil && claims[l.keyword] == nil:
			hint := text.DidYouMean(l.keyword, keywords())
			return nil, fmt.Errorf(`%s: a line cannot start with %q.%s To type something at the prompt, start the line with ">".`, l.at, word, hint)
		case scenarios == nil:
			common = append(common, l)
		default:
			last := &scenarios[len(scenarios)-1]
			last.lines = append(last.lines, l)
		}
	}
	return scenarios, nil
}
