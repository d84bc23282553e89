//go:build unix

package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestSavesAreForTheirOwnerAlone(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.run(0, "play thegame --save named.jsonl", "save copy.jsonl")
	automatic, err := filepath.Glob(u.path("state/houserules/saves/*.jsonl"))
	if err != nil || len(automatic) != 1 {
		t.Fatalf("the saves are %q: %v", automatic, err)
	}
	for path, want := range map[string]fs.FileMode{
		u.path("named.jsonl"): 0o600, u.path("copy.jsonl"): 0o600, automatic[0]: 0o600, filepath.Dir(automatic[0]): 0o700,
	} {
		info, err := os.Stat(path)
		if noError(t, err); info.Mode().Perm() != want {
			t.Errorf("%s has the mode %v, want %v", path, info.Mode().Perm(), want)
		}
	}
}

// A limit on the size of files stands in for a full disk.
func TestAMoveThatCannotBeWrittenIsNotMade(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	savedGame(u)
	cmd := u.command("resume game.jsonl --json")
	limit := fmt.Sprintf(`ulimit -f %d && exec "$@"`, len(u.read("game.jsonl"))/512+1)
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", limit, "sh"}, cmd.Args...)
	g := startGame(t, cmd)
	last := g.expectReply()
	// Some shells count the limit in blocks of 1024 bytes, so the room may last a while.
	for n := 0; ; n++ {
		reply := g.send([]string{"undo", "redo"}[n%2])
		if reply.Error != nil {
			expectText(t, reply.Error.Message, "could not be saved", "game.jsonl")
			break
		} else if n == 1000 {
			t.Fatal("the disk never fills")
		}
		last = reply
	}
	if reply := g.send(last.Legal[0]); reply.Error == nil || len(reply.Events) > 0 || !reflect.DeepEqual(reply.shownTable, last.shownTable) {
		t.Errorf("a move on a full disk gives %+v", reply)
	}
	g.quit()
	u.expectResume("game.jsonl", last.shownTable).quit()
}

func TestAGameWhoseSaveIsGoneGoesOnInAnother(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	tables := savedGame(u)
	g := u.expectResume("game.jsonl", tables[3])
	noError(t, os.Remove(u.path("game.jsonl")))
	if reply := g.send("undo"); reply.Error == nil {
		t.Fatal("a step is shown as done, and is in no file")
	}
	g.do("save rescue.jsonl")
	g.do("undo")
	g.quit()
	u.expectResume("rescue.jsonl", tables[2]).quit()
}

func TestAGameFollowsItsSaveWhenThatIsMovedDuringPlay(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	tables := savedGame(u)
	g := u.expectResume("game.jsonl", tables[3])
	noError(t, os.Rename(u.path("game.jsonl"), u.path("moved.jsonl")))
	expectText(t, u.run(1, "resume moved.jsonl"), "still running")
	g.do("save moved.jsonl")
	g.do("undo")
	g.quit()
	g = u.expectResume("", tables[2])
	g.do("undo")
	g.quit()
	u.expectResume("moved.jsonl", tables[1]).quit()
}
