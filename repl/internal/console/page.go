package console

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Page prints text. If it is taller than the terminal, it is shown in $PAGER
// or else in less, where one of them can be started.
func (c *Console) Page(text string) error {
	pager := c.choosePager(text)
	if pager == nil {
		return c.PrintAbove(text)
	}
	pager.Stdin, pager.Stdout, pager.Stderr = strings.NewReader(text), os.Stdout, os.Stderr
	err := c.lendTo(pager)
	// A pager that the reader stopped with Ctrl-C has no exit code.
	if err != nil && (pager.Process == nil || pager.ProcessState.ExitCode() > 0) {
		return c.PrintAbove(text)
	}
	return nil
}

// choosePager returns nil if text needs no pager, or none is wanted.
func (c *Console) choosePager(text string) *exec.Cmd {
	if c.terminal == nil || !c.terminal.escapes {
		return nil
	}
	if _, rows := c.terminal.size(); rows == 0 || strings.Count(text, "\n") < rows {
		return nil
	}
	command, isSet := os.LookupEnv("PAGER")
	if !isSet {
		command = "less"
	}
	words, ok := splitCommand(command)
	if !ok {
		return nil
	}
	if filepath.Base(words[0]) == "less" {
		words = append(words, "-R", "-PsSpace for more, q to leave") // -R passes colors through
	}
	return exec.Command(words[0], words[1:]...)
}
