package repl_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/text"
	"houserules/repl"
)

func wantIn(t *testing.T, said string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(said, part) {
			t.Errorf("want %q in:\n%s", part, said)
		}
	}
}

func wantNotIn(t *testing.T, said, part string) {
	t.Helper()
	if strings.Contains(said, part) {
		t.Errorf("want no %q in:\n%s", part, said)
	}
}

var printedCommand = regexp.MustCompile(`(?m)(?:[Tt]ype|Type just|with): (.+)$|or type "([^"]+)"`)

// offered lists the prompt commands that a reply offers, except those with a PLACEHOLDER.
func offered(said string) (commands []string) {
	for _, match := range printedCommand.FindAllStringSubmatch(said, -1) {
		if command := match[1] + match[2]; !regexp.MustCompile(`\b[A-Z]{3,}\b`).MatchString(command) {
			commands = append(commands, command)
		}
	}
	return commands
}

// seeded makes a command that starts a new game deal the same cards every time.
func seeded(command string) string {
	if strings.HasSuffix(command, "new") {
		return command + " --seed 1"
	}
	return command
}

const rounds = `game { seats = 2 }
cards { n = range(1, 20), face = "c{n}" }
local DEALT = 3
setting "purse" { default = 5 }
setting "bonus" { default = 0 }
setting "price" { default = 1 }
var "coins" { per = "seat", default = 0, seen = "all" }
action "stop" {}
rule "fund" { on = "setup", effect = function(g) g.seats[1].coins = g.purse end }
rule "deal" { on = "round_start", effect = function(g) g:deal(DEALT + (g.round > 1 and g.bonus or 0)) end }
rule "toll" { on = "turn_start", effect = function(g) g.turn.coins = g.turn.coins - g.price end }
rule "stop" { on = "stop", effect = function(g) g:end_round() end }
`

func TestALateChangeSaysSoAndDealsAgain(t *testing.T) {
	inFolder(t, map[string]string{"rounds.lua": rounds})
	const cards = "lua #g.seats[1].hand.cards"
	for _, c := range []struct{ setup, change, check, want string }{
		{"uno --seats Ann,Bob", "set hand_size 10", cards, "10"},
		{"hearts", "set passing false", "moves", "play "},
		{"hearts", "off pass-three", "moves", "play "},
		{"thegame", "add small-hands", cards, "7"},
		{"rounds.lua", "set purse 9", "lua g.seats[1].coins", "8"},
		{"rounds.lua", "after round_start do g.seats[1]:draw(2) end", cards, "5"},
		{"rounds.lua --seats Ann,Bob --creator Nick", "as Nick set purse 9", "as Nick lua g.seats[1].coins", "8"},
	} {
		s := sit(t, c.setup+" --seed 1")
		said := s.do(c.change)
		commands := offered(said)
		if len(commands) != 1 || !strings.Contains(said, "before that change") {
			t.Errorf("%s: %s said:\n%s", c.setup, c.change, said)
			continue
		}
		s.do(seeded(commands[0]))
		wantIn(t, s.do(c.check), c.want)
	}
}

func TestOnlyALateChangeIsCalledLate(t *testing.T) {
	inFolder(t, map[string]string{"rounds.lua": rounds})
	s := sit(t, "rounds.lua --seats Ann,Bob --seed 1")
	for _, inTime := range []string{"set price 2", "off toll", "set bonus 1", "after turn_start do seat:draw(1) end"} {
		wantNotIn(t, s.do(inTime), "before that change")
	}
	s.do("stop")
	said := s.do("set bonus 2")
	wantIn(t, said, "This deal was made before", "The next deal")
	wantNotIn(t, said, "type:")
	noError(t, os.WriteFile("rounds.lua", []byte(strings.Replace(rounds, "DEALT = 3", "DEALT = 4", 1)), 0o600))
	wantIn(t, s.do("show"), "This deal was made before")
}

