package sentence_test

import (
	"strings"
	"testing"

	"houserules/repl/scenario"
)

func TestScenarios(t *testing.T) {
	scenarios, err := scenario.Read("testdata/orchard.scenario")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range scenarios {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			if err := s.Run(language, shelf); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAPhraseThatCannotBeUsedIsReportedAtItsLine(t *testing.T) {
	g := newGame(t, "orchard")
	for keys, want := range map[string]string{
		`says = "stack {cards}", means = "add mao"`:                          "never uses {cards}",
		`is = "effect", says = "pay {number}", after = "seat:draw({numbr})"`: `Did you mean "number"?`,
		`is = "effect", says = "pay {frut}", after = "print({frut})"`:        `Did you mean "fruit"?`,
		`is = "effect", says = "pay [up", after = "g:skip()"`:                "never closed",
		`is = "effect", says = "[pay]", after = "g:skip()"`:                  "at least one word",
		`is = "effect", says = "pay"`:                                        "needs after",
		`is = "effect", after = "g:skip()"`:                                  "needs words",
		`is = "effect", says = "pay", after = "g:skip("`:                     "is not Lua",
		`is = "cards", says = "sour", where = { fruit = "lemon" }`:           "no card",
	} {
		rules, err := g.with("\n\nphrase \"mine\" { " + keys + " }")
		if err != nil {
			t.Fatal(err)
		}
		_, faults := language.Vocabulary(rules, shelf.Find)
		if len(faults) != 1 || faults[0].At.Line != 3 || !strings.Contains(faults[0].Message, want) {
			t.Errorf("%s: got %v, want a fault on line 3 with %q", keys, faults, want)
		}
	}
}
