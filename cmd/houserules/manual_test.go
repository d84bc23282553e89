package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"houserules/core/text/pages"
	"houserules/repl"
)

func readManual(t *testing.T, words ...string) string {
	t.Helper()
	var out strings.Builder
	if err := repl.Manual(repl.Options{In: strings.NewReader(""), Out: &out}, words); err != nil {
		t.Errorf("manual %q: %v", words, err)
	}
	return out.String()
}

// manualTopics returns the first column of the list of pages, and the games below it.
func manualTopics(t *testing.T) (topics []string) {
	t.Helper()
	_, list, _ := strings.Cut(readManual(t), "\n\n")
	list, games, _ := strings.Cut(list, "Each game's rules:")
	topics = strings.Fields(strings.NewReplacer(",", "", "Also:", "").Replace(games))
	for _, row := range strings.Split(list, "\n")[2:] {
		if name, _, _ := strings.Cut(row, " "); name != "" {
			topics = append(topics, name)
		}
	}
	return topics
}

// eachSourceFile visits the repository's files, except for test data.
func eachSourceFile(t *testing.T, visit func(name, content string)) {
	t.Helper()
	repository := os.DirFS("../..")
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (entry.Name()[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		content, err := fs.ReadFile(repository, name)
		visit(name, strings.ReplaceAll(string(content), "\r\n", "\n"))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryPageIsInTheManual(t *testing.T) {
	titles := map[string]bool{}
	for _, topic := range manualTopics(t) {
		title, _, _ := strings.Cut(readManual(t, topic), "\n")
		titles["# "+title] = true
	}
	eachSourceFile(t, func(name, content string) {
		title, _, _ := strings.Cut(content, "\n")
		switch {
		case path.Ext(name) != ".md" || name == "README.md":
		case pages.Read(name) != content:
			t.Errorf("%s is not embedded. Add it to manual.go in its top folder.", name)
		case !titles[title]:
			t.Errorf("%s has no topic. Add one to repl/internal/manual/topics.go.", name)
		}
	})
}

func TestPagesFitEightyColumns(t *testing.T) {
	for _, topic := range manualTopics(t) {
		for line := range strings.SplitSeq(readManual(t, topic), "\n") {
			if strings.ContainsAny(line, "\x1b\u00a0") || strings.Contains(line, ".md)") {
				t.Errorf("%s has marks left in %q", topic, line)
			}
			if utf8.RuneCountInString(line) > 80 && !isLineOfCode(line) {
				t.Errorf("%s has a line that is too long: %q", topic, line)
			}
		}
	}
}

// isLineOfCode reports whether a line is shown just as it stands in a page.
func isLineOfCode(line string) bool {
	for _, page := range pages.Paths() {
		if strings.Contains(pages.Read(page), strings.TrimSpace(line)+"\n") {
			return true
		}
	}
	return false
}

// Links, search results and messages all name a topic, and perhaps a section.
func TestEveryPointerToTheManualLeadsToAPage(t *testing.T) {
	pointer := regexp.MustCompile("(?m)houserules manual ([a-z-]+(?: [a-z0-9-]+)?)(?:[`\".]|$)")
	pointers := map[string]bool{}
	collect := func(text string) {
		for _, match := range pointer.FindAllStringSubmatch(text, -1) {
			pointers[match[1]] = true
		}
	}
	for _, topic := range manualTopics(t) {
		collect(readManual(t, topic))
	}
	collect(readManual(t, "shuffle"))
	eachSourceFile(t, func(name, content string) {
		if !strings.HasSuffix(name, "_test.go") {
			collect(content)
		}
	})
	delete(pointers, "secret rule") // the example of a search
	for words := range pointers {
		if strings.HasPrefix(readManual(t, strings.Fields(words)...), "Found in ") {
			t.Errorf("%q is no page or section", words)
		}
	}
}