func TestALateSecretIsNotGivenAway(t *testing.T) {
	inFolder(t, map[string]string{"rounds.lua": rounds})
	s := sit(t, "rounds.lua --seats Ann,Bob --creator Nick --seed 1")
	noError(t, os.WriteFile("rounds.lua", []byte(strings.Replace(rounds, "DEALT = 3", "DEALT = 4", 1)), 0o600))
	wantNotIn(t, s.do("show")+s.do("log"), "change")
}

func TestAFaultNamesTheLatestChange(t *testing.T) {
	inFolder(t, map[string]string{"deck.txt": "2c 5c"})
	s := sit(t, "president --seats Ann,Bob,Cy,Di --seed 1 --deck deck.txt")
	s.do(`after play if cards[1].rank == "2" do g:cancel("turn") g:move(g.table.cards, g.discard) end`)
	noError(t, s.Table().Suppose("g.turn = g.seats[1]"))
	said := s.try("play 2c") + "\n" + s.try("play 5c")
	wantIn(t, said, "latest change of rules: after play", "type: drop after-1", "type: undo")
}

// awkward has moves that are called like commands, and two rules of one name.
var awkward = map[string]string{
	"it's a game.lua": `game { seats = 2 }
cards { n = range(1, 20), face = "c{n}" }
setting "size" { default = 3, min = 1, max = 8 }
setting "step" { default = 1 }
for _, verb in ipairs { "drop", "off", "swap", "undo", "new", "moves", "set" } do
  action(verb) {}
  rule(verb .. "-ends") { on = verb, effect = function(g) g:end_turn() end }
end
rule "deal" { on = "round_start", effect = function(g) g:deal(g.size) end }
rule "fragile" { on = "drop", effect = function(g) if g.step > 1 then g:tell(g.draw.top.n.x) end end }
`,
	"my rule.lua": `houserule {}
rule "deal" { on = "round_start", after = function(g) g.seats[1]:draw(1) end }
`,
}

func TestEveryCommandThatIsOfferedRuns(t *testing.T) {
	inFolder(t, awkward)
	lines := []string{
		":set size 4", ":set step 2", `add "my rule.lua"`, ":off my rule", ":drop fragile", ":drop my rule.deal", "step 3",
		":swap it's a game", ":moves me", "drop", "drop it", "off", ":undo", "as Bob :set size 5", ":set hand_size 6",
		":drop match", "add stacking", ":off stacking", ":swap uno", "draw it", "after move if g.turns > 1 do g:tell(seat.hand.top.x.y) end",
	}
	seen := map[string]bool{}
	for seed, setup := range []string{`"it's a game.lua"`, `"it's a game.lua" --creator Bob`, "uno"} {
		setup += " --seats Ann,Bob --seed 1"
		for walk := range uint64(6) {
			random, s := rand.New(rand.NewPCG(uint64(seed), walk)), sit(t, setup)
			var typed []string
			for range 12 {
				line := lines[random.IntN(len(lines))]
				if strings.Contains(setup, "--creator") && !strings.HasPrefix(line, "as ") && random.IntN(4) > 0 {
					line = "as Bob " + line
				}
				typed = append(typed, line)
				commands := offered(s.try(line))
				if commands == nil {
					continue
				}
				command := seeded(commands[random.IntN(len(commands))])
				seen[strings.Fields(strings.TrimPrefix(command, "as Bob "))[0]] = true
				reply := s.Do(t.Context(), command)
				if reply.Err != nil && isMisread(reply.Err) {
					t.Fatalf("%s: after %q, %q failed: %s", setup, typed, command, repl.Message(reply.Err))
				}
				typed = append(typed, command)
			}
		}
	}
	for _, word := range []string{":new", ":off", ":swap", ":moves", "new"} {
		if !seen[word] {
			t.Errorf("no walk was offered %s, so none tried it", word)
		}
	}
}

