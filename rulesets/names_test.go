package rulesets_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

// laterRelease ships today's scripts, and a game with a library of its own.
func laterRelease(path ...string) rulesets.Shelf {
	files := fstest.MapFS{
		"games/snap.lua": {Data: []byte(`game { seats = 1 }
cards { value = range(1, 9), face = "{value}" }
action "knock" {}
local slap = use "slap"
replace "slap.greet" { text = "The game's greeting." }
rule "sound" { on = "knock", after = function(g) g:tell("snap uses " .. slap.whose) end }`)},
		"lib/slap.lua": {Data: []byte(slap("shipped", "library {}"))},
	}
	for _, source := range rulesets.Shipped() {
		files["lib/"+source.Name+".lua"] = &fstest.MapFile{Data: []byte(source.Text)}
	}
	return rulesets.ShelfWith(files, path...)
}

func slap(whose, heading string) string {
	return heading + `
var "count" { default = 0 }
rule "greet" { on = "knock", after = function(g) g.count = g.count + 1 g:tell("` + whose + ` slap " .. g.count) end }
rule "arrive" { on = "adopt", after = function(g) g:tell("` + whose + ` slap arrives") end }
return { whose = "` + whose + `" }`
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// workIn makes a new working folder with some files in it.
func workIn(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		noError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		noError(t, os.WriteFile(name, []byte(content), 0o644))
	}
}

func TestWhoseFileANameMeans(t *testing.T) {
	workIn(t, map[string]string{"hate.lua": "own", "snap.lua": "own", "mine/slap.lua": "beside", "home/rules/slap.lua": "on the path"})
	home, err := filepath.Abs("home")
	noError(t, err)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	person, shipped := core.Source{}, core.Source{Name: "snap", Shipped: true}
	for _, c := range []struct {
		ref  string
		from core.Source
		path []string
		want string
	}{
		{"hate", person, nil, "shipped"},
		{"hate.lua", person, nil, "own"},
		{"snap", person, nil, "own"},
		{"shipped:snap", person, nil, "shipped"},
		{"slap", person, nil, "shipped"},
		{"slap", person, []string{"~/rules"}, "on the path"},
		{"slap", core.Source{Name: "game", Path: "mine/game.lua"}, []string{"~/rules"}, "beside"},
		{"slap", shipped, []string{"~/rules"}, "shipped"},
		{"~/rules/slap.lua", person, nil, "on the path"},
		{"~/rules/slap", person, nil, "on the path"},
	} {
		source, err := laterRelease(c.path...).Find(c.ref, c.from)
		if source.Shipped {
			source.Text = "shipped"
		}
		if err != nil || source.Text != c.want {
			t.Errorf("%s from %q on the path %q is %q (%v), want %q", c.ref, c.from.Name, c.path, source.Text, err, c.want)
		}
	}

	if own := laterRelease().Overrides(); len(own) != 1 || own[0].Name != "snap" {
		t.Errorf("the overrides are %v, want snap alone", own)
	}
	snaps := slices.DeleteFunc(laterRelease().All(), func(s core.Source) bool { return s.Name != "snap" })
	if len(snaps) != 1 || snaps[0].Shipped {
		t.Errorf("the shelf lists %v, want the user's snap alone", snaps)
	}
}

func dealLater(t *testing.T, game string, with ...string) *table.Table {
	t.Helper()
	header := journal.Header{Game: game, With: with, Seats: []journal.Seat{{Name: "Ann"}}}
	dealt, err := table.New(table.Recipe{Header: header, Language: &scripting.Lua{}, Library: laterRelease().Find})
	noError(t, err)
	return dealt
}

// knock makes a move, and gives what the rules say to it.
func knock(t *testing.T, game *table.Table) string {
	t.Helper()
	ann, before := game.As("Ann", false), game.Steps()
	noError(t, ann.Play("knock"))
	return strings.Join(slices.DeleteFunc(ann.Log(before), func(line string) bool { return strings.HasPrefix(line, "Ann") }), ", ")
}

// checkCarried holds that a table's save, its next game and its export all
// answer a move alike, for a friend whose own files have the shipped names.
func checkCarried(t *testing.T, game *table.Table, want string) {
	t.Helper()
	script, err := game.As("Ann", false).Export("ours")
	noError(t, err)
	workIn(t, map[string]string{"ours.lua": script, "snap.lua": "not Lua", "slap.lua": "not Lua"})
	resumed, err := table.Replay(game.Journal(), "the save", table.Recipe{Language: &scripting.Lua{}}, nil)
	noError(t, err)
	next, err := table.New(game.As("Ann", false).Recipe())
	noError(t, err)
	nextResumed, err := table.Replay(next.Journal(), "the save", table.Recipe{Language: &scripting.Lua{}}, nil)
	noError(t, err)
	for name, game := range map[string]*table.Table{
		"table": game, "save": resumed, "next game": next, "next game's save": nextResumed, "export": dealLater(t, "ours"),
	} {
		if got := knock(t, game); got != want {
			t.Errorf("the %s says %q, want %q", name, got, want)
		}
	}
}

func TestATableHoldsAShippedFileAndAUsersOfOneName(t *testing.T) {
	const both = "shipped slap 1, snap uses shipped, own slap 1"
	files := map[string]string{"slap.lua": slap("own", ""), "mine.lua": `use "slap"`}
	for _, with := range []string{"slap", "./slap.lua", "mine"} {
		t.Run("with "+with, func(t *testing.T) {
			workIn(t, files)
			checkCarried(t, dealLater(t, "snap", with), both)
		})
		t.Run("add "+with, func(t *testing.T) {
			workIn(t, files)
			game := dealLater(t, "snap")
			ann := game.As("Ann", false)
			for _, line := range []string{"add " + with, "drop " + with, "add " + with} {
				_, err := ann.Amend(line)
				noError(t, err)
			}
			if log := ann.Log(game.Steps() - 1); !slices.Contains(log, "own slap arrives") || slices.Contains(log, "shipped slap arrives") {
				t.Errorf("adding the user's file says %q", log)
			}
			checkCarried(t, game, both)
		})
	}
}

func TestAnEditedCopyTakesTheShippedFilesPlace(t *testing.T) {
	workIn(t, map[string]string{"slap-2.lua": slap("edited", "library {}"), "slap.lua": slap("own", "")})
	game := dealLater(t, "snap", "slap")
	game.Follow("shipped:slap", "slap-2.lua")
	_, err := game.As("Ann", false).Reload()
	noError(t, err)
	checkCarried(t, game, "edited slap 1, snap uses edited, own slap 1")
}

func TestACopyOfAFirstReleaseFileStandsInForIt(t *testing.T) {
	basics, err := rulesets.Shelf{}.Find("basics", core.Source{})
	noError(t, err)
	copied := `rule "copied" { on = "knock", after = function(g) g:tell("own basics") end } ` + basics.Text
	workIn(t, map[string]string{"basics.lua": copied})
	checkCarried(t, dealLater(t, "snap", "basics.lua"), "own basics, shipped slap 1, snap uses shipped")
}
