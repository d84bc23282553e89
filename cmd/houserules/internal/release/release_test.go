package release

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	moduleRoot    = "../../../.."
	sittingSuffix = ".json.gz"
)

// shortSittings are the ones that -short plays.
var shortSittings = []string{"bazaar-council", "creator", "hearts-bots", "swap-thegame-hate", "thegame-witnessed", "typed-uno"}

// TestReleasesStillHold plays every recorded run with the program as it is now.
func TestReleasesStillHold(t *testing.T) {
	program := buildProgram(t)
	for _, path := range glob(t, "testdata/*/*"+sittingSuffix) {
		release, name := filepath.Base(filepath.Dir(path)), strings.TrimSuffix(filepath.Base(path), sittingSuffix)
		if testing.Short() && !slices.Contains(shortSittings, name) {
			continue
		}
		t.Run(release+"/"+name, func(t *testing.T) {
			t.Parallel()
			sitting, err := Read(path)
			noError(t, err)
			id := release + "/" + name
			t.Run("save", func(t *testing.T) { checkSave(t, program, sitting.Save) })
			if !sitting.SaveOnly {
				t.Run("typed", func(t *testing.T) {
					checkAnswers(t, sitting.Typed, play(t, program, sitting.Typed), corrections[id+"/typed"])
				})
			}
			if sitting.Export.Args != nil {
				t.Run("export", func(t *testing.T) {
					answers := play(t, program, sitting.Export)
					if !sitting.SaveOnly { // otherwise it need only load
						checkAnswers(t, sitting.Export, answers, corrections[id+"/export"])
					}
				})
			}
		})
	}
}

// checkSave also makes one move beyond the recording. Bots may answer it as they like.
func checkSave(t *testing.T, program string, run Run) {
	legal := decode(t, run.Answers[len(run.Answers)-1]).Legal
	if len(legal) > 0 {
		run.Lines = append(run.Lines, legal[0])
	}
	answers := play(t, program, run)
	checkAnswers(t, run, answers, correction{})
	if last := answers[len(answers)-1]; len(legal) > 0 && !decode(t, last).OK {
		t.Errorf("the game does not go on: %q gives %s", legal[0], last)
	}
}

func play(t *testing.T, program string, run Run) []json.RawMessage {
	answers, err := run.Play(program, t.TempDir())
	noError(t, err)
	return answers
}

func checkAnswers(t *testing.T, run Run, answers []json.RawMessage, corrected correction) {
	for line, recorded := range run.Answers {
		differences := compare(t, recorded, answers[line])
		if corrected.reason != "" && line == corrected.fromLine {
			if len(differences) == 0 {
				t.Errorf("line %d is listed in corrections, but its answer is as it was", line)
			}
			return
		}
		if len(differences) > 0 {
			t.Fatalf("houserules %s\n%s%s", strings.Join(run.Args, " "), linesUpTo(run, line), strings.Join(differences, "\n"))
		}
	}
}

// linesUpTo shows the last few lines that led to an answer. Line 0 is the start.
func linesUpTo(run Run, line int) string {
	var shown strings.Builder
	for n := max(1, line-4); n <= line; n++ {
		fmt.Fprintf(&shown, "%4d> %s\n", n, run.Lines[n-1])
	}
	fmt.Fprintf(&shown, "The answer to line %d differs.\n", line)
	return shown.String()
}

func TestCorrectionsNameRecordedLines(t *testing.T) {
	for name, corrected := range corrections {
		sitting, err := Read(filepath.Join("testdata", filepath.Dir(name)+sittingSuffix))
		noError(t, err)
		// A save is missing here: it carries its own scripts, and always opens as it did.
		run := map[string]Run{"typed": sitting.Typed, "export": sitting.Export}[filepath.Base(name)]
		if sitting.SaveOnly || corrected.fromLine >= len(run.Answers) || corrected.reason == "" {
			t.Errorf("%s must name a line of a typed or export run that is compared, and give a reason", name)
		}
	}
}

// buildProgram builds houserules as users get it.
func buildProgram(t *testing.T) string {
	// go test reuses a result until a file that the test itself looked at changes.
	// Listing the folders makes it notice a change to any source of the program.
	noError(t, filepath.WalkDir(moduleRoot, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	}))
	program := filepath.Join(t.TempDir(), "houserules.exe") // Windows needs the ending, and others ignore it
	build := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "houserules/cmd/houserules")
	build.Stderr = os.Stderr
	noError(t, build.Run())
	return program
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return paths
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
