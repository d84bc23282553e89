package main

import (
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"houserules/core/journal"
)

func TestOutputThatFailsIsReported(t *testing.T) {
	t.Parallel()
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("this system has no device that is always full")
	}
	defer full.Close()
	u := newUser(t)
	savedGame(u)
	for _, args := range []string{
		"", "--help", "--version", "help play", "completion zsh", "list", "rules thegame", "new mine", "check mine.lua", "test",
		"sim thegame --games 2", "play thegame", "play thegame --json", "resume", "resume --list", "replay game.jsonl",
	} {
		var complaint strings.Builder
		cmd := u.command(args)
		cmd.Stdout, cmd.Stderr = full, &complaint
		_ = cmd.Run() // the status tells
		if cmd.ProcessState.ExitCode() != 1 || strings.Count(complaint.String(), "\n") != 1 || !strings.Contains(complaint.String(), "could not be written") {
			t.Errorf("houserules %s ends with %v, and says %q", args, cmd.ProcessState, &complaint)
		}
	}

	cmd := u.command("play thegame --seed 1 --save blind.jsonl")
	cmd.Stdin, cmd.Stdout = strings.NewReader("play 10 up1\n"), full
	_ = cmd.Run() // it fails as above
	saved, err := journal.ReadFile(u.path("blind.jsonl"))
	if err != nil || len(saved.Entries) != 1 {
		t.Errorf("with no output, the game went on to %d entries: %v", len(saved.Entries), err)
	}
}

func TestAClosedPipeIsNotComplainedOf(t *testing.T) {
	t.Parallel()
	reader, writer, err := os.Pipe()
	noError(t, err)
	defer writer.Close()
	noError(t, reader.Close())
	var complaint strings.Builder
	cmd := newUser(t).command("rules thegame")
	cmd.Stdout, cmd.Stderr = writer, &complaint
	if err := cmd.Run(); err == nil || complaint.Len() > 0 {
		t.Errorf("it ends with %v, and says %q", err, &complaint)
	}
}

func TestADoubleClickIsNotTurnedAway(t *testing.T) {
	if cobra.MousetrapHelpText != "" {
		t.Error("on Windows, cobra would print its own text and quit")
	}
}
