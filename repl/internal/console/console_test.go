//go:build unix

package console

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const arrowUp = "\x1b[A"

func TestWhatTheTerminalCanDo(t *testing.T) {
	start(t, 100).expect("[interactive true, color true, width 100]")
	start(t, 100, "NO_COLOR=1").expect("[interactive true, color false, width 100]")
	start(t, 0, "TERM=dumb").expect("[interactive true, color false, width 80]")
}

func TestPlainLeavesATerminalAlone(t *testing.T) {
	s := start(t, 100, "PLAIN=1")
	s.expect("[interactive false, color false, width 80]\r\n")
	s.press("end\r")
	if shown := s.expect("[did end]"); shown != "end\r\n" {
		t.Errorf("the screen shows %q; want only the echo", shown)
	}
	s.press(ctrlC)
	s.expect("[exiting]")
	s.expectExit(130)
}

func TestCtrlCAbandonsALineOrWork(t *testing.T) {
	for name, s := range map[string]*session{
		"line editor":   start(t, 80),
		"dumb terminal": start(t, 80, "TERM=dumb"),
		"unknown width": start(t, 0),
	} {
		t.Log(name)
		s.expect("Zoë> ")
		s.press("half a li")
		s.expect("half a li")
		s.press(ctrlC)
		s.expect("[interrupted]")
		s.enter("work")
		s.expect("[working]")
		s.press(ctrlC)
		s.expect("[did work]")
		s.quit()
	}
}

func TestCtrlCBetweenPromptsDoesNothing(t *testing.T) {
	s := start(t, 80)
	s.enter("busy")
	s.expect("[busy]")
	s.press(ctrlC + "x")
	s.expect("[did busy]")
	s.quit()
}

func TestAPromptWiderThanTheScreenStillEditsLines(t *testing.T) {
	s := start(t, 40)
	s.enter("long")
	s.expect("long \r\n> ")
	s.press("pl\t\r")
	s.expect("[did play]")
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		for line, shown := range map[string]string{"end": "[did end]\r\nZoë> ", "work": "[working]", "private": "secret> "} {
			t.Run(signal.String()+" after "+line, func(t *testing.T) {
				s := start(t, 80)
				s.enter(line)
				s.expect(shown)
				if s.mode() == s.original {
					t.Fatal("the line editor is not in use")
				}
				must(t, s.cmd.Process.Signal(signal))
				if line == "private" {
					s.expect(leaveAlternateScreen)
				}
				s.expect("[exiting]")
				s.expectExit(128 + int(signal))
			})
		}
	}
}

func TestAPanicRestoresTheTerminal(t *testing.T) {
	s := start(t, 80)
	s.enter("private")
	s.expect("secret> ")
	s.press("panic\r")
	s.expect(leaveAlternateScreen)
	s.expect("an internal error")
	s.expectExit(2)
}

func TestAPasteKeepsItsLinesAndTabs(t *testing.T) {
	s := start(t, 80)
	s.enter("rule {\r\tif\tx then\rplay\t37\rpl\t")
	for _, line := range []string{"rule {", " if x then", "play 37", "play"} {
		s.expect("[did " + line + "]")
	}
	s.quit()
}

func TestHistoryOutlivesAKilledProcess(t *testing.T) {
	path := filepath.Join(t.TempDir(), "history")
	first := start(t, 80, "HISTORY="+path)
	first.enter("play 7")
	first.expect("[did play 7]")
	must(t, first.cmd.Process.Kill())

	second := start(t, 80, "HISTORY="+path)
	second.enter(arrowUp)
	second.expect("[did play 7]")
	info, err := os.Stat(path)
	must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("the history has mode %v", info.Mode())
	}
}

func TestPrivateLeavesNoTrace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "history")
	s := start(t, 80, "HISTORY="+path)
	s.enter("private")
	s.expect(enterAlternateScreen + "secret> ")
	s.press(arrowUp + "no sevens\r")
	s.expect("[did no sevens]")
	s.expect(leaveAlternateScreen)
	s.enter(arrowUp)
	s.expect("[did ]")
	if saved, _ := os.ReadFile(path); string(saved) != "private\n" {
		t.Errorf("the history holds %q", saved)
	}
}

func TestPrivateOnADumbTerminalHidesTypingAndScrolls(t *testing.T) {
	s := start(t, 80, "TERM=dumb")
	s.enter("private")
	before := s.expect("secret> ")
	s.press("no sevens\r")
	if shown := before + s.expect("[did no sevens]"); strings.Contains(shown, "sevens") || strings.Contains(shown, "\x1b") {
		t.Errorf("the screen shows %q", shown)
	}
	s.expect(strings.Repeat("\r\n", 24))
	s.expect("[did private]")
	s.expectOriginalMode()
}

func TestClearWipesTheScrollbackToo(t *testing.T) {
	s := start(t, 80)
	s.enter("clear")
	s.expect("\x1b[2J\x1b[3J[did clear]")
}

// editorScript returns a setting of VISUAL that runs script as "vim".
func editorScript(t *testing.T, script string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my editors", "vim")
	must(t, os.Mkdir(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte("#!/bin/sh\n"+script), 0o700))
	return `VISUAL="` + path + `" -n`
}

func TestAnEditorGetsTheOriginalModeAndCannotSpoilOurs(t *testing.T) {
	s := start(t, 80, "EDITOR=false", editorScript(t, `printf '<%s>' "$@"; read line; stty raw`))
	s.enter("edit")
	s.expect("<-n><+3></rules/a $(b);.lua>")
	s.expectOriginalMode()
	s.press("done\r")
	s.expect("[edited: <nil>]\r\n") // in raw mode there would be no CR
	s.quit()
}

func TestCtrlCInAnEditorEndsOnlyTheEditor(t *testing.T) {
	s := start(t, 80, editorScript(t, "echo '[editing]'; read line"))
	s.enter("edit")
	s.expect("[editing]")
	s.press(ctrlC)
	s.expect("stopped with an error")
	s.quit()
}

func TestSIGTERMEndsTheEditorToo(t *testing.T) {
	s := start(t, 80, editorScript(t, "stty -echo; trap '' HUP; echo '[editing]'; read line"))
	s.enter("edit")
	s.expect("[editing]")
	must(t, s.cmd.Process.Signal(syscall.SIGTERM))
	s.expectExit(143) // which waits until nothing has the terminal open
}
