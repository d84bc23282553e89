package repl_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/core"
)

func gameNames() (names []string) {
	for _, file := range plainOptions().Catalog(core.GameFile, core.VariantFile) {
		if file.Shipped {
			names = append(names, file.Name)
		}
	}
	return names
}

// TestAnOutsideBotPlaysEveryGame knows a game only by its reports.
func TestAnOutsideBotPlaysEveryGame(t *testing.T) {
	for _, game := range gameNames() {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			spec := sit(t, game).Table().Rules().Spec
			seats := []string{"Ann", "Bob", "bot:random", "bot:random", "bot:random"}[:min(max(3, spec.Game.MinSeats), spec.Game.MaxSeats)]
			setup := game + " --seed 1 --seats " + strings.Join(seats, ",")
			rules := sit(t, setup).Table().Rules()
			dice, lines := rand.New(rand.NewPCG(1, 1)), 0
			for tries := 0; lines < 3 && tries < 5; tries++ { // the first move may have been to resign
				lines = 0
				playJSON(t, plainOptions(), setup, func(r jsonReport) (string, bool) {
					checkReport(t, rules, r)
					if lines++; lines > 80 || r.Result != nil {
						return "", false
					}
					return r.Legal[dice.IntN(len(r.Legal))], true
				})
			}
			if lines < 3 {
				t.Errorf("the game ended after %d reports", lines)
			}
		})
	}
}

func checkReport(t *testing.T, rules *core.Rules, r jsonReport) {
	t.Helper()
	if !r.OK || r.Error != nil || r.Game != rules.Spec.Game.Name || len(r.Scores) != len(rules.Options.Seats) || (r.Result == nil) == (len(r.Legal) == 0) {
		t.Fatalf("a listed move gives %s", r.text)
	}
	showsCards := slices.ContainsFunc(rules.Spec.Files, func(f core.File) bool {
		return strings.Contains(f.Text, "g:show(") || strings.Contains(f.Text, "g:turn_up(") || strings.Contains(f.Text, `"face up"`)
	})
	total := 0
	for _, pile := range rules.Piles {
		shown, listed := r.Piles[pile.Name]
		isOwn := strings.HasPrefix(pile.Name, r.Seat+".")
		mayLookThrough := pile.Seen == core.SeenByAll || pile.Seen == core.SeenByOwner && isOwn || pile.Seen == core.SeenByOthers && !isOwn
		isRight := mayLookThrough == (shown.Cards != nil) && (shown.Top == "" || pile.Seen == core.SeenTop)
		if shown.Places != nil { // some are face down, shown or hinted
			isRight = len(shown.Places) == shown.Count && (mayLookThrough || shown.Cards == nil)
		} else if shown.Top != "" && showsCards { // the top card alone may be face up or shown
			isRight = !mayLookThrough
		}
		if listed && !isRight || !listed && !pile.AsNeeded || shown.Cards != nil && len(shown.Cards) != shown.Count {
			t.Fatalf("%s is shown wrongly in %s", pile.Name, r.text)
		}
		total += shown.Count
	}
	if total != len(rules.Cards) {
		t.Fatalf("the piles hold %d of %d cards in %s", total, len(rules.Cards), r.text)
	}
}

func TestPilesAddUpAfterSwaps(t *testing.T) {
	var reports []jsonReport
	o := plainOptions()
	o.Open = true
	playJSON(t, o, "thegame --seed 1 --seats Ann,Bob", typing(&reports, "play 39 up1", "swap hate", "swap thegame"))
	for i, want := range []int{98, 98, 108, 108} {
		total := 0
		for name, pile := range reports[i].Piles {
			if total += pile.Count; len(pile.Cards) != pile.Count {
				t.Errorf("--open shows %d of the %d cards of %s", len(pile.Cards), pile.Count, name)
			}
		}
		if total != want || !reports[i].OK {
			t.Errorf("the piles hold %d cards, want %d: %s", total, want, reports[i].text)
		}
	}
}

func TestAFailedLineChangesNothingButTheError(t *testing.T) {
	inFolder(t, map[string]string{"broken.lua": "rule 'x' {"})
	failures := [][2]string{
		{"end", "refused"}, {"play 1 up1", "usage"}, {"play 39", "usage"}, {"play 39 up1 now", "usage"}, {"plya", "usage"},
		{"answer red", "usage"}, {"wait", "usage"}, {"undo", "usage"}, {"redo", "usage"}, {"as Zed end", "usage"}, {"as Bob end", "refused"},
		{"set trick 0", "usage"}, {"set trik 3", "usage"}, {"set min_play 30", "refused"}, {"off nothing", "usage"}, {"drop nothing", "usage"},
		{"add broken.lua", "script"}, {"add missing", "usage"}, {"swap missing", "usage"}, {"swap broken", "script"}, {"add hate", "script"},
		{"forbid play if card.valeu == 7", "script"}, {"forbid play if", "script"}, {"after play do nothing() end", "script"}, {"lua g.nothing", "script"},
	}
	var lines []string
	for _, failure := range failures {
		lines = append(lines, failure[0])
	}
	var reports []jsonReport
	playJSON(t, plainOptions(), "thegame --seed 1 --seats Ann,Bob", typing(&reports, lines...))
	for i, r := range reports[1:] {
		if r.OK || r.Error == nil || r.Error.Kind != failures[i][1] || r.Error.Message == "" {
			t.Errorf("%q gives %s, want the kind %s", lines[i], r.text, failures[i][1])
		}
		if first := reports[0]; !reflect.DeepEqual(r.Piles, first.Piles) || !slices.Equal(r.Legal, first.Legal) || r.Seat != first.Seat || len(r.Events) > 0 {
			t.Errorf("%q changes the table: %s", lines[i], r.text)
		}
	}
}
