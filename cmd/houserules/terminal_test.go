//go:build unix

package main

import (
	"os"
	"os/signal"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
)

const (
	ctrlC       = "\x03"
	clearScreen = "\x1b[2J"
	leaveAlt    = "\x1b[?1049l" // back from the screen that keeps no scrollback
	patience    = time.Minute   // only ever spent by a failing test
)

// terminal is the real binary in a terminal of 80 by 24.
type terminal struct {
	user
	keyboard *os.File
	process  *os.Process
	output   chan string
	unread   string
}

func (u user) terminal(args string, variables ...string) *terminal {
	cmd := u.command(args)
	cmd.Env = append(append(cmd.Env, "TERM=xterm-256color"), variables...)
	keyboard, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	noError(u.t, err)
	term := &terminal{user: u, keyboard: keyboard, process: cmd.Process, output: make(chan string, 1000)}
	go func() {
		defer close(term.output)
		for buffer := make([]byte, 4096); ; {
			n, err := keyboard.Read(buffer)
			if err != nil { // Linux can say that the program has gone just before its last words arrive
				n, err = keyboard.Read(buffer)
			}
			if err != nil {
				return
			}
			term.output <- string(buffer[:n])
		}
	}()
	u.t.Cleanup(func() {
		_ = cmd.Wait() // the test's context has killed it
		keyboard.Close()
	})
	return term
}

// expect waits for text on the screen, and gives what came before it.
func (term *terminal) expect(want string) string {
	term.t.Helper()
	for {
		if before, after, found := strings.Cut(term.unread, want); found {
			term.unread = after
			return before
		}
		select {
		case chunk, open := <-term.output:
			if term.unread += chunk; !open {
				term.t.Fatalf("the program ended after %q; want %q", term.unread, want)
			}
		case <-time.After(patience):
			term.t.Fatalf("the program hangs after %q; want %q", term.unread, want)
		}
	}
}

// at waits for a prompt and presses keys. It gives what came before the prompt.
func (term *terminal) at(prompt, keys string) string {
	term.t.Helper()
	before := term.expect(prompt)
	_, err := term.keyboard.WriteString(keys)
	noError(term.t, err)
	return before
}

// sitDown starts The Game with known hands: 11 and 47 for the first seat, 52 and 63 for the second.
func sitDown(t *testing.T, flags string, variables ...string) *terminal {
	t.Parallel()
	u := newUser(t)
	u.write("deck", "11 47 52 63 24 35")
	return u.terminal("play thegame --set hand_size=2 --deck deck --no-watch "+flags, variables...)
}

func TestTabCompletesAndEnterMakesTheOnlyMove(t *testing.T) {
	term := sitDown(t, "--seats Ann", "NO_COLOR=1")
	term.at("Ann> ", "pl\t4\tup1\r")
	term.expect("Ann plays 47 on up1.")
	term.at("Ann> ", "set tri\t36\r")
	term.expect("sets trick to 36")
	term.at("Ann> ", "play 11 up1\r")
	term.at("Ann [Enter: end]> ", "\r")
	term.expect("Ann ends the turn.")
}

func TestCtrlCAbandonsAHalfTypedRule(t *testing.T) {
	term := sitDown(t, "--seats Ann", "NO_COLOR=1")
	term.at("Ann> ", "rule \"never\" {\r")
	term.at("... ", "text = "+ctrlC)
	term.expect("That rule is abandoned.")
	term.at("Ann> ", ctrlC)
	term.expect(`Type "quit"`)
	term.at("Ann> ", "play 11 up1\r")
	term.expect("Ann plays 11 on up1.")
}

func TestARuleCanBePastedWithTabs(t *testing.T) {
	term := sitDown(t, "--seats Ann", "NO_COLOR=1")
	term.at("Ann> ", "rule \"low\" {\r\ttext = \"Low cards only.\",\r\ton = \"play\",\r\r\tcheck = function(g, move)\r"+
		"\t\tif move.card.value > 40 then\treturn \"Too\" .. \" high.\" end\r\tend,\r}\r")
	term.expect("Ann makes the rule low")
	term.at("Ann> ", "play 47 up1\r")
	term.expect("Too high.")
}

