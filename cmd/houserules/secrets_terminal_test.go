//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"
)

const (
	clearScrollback = "\x1b[3J"
	enterAlt        = "\x1b[?1049h"
	ctrlU, ctrlY    = "\x15", "\x19"
	up              = "\x1b[A"
)

var altScreens = regexp.MustCompile(`(?s)` + regexp.QuoteMeta(enterAlt) + `.*?` + regexp.QuoteMeta(leaveAlt))

// leftInSight gives the part of a terminal's output that someone could still
// read afterwards, on the screen or by scrolling back.
func leftInSight(output string) string {
	output = altScreens.ReplaceAllString(output, "")
	return output[max(0, strings.LastIndex(output, clearScrollback)):]
}

func expectOutOfSight(t *testing.T, secret, output string) {
	t.Helper()
	if left := leftInSight(output); strings.Contains(left, secret) {
		t.Errorf("%q can still be read in %q", secret, left)
	}
}

// sitAt starts a game for Ann and Bob from a script, and gives Ann the keyboard.
func sitAt(t *testing.T, script string) *terminal {
	t.Parallel()
	u := newUser(t)
	u.write("game.lua", `game { title = "Secrets", seats = 2 }
cards { value = range(1, 9), face = "c{value}" }
replace "hand" { seen = "all" }
`+script)
	return u.terminal("play game.lua --seats Ann,Bob --no-watch", "NO_COLOR=1")
}

func TestWhatTheCreatorTypesInPublicLeavesTheScreen(t *testing.T) {
	for name, keys := range map[string]string{
		"a rule":             "as Nick forbid play if #\"zebrafish\" > 90\r",
		"a rule that fails":  "as Nick forbid play if zebrafish\r",
		"a rule of lines":    "as Nick rule \"zebrafish\" {\rtext = \"Calm.\", on = \"play\", after = function(g) end }\r",
		"a look at the book": "as Nick rules zebrafish\r",
		"a mistyped name":    "as Nik forbid play if #\"zebrafish\" > 90\r",
	} {
		t.Run(name, func(t *testing.T) {
			term := sitDown(t, "--seats Ann --creator Nick", "NO_COLOR=1")
			term.at("Ann> ", keys)
			output := term.at("Press Enter to clear this away. ", "\r")
			output += term.at("Ann> ", up+ctrlY+"\r") + term.at("Ann> ", "quit\r") + term.expect("The game is saved.")
			expectOutOfSight(t, "zebrafish", output)
		})
	}
}

func TestASecretRuleThatIsAbandonedLeavesTheScreen(t *testing.T) {
	term := sitDown(t, "--seats Ann --creator Nick", "NO_COLOR=1")
	term.at("Ann> ", "as Nick rule \"zebrafish\" {\r")
	output := term.at("... ", ctrlC) + term.expect("That rule is abandoned.")
	expectOutOfSight(t, "zebrafish", output+term.expect("Ann> "))
}

func TestNoKeyBringsBackWhatWasTypedInPrivate(t *testing.T) {
	term := sitDown(t, "--seats Ann --creator Nick", "NO_COLOR=1")
	term.at("Ann> ", "as Nick\r")
	term.at("Nick (private)> ", "forbid zebrafish"+ctrlU+"\r")
	term.expect(leaveAlt)
	output := term.at("Ann> ", ctrlY+up+ctrlY+"\r") + term.at("Ann> ", "quit\r") + term.expect("The game is saved.")
	expectOutOfSight(t, "zebrafish", output)
}

func TestAMaoWinnersRuleLeavesTheScreenWhenTheCardsAreOpen(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("deck", "clubs-3 hearts-4 clubs-5")
	term := u.terminal("play crazy-eights --seats Ann,Bob --with mao --set hand_size=1 --deck deck --seed 1 --open", "NO_COLOR=1")
	term.at("> ", "play clubs-3\r")
	term.expect("What is your rule?")
	term.at("> ", "forbid play if #\"zebrafish\" > 90\r")
	output := term.at("Press Enter to clear this away. ", "\r") + term.expect(leaveAlt) + leaveAlt + term.expect("> ")
	expectOutOfSight(t, "zebrafish", output)
}

