package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the program on the path, as houserules.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){program: main}) }

// TestScripts runs what a user types. Each script has a home, a config folder
// and a state folder of its own, and these commands beside testscript's:
//
//	status N PROGRAM ARGS...  like exec, but the exit status must be N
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
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": statusScript},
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
