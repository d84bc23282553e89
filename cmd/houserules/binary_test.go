package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// buildBinary builds the program as users get it, once. It goes beside the
// commands of testscript, which clears that folder away.
var buildBinary = sync.OnceValues(func() (string, error) {
	stand, err := exec.LookPath(program)
	if err != nil {
		return "", err
	}
	path := filepath.Join(filepath.Dir(stand), "real-"+filepath.Base(stand))
	build := exec.Command("go", "build", "-buildvcs=false", "-o", path, ".")
	build.Dir = packageFolder
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

var packageFolder, _ = os.Getwd() // without it, the build says what is wrong

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// user is someone with a home folder, who runs the real binary in it.
type user struct {
	t    testing.TB
	home string
}

func newUser(t testing.TB) user { return user{t, t.TempDir()} }

func (u user) path(name string) string { return filepath.Join(u.home, name) }

func (u user) write(name, content string) {
	noError(u.t, os.WriteFile(u.path(name), []byte(content), 0o600))
}

func (u user) read(name string) string {
	content, err := os.ReadFile(u.path(name))
	noError(u.t, err)
	return string(content)
}

// command prepares a run with the arguments on a line.
func (u user) command(args string) *exec.Cmd {
	u.t.Helper()
	binary, err := buildBinary()
	noError(u.t, err)
	cmd := exec.CommandContext(u.t.Context(), binary, strings.Fields(args)...)
	cmd.Dir, cmd.Env = u.home, privateEnvironment(u.home)
	return cmd
}

// run types lines at a command, which must end with a status. It gives all that was printed.
func (u user) run(status int, args string, lines ...string) string {
	u.t.Helper()
	cmd := u.command(args)
	if lines != nil {
		cmd.Stdin = strings.NewReader(strings.Join(lines, "\n") + "\n")
	}
	output, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		noError(u.t, err)
	}
	if got := cmd.ProcessState.ExitCode(); got != status {
		u.t.Fatalf("houserules %s ends with status %d, want %d:\n%s", args, got, status, output)
	}
	return string(output)
}

func expectText(t testing.TB, output string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(strings.Join(strings.Fields(output), " "), want) {
			t.Errorf("%q is missing from:\n%s", want, output)
		}
	}
}

// shownTable is a --json object, without what depends on the line that it answers.
type shownTable struct {
	Game  string   `json:"game"`
	Round int      `json:"round"`
	Seat  string   `json:"seat"`
	Legal []string `json:"legal"`
	Piles map[string]struct {
		Count int      `json:"count"`
		Cards []string `json:"cards,omitzero"`
	} `json:"piles"`
	Scores map[string]int `json:"scores"`
}

type shownReply struct {
	shownTable
	Error  *struct{ Message string }
	Events []string
}

// liveGame is a running command with --json.
type liveGame struct {
	t   testing.TB
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

func startGame(t testing.TB, cmd *exec.Cmd) *liveGame {
	in, err := cmd.StdinPipe()
	noError(t, err)
	out, err := cmd.StdoutPipe()
	noError(t, err)
	cmd.Stderr = &bytes.Buffer{}
	noError(t, cmd.Start())
	return &liveGame{t, cmd, in, bufio.NewReader(out)}
}

// next reads the next object, and reports false if no whole one is left.
func (g *liveGame) next() (reply shownReply, ok bool) {
	line, err := g.out.ReadBytes('\n')
	if err != nil {
		return reply, false
	}
	noError(g.t, json.Unmarshal(line, &reply))
	if len(reply.Legal) == 0 {
		reply.Seat = "" // at the end it is whoever spoke last, which a save does not keep
	}
	return reply, true
}

func (g *liveGame) expectReply() shownReply {
	g.t.Helper()
	reply, ok := g.next()
	if !ok {
		g.t.Fatalf("the game ended with %v: %s", g.cmd.Wait(), g.cmd.Stderr)
	}
	return reply
}

func (g *liveGame) send(line string) shownReply {
	g.t.Helper()
	_, err := fmt.Fprintln(g.in, line)
	noError(g.t, err)
	return g.expectReply()
}

// do is send for a line that must be accepted.
func (g *liveGame) do(line string) shownReply {
	g.t.Helper()
	reply := g.send(line)
	if reply.Error != nil {
		g.t.Fatalf("%s: %s", line, reply.Error.Message)
	}
	return reply
}

func (g *liveGame) quit() {
	g.t.Helper()
	noError(g.t, errors.Join(g.in.Close(), g.cmd.Wait()))
}

// open starts a command with --json, and gives its first object.
func (u user) open(args string) (*liveGame, shownReply) {
	u.t.Helper()
	g := startGame(u.t, u.command(args+" --json"))
	return g, g.expectReply()
}