func TestThePrivatePromptLeavesNothingBehind(t *testing.T) {
	term := sitDown(t, "--seats Ann --creator Nick", "NO_COLOR=1")
	term.at("Ann> ", "as Nick\r")
	term.at("Nick (private)> ", "after play do g:tell(\"zebrafish\") end\r")
	term.expect("Nick adds the rule")
	term.at("Nick (private)> ", "\r")
	term.expect(leaveAlt)
	public := term.at("Ann> ", "as Nick set trick 36\r")
	term.expect(clearScreen) // which takes the typed line away
	term.expect("sets trick to 36")
	term.at("Press Enter to clear this away. ", "\r")
	term.expect(leaveAlt)
	public += term.at("Ann> ", "play 47 up1\r") + term.expect("Ann plays 47 on up1.")
	// The up arrow, twice, finds only that move.
	public += term.at("Ann> ", "\x1b[A\x1b[A\x15quit\r") + term.expect("The game is saved.")
	if strings.Contains(public, "zebrafish") || strings.Count(public, "trick 36") > 0 {
		t.Errorf("the players' screen shows %q", public)
	}
	if history := term.read("state/houserules/history"); history != "play 47 up1\nquit\n" {
		t.Errorf("the history holds %q", history)
	}
}

func TestPeopleWhoShareAKeyboardDoNotSeeEachOthersHands(t *testing.T) {
	term := sitDown(t, "--seats Ann,Bob --set min_play=1", "NO_COLOR=1")
	expectCards := func(screen string, want ...string) {
		t.Helper()
		if i := strings.LastIndex(screen, clearScreen); i >= 0 {
			screen = screen[i:]
		}
		if got := regexp.MustCompile(`\b(47|52|63|24)\b`).FindAllString(screen, -1); strings.Join(got, " ") != strings.Join(want, " ") {
			t.Errorf("the screen shows the cards %q, want %q:\n%s", got, want, screen)
		}
	}
	expectCards(term.at("Pass the keyboard to Ann, and press Enter. ", "\r"))
	expectCards(term.at("Ann> ", "play 11 up1\r"), "47")
	term.expect("Ann plays 11")
	term.at("Ann> ", "play 47 nowhere\r")
	term.expect("is not a pile")
	term.at("Ann> ", "end\r")
	term.expect("Ann draws 24.")
	term.at("Press Enter to clear it. ", "\r")
	term.expect(clearScreen)
	expectCards(term.at("Pass the keyboard to Bob, and press Enter. ", "\r"))
	expectCards(term.at("Bob> ", "quit\r"), "52", "63")
	term.expect("The game is saved.")
	if history := term.read("state/houserules/history"); strings.Contains(history, "47") {
		t.Errorf("the history names a card that is still in a hand: %q", history)
	}
}

func TestColorIsOnUnlessNoColorIsSet(t *testing.T) {
	t.Parallel()
	styled := regexp.MustCompile("\x1b\\[[0-9;]+m")
	for variable, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		screen := newUser(t).terminal("play hate --seed 1", variable).expect("Type: ")
		if styled.MatchString(screen) != want || !strings.Contains(screen, "red-") {
			t.Errorf("with %s the screen is %q", variable, screen)
		}
	}
}

func TestAClosedTerminalLosesNothing(t *testing.T) {
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP) // or under nohup the program would inherit an ignored SIGHUP
	defer signal.Stop(hangups)
	term := sitDown(t, "--seats Ann", "NO_COLOR=1")
	term.at("Ann> ", "play 47 up1\r")
	term.expect("Ann plays 47")
	noError(t, term.process.Signal(syscall.SIGHUP))
	for range term.output {
		continue // until the program has gone
	}
	expectText(t, term.run(0, "resume"), "Ann plays 47 on up1.")
}

func BenchmarkFirstPrompt(b *testing.B) {
	for _, game := range []string{"thegame", "hate"} {
		b.Run(game, func(b *testing.B) {
			u := newUser(b)
			u.run(0, "--version")
			for b.Loop() {
				term := u.terminal("play " + game + " --seed 1")
				term.expect("> ")
				b.StopTimer()
				noError(b, term.process.Kill())
				b.StartTimer()
			}
		})
	}
}
