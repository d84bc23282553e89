package scripting_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

// seat deals a two-seat game. files are found by name before the shipped ones.
func seat(game string, files map[string]string, with ...string) (*table.Table, error) {
	r := table.Recipe{Language: &scripting.Lua{}, Library: func(ref string, from core.Source) (core.Source, error) {
		if script, ok := files[ref]; ok {
			return core.Source{Name: ref, Text: script}, nil
		}
		return rulesets.Shelf{}.Find(ref, from)
	}}
	r.Game, r.With, r.Seed, r.Seats = game, with, 1, []journal.Seat{{Name: "Ann"}, {Name: "Bob"}}
	return table.New(r)
}

func mustSeat(t *testing.T, game string, files map[string]string, with ...string) *table.Table {
	t.Helper()
	tbl, err := seat(game, files, with...)
	if err != nil {
		t.Fatal(err)
	}
	return tbl
}

func wantFault(t *testing.T, err error, at, words string) {
	t.Helper()
	fault, ok := errors.AsType[*core.Fault](err)
	if !ok || fault.At.String() != at || !strings.Contains(fault.Message, words) {
		t.Errorf("got %v\nwant a fault at %s that says %q", err, at, words)
	}
}

const refuse = `check = function() return "no" end`

func TestMistakesAreFoundAtLoad(t *testing.T) {
	for name, c := range map[string]struct{ script, at, says string }{
		"syntax":             {"\nrule 'x' { on = 'play', check = function(g) if g then end", "x.lua:2", "end"},
		"unknown global":     {"\nrul 'x' {}", "x.lua:2", `"rule"`},
		"global in a hook":   {"rule 'x' { on = 'play',\ncheck = function() return tostrng(1) end }", "x.lua:2", `"tostring"`},
		"unknown key":        {"rule 'x' {\non = 'play',\nchek = function() end }", "x.lua:3", `"check"`},
		"unknown action":     {"rule 'x' {\non = 'paly', " + refuse + " }", "x.lua:2", `"play"`},
		"unknown waived":     {"rule 'x' { on = 'play',\nwaives = 'directon' }", "x.lua:2", `"direction"`},
		"wrong file":         {"replace 'hate.minimum' {}", "x.lua:1", `Did you mean "minimum"`},
		"unknown replaced":   {"replace 'minimun' {}", "x.lua:1", `"minimum"`},
		"unknown setting":    {"set { trik = 3 }", "x.lua:1", `"trick"`},
		"unknown file":       {"use 'lsts'", "x.lua:1", `"lists"`},
		"a path":             {"use '../z'", "x.lua:1", "only by name"},
		"unknown choice":     {"var 'v' { per = 'saet' }", "x.lua:1", `"seat"`},
		"comma in spelling":  {"cards { face = 'c', short = { 'a', 'b,c' } }", "x.lua:1", "commas"},
		"unknown pile":       {"action 'a' { takes = a_card { from = 'hnad' } }", "x.lua:1", `"hand"`},
		"no braces":          {"rule 'x'", "x.lua:1", "braces"},
		"no trigger":         {"rule 'x' { " + refuse + " }", "x.lua:1", "on ="},
		"nothing to do":      {"rule 'x' { on = 'play' }", "x.lua:1", "does nothing"},
		"checks and acts":    {"rule 'x' { on = 'play', effect = function() end, " + refuse + " }", "x.lua:1", "either checks or acts"},
		"check on an event":  {"rule 'x' { on = 'settle', " + refuse + " }", "x.lua:1", "cannot be refused"},
		"waived waiver":      {"rule 'x' { on = 'play', waives = 'backwards-trick' }", "x.lua:1", "cannot be waived"},
		"idle waiver":        {"rule 'x' { on = 'end', waives = 'direction' }", "x.lua:1", "nothing to waive"},
		"twice":              {"var 'v' {}\nvar 'v' {}", "x.lua:2", "line 1"},
		"taken pile":         {"pile 'up1' {}", "x.lua:1", "thegame.up1"},
		"engine's name":      {"var 'turn' {}", "x.lua:1", "already means"},
		"setting's type":     {"set { trick = 'ten' }", "x.lua:1", "cannot be"},
		"setting's range":    {"set { trick = 0 }", "x.lua:1", "from 1 to 97"},
		"writes a global":    {"rule 'x' { on = 'play', after = function()\ncount = 1 end }", "x.lua:2", "var"},
		"writes a local":     {"local n = 0\nrule 'x' { on = 'play', after = function()\nn = n + 1 end }", "x.lua:3", "var"},
		"does not fit":       {"houserule { fits = { 'hate', 'uno' } }", "x.lua:1", "fits hate and uno, not thegame"},
		"brings itself":      {"use 'y'", "y.lua:1", "x brings y brings x"},
		"a second game":      {"game {}", "x.lua:1", "swap x"},
		"a billion cards":    {"cards { face = 'c', copies = 1e9 }", "x.lua:1", "limit is 256"},
		"a product of cards": {"local r = range(1, 1000)\ncards { face = 'c', a = r, b = r, c = r }", "x.lua:2", "limit is 256"},
		"a huge range":       {"action 'bid' { takes = a_number { max = 1e9 } }", "x.lua:1", "limit is 5000"},
		"endless rules":      {"for i = 1, 1e9 do var('v' .. i) {} end", "x.lua:1", "limit is 1000"},
		"many slow files":    {"for i = 1, 99 do file('f' .. i) 'for i = 1, 900000 do end' use('f' .. i) end", "x.lua:2", "for all files"},
		"endless loop":       {"while true do end", "x.lua:1", "steps"},
		"idle last resort":   {"rule 'x' { on = 'play', waives = 'direction', last_resort = true }", "x.lua:1", "has an effect"},
		"expiry's type":      {"rule 'x' { on = 'play', " + refuse + ",\nexpires = 3 }", "x.lua:2", "{ turn = 12 }"},
		"expiry's key":       {"rule 'x' { on = 'play', " + refuse + ", expires = { turns = 3 } }", "x.lua:1", `"turn"`},
		"two expiries":       {"rule 'x' { on = 'play', " + refuse + ", expires = { turn = 3, round = 1 } }", "x.lua:1", "either a turn or a round"},
		"expiry at 0":        {"rule 'x' { on = 'play', " + refuse + ", expires = { round = 0 } }", "x.lua:1", "rounds are counted from 1"},
		"one-off on a move":  {"rule 'x' { on = 'play', " + refuse + ", expires = 'now' }", "x.lua:1", `on = "adopt"`},
		"unknown new field":  {"rule 'x' {\nbecome = { valeu = 1 } }", "x.lua:2", `Did you mean "value"`},
		"unknown filter":     {"rule 'x' { cards = { valeu = 1 }, become = { value = 1 } }", "x.lua:1", `Did you mean "value"`},
		"a new face":         {"rule 'x' { become = { face = 'y' } }", "x.lua:1", "face cannot be changed"},
		"nothing to become":  {"rule 'x' { cards = { value = 2 } }", "x.lua:1", "become ="},
		"become on a move":   {"rule 'x' { on = 'play', become = { value = 1 } }", "x.lua:1", "takes no on"},
		"endless become":     {"rule 'x' { become = { value = function()\nwhile true do end end } }", "x.lua:2", "steps"},
		"listed free text":   {"action 'a' { takes = some_text {} }", "x.lua:1", "talk = true"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := seat("thegame", map[string]string{"x": c.script, "y": "use 'x'"}, "x")
			wantFault(t, err, c.at, c.says)
		})
	}
}

