package table_test

import (
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/table"
)

// checkExport deals the table's rules and its export from one seed, and plays
// the same moves at both. The friend has the export, and no other file.
func (w *walk) checkExport() {
	w.finishQuestions()
	if w.ruleMaker().Veiled() {
		return
	}
	script, err := w.ruleMaker().Export("ours")
	if err != nil {
		w.fail("export: %v\n%s", err, script)
	}
	r, _, err := w.ruleMaker().Playtest()
	must(w.t, err)
	own, ownErr := table.New(r)
	theirs := recipe("ours", 0, r.Seed)
	theirs.Seats, theirs.Library = r.Seats, folder{"ours": script}.find
	friend, err := table.New(theirs)
	if (err == nil) != (ownErr == nil) {
		w.fail("the export starts with %v, and its table with %v\n%s", err, ownErr, script)
	}
	for n := 0; n < 40 && err == nil; n++ {
		heard := func(t *table.Table) []string { return append(gamePortrait(t), t.As("", true).Log(t.Steps()-1)...) }
		if d := difference(heard(friend), heard(own)); d != "" {
			w.fail("the export differs after %d moves:%s\n%s", n, d, script)
		}
		// A script's own changes of rules are named after their files, and so differ from here on.
		choices := own.Choices()
		if len(choices.Legal) == 0 || isProposal(own.Position()) {
			return
		}
		line, seat := own.Rules().Format(pick(w, choices.Legal)), own.Seats()[choices.Seat].Name
		rules := own.Rules()
		ownErr, err = own.As(seat, false).Play(line), friend.As(seat, false).Play(line)
		if (err == nil) != (ownErr == nil) {
			w.fail("%q gives %v in the export, and %v at its table\n%s", line, err, ownErr, script)
		}
		if own.Rules() != rules {
			return // an export needs its house rules, so a rule card cannot drop them
		}
	}
}

func TestAnExportPlaysLikeItsTable(t *testing.T) {
	eachGame(t, func(t *testing.T, spec *core.Spec) {
		eachSeed(3, func(seed uint64) {
			w := startWalk(t, recipe(spec.Game.Name, 0, seed), false)
			for range 8 {
				_ = w.amend(pick(w, []func() string{w.change, w.riskyChange})()) // step has checked a refusal
				w.moves(1)
			}
			w.checkExport()
		})
	})
}

// awkward is text that ends a string, a long string or a comment of Lua's.
const awkward = `]] ]=] ]==] \" ' \\ --[[ \n end) } %s {x} é 日本`

var usersFiles = folder{
	"my game": `variant { extends = "thegame", title = "` + awkward + `" }
use "helpers"
set { hand_size = 5 }
setting "motto" { text = "What is said.", default = "hello" }
rule "motto" { text = "` + awkward + `", on = "end", after = function(g) g:tell(g.motto) end }
rule "nap" { text = "Sleeps.", on = "end", after = function(g) g:tell("zzz") end }
off "nap" -- no line ending follows ]=`,
	"helpers": `library { text = "Shared." }
return { odd = function(n) return n % 2 == 1 end }`,
	`it's "odd"`: `local helpers = use "helpers"
setting "limit" { text = "Odd cards below this are banned.", default = 20 }
rule "no-low-odds" { text = "No low odd cards.", on = "play", check = function(g, move)
  if helpers.odd(move.card.value) and move.card.value < g.limit then return [==[odd ]] ]=] ]==] end
end }`,
	"first":  `rule "one" { text = "One.", on = "play", after = function(g) g:tell("one") end }`,
	"second": `rule "two" { text = "Two.", on = "play", after = function(g) g:tell("two") end }`,
	"bundle": `use "first"`,
	"tidy": `houserule { text = "No trick.", fits = "thegame" }
remove "backwards-trick"
replace "lose" { text = "Lost." }`,
}

func TestAnExportHoldsAllThatItNeeds(t *testing.T) {
	t.Parallel()
	for name, lines := range map[string][]string{
		"a user's game":                  {},
		"a user's rule":                  {`add it's "odd".lua`, "set limit 50"},
		"a rule that replaces":           {"add tidy"},
		"switches":                       {"on nap", "off motto", "off minimum"},
		"text in a setting":              {"set motto " + awkward},
		"text in a typed rule":           {`after play do g:tell("` + awkward + `") end`},
		"text in a rule's name":          {`rule "日本-é_1" { text = "]=]", on = "play", after = function(g) g:tell([=[ ]] ]=]) end }`, "forbid play if card.value == 9"},
		"a typed rule, off":              {"forbid play if card.value > 50", "forbid play if card.value < 9", "off forbid-1"},
		"a typed setting":                {`setting "ban" { text = "Banned.", default = 3 }`, "forbid play if card.value % g.ban == 0", "set ban 4"},
		"a typed default":                {"set { min_play = 1 }", "set min_play 3"},
		"a typed replacement":            {`replace "minimum" { check = function() end }`},
		"a waived typed rule":            {"forbid play if card.value > 50", "allow play if card.value % 10 == 0"},
		"a dropped rule":                 {"add small-hands", "forbid play if card.value > 50", "drop small-hands", "drop forbid-1"},
		"rules that sleep":               {"add tidy", `add it's "odd".lua`, "forbid play if card.value > 50", "after play do g:tell('hi') end", "set trick 5", "swap hate"},
		"rules that wake":                {"add tidy", "forbid play if card.value > 50", "set min_play 1", "swap hate", "add reshuffle", "set target 9", "swap my game"},
		"a rule that a later one brings": {"add first", "add second", "add bundle"},
		"a comment at the end":           {`rule "a" { text = "A.", on = "end", after = function(g) g:tell("a") end } -- why`, "set trick 3"},
	} {
		t.Run(name, func(t *testing.T) {
			r := recipe("my game", 2, 1)
			r.Library = usersFiles.find
			w := startWalk(t, r, false)
			w.mayBeBroken = true
			for _, line := range lines {
				w.enact(line)
			}
			w.checkExport()

			// An export is a game like any other, and can be changed and exported again.
			script, err := w.ruleMaker().Export("earlier")
			must(t, err)
			r = recipe("earlier", 2, 2)
			r.Library = folder{"earlier": script}.find
			w = startWalk(t, r, false)
			w.mayBeBroken = true
			w.enact("forbid play if seat.hand.count == 2")
			w.checkExport()
			if strings.Contains(script, ".lua\"") {
				t.Errorf("the export names a file:\n%s", script)
			}
		})
	}
}
