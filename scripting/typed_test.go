package scripting_test

import (
	"errors"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

func TestOneLineRulesAcceptWhatNewcomersType(t *testing.T) {
	for _, c := range []struct{ game, typed, want string }{
		{"thegame", "forbid play if card.value != 7", "return card.value ~= 7\n"},
		{"thegame", "FORBID Play IF Card.Value = 7 AND pile = up1", "return card.value == 7 and pile == g.up1\n"},
		{"thegame", "forbid play if pile == “UP1” && !(value => 7)", `return pile.name == "up1" and not (card.value >= 7)` + "\n"},
		{"thegame", "forbid play if card == 37", `return card.face == "37"` + "\n"},
		{"thegame", "forbid play if card.value is not '8'", "return card.value ~= 8\n"},
		{"thegame", "forbid play unless seat == Ann", `return not (seat.name == "Ann")` + "\n"},
		{"thegame", "forbid play if card.value - pile.top.value > 20", "return pile.top and card.value - pile.top.value > 20\n"},
		{"thegame", "forbid end if laid < -1 + 4", "return g.laid < -1 + 4\n"},
		{"hate", "forbid play if card.color = red", `return card.color == "red"` + "\n"},
		{"hate", "forbid play if card.number > 5 or card.kind == 'skip'", `return card.number and card.number > 5 or card.kind == "skip"` + "\n"},
		{"hate", "forbid play if not (card.number > 5)", "return card.number and not (card.number > 5)\n"},
		{"hate", "forbid play if card.color == last.card.color", "return last and card.color and last.card.color and card.color == last.card.color\n"},
		{"hate", "forbid draw if hand:has{color = 'red'}", `return seat.hand:has { color = "red" }` + "\n"},
		{"hate", "after play if card.number == 7 then seat.draw(2)", "    seat:draw(2)\n"},
		{"hate", "after play do reverse() end", "    g:reverse()\n"},
		{"hate", "after play do for _, s in ipairs(g.seats) do if s.score = 0 then s:draw() end end end", "if s.score == 0 then s:draw() end end\n"},
		{"hate", "allow play if card.number == 0", `waives = { "hate.same-color", "hate.next-number", "hate.wild-last-resort" }`},
	} {
		t.Run(c.typed, func(t *testing.T) {
			composed, err := mustSeat(t, c.game, nil).As("Ann", false).Amend(c.typed)
			if err != nil || !strings.Contains(composed.Script, c.want) {
				t.Errorf("got %v\n%s\nwant %s", err, composed.Script, c.want)
			}
		})
	}
}

func TestAOneLineRulesMistakeIsMarkedWhereItWasTyped(t *testing.T) {
	// The » marks the place, and is not typed.
	for _, c := range []struct{ game, typed, says string }{
		{"thegame", "forbid »paly if card.value == 7", `"play"`},
		{"thegame", "forbid play if card.»vlaue == 7", `"value"`},
		{"thegame", "forbid play if »crad.value == 7", `"card"`},
		{"thegame", "forbid play if pile == »“up3”", "up1"},
		{"thegame", "forbid play if card.value »7", "does not fit"},
		{"thegame", "forbid play if card.value >»", "stops too soon"},
		{"thegame", "forbid play »sevens", `expected "if"`},
		{"thegame", "forbid play if »card.value + card.face:upper():rep(2):sub(9) > 1", "arithmetic"},
		{"thegame", "after play if card.value > 1»", "between do and end"},
		{"thegame", "after play do »g:move(card, 7) end", "expected a pile"},
		{"thegame", "forbid play if »card > 90", "card.value"},
		{"thegame", "forbid »settle", "cannot be refused"},
		{"hate", "forbid play if card.color == »'gren'", `"green"`},
		{"hate", "forbid play if card.color == »'red", "closing quote"},
		{"hate", "forbid play if »number == 7", "card.number or g.number"},
	} {
		t.Run(c.typed, func(t *testing.T) {
			tbl, typed := mustSeat(t, c.game, nil), strings.Replace(c.typed, "»", "", 1)
			_, err := tbl.As("Ann", false).Amend(typed)
			fault, ok := errors.AsType[*core.Fault](err)
			if !ok || fault.Source != typed || fault.Column != strings.Index(c.typed, "»")+1 || !strings.Contains(fault.Message, c.says) {
				t.Errorf("got %#v, want it to say %q", err, c.says)
			}
			if tbl.Steps() != 1 {
				t.Error("the table changed")
			}
		})
	}
}

func TestRecognize(t *testing.T) {
	for _, c := range []struct {
		typed              string
		isRule, incomplete bool
	}{
		{"set trick 5", false, false},
		{"set { trick = 5 }", true, false},
		{"rules direction", false, false},
		{"forbid play if (", true, false},
		{"after play do", true, true},
		{"after play do\nif g.laid > 1 then g:skip() end", true, true},
		{"after play do\ng:skip()\nend", true, false},
		{`rule "x"`, true, true},
		{"rule \"x\" {\non = = 'play',", true, true},
		{`rule "x" { check = function( }`, true, false},
		{`rule "x" { text = "open }`, true, false},
		{"local function f()", true, true},
	} {
		if isRule, incomplete := (&scripting.Lua{}).Recognize(c.typed); isRule != c.isRule || incomplete != c.incomplete {
			t.Errorf("%q: rule %v, incomplete %v", c.typed, isRule, incomplete)
		}
	}
}

func TestEveryGamesExamplesWork(t *testing.T) {
	lua := &scripting.Lua{}
	for _, source := range rulesets.Shipped() {
		if kind := lua.Describe(source).Kind; kind != core.GameFile && kind != core.VariantFile {
			continue
		}
		recipe := table.Recipe{Language: lua, Library: rulesets.Shelf{}.Find, Fill: func(game core.Game) (seats []journal.Seat) {
			for i := range game.UsualSeats {
				seats = append(seats, journal.Seat{Name: string(rune('A' + i))})
			}
			return seats
		}}
		recipe.Game = source.Name
		tbl, err := table.New(recipe)
		if err != nil {
			t.Fatal(err)
		}
		examples := tbl.As("A", false).Guide().Examples
		if len(examples) < 3 {
			t.Errorf("%s has only these examples: %q", source.Name, examples)
		}
		for _, example := range examples {
			if _, err := tbl.As("A", false).Amend(example); err != nil {
				t.Errorf("%s: %s: %v", source.Name, example, err)
			}
		}
	}
}