func TestWhatAMoveTellsItsMakerIsReadBeforeTheKeyboardIsPassed(t *testing.T) {
	term := sitAt(t, `action "peek" { text = "Peek." }
rule "peeking" { text = "It ends the turn.", on = "peek", effect = function(g, m) g:tell("You see a zebrafish.", m.seat) g:end_turn() end }`)
	term.at("Ann [Enter: peek]> ", "\r")
	output := term.at("Press Enter to clear it. ", "\r")
	expectText(t, leftInSight(output), "You see a zebrafish.")
	output += term.at("Pass the keyboard to Bob, and press Enter. ", "\r")
	expectOutOfSight(t, "zebrafish", output)
	expectOutOfSight(t, "zebrafish", output+term.expect("Bob [Enter"))
}

func TestARefusalThatEndsTheTurnIsReadByItsMakerAlone(t *testing.T) {
	term := sitAt(t, `var "pick" { per = "seat", seen = "owner" }
action "throw" { text = "Throw." }
action "rest" { text = "Rest." }
rule "no" { text = "No.", on = "throw", check = function() return "You hold a zebrafish." end }
rule "penalty" { text = "It costs the turn.", on = "refused", effect = function(g) g:end_turn() end }`)
	term.at("Pass the keyboard to Ann, and press Enter. ", "\r")
	term.at("Ann [Enter: rest]> ", "throw\r")
	output := term.at("Press Enter to clear it. ", "\r")
	expectText(t, leftInSight(output), "You hold a zebrafish.")
	output += term.at("Pass the keyboard to Bob, and press Enter. ", "\r")
	expectOutOfSight(t, "zebrafish", output+term.expect("Bob [Enter"))
}

func TestWhatOnePlayerLooksAtDuringAnothersTurnLeavesTheScreen(t *testing.T) {
	term := sitAt(t, `var "pick" { per = "seat", seen = "owner" }
action "peek" { text = "Peek." }
action "rest" { text = "Rest." }
rule "peeking" { text = "It ends the turn.", on = "peek", effect = function(g, m) g:tell("You see a zebrafish.", m.seat) g:end_turn() end }`)
	term.at("Pass the keyboard to Ann, and press Enter. ", "\r")
	term.at("Ann> ", "peek\r")
	term.at("Press Enter to clear it. ", "\r")
	term.at("Pass the keyboard to Bob, and press Enter. ", "\r")
	term.at("Bob> ", "as Ann log\r")
	output := term.at("Press Enter to clear this away. ", "\r")
	expectText(t, output, "You see a zebrafish.")
	output += term.at("Pass the keyboard to Bob, and press Enter. ", "\r")
	expectOutOfSight(t, "zebrafish", output+term.expect("Bob> "))
}

func TestTheScreenClearsWhereOnlyVariablesAreHidden(t *testing.T) {
	term := sitAt(t, `var "pick" { per = "seat", seen = "owner" }
action "throw" { text = "Choose.", takes = a_word { from = { "rock", "paper" } }, tells = "{seat} has chosen." }
rule "throwing" { text = "Both choose.", on = "throw", effect = function(g, m) m.seat.pick = m.word g:end_turn() end }`)
	term.at("Pass the keyboard to Ann, and press Enter. ", "\r")
	term.at("Ann> ", "throw rock\r")
	output := term.at("Pass the keyboard to Bob, and press Enter. ", "\r")
	expectOutOfSight(t, "rock", output)
	output = term.at("Bob> ", "") + term.at("", up+ctrlY+"\r") + term.expect("Bob> ")
	expectOutOfSight(t, "throw rock\x1b", output)
	expectOutOfSight(t, "> throw rock", output)
}
