//go:build unix

package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestOnlyEnterShowsTheNextHand(t *testing.T) {
	const handOver = "Pass the keyboard to Ann, and press Enter. "
	term := sitDown(t, "--seats Ann,Bob --creator Nick", "NO_COLOR=1")
	output := term.at(handOver, "\x03") + term.at(handOver, "\r")
	expectOutOfSight(t, "Your hand", output)
	term.at("Ann> ", "as Nick\r")
	term.at("Nick (private)> ", "\r")
	output = term.at(handOver, "\x04") + term.expect("The game is saved.")
	expectOutOfSight(t, "Your hand", output)
}

func TestTheManualIsPagedAtThePrompt(t *testing.T) {
	sed, err := exec.LookPath("sed")
	noError(t, err)
	term := sitDown(t, "--seats Ann", "NO_COLOR=1", "PAGER="+sed+" -n 1s/^/paged:/p")
	term.at("> ", "manual tutorial\r")
	term.expect("paged:")
	term.at("> ", "invite --listen 127.0.0.1:0\r")
	term.expect("Friends join")
	term.at("Ann> ", "manual tutorial\r")
	term.expect("paged:")
}

func TestQuitLeavesTheListOfGames(t *testing.T) {
	u := newUser(t)
	game := u.terminal("play uno --seats Ann,Bob --open --seed 1", "NO_COLOR=1")
	game.at("> ", "forbid play if card is 7\r")
	game.at("> ", "quit\r")
	game.expect("The game is saved.")
	list := u.terminal("resume --list", "NO_COLOR=1")
	list.at("press Enter to leave. ", "quit\r")
	for said := range list.output { // until the program ends
		if strings.Contains(said, "Type a number") {
			t.Fatal("it asked again")
		}
	}
}

func TestErrorsAreBrokenBetweenWords(t *testing.T) {
	const message = "There is no such game. Type: houserules list --all\n    a quoted line of a script"
	const want = "There is no such\ngame. Type:\n  houserules list --all\n    a quoted line of a script"
	if got := wrapError(message, 18); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestBotsThatPlayOnAloneDoNotSweepTheScreen(t *testing.T) {
	game := newUser(t).terminal("play holdem --seats Ann,bot,bot --seed 1", "NO_COLOR=1")
	game.at("Ann> ", `after fold if seat.number == 1 do seat.out = "game" end`+"\r")
	game.at("Ann> ", "fold\r")
	game.expect("Ann folds.")
	if shown := game.expect(`more lines, which "log" tells`); strings.Count(shown, "\n") > 20 {
		t.Errorf("before the gap comes:\n%s", shown)
	}
}
