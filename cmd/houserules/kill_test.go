package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"houserules/core/journal"
)

const (
	linesPerGame = 60
	killsPerGame = 25
)

// TestNoMoveIsLostToAKill plays each game once in peace. It then feeds the same
// lines to one process after another, and kills each at a seeded moment.
func TestNoMoveIsLostToAKill(t *testing.T) {
	t.Parallel()
	setups := []string{"thegame --seats Ann,bot:random", "hate --seats Ann,Bob,bot:random"}
	games := 8
	if testing.Short() {
		games = len(setups)
	}
	for seed := range games {
		play := fmt.Sprintf("play %s --open --seed %d", setups[seed%len(setups)], seed)
		t.Run(play, func(t *testing.T) {
			t.Parallel()
			dice := rand.New(rand.NewPCG(uint64(seed), 0))
			lines, tables := playInPeace(newUser(t), play, dice)
			u := newUser(t)
			for done, kills := -1, 0; kills < killsPerGame; kills++ {
				done = killOnce(u, play, lines, tables, done, dice)
			}
		})
	}
}

// playInPeace gives lines that were each one step, and the table before the first and after each.
func playInPeace(u user, play string, dice *rand.Rand) (lines []string, tables []shownTable) {
	g, first := u.open(play)
	defer g.quit()
	for tables = append(tables, first.shownTable); len(lines) < linesPerGame; {
		options := tables[len(lines)].Legal
		if len(options) == 0 || dice.IntN(6) == 0 {
			options = []string{"undo", "swap hate", "swap thegame", "swap thegame --fresh", "after draw do g:reverse() end", "set hand_size 7"}
		}
		line := options[dice.IntN(len(options))]
		if reply := g.send(line); reply.Error == nil {
			lines, tables = append(lines, line), append(tables, reply.shownTable)
		}
	}
	return lines, tables
}

// killOnce goes on from the lines that are done, or with -1 starts the game.
// It gives the number that the save holds afterwards.
func killOnce(u user, play string, lines []string, tables []shownTable, done int, dice *rand.Rand) int {
	const resume = "resume game.jsonl --open"
	args := resume
	if done < 0 || done == len(lines) {
		noError(u.t, os.RemoveAll(u.path("game.jsonl")))
		args, done = play+" --save game.jsonl", 0
	}
	g := startGame(u.t, u.command(args+" --json"))
	// A few lines come at once, so that the kill finds the process at work.
	batch := lines[done:min(done+6, len(lines))]
	_, err := fmt.Fprintln(g.in, strings.Join(batch, "\n"))
	noError(u.t, err)

	shown := done - 1 // the lines that were answered
	expect := func(reply shownReply) {
		if shown++; reply.Error != nil || !reflect.DeepEqual(reply.shownTable, tables[shown]) {
			u.t.Fatalf("after %q the table is\n%+v; want\n%+v", lines[:shown], reply, tables[shown])
		}
	}
	for range min(dice.IntN(4), len(batch)) {
		expect(g.expectReply())
	}
	time.Sleep(time.Duration(dice.IntN(1<<dice.IntN(14))) * time.Microsecond)
	noError(u.t, g.cmd.Process.Kill())
	for reply, ok := g.next(); ok; reply, ok = g.next() {
		expect(reply)
	}
	_ = g.cmd.Wait() // it was killed

	saved, err := journal.ReadFile(u.path("game.jsonl"))
	if shown < 0 && (err != nil || len(saved.Entries) == 0) && args != resume {
		return -1 // nothing was shown, so nothing is owed
	}
	noError(u.t, err)
	kept := len(slices.DeleteFunc(saved.Entries, func(e journal.Entry) bool { return e.Bot }))
	if kept < max(shown, done) {
		u.t.Fatalf("%d lines were shown as done, and the save holds %d", max(shown, done), kept)
	}
	return kept
}
