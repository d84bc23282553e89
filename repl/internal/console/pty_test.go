//go:build unix

package console

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
)

// This file is the rig for tests in a real terminal: the test binary runs
// itself as a small REPL, and a session types at it.

const (
	replVariable = "CONSOLE_TEST_REPL"
	patience     = time.Minute // only ever spent by a failing test
)

func TestMain(m *testing.M) {
	if os.Getenv(replVariable) != "" {
		runREPL()
		return
	}
	// Under nohup the program would inherit an ignored SIGHUP, and no test could hang up on it.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	os.Exit(m.Run())
}

func runREPL() {
	c := Open(Options{
		In: os.Stdin, Out: os.Stdout, History: os.Getenv("HISTORY"), Plain: os.Getenv("PLAIN") != "",
		OnExit: func() { fmt.Println("[exiting]") },
		Complete: func(line string) []string {
			if line == "pl" || line == "play" {
				return []string{"play"}
			}
			return nil
		},
	})
	defer c.Close()
	obeySignals(c)
	fmt.Printf("[interactive %v, color %v, width %d]\n", c.Interactive(), c.Color(), c.Width())
	for obey(c, "\x1b[1mZoë\u200d\x1b[0m> ") {
		continue
	}
}

// obeySignals lets a test call the console from another goroutine: SIGUSR1
// prints news, and SIGUSR2 ends the program with an error.
func obeySignals(c *Console) {
	received := make(chan os.Signal, 1)
	signal.Notify(received, syscall.SIGUSR1, syscall.SIGUSR2)
	go func() {
		for <-received == syscall.SIGUSR1 {
			_ = c.PrintAbove("[news]") // the test sees whether it came
			if os.Getenv("VISUAL") != "" {
				fmt.Println("[sent]")
			}
		}
		c.EndPrompt()
		fmt.Println("[failed]")
		c.Close()
	}()
}

// obey reads one line and acts on it. It reports whether to go on.
func obey(c *Console, prompt string) bool {
	line, err := c.ReadLine(prompt)
	if err != nil {
		fmt.Printf("[%v]\n", err)
		return !errors.Is(err, io.EOF)
	}
	if strings.HasPrefix(line, "unsaved") {
		c.RememberInMemory(line)
	} else {
		c.Remember(line)
	}
	switch line {
	case "page":
		fmt.Printf("[paged: %v]\n", c.Page(strings.Repeat("line\n", 30)))
	case "work":
		ctx, done := c.Work()
		defer done()
		onContinue(func() { fmt.Println("[continued]") }, ctx.Done())
		fmt.Println("[working]")
		<-ctx.Done()
	case "busy": // not at a prompt, and not in Work
		fmt.Println("[busy]")
		_, _ = os.Stdin.Read(make([]byte, 1))
	case "private":
		c.Private(func() { obey(c, "secret> ") })
	case "long":
		obey(c, strings.Repeat("long ", 20))
	case "clear":
		c.Clear()
	case "edit":
		fmt.Printf("[edited: %v]\n", c.Edit("/rules/a $(b);.lua", 3))
	case "panic":
		panic("an internal error")
	}
	fmt.Printf("[did %s]\n", line)
	return true
}

type session struct {
	t        *testing.T
	cmd      *exec.Cmd
	keyboard *os.File
	original term.State
	output   chan string
	unread   string
}

// start runs the REPL in a terminal of the given width, with variables added
// to a bare environment.
func start(t *testing.T, columns uint16, variables ...string) *session {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	return startCommand(t, exec.Command(self), columns, variables...)
}

func startCommand(t *testing.T, cmd *exec.Cmd, columns uint16, variables ...string) *session {
	t.Helper()
	keyboard, tty, err := pty.Open()
	must(t, err)
	defer tty.Close()
	must(t, pty.Setsize(tty, &pty.Winsize{Cols: columns, Rows: 24}))

	s := &session{t: t, cmd: cmd, keyboard: keyboard, output: make(chan string)}
	s.original = s.mode()
	s.cmd.Env = append([]string{replVariable + "=1", "TERM=xterm", "PATH=" + os.Getenv("PATH"), "GORACE=atexit_sleep_ms=0"}, variables...)
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = tty, tty, tty
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, s.cmd.Start())
	go s.watchScreen()
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill() // most have exited
		_ = s.cmd.Wait()
		keyboard.Close()
	})
	return s
}

func (s *session) watchScreen() {
	defer close(s.output)
	buffer := make([]byte, 4096)
	for {
		n, err := s.keyboard.Read(buffer)
		if err != nil { // Linux can say that the program has gone just before its last words arrive
			n, err = s.keyboard.Read(buffer)
		}
		if err != nil {
			return
		}
		select {
		case s.output <- string(buffer[:n]):
		case <-s.t.Context().Done():
			return
		}
	}
}

// more waits for output, and reports false when there will be none.
func (s *session) more() bool {
	s.t.Helper()
	select {
	case chunk, open := <-s.output:
		s.unread += chunk
		return open
	case <-time.After(patience):
		s.t.Fatalf("the REPL hangs after %q", s.unread)
		return false
	}
}

// expect waits for want on the screen, and returns what came before it.
func (s *session) expect(want string) string {
	s.t.Helper()
	for {
		if before, after, found := strings.Cut(s.unread, want); found {
			s.unread = after
			return before
		}
		if !s.more() {
			s.t.Fatalf("the REPL ended with %q; want %q", s.unread, want)
		}
	}
}

func (s *session) press(keys string) {
	s.t.Helper()
	_, err := s.keyboard.WriteString(keys)
	must(s.t, err)
}

func (s *session) enter(line string) {
	s.t.Helper()
	s.expect("Zoë> ")
	s.press(line + "\r")
}

func (s *session) mode() term.State {
	s.t.Helper()
	state, err := term.GetState(s.keyboard.Fd())
	must(s.t, err)
	return *state
}

func (s *session) expectOriginalMode() {
	s.t.Helper()
	if got := s.mode(); got != s.original {
		s.t.Errorf("the terminal's mode is\n%+v; want\n%+v", got, s.original)
	}
}

// expectExit waits for the REPL to end, and to leave the terminal as it was.
func (s *session) expectExit(status int) {
	s.t.Helper()
	for s.more() {
		continue
	}
	_ = s.cmd.Wait() // the status tells all
	if got := s.cmd.ProcessState.ExitCode(); got != status {
		s.t.Errorf("the REPL ended with %v after %q; want status %d", s.cmd.ProcessState, s.unread, status)
	}
	s.expectOriginalMode()
}

func (s *session) quit() {
	s.t.Helper()
	s.expect("Zoë> ")
	s.press(ctrlD)
	s.expect("[EOF]")
	s.expectExit(0)
}
