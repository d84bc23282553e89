package scripting_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/repl/scenario"
	"houserules/rulesets"
	"houserules/scripting"
)

// sharedLua saves compiling the shipped scripts for each test.
var sharedLua = &scripting.Lua{}

func TestOneLineRules(t *testing.T) {
	for _, name := range []string{"card-sets", "faces", "odd-names", "events"} {
		scenarios, err := scenario.Read("testdata/" + name + ".scenario")
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range scenarios {
			t.Run(name+"/"+s.Name, func(t *testing.T) {
				if err := s.Run(sharedLua, rulesets.Shelf{}); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

func shippedRules(t *testing.T, lua *scripting.Lua, game core.Source) *core.Rules {
	t.Helper()
	spec, err := lua.Load(core.Stack{Sources: []core.Source{game}, Library: rulesets.Shelf{}.Find})
	if err != nil {
		t.Fatal(err)
	}
	rules, err := core.NewRules(spec, core.Options{Seats: []string{"Ann", "Bob", "Cy", "Di"}[:spec.Game.UsualSeats]})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func forEachGame(t *testing.T, test func(t *testing.T, lua *scripting.Lua, game core.Source)) {
	t.Helper()
	lua := &scripting.Lua{}
	for _, source := range rulesets.Shipped() {
		if kind := lua.Describe(source).Kind; kind == core.GameFile || kind == core.VariantFile {
			t.Run(source.Name, func(t *testing.T) { test(t, lua, source) })
		}
	}
}

func TestEverythingInTheGuideWorks(t *testing.T) {
	forEachGame(t, func(t *testing.T, lua *scripting.Lua, game core.Source) {
		rules := shippedRules(t, lua, game)
		guide := lua.Guide(rules)
		move := strings.Fields(guide.Examples[0])[1]
		var lines []string
		for _, term := range guide.Terms {
			for _, name := range term.Names {
				switch term.Title {
				case "Moves", "Signs":
				case "Effects":
					lines = append(lines, "after "+move+" do "+name+" end")
				default:
					lines = append(lines, "forbid "+move+" if "+name+" and false")
				}
			}
		}
		var script string
		var taken []string
		for _, line := range append(lines, guide.Examples...) {
			composed, err := lua.Compose(line, rules, taken)
			if err != nil || composed.Notes != nil {
				t.Errorf("%s: %v %s", line, err, composed.Notes)
			}
			if !slices.Contains(guide.Examples, line) {
				script, taken = script+composed.Script+"\n", append(taken, composed.Name)
			}
		}
		playSomeMoves(t, lua, game, rules.Options, script)
	})
}

// playSomeMoves fails if a script gives a warning, or faults in a game's first moves.
func playSomeMoves(t *testing.T, lua *scripting.Lua, game core.Source, options core.Options, script string) {
	t.Helper()
	spec, err := lua.Load(core.Stack{Sources: []core.Source{game, {Name: "typed", Text: script}}, Library: rulesets.Shelf{}.Find})
	if err != nil || len(spec.Doubts) > 0 {
		t.Fatal(err, spec)
	}
	rules, err := core.NewRules(spec, options)
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := rules.Start(1, nil)
	for moves := 0; err == nil && moves < 8; moves++ {
		if faults := rules.Verify(outcome.Position); len(faults) > 0 {
			t.Fatal(faults)
		}
		if legal := rules.Choices(outcome.Position).Legal; len(legal) > 0 {
			outcome, err = rules.Play(outcome.Position, legal[0])
		}
	}
	if err != nil {
		t.Error(err)
	}
}

func TestAdviceNeverGoesInACircle(t *testing.T) {
	advice := regexp.MustCompile(`as in: (.*)`)
	forEachGame(t, func(t *testing.T, lua *scripting.Lua, game core.Source) {
		rules := shippedRules(t, lua, game)
		names := []string{"card", "cards", "pile", "top", "count", "name", "last", "face", rules.Cards[0].Face}
		for field, value := range rules.Cards[0].Fields {
			names = append(names, field, rules.Show(value))
		}
		for _, start := range []string{"forbid move if ", "after turn_start if "} {
			compose := func(test string) error {
				if strings.HasPrefix(start, "after") {
					test += " do g:skip() end"
				}
				_, err := lua.Compose(start+test, rules, nil)
				return err
			}
			for _, name := range names {
				err := compose(name)
				if err == nil {
					continue
				}
				if strings.Contains(err.Error(), `Did you mean "`+name+`"`) {
					t.Errorf("%s%s: %v", start, name, err)
				}
				if advised := advice.FindStringSubmatch(err.Error()); advised != nil && compose(advised[1]) != nil {
					t.Errorf("%s%s: the advice fails too: %v", start, name, compose(advised[1]))
				}
			}
		}
	})
}

func TestWarningsInAFile(t *testing.T) {
	after := func(event, code string) string {
		return "rule 'x' { on = " + event + ",\nafter = function(g, move) " + code + " end }"
	}
	when := func(test string) string {
		return "rule 'x' { on = 'play', " + refuse + ",\nwhen = function(g, move) return " + test + " end }"
	}
	for script, want := range map[string]string{
		after("'round_end'", "g:end_turn(move.winner)"):        "on round_start write g.turn =",
		after("'standings'", "g.turn = move.winner"):           "setting g.turn does nothing on standings",
		after("{ 'score', 'round_end' }", "g:skip()"):          "Make this call on round_start",
		after("'score'", "g:cancel('round')"):                  "Make this call on round_end",
		after("'standings'", "move.seat:draw(2)"):              "gathers all the cards",
		after("'setup'", "g:deal(3)"):                          "Make this call on round_start",
		after("'game_end'", "g:end_game {}"):                   `g:cancel("game")`,
		after("'turn_end'", "g:end_turn()"):                    "g:end_turn(seat)",
		after("'round_start'", "g:cancel('turn')"):             "on turn_end",
		after("'retire'", "g:amend('set target 3')"):           "on amend",
		after("'validate'", "g:tell('hello')"):                 "never runs on validate",
		when("print(move.seat)"):                               "print says nothing in a when",
		when("move.cards[1].rank == 2"):                        `Write it in quotes: "2"`,
		when("2 == move.cards[1].rank"):                        `Write it in quotes: "2"`,
		when("move.seat.hand:has { rank = 2 }"):                `Write it in quotes: "2"`,
		when("move.cards.rank == '2'"):                         "cards[1].rank",
		after("{ 'round_end', 'play' }", "g:skip()"):           "",
		after("'round_end'", "g:cancel('round') g:end_turn()"): "",
		after("'round_end'", "move.seat:draw(2)"):              "",
		after("'turn_end'", "g:end_turn(move.seat)"):           "",
		after("'game_end'", "g:cancel('game') g:redeal()"):     "",
		after("'play'", "print(move.cards[1].rank == '2')"):    "",
	} {
		t.Run(script, func(t *testing.T) {
			game, _ := rulesets.Shelf{}.Find("president", core.Source{})
			spec, err := sharedLua.Load(core.Stack{Sources: []core.Source{game, {Name: "x", Text: script}}, Library: rulesets.Shelf{}.Find})
			switch {
			case err != nil:
				t.Error(err)
			case want == "" && len(spec.Doubts) == 0:
			case want == "" || len(spec.Doubts) != 1 || spec.Doubts[0].At.Line != 2 || !strings.Contains(spec.Doubts[0].Message, want):
				t.Errorf("got the warnings %v, want %q", spec.Doubts, want)
			}
		})
	}
}

// In this save from the first release, a script asks for two one-line rules that
// did nothing then, and a 2 is played. A save holds such rules as their lines.
func TestAnOldSavesOneLineRulesKeepTheirMeaning(t *testing.T) {
	const path = "testdata/decree.jsonl"
	saved, err := journal.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	tbl, err := table.Replay(saved, path, table.Recipe{Language: sharedLua, Library: rulesets.Shelf{}.Find}, nil)
	if err != nil {
		t.Fatal(err)
	}
	before := len(tbl.Choices().Legal)
	if _, err := tbl.As("Ann", false).Amend("forbid play if rank is 3"); err != nil {
		t.Fatal(err)
	}
	if after := len(tbl.Choices().Legal); before != 2 || after != 1 {
		t.Errorf("a rule typed today left %d of %d moves, want 1 of 2", after, before)
	}
}

func TestAnyLineIsARuleOrAnError(t *testing.T) {
	game, _ := rulesets.Shelf{}.Find("president", core.Source{})
	rules := shippedRules(t, sharedLua, game)
	starts := []string{"forbid play if", "forbid move unless", "after play do", "after score if", "after", "allow pass if"}
	pieces := strings.Fields(`card cards cards last move g seat hand . . . : [ ] ( ) { } , = == == ~= # - .. 1 2 "2" " rank suit count
		has find can not and or is do end for local function false Ann hearts hearts-2 winner ahead é`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		line := starts[random.IntN(len(starts))]
		for range 1 + random.IntN(7) {
			line += " " + pieces[random.IntN(len(pieces))]
		}
		if composed, err := sharedLua.Compose(line, rules, nil); err == nil && composed.Script == "" {
			t.Errorf("%s gave neither a rule nor an error", line)
		}
	}
}

func TestARuleOnAnyMoveKnowsItsAction(t *testing.T) {
	game, err := rulesets.Shelf{}.Find("thegame", core.Source{})
	if err != nil {
		t.Fatal(err)
	}
	rules := shippedRules(t, sharedLua, game)
	if _, err := sharedLua.Compose(`forbid move if action == "plya"`, rules, nil); err == nil {
		t.Error("a misspelt action was accepted")
	}
	composed, err := sharedLua.Compose("forbid move if last and false", rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	playSomeMoves(t, sharedLua, game, rules.Options, composed.Script)
}
