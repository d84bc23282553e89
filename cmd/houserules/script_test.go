package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// TestMain puts the program on the path, as houserules, and an editor for it to open.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){program: main, "fake-editor": fakeEditor})
}

// fakeEditor is called as "fake-editor OLD NEW FILE". It shows the file, and
// replaces the first OLD in it with NEW.
func fakeEditor() {
	old, replacement, path := os.Args[1], os.Args[2], os.Args[3]
	content, err := os.ReadFile(path)
	if err == nil {
		fmt.Printf("editing %s:\n%s\n", filepath.Base(path), content)
		err = os.WriteFile(path, []byte(strings.Replace(string(content), old, replacement, 1)), 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// TestScripts runs what a user types. Each script has a home, a config folder
// and a state folder of its own, and these commands beside testscript's:
//
//	status N PROGRAM ARGS...  like exec, but the exit status must be N
//	recode FROM TO STYLE...   copy a file as another editor would save it
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		RequireUniqueNames:  true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, privateEnvironment(filepath.Join(env.WorkDir, ".home"))...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": statusScript, "recode": recodeScript, "replace": replaceScript},
	})
}

// privateEnvironment keeps the program away from the files of whoever runs the tests.
func privateEnvironment(home string) []string {
	return []string{
		"HOME=" + home,
		"XDG_CONFIG_HOME=" + filepath.Join(home, "config"),
		"XDG_STATE_HOME=" + filepath.Join(home, "state"),
		"GORACE=atexit_sleep_ms=0", // or every run under -race lingers for a second
	}
}

func statusScript(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N PROGRAM ARGS...")
	}
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	got := 0
	err = ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if got != want {
		ts.Fatalf("the exit status is %d, want %d", got, want)
	}
}

var fileStyles = map[string]func(string) (string, error){
	"crlf":         func(s string) (string, error) { return strings.ReplaceAll(s, "\n", "\r\n"), nil },
	"cr":           func(s string) (string, error) { return strings.ReplaceAll(s, "\n", "\r"), nil },
	"bom":          func(s string) (string, error) { return "\uFEFF" + s, nil },
	"utf-16le":     func(s string) (string, error) { return utf16(unicode.LittleEndian, s) },
	"utf-16be":     func(s string) (string, error) { return utf16(unicode.BigEndian, s) },
	"windows-1252": func(s string) (string, error) { return charmap.Windows1252.NewEncoder().String(s) },
	// A script can then hold control characters, and still be read: ␛ is an escape.
	"controls": func(s string) (string, error) {
		return strings.NewReplacer("␛", "\x1b", "␇", "\a", "␈", "\b", "␍", "\r", "⎋", "\u009b", "⇄", "\u202e", "⍽", "\u00a0").Replace(s), nil
	},
}

func utf16(order unicode.Endianness, s string) (string, error) {
	return unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(s)
}

func recodeScript(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 3 {
		ts.Fatalf("usage: recode FROM TO STYLE...")
	}
	content := ts.ReadFile(args[0])
	for _, name := range args[2:] {
		style, ok := fileStyles[name]
		if !ok {
			ts.Fatalf("there is no style %q", name)
		}
		var err error
		content, err = style(content)
		ts.Check(err)
	}
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(args[1])), 0o700))
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(content), 0o600))
}

// replaceScript is "replace FILE OLD NEW". OLD must be in the file just once.
func replaceScript(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 3 {
		ts.Fatalf("usage: replace FILE OLD NEW")
	}
	content := ts.ReadFile(args[0])
	if n := strings.Count(content, args[1]); n != 1 {
		ts.Fatalf("%s has %q %d times", args[0], args[1], n)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(content, args[1], args[2], 1)), 0o600))
}
