//go:build unix

package console

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const (
	arrowLeft = "\x1b[D"
	ctrlR     = "\x12"
	ctrlU     = "\x15"
	ctrlY     = "\x19"
)

func TestPrintAboveKeepsTheLineAndItsCursor(t *testing.T) {
	s := start(t, 80)
	s.expect("Zoë> ")
	s.press("ply" + arrowLeft)
	s.expect("Zoë> ply")
	must(t, s.cmd.Process.Signal(syscall.SIGUSR1))
	s.expect(eraseLine + "[news]\r\n")
	s.expect("Zoë> ply")
	s.press("a\r")
	s.expect("[did play]")
}

func TestPrintAboveOnADumbTerminalPromptsAgain(t *testing.T) {
	s := start(t, 80, "TERM=dumb")
	s.expect("Zoë> ")
	s.press("pl")
	s.expect("pl")
	must(t, s.cmd.Process.Signal(syscall.SIGUSR1))
	s.expect("\r\n[news]\r\nZoë> ")
	s.press("ay\r")
	s.expect("[did play]")
}

func TestPrintAboveWaitsForTheEditor(t *testing.T) {
	s := start(t, 80, editorScript(t, "echo '[editing]'; read line; echo '[saved]'"))
	s.enter("edit")
	s.expect("[editing]")
	must(t, s.cmd.Process.Signal(syscall.SIGUSR1))
	s.expect("[sent]")
	s.press("\r")
	s.expect("[saved]\r\n[news]\r\n")
}

func TestEndPromptMakesRoomForAnError(t *testing.T) {
	for terminal, want := range map[string]string{"xterm": eraseLine, "dumb": "\r\n"} {
		s := start(t, 80, "TERM="+terminal)
		s.expect("Zoë> ")
		must(t, s.cmd.Process.Signal(syscall.SIGUSR2))
		s.expect(want + "[failed]\r\n")
		s.expectExit(0)
	}
}

func TestALineCanBeKeptOutOfTheHistoryFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "history")
	s := start(t, 80, "HISTORY="+path)
	s.enter("unsaved 7\rend\r" + arrowUp + arrowUp)
	s.expect("[did end]")
	s.expect("[did unsaved 7]")
	if saved, _ := os.ReadFile(path); string(saved) != "end\n" {
		t.Errorf("the history holds %q", saved)
	}
}

// All the keys are typed ahead, so this also shows that none is lost.
func TestNoKeyBringsBackWhatWasTypedBefore(t *testing.T) {
	for _, typed := range []string{
		"private\rsevens" + ctrlU + "sevens\r",
		"private\rsevens" + ctrlU + ctrlC,
		"private\rsevens" + ctrlU + ctrlD,
		"sevens\rsevens" + ctrlU + "clear\r",
	} {
		s := start(t, 80)
		s.enter(typed + "start\r" + ctrlY + "\r" + ctrlR + "sev" + arrowLeft + "\r" + "s" + arrowUp + arrowUp + "\rend")
		s.expect("[did start]")
		if shown := s.expect("[did end]"); strings.Contains(shown, "sevens") {
			t.Errorf("after %q the screen shows %q", typed, shown)
		}
	}
}

func TestSpecialKeysAreNeverTypedIntoTheLine(t *testing.T) {
	s := start(t, 80)
	for key, want := range map[string]string{
		"\x1b[1;3D": "a Xbc", "\x1b\x1b[D": "a Xbc", "\x1b[1;5D": "a Xbc", // Alt-Left, Ctrl-Left
		"\x1bOD":    "a bXc",
		"\x1b[1;2A": "a bcX", "\x1b[3;5~": "a bcX", "\x1b[15;2~": "a bcX", "\x1bO2P": "a bcX", "\x1b[[A": "a bcX",
		"\x1b[I": "a bcX", "\x1b[200~": "a bcX", "\x1b[<0;3;4M": "a bcX", "\x1b[2$": "a bcX",
		"\x1bx": "a bcX", "\x1bé": "a bcX", "\x1b\x1bx": "a bcX",
	} {
		s.enter("a bc" + key + "X")
		s.expect("[did ")
		if got := s.expect("]\r\n"); got != want {
			t.Errorf("%q gives %q; want %q", key, got, want)
		}
	}
}

func TestAKeyMayArriveInPieces(t *testing.T) {
	const key = "\x1b[1;3D"
	for size := range len(key) {
		if got := nextKey(key[:size]); got != 0 {
			t.Errorf("%q is taken for a key of %d bytes", key[:size], got)
		}
	}
}

func TestALongPasteLosesNothing(t *testing.T) {
	s := start(t, 80)
	var paste strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&paste, "línea %d\r", i)
	}
	s.expect("Zoë> ")
	go func() { _, _ = s.keyboard.WriteString(paste.String()) }() // the screen must be read meanwhile
	for i := range 1000 {
		s.expect(fmt.Sprintf("[did línea %d]", i))
	}
}

// startInShell runs the REPL as a job of bash, which sets its own terminal
// mode whenever the job stops.
func startInShell(t *testing.T) *session {
	t.Helper()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("this needs bash")
	}
	self, err := os.Executable()
	must(t, err)
	s := startCommand(t, exec.Command("bash", "--norc", "--noprofile"), 80, "PS1=shell: ", "HISTFILE=", "SELF="+self)
	s.expect("shell: ")
	s.press("\"$SELF\"\r")
	return s
}

func TestThePromptWorksAfterCtrlZDuringWork(t *testing.T) {
	s := startInShell(t)
	s.enter("work")
	s.expect("[working]")
	s.press(ctrlZ)
	s.expect("shell: ")
	s.press("fg\r")
	s.expect("[continued]")
	s.press(ctrlC)
	s.expect("[did work]")
	s.expect("Zoë> ")
	s.press("pl\t")
	s.expect("Zoë> play")
}

func TestCtrlZAtAPromptKeepsTheLine(t *testing.T) {
	s := startInShell(t)
	s.enter("private")
	s.expect("secret> ")
	s.press("pl" + ctrlZ)
	s.expect(leaveAlternateScreen)
	s.expect("shell: ")
	s.press("fg\r")
	s.expect(enterAlternateScreen)
	s.expect("secret> pl")
	s.press("\t")
	s.expect("secret> play")
}

func TestLongTextGoesToThePagerIfThereIsOne(t *testing.T) {
	plain := strings.Repeat("line\r\n", 30)
	for pager, want := range map[string]string{"sed -n '$='": "30\r\n", "": plain, "no-such-pager": plain, "false": plain} {
		s := start(t, 80, "PAGER="+pager)
		s.enter("page")
		s.expect(want + "[paged: <nil>]")
		s.quit()
	}
}