// isMisread reports whether a line was not understood. One that was may still meet a refusal or a fault.
func isMisread(err error) bool {
	_, mistaken := errors.AsType[core.Mistake](err)
	return mistaken
}

func TestEveryCommandGivesHelp(t *testing.T) {
	inFolder(t, nil)
	s := sit(t, "uno --seed 1")
	steps := s.Table().Steps()
	for _, word := range s.firstWords() {
		if word == "say" || word == "rules" || word == "rule" { // one takes any words, and "help rules" is a lesson
			continue
		}
		for _, flag := range []string{" --help", " -h"} {
			if said := s.do(word + flag); said != s.do("help "+word) {
				t.Errorf("%s%s said:\n%s", word, flag, said)
			}
		}
	}
	wantIn(t, s.do("rules --help"), "rules [NAME]")
	wantIn(t, s.do("new hate --help"), "--players")
	if s.Table().Steps() != steps {
		t.Error("asking for help changed the game")
	}
}

func TestHelpOnRulesEndsWithTheExamplesInPrivate(t *testing.T) {
	s := sit(t, "uno --creator Nick --seed 1")
	s.do("as Nick")
	lines := strings.Split(s.do("help rules"), "\n")
	wantIn(t, strings.Join(lines[max(0, len(lines)-12):], "\n"), "These work in Uno", "Say a rule in plain words")
}

func TestPathsMayBeQuotedOrStartAtHome(t *testing.T) {
	inFolder(t, map[string]string{"home/it's mine.lua": "houserule {}"})
	home, err := filepath.Abs("home")
	noError(t, err)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	s := sit(t, "uno --seed 1")
	wantIn(t, s.do(`export "~/our game.lua"`), "houserules play "+text.Quote(filepath.Join(home, "our game.lua")))
	for _, line := range []string{
		`add '~/it'\''s mine.lua'`, `drop "~/it's mine.lua"`, `save '~/my game.jsonl'`, `swap "~/our game.lua" --fresh`, `new "~/our game.lua"`,
	} {
		s.do(line)
	}
	_, err = os.Stat(filepath.Join(home, "my game.jsonl"))
	noError(t, err)
}

func TestInterruptedWorkChangesNothing(t *testing.T) {
	s := sit(t, "crazy-eights --seats Ann,bot:search --seed 1")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, line := range []string{"suggest", "lua while true do end"} {
		wantIn(t, spoken(s.Do(stopped, line)), "Stopped.")
	}
	if _, moved, err := s.Table().AdvanceContext(stopped); moved || len(s.Table().Faults()) > 0 {
		t.Errorf("a bot moved or was blamed: %v", err)
	}
}

func TestEmptyTextsGiveNoLine(t *testing.T) {
	inFolder(t, map[string]string{"quiet.lua": `houserule {}
pile "silent" { seen = "all", empty = "" }
pile "spoken" { seen = "all" }
var "motto" { seen = "all", default = "" }
`})
	said := sit(t, "uno --with quiet.lua --seed 1").do("show")
	wantIn(t, said, "spoken")
	wantNotIn(t, said, "silent")
	wantNotIn(t, said, "motto")
}

func TestWhyAgreesWithTheMove(t *testing.T) {
	inFolder(t, map[string]string{"deck.txt": "r5 r5 w r6", "marked.lua": `var "marked" { per = "card", default = false, seen = "all" }
rule "mark" { on = "round_start", after = function(g) g.seats[1].hand.cards[1].marked = true end }
rule "no-marked" { on = "play", check = function(g, move) if move.card.marked then return "It is marked." end end }
`})
	s := sit(t, "uno --with marked.lua --deck deck.txt --seats Ann,Bob --seed 1")
	s.do("off match")
	if !slices.Contains(s.legal(), "play red-5") {
		t.Fatalf("red-5 is not among %q", s.legal())
	}
	wantIn(t, s.do("why play red-5"), "That move is legal.")
	s.do("play wild")
	wantIn(t, s.do("why play red-6"), "not legal now", "question")
}
