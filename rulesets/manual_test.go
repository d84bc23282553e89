package rulesets_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/gopher-lua/parse"
)

// TestManual runs the examples of every Markdown page in the repository, each
// page in a fresh folder and from top to bottom:
//
//   - A fence that starts with a comment naming a file ("-- sevens.lua") is
//     written to it. With ", continued" after the name, it is added to the end.
//   - A scenario fence must pass, and any other lua fence must be valid Lua.
//   - In a console fence, "$ houserules ARGS" runs the program, and the lines
//     that start with a prompt are typed into it. Every other line must appear in
//     the output, in order. Spacing is ignored, and "…" matches anything.
func TestManual(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "houserules.exe")
	if out, err := exec.Command("go", "build", "-o", program, "../cmd/houserules").CombinedOutput(); err != nil {
		t.Fatalf("the program does not build: %v\n%s", err, out)
	}
	for _, page := range manualPages(t) {
		t.Run(page.name, func(t *testing.T) {
			t.Parallel()
			reader := pageReader{program: program, folder: t.TempDir(), home: t.TempDir()}
			for _, f := range page.fences {
				if err := reader.try(f); err != nil {
					t.Errorf("%s:%d: %v", page.name, f.line, err)
				}
			}
		})
	}
}

func TestManualLinks(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#\s]*)(?:#([^)\s]+))?\)`)
	pages := manualPages(t)
	for _, page := range pages {
		for _, match := range link.FindAllStringSubmatch(inlineCode.ReplaceAllString(page.prose, ""), -1) {
			target := page.name
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page.name), match[1])
			}
			i := slices.IndexFunc(pages, func(p manualPage) bool { return p.name == target })
			if _, err := os.Stat(filepath.Join("..", target)); err != nil {
				t.Errorf("%s links to %s, which is not there", page.name, match[1])
			} else if match[2] != "" && i >= 0 && !pages[i].hasHeading(match[2]) {
				t.Errorf("%s links to #%s, which is no heading of %s", page.name, match[2], target)
			}
		}
	}
}

type manualPage struct {
	name   string // its path from the top of the repository
	prose  string // its text without the fenced code blocks
	fences []fence
}

type fence struct {
	line     int
	language string
	lines    []string
}

var (
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
	namesFile   = regexp.MustCompile(`^(?:--|#) (\S+\.(?:lua|scenario|toml|yaml|csv))(, continued)?$`)
	promptLine  = regexp.MustCompile(`^(?:[\pL\pN]*(?: \(private\)| \[Enter: [^\]]*\])?>|\.\.\.)(?: |$)`)
	shellWord   = regexp.MustCompile(`(?:"[^"]*"|\S)+`)
)

func manualPages(t *testing.T) (pages []manualPage) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(".."), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case filepath.Ext(path) != ".md":
			return nil
		}
		content, err := os.ReadFile(filepath.Join("..", path))
		pages = append(pages, parsePage(filepath.FromSlash(path), string(content)))
		return err
	})
	if err != nil || len(pages) == 0 {
		t.Fatalf("found %d pages: %v", len(pages), err)
	}
	return pages
}

func parsePage(name, content string) manualPage {
	page, inFence := manualPage{name: name}, false
	for i, line := range strings.Split(strings.ReplaceAll(content, "\r", ""), "\n") {
		switch language, isEdge := strings.CutPrefix(strings.TrimSpace(line), "```"); {
		case isEdge:
			if inFence = !inFence; inFence {
				page.fences = append(page.fences, fence{line: i + 1, language: language})
			}
		case inFence:
			open := &page.fences[len(page.fences)-1]
			open.lines = append(open.lines, line)
		default:
			page.prose += line + "\n"
		}
	}
	return page
}

func (p manualPage) hasHeading(anchor string) bool {
	return slices.ContainsFunc(strings.Split(p.prose, "\n"), func(line string) bool {
		title := notInAnchor.ReplaceAllString(strings.ToLower(strings.TrimLeft(line, "# ")), "")
		return strings.HasPrefix(line, "#") && strings.ReplaceAll(title, " ", "-") == anchor
	})
}

// pageReader runs a page's examples, as a reader who typed them in would.
type pageReader struct{ program, folder, home string }

func (r pageReader) try(f fence) error {
	if len(f.lines) == 0 {
		return errors.New("the fence is empty")
	}
	content, file := strings.Join(f.lines, "\n")+"\n", fmt.Sprintf("line-%d.scenario", f.line)
	var err error
	if named := namesFile.FindStringSubmatch(f.lines[0]); named != nil {
		file, err = named[1], r.write(named[1], content, named[2] != "")
	} else if f.language == "scenario" {
		err = r.write(file, content, false)
		defer os.Remove(filepath.Join(r.folder, file))
	}
	switch {
	case err != nil:
	case f.language == "lua":
		_, err = parse.Parse(strings.NewReader(content), "the fence")
	case f.language == "scenario":
		err = r.run(transcript{args: []string{"test", file}})
	case f.language == "console":
		err = r.console(f.lines)
	}
	return err
}

func (r pageReader) write(name, content string, continued bool) error {
	path := filepath.Join(r.folder, name)
	if continued {
		start, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		content = string(start) + content
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600))
}

// transcript is one run of the program. The run may exit with an error only if
// the page shows output for it.
type transcript struct{ args, typed, shown []string }

func (r pageReader) console(lines []string) error {
	var runs []transcript
	for _, line := range lines {
		if command, ok := strings.CutPrefix(line, "$ houserules"); ok {
			args := shellWord.FindAllString(command, -1)
			for i := range args {
				args[i] = strings.ReplaceAll(args[i], `"`, "")
			}
			runs = append(runs, transcript{args: args})
			continue
		}
		if runs == nil || strings.HasPrefix(line, "$ ") {
			return fmt.Errorf("a console fence runs only houserules, and starts by doing so: %s", line)
		}
		if last, prompt := &runs[len(runs)-1], promptLine.FindString(line); prompt != "" {
			last.typed = append(last.typed, line[len(prompt):]+"\n")
		} else if strings.TrimSpace(line) != "" {
			last.shown = append(last.shown, line)
		}
	}
	for _, run := range runs {
		if err := r.run(run); err != nil {
			return err
		}
	}
	return nil
}

func (r pageReader) run(run transcript) error {
	command := exec.Command(r.program, run.args...)
	command.Dir, command.Stdin = r.folder, strings.NewReader(strings.Join(run.typed, ""))
	command.Env = []string{"HOME=" + r.home, "XDG_STATE_HOME=" + r.home, "XDG_CONFIG_HOME=" + r.home}
	out, err := command.CombinedOutput()
	if err != nil && run.shown == nil {
		return fmt.Errorf("houserules %s: %w\n%s", strings.Join(run.args, " "), err, out)
	}
	rest := singleSpaced(string(out))
	for _, line := range run.shown {
		for part := range strings.SplitSeq(line, "…") {
			var found bool
			if _, rest, found = strings.Cut(rest, singleSpaced(part)); !found {
				return fmt.Errorf("houserules %s does not go on to print\n%s\nIt prints:\n%s", strings.Join(run.args, " "), line, out)
			}
		}
	}
	return nil
}

func singleSpaced(s string) string { return strings.Join(strings.Fields(s), " ") }
