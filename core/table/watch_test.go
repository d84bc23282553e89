package table_test

import (
	"maps"
	"strings"
	"testing"

	"houserules/core/table"
)

// saying gives a script that says a word when someone ponders.
func saying(word string) string {
	return `rule "say" { on = "ponder", after = function(g) g:tell("<` + word + `>") end } `
}

// said gives the words that the rules say to a move.
func said(t *testing.T, game *table.Table) (words string) {
	t.Helper()
	before := game.Steps()
	typeLines(t, game, "Ann: ponder", "Ann: y")
	for _, line := range game.As("Ann", false).Log(before) {
		if strings.HasPrefix(line, "<") {
			words += line
		}
	}
	return words
}

func TestEveryFileThatAFailedLoadLookedForIsWatched(t *testing.T) {
	const broken = "rule {{"
	for name, c := range map[string]struct {
		saves []folder // each is saved at once, and then the table looks
		want  string
	}{
		"a broken helper": {[]folder{
			{"one": `use "helper"`, "helper": broken}, {"helper": saying("helper")},
		}, "<helper><two>"},
		"a helper that is yet to be written": {[]folder{
			{"one": `use "helper"`}, {"helper": saying("helper")},
		}, "<helper><two>"},
		"a helper's helper": {[]folder{
			{"one": `use "helper"`}, {"helper": `use "deep"`}, {"deep": broken}, {"deep": ""}, {"deep": saying("deep")},
		}, "<deep><two>"},
		"a file that needs another's change": {[]folder{
			{"two": `use("one").greet()`}, {"one": saying("new") + "return { greet = function() end }"},
		}, "<new>"},
		"a good file saved with a broken one": {[]folder{
			{"one": broken, "two": saying("new")},
		}, "<one><new>"},
		"a good file saved after a broken one": {[]folder{
			{"one": broken}, {"two": saying("new")},
		}, "<one><new>"},
		"a helper that was used before": {[]folder{
			{"one": `use "helper"`, "helper": "return {}"}, {"one": saying("one")},
			{"one": `use("helper").greet()`}, {"helper": saying("helper") + "return { greet = function() end }"},
		}, "<helper><two>"},
	} {
		t.Run(name, func(t *testing.T) {
			files := askingGame()
			files["one"], files["two"] = saying("one"), saying("two")
			game := dealAsking(t, files, "one", "two")
			ann := game.As("Ann", false)
			for _, saved := range c.saves {
				maps.Copy(files, saved)
				ann.Watch()
				ann.Notices()
				steps := game.Steps()
				if ann.Watch(); len(ann.Notices()) > 0 || game.Steps() != steps {
					t.Fatalf("after %q the table tries again, with nothing saved", saved)
				}
			}
			if got := said(t, game); got != c.want {
				t.Errorf("the rules say %s, want %s", got, c.want)
			}
			checkLog(t, game)
		})
	}
}

func TestAReloadThatWaitedAndFailedIsTriedAgain(t *testing.T) {
	files := askingGame()
	files["one"] = saying("one")
	game := dealAsking(t, files, "one")
	typeLines(t, game, "Ann: ponder")
	files["one"] = `use "unfit"`
	game.As("Ann", false).Watch()
	typeLines(t, game, "Ann: y")
	files["unfit"] = saying("fit")
	game.As("Ann", false).Watch()
	if got := said(t, game); got != "<fit>" {
		t.Errorf("the rules say %s", got)
	}
	checkLog(t, game, "failed (reload): Never.")
}

func TestAFileSavedDuringAVoteWaitsForIt(t *testing.T) {
	files := askingGame()
	game := dealAsking(t, files, "nomic", "extra")
	typeLines(t, game, "Ann: set size 3")
	files["extra"] = saying("new")
	game.As("Bob", false).Watch()
	typeLines(t, game, "Bob: yes")
	game.As("Ann", false).Watch()
	typeLines(t, game, "Bob: yes")
	checkLog(t, game, "reloads extra")
}

func TestAFailedChangeIsOfferedAgainWhenItsFileIsSaved(t *testing.T) {
	for _, line := range []string{"add wanting", "swap lacking", "add nowhere"} {
		files := askingGame()
		files["wanting"] = `use "nowhere"`
		game := dealAsking(t, files)
		ann := game.As("Ann", false)
		if _, err := ann.Amend(line); err == nil {
			t.Fatalf("%s is accepted", line)
		}
		files["nowhere"] = saying("found")
		ann.Watch()
		ann.Watch()
		if notices := ann.Notices(); len(notices) != 1 || !strings.HasSuffix(notices[0], "may work now: "+line) {
			t.Errorf("after %s the notices are %q", line, notices)
		}
		typeLines(t, game, "Ann: "+line)
	}
}
