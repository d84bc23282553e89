package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"houserules/core/table"
)

// askingGame asks for a rule after "legislate", and for a word after "ponder".
func askingGame() folder {
	return folder{
		"asking": `game { seats = 3 }
cards { value = range(1, 9), face = "{value}" }
setting "size" { default = 2 }
action "legislate" {}
action "ponder" {}
rule "ask-rule" { on = "legislate", after = function(g, m) g:amend(g:ask(m.seat, "Rule?", a_rule { from = { "set size 1" } }), { by = m.seat }) end }
rule "ask-word" { on = "ponder", after = function(g, m) g:ask(m.seat, "Sure?", a_word { from = { "y", "n" } }) end }`,
		"pair":     `game { seats = 2 } cards { face = "x" }`,
		"sizeless": `game { seats = 3 } cards { face = "x" } action "ponder" {}`,
		"lacking":  `variant { extends = "asking" } use "nowhere"`,
		"echo":     `rule "echo" { on = "amend", after = function(g) g:amend("set size 1") end } rule "go" { on = "adopt", after = function(g) g:amend("set size 1") end }`,
		"unfit":    `rule "no" { on = "validate", check = function() return "Never." end }`,
		"meddling": `rule "meddle" { on = "legislate", after = function(g) g:amend("set nothing 1") end }`,
		"extra":    `rule "extra" { on = "ponder", after = function(g) g:tell("extra") end }`,
	}
}

// dealAsking deals the game "asking" of some files.
func dealAsking(t *testing.T, files folder, with ...string) *table.Table {
	t.Helper()
	r := recipe("asking", 3, 1, with...)
	r.Library = files.find
	dealt, err := table.New(r)
	must(t, err)
	return dealt
}

// typeLines takes lines such as "Ann: ponder", each of which must be accepted.
func typeLines(t *testing.T, game *table.Table, lines ...string) {
	t.Helper()
	for _, line := range lines {
		name, typed, _ := strings.Cut(line, ": ")
		var err error
		if who := game.As(name, false); who.IsMove(typed) {
			err = who.Play(typed)
		} else {
			_, err = who.Amend(typed)
		}
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
}

// checkLog holds that Bob has heard some things, and that the save tells the same story.
func checkLog(t *testing.T, game *table.Table, wanted ...string) {
	t.Helper()
	log := game.As("Bob", false).Log(0)
	for _, want := range wanted {
		if !strings.Contains(strings.Join(log, "\n"), want) {
			t.Errorf("Bob has not heard %q in:\n%s", want, strings.Join(log, "\n"))
		}
	}
	resumed, err := table.Replay(game.Journal(), "the save", table.Recipe{Language: &language}, nil)
	must(t, err)
	if again := resumed.As("Bob", false).Log(0); !slices.Equal(log, again) {
		t.Errorf("the save tells\n%s\nand the table told\n%s", strings.Join(again, "\n"), strings.Join(log, "\n"))
	}
}

func TestAWaitingChangeFailsAlone(t *testing.T) {
	var many []string
	for n := range 25 {
		many = append(many, fmt.Sprint("Bob: set size ", 100+n))
	}
	const made = "Ann sets size to 5"
	for name, c := range map[string]struct{ waiting, heard []string }{
		"a swap that cannot be made": {[]string{"Bob: swap pair"}, []string{"Bob's change of rules failed (swap pair): pair is for 2 players"}},
		"a file that is missing":     {[]string{"Bob: swap lacking"}, []string{`failed (swap lacking): lacking.lua:1: There is no game, house rule or file "nowhere"`}},
		"one of several":             {[]string{"Cat: add extra", "Bob: add unfit"}, []string{"Cat adds extra", "failed (add unfit): Never."}},
		"an endless chain":           {[]string{"Bob: add echo"}, []string{"failed (add echo): rules keep changing the rules"}},
		"a swap that spoils it":      {[]string{"Bob: swap sizeless"}, []string{"Bob swaps to sizeless"}},
		"more than a chain may hold": {many, []string{"Bob sets size to 124"}},
	} {
		t.Run(name, func(t *testing.T) {
			game := dealAsking(t, askingGame())
			typeLines(t, game, slices.Concat([]string{"Ann: legislate"}, c.waiting)...)
			if game.As("Ann", false).Play("set nothing 5") == nil {
				t.Fatal("a bad answer is accepted")
			}
			typeLines(t, game, "Ann: set size 5")
			checkLog(t, game, append(c.heard, made)...)
		})
	}
}

func TestARulesOwnFailedChangeLetsTheAnswerStand(t *testing.T) {
	game := dealAsking(t, askingGame(), "meddling")
	typeLines(t, game, "Ann: legislate", "Ann: set size 5")
	checkLog(t, game, "Ann sets size to 5", "A change of rules failed (set nothing 1)")
}

func TestWaitingRulesKeepNamesOfTheirOwn(t *testing.T) {
	game := dealAsking(t, askingGame())
	typeLines(t, game, "Ann: ponder", "Bob: forbid ponder if g.size == 7", "Cat: forbid ponder if g.size == 8", "Ann: y")
	checkLog(t, game, "Bob adds the rule forbid-1", "Cat adds the rule forbid-2")
}

func TestTheLastVoteStandsThoughTheChangeFails(t *testing.T) {
	files := askingGame()
	game := dealAsking(t, files, "nomic")
	typeLines(t, game, "Ann: add extra")
	delete(files, "extra")
	typeLines(t, game, "Bob: yes")
	checkLog(t, game, "Ann's change of rules failed (add extra)")
}

func TestASwapBackNamesTheSwapThatIsStillWaiting(t *testing.T) {
	game, err := table.New(recipe("hearts", 4, 1))
	must(t, err)
	typeLines(t, game, "Ann: swap uno")
	if _, err := game.As("Ann", false).Amend("swap hearts"); err == nil || !strings.Contains(err.Error(), "your last swap waits") {
		t.Errorf("the swap back gave %v", err)
	}
}