func TestTwoFilesCannotReplaceOneRule(t *testing.T) {
	replace := "replace 'minimum' { " + refuse + " }"
	files := map[string]string{"a": replace, "b": replace, "both": "use 'a'\n" + replace}
	_, err := seat("thegame", files, "a", "b")
	wantFault(t, err, "b.lua:1", "b and a (a.lua:1) both change thegame.minimum")
	// A file that brings the other knows what it overrules.
	mustSeat(t, "thegame", files, "both")
}

func TestTwoFilesCannotShareAName(t *testing.T) {
	var paths []string
	for _, script := range []string{"var 'a' {}", "var 'b' {}"} {
		path := filepath.Join(t.TempDir(), "ours.lua")
		if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	if _, err := seat("thegame", nil, paths...); err == nil || !strings.Contains(err.Error(), "called ours") {
		t.Errorf("got %v", err)
	}
}

func TestARunawayRuleLeavesTheTableAsItWas(t *testing.T) {
	hook := func(on, body string) string {
		return "rule 'x' { on = " + on + ", after = function(g, move)\n" + body + " end }\n"
	}
	for name, c := range map[string]struct{ script, at, says string }{
		"loop":         {hook("'play'", "while true do end"), "x.lua:2", "steps"},
		"recursion":    {hook("'play'", "local function f() return 1 + f() end f()"), "x.lua:2", "200"},
		"string":       {hook("'play'", "local s = 'x' while true do s = s .. s end"), "x.lua:2", "limit"},
		"pattern":      {hook("'play'", "('a'):rep(200):find('.-.-.-.-.-.-b')"), "x.lua:2", "steps"},
		"frozen table": {"local t = {} " + hook("'play'", "t.n = 1"), "x.lua:2", "var"},
		"typo":         {hook("'play'", "return move.card.vlaue"), "x.lua:2", `"value"`},
		"undeclared":   {hook("'play'", "g.combo = 1"), "x.lua:2", `var "combo"`},
		"fraction":     {"var 'v' {} " + hook("'play'", "g.v = 0.5"), "x.lua:2", "whole number"},
		"dot":          {hook("'play'", "g.reverse()"), "x.lua:2", "colon"},
		"chatter":      {hook("'play'", "for i = 1, 1000 do g:tell('hi') end"), "x.lua:1", "limit is 500"},
		"events":       {"event 'e' {} " + hook("{ 'play', 'e' }", "g:raise('e')"), "x.lua:1", "16 events deep"},
		"turns":        {hook("{ 'play', 'turn_start' }", "if g.up1.top then g:end_turn() end"), "x.lua:1", "limit is 200"},
		"card sets":    {hook("'play'", "g:ask(g.turn, '?', some_cards { from = 'draw' })"), "x.lua:1", "limit is 5000"},
		"slow fan-out": {
			"event 'e' {} " + hook("'play'", "for i = 1, 1000 do g:raise('e') end") + "rule 'y' { on = 'e', after = function() for i = 1, 30000 do end end }",
			"x.lua:3", "too much work",
		},
	} {
		t.Run(name, func(t *testing.T) {
			tbl := mustSeat(t, "thegame", map[string]string{"x": c.script}, "x")
			before, move := tbl.Hash(), tbl.Choices().Legal[0]
			// The second time, the cache has seen the rule before.
			for range 2 {
				wantFault(t, tbl.Make(move, false), c.at, c.says)
			}
			if tbl.Hash() != before {
				t.Error("the table changed")
			}
			if _, err := tbl.As("Ann", false).Amend("drop x"); err != nil {
				t.Errorf("the rule cannot be dropped: %v", err)
			}
		})
	}
}

func TestABadCheckIsNotAdded(t *testing.T) {
	check := func(on, body string) string {
		return "rule 'x' { on = '" + on + "', check = function(g, move)\n" + body + " end }"
	}
	for name, c := range map[string]struct{ script, at, says string }{
		"writes":        {check("play", "g.laid = 1"), "x.lua:2", "only a rule's effect or after"},
		"rolls":         {check("play", "g:random(6)"), "x.lua:2", "chance"},
		"returns false": {check("play", "return false"), "x.lua:1", "must return a text"},
		"asks itself":   {check("play", "move.seat:can('play')"), "x.lua:1", "x.x asks x.x"},
		"other seat":    {check("play", "if move.seat.number == 2 then error('oops') end"), "x.lua:2", "oops"},
		"slow for each": {check("play", "for i = 1, 90000 do end"), "x.lua:1", "too much work"},
	} {
		t.Run(name, func(t *testing.T) {
			tbl := mustSeat(t, "thegame", map[string]string{"x": c.script})
			before := tbl.Rules()
			_, err := tbl.As("Ann", false).Amend("add x")
			wantFault(t, err, c.at, c.says)
			if tbl.Rules() != before {
				t.Error("the rules changed")
			}
		})
	}
}

func TestLikelyTyposAreDoubted(t *testing.T) {
	for _, c := range []struct{ game, condition, says string }{
		{"hate", "move.card.colour", `"color"`},
		{"hate", "g.turn.hand.size", `"size"`},
		{"hate", `move.card.color == "gren"`, `"green"`},
		{"hate", `move.card.number == "7"`, "Leave out the quotes"},
		{"crazy-eights", "move.card.rank == 8", `"8"`},
	} {
		script := "rule 'x' { on = 'play', after = function(g, move)\nreturn " + c.condition + " end }"
		doubts := mustSeat(t, c.game, map[string]string{"x": script}, "x").Rules().Spec.Doubts
		if len(doubts) != 1 {
			t.Fatalf("%s: got %v", c.condition, doubts)
		}
		wantFault(t, doubts[0], "x.lua:2", c.says)
	}
}

func TestDescribeReadsAHeading(t *testing.T) {
	file := (&scripting.Lua{}).Describe(core.Source{Text: "-- game { }\nhouserule { text = 'Hi.', fits = { 'a', 'b' } }\nrule 'r' { text = 'No.' }"})
	if got := strings.Join(append(file.Fits, file.About), " "); file.Kind != core.HouseFile || got != "a b Hi." {
		t.Errorf("got a %s, %q", file.Kind, got)
	}
}

// FuzzLoad gives the loader anything as a game and as a house rule, and plays
// what loads. Nothing may panic, hang or fail without saying where.
func FuzzLoad(f *testing.F) {
	f.Add("rule 'x' { on = 'play', when = function(g, move) return move.card.value > 50 end, " + refuse + " }")
	f.Add("var 'n' { per = 'pile and seat', default = 0 } rule 'x' { on = 'move', after = function(g, m) g.up1.n[m.seat] = g:ask(m.seat, '?', a_seat {}) end }")
	f.Add("replace 'hand' { seen = 'all' } remove 'lose' off 'refill' set { trick = function(n) return n end }")
	f.Add("file 'in' [[ pile 'p' { per = 'seat' } ]] use 'in' cards { face = 'j{n}', n = { 1, 2 }, value = 5, home = 'p' }")
	f.Add("event 'e' { fields = 'n' } rule 'x' { on = { 'e', 'drawn' }, effect = function(g, e) g:amend('set trick 3') g:move(g.draw.top, g.up1, 'under') end }")
	f.Add("game { seats = 2 } cards { n = range(1, 9), face = '{n}', per = 'seat' } action 'a' { takes = { some_cards { max = 2, same = 'n' }, a_pile { from = 'draw' } } }" +
		"rule 'd' { on = 'round_start', effect = function(g) g:deal() end } rule 'w' { on = 'a', after = function(g, m) g:end_game { winners = m.seat } end }")
	f.Fuzz(func(t *testing.T, script string) {
		for _, stack := range [][]string{{"x"}, {"thegame", "x"}} {
			tbl, err := seat(stack[0], map[string]string{"x": script}, stack[1:]...)
			for i := 0; err == nil && i < 6; i++ {
				if legal := tbl.Choices().Legal; len(legal) > 0 {
					err = tbl.Make(legal[i%len(legal)], false)
				}
			}
			if err != nil && (err.Error() == "" || strings.Contains(err.Error(), "internal error") && !strings.Contains(script, "internal")) {
				t.Fatalf("got %q", err)
			}
		}
	})
}
