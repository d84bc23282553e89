package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"houserules/core/journal"
)

// However a game is resumed, and wherever its file is moved, no step is lost.
func TestOneGameHasOneHistory(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		u, dice, name := newUser(t), rand.New(rand.NewPCG(seed, 0)), "game.jsonl"
		g, reply := u.open(fmt.Sprintf("play thegame --seed %d --save %s", seed, name))
		for n := range 12 {
			reply = g.do(reply.Legal[0])
			if len(reply.Legal) == 0 {
				reply = g.do("undo")
			}
			g.quit()
			if dice.IntN(3) == 0 {
				moved := fmt.Sprintf("moved-%d.jsonl", n)
				noError(t, os.Rename(u.path(name), u.path(moved)))
				name = moved
			}
			automatic := automaticSaves(u)
			if len(automatic) != 1 {
				t.Fatalf("seed %d: the automatic saves are %q", seed, automatic)
			}
			g = u.expectResume([]string{"", "1", name, automatic[0]}[dice.IntN(4)], reply.shownTable)
		}
		g.quit()
		u.expectResume(name, reply.shownTable).quit()
		if u.read(name) != u.read(automaticSaves(u)[0]) {
			t.Errorf("seed %d: the two saves differ", seed)
		}
	}
}

// automaticSaves gives their paths from the user's home.
func automaticSaves(u user) (paths []string) {
	folder := filepath.Join("state", "houserules", "saves")
	found, err := filepath.Glob(filepath.Join(u.path(folder), "*.jsonl"))
	noError(u.t, err)
	for _, path := range found {
		paths = append(paths, filepath.Join(folder, filepath.Base(path)))
	}
	return paths
}

func TestAGameInPlayIsNotOpenedByItsOtherSave(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	tables := savedGame(u)
	g := u.expectResume("game.jsonl", tables[3])
	expectText(t, u.run(1, "resume"), "still running")
	g.quit()
	g = u.expectResume("", tables[3])
	expectText(t, u.run(1, "resume game.jsonl"), "still running")
	g.quit()
}

// The first release wrote a game to two files, and then went on in only one of them.
func TestPairsOfSavesFromTheFirstRelease(t *testing.T) {
	t.Parallel()
	played := func(moves ...string) journal.Journal {
		u := newUser(t)
		u.run(0, "play thegame --seed 1 --save game.jsonl", moves...)
		j, err := journal.ReadFile(u.path("game.jsonl"))
		noError(t, err)
		j.Header.OlderFormat = 1
		return j
	}
	short, long, other := played("play 10 up1"), played("play 10 up1", "play 25 up1"), played("play 10 up1", "play 34 up1")
	const automatic = "state/houserules/saves/old.jsonl"
	for _, c := range []struct {
		named, automatic journal.Journal
		resume           string
		says             []string
		joined           bool
	}{
		{long, short, "", []string{"plays 25"}, true},
		{long, short, "friday.jsonl", []string{"plays 25"}, true},
		{short, long, "friday.jsonl", []string{"Another copy", "old.jsonl"}, false},
		{long, other, "friday.jsonl", []string{"plays 25", "Another copy", "old.jsonl"}, false},
		{long, other, "", []string{"plays 34", "Another copy", "resume friday.jsonl"}, false},
	} {
		u := newUser(t)
		noError(t, journal.Copy(u.path("friday.jsonl"), c.named))
		noError(t, journal.Copy(u.path(automatic), c.automatic))
		expectText(t, u.run(0, "resume "+c.resume), c.says...)
		if c.joined {
			c.automatic = c.named
		}
		for path, want := range map[string]journal.Journal{"friday.jsonl": c.named, automatic: c.automatic} {
			if got, err := journal.ReadFile(u.path(path)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("after resume %s, %s has %d entries; want %d: %v", c.resume, path, len(got.Entries), len(want.Entries), err)
			}
		}
	}
}
