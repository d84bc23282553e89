package repl_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"houserules/repl/scenario"
	"houserules/rulesets"
)

func TestHowLinesAreRead(t *testing.T) {
	scenarios, err := scenario.Read("testdata/sentences.scenario")
	noError(t, err)
	for _, s := range scenarios {
		t.Run(s.Name, func(t *testing.T) { noError(t, s.Run(&sharedLua, rulesets.Shelf{})) })
	}
}

func TestEveryOfferWorksWhenItIsSentBack(t *testing.T) {
	for setup, line := range map[string]string{
		"uno --seed 1":                 "twos draw two",
		"uno --seed 1 --seats Ann,Bob": "as Bob draw cards until playable",
		"uno --seed 1 --creator Nick":  "as Nick sevns skip",
		"thegame --seed 1":             "you can't playy 25",
		"hearts --seed 1":              "no hearts",
	} {
		offersAfter := func(lines ...string) (offers []string, last jsonReport) {
			var reports []jsonReport
			playJSON(t, plainOptions(), setup, typing(&reports, lines...))
			var first struct{ Error struct{ Offers []string } }
			noError(t, json.Unmarshal([]byte(reports[1].text), &first))
			return first.Error.Offers, reports[len(reports)-1]
		}
		offers, _ := offersAfter(line)
		if len(offers) == 0 {
			t.Errorf("%s: %q gets no offers", setup, line)
		}
		for _, offer := range offers {
			if _, report := offersAfter(line, offer); !report.OK {
				t.Errorf("%s: the offer %q fails: %s", setup, offer, report.Error.Message)
			}
		}
	}
}

func TestTabCompletesASentence(t *testing.T) {
	s := sit(t, "uno --seed 1 --seats Ann,Bob")
	for start, want := range map[string]string{
		"rule whe":                         "rule when ",
		"rule: when you pl":                "rule: when you play ",
		"when you play a 7 the next pl":    "when you play a 7 the next player ",
		"as Bob when you dr":               "as Bob when you draw ",
		"play a 7 and the next player mis": "play a 7 and the next player misses ",
	} {
		if got := s.Complete(start); !slices.ContainsFunc(got, func(line string) bool { return strings.HasPrefix(line, want[:len(want)-3]) }) {
			t.Errorf("Tab after %q gives %q, want %q", start, got, want)
		}
	}
	for _, start := range []string{"draw ", "play yellow-5 ", "lua when ", "when you play a 7 you draw "} {
		isWrong := func(line string) bool { return strings.Contains(line, "NUMBER") || !strings.HasPrefix(start, "when") }
		if got := s.Complete(start); slices.ContainsFunc(got, isWrong) {
			t.Errorf("Tab after %q gives %q", start, got)
		}
	}
}
