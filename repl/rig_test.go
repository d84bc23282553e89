package repl_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/core/snapshot"
	"houserules/core/table"
	"houserules/repl"
	"houserules/rulesets"
	"houserules/scripting"
)

var sharedLua scripting.Lua

func plainOptions() repl.Options { return repl.Options{Language: &sharedLua, Shelf: rulesets.Shelf{}} }

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// inFolder moves the test to a new working folder that holds some files.
func inFolder(t testing.TB, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		noError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		noError(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

// sitting is a session that a test types at.
type sitting struct {
	*repl.Session
	t testing.TB
}

// sit deals the game that a line such as "hate --seed 1" names.
func sit(t testing.TB, setup string) sitting {
	t.Helper()
	return sitWith(t, &sharedLua, setup)
}

func sitWith(t testing.TB, language *scripting.Lua, setup string) sitting {
	t.Helper()
	o := plainOptions()
	o.Language = language
	game, flags, err := repl.ParseTable(setup)
	noError(t, err)
	recipe, err := flags.Recipe(o.Recipe(game))
	noError(t, err)
	dealt, err := table.New(recipe)
	noError(t, err)
	s := sitting{repl.NewSession(o, dealt), t}
	noError(t, s.Begin(t.Context()).Err)
	return s
}

func spoken(reply repl.Reply) string {
	said := strings.Join(reply.Lines, "\n")
	if reply.Err != nil {
		said += "\n" + repl.Message(reply.Err)
	}
	return said
}

// try types a line, and gives all that its speaker is told.
func (s sitting) try(line string) string { return spoken(s.Do(s.t.Context(), line)) }

// do is try for a line that must be accepted.
func (s sitting) do(line string) string {
	s.t.Helper()
	reply := s.Do(s.t.Context(), line)
	if reply.Err != nil {
		s.t.Fatalf("%s: %s", line, repl.Message(reply.Err))
	}
	return spoken(reply)
}

func (s sitting) legal() (lines []string) {
	for _, move := range s.Table().Choices().Legal {
		lines = append(lines, s.Table().Rules().Format(move))
	}
	return lines
}

// firstWords lists the commands and verbs that Tab knows, so that a new one is tested without being named.
func (s sitting) firstWords() (words []string) {
	for letter := 'a'; letter <= 'z'; letter++ {
		for _, line := range s.Complete(string(letter)) {
			words = append(words, strings.TrimSpace(line))
		}
	}
	return words
}

// jsonReport is the object of --json, with the fields that outside bots rely on.
type jsonReport struct {
	OK    bool
	Error *struct{ Kind, Message, Rule, At string }
	Game  string
	Round int
	Seat  string
	Piles map[string]struct {
		Count  int
		Cards  []string
		Top    string
		Places []snapshot.Place
	}
	Events, Legal []string
	Scores        map[string]int
	Result        *struct{ Winners []string }

	text string
}

// outsideBot is both ends of a --json session: it reads each report, and picks the next line.
type outsideBot struct {
	t       *testing.T
	printed bytes.Buffer
	next    func(jsonReport) (line string, more bool)
}

func (b *outsideBot) Read(p []byte) (int, error) {
	report := jsonReport{text: b.printed.String()}
	if b.printed.Reset(); strings.Count(report.text, "\n") != 1 {
		b.t.Fatalf("want one object for one line, got %q", report.text)
	}
	noError(b.t, json.Unmarshal([]byte(report.text), &report))
	line, more := b.next(report)
	if !more {
		return strings.NewReader("").Read(p)
	}
	return copy(p, line+"\n"), nil
}

func playJSON(t *testing.T, o repl.Options, setup string, next func(jsonReport) (string, bool)) {
	t.Helper()
	b := &outsideBot{t: t, next: next}
	o.JSON, o.In, o.Out, o.Err = true, b, &b.printed, &b.printed
	game, flags, err := repl.ParseTable(setup)
	noError(t, err)
	noError(t, repl.Play(o, game, flags))
}

// typing gives the lines one by one to playJSON, and keeps the reports.
func typing(reports *[]jsonReport, lines ...string) func(jsonReport) (string, bool) {
	return func(r jsonReport) (string, bool) {
		if *reports = append(*reports, r); len(*reports) > len(lines) {
			return "", false
		}
		return lines[len(*reports)-1], true
	}
}
