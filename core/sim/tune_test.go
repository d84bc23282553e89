package sim

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// dial is over in one move, and has figures that are known for each value of x.
const dial = `game { seats = 1 }
cards { value = range(1, 2), face = "{value}" }
setting "x" { default = 100, min = 0, max = 1000 }
var "roll" { default = 0 }
action "go" {}
rule "sound" { on = "validate", check = function(g) if g.x >= 600 and g.x < 700 then return "Not in the 600s." end end }
rule "toss" { on = "go", effect = function(g)
  g.roll = g:random(1000)
  g:end_game { winners = g.roll <= g.x and g.seats or {} }
end }
figure "triple" { value = function(g) return 3 * g.x end }
figure "hill" { value = function(g) return 500 - math.abs(g.x - 333) + g.roll % 2 end }
figure "high" { text = "High rolls", value = function(g) return g.roll > 750 end }
figure "odd-half" { value = function(g) if g.roll % 2 == 1 then return 0.5 end end }
figure "mean_turns" { value = function(g) if g.roll <= 100 then error("too low") end return 7 end }`

func tune(t *testing.T, values, goal string, o Options) *Playtest {
	t.Helper()
	p := prepare(t, withScript(recipe("dial", "random"), "dial", dial), o)
	if err := p.Tune(values, goal); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTuningFindsValuesThatAreKnownByArithmetic(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		values, goal string
		least, most  int
		says         string
	}{
		"few values":      {"x=100..900:100", "win_rate=0.3", 300, 300, "meets it"},
		"many values":     {"x=0..1000", "win_rate=37%", 335, 405, "comes nearest"}, // three standard errors
		"an exact figure": {"x=0..1000", "triple=1311", 437, 437, "meets it"},
		"a peak":          {"x=0..1000", "hill=500.5", 333, 333, "meets it"},
		"beside refusals": {"x=550..750", "triple=2100", 700, 700, "meets it"},
		"among refusals":  {"x=550..750:10", "triple=1900", 590, 590, "No value of x from 550 to 750 gets to the goal of 1,900"},
		"out of range":    {"x=100..300:50", "win_rate=0.9", 300, 300, "at the end of the range"},
		"no effect":       {"x=50..150:50", "high=0.9", 100, 100, "x made no clear difference"},
	} {
		t.Run(name, func(t *testing.T) {
			const games = 800
			report := run(t, tune(t, c.values, c.goal, Options{Games: games, Jobs: 1}))
			got := report.Tuned
			if got.Value < c.least || got.Value > c.most || !strings.Contains(got.Sentence, c.says) || report.Games != games {
				t.Error(strings.Join(report.Lines(), "\n"))
			}
			if isMissed := strings.HasPrefix(got.Sentence, "No value"); isMissed && got.Reached {
				t.Error("it is marked as reached")
			}
			if values, _ := readSpan("--tune", c.values, MaxGames); got.Games >= games*int64(min(values.len(), 30)) {
				t.Errorf("the search played %d games", got.Games)
			}
		})
	}
}

func TestATunedValueIsConfirmedOnOtherDealsAtAnyJobs(t *testing.T) {
	t.Parallel()
	one := run(t, tune(t, "x=100..500:100", "win_rate=0.3", Options{Games: 200, Jobs: 1})).Tuned
	three := run(t, tune(t, "x=100..500:100", "win_rate=0.3", Options{Games: 200, Jobs: 3})).Tuned
	if !reflect.DeepEqual(one, three) {
		t.Errorf("one job:    %+v\nthree jobs: %+v", one, three)
	}
	p := tune(t, "x=300..300", "win_rate=0.3", Options{Games: 20})
	if newSearch(p).seed == p.seed {
		t.Error("the search has the deals of the confirmation")
	}
	r := withScript(recipe("dial", "random"), "dial", dial)
	r.Set = []string{"x=300"}
	if plain := run(t, prepare(t, r, Options{Games: 200})); plain.Figures[0] != one.Figure {
		t.Errorf("a plain run gives %+v, and the tuning %+v", plain.Figures[0], one.Figure)
	}
}

func TestTuningSaysWhyNoValueCanBePlayed(t *testing.T) {
	t.Parallel()
	_, err := tune(t, "x=610..612", "win_rate=0.5", Options{Games: 10}).Run(t.Context())
	if err == nil || !strings.Contains(err.Error(), "At 610: Not in the 600s.") {
		t.Error(err)
	}
}

func TestAnInterruptedTuningCanStillBeRead(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	report, err := tune(t, "x=1..500", "win_rate=0.5", Options{Games: MaxGames}).Run(ctx)
	if err != nil || report.Tuned != nil || !strings.Contains(strings.Join(report.Lines(), " "), "interrupted") {
		t.Errorf("%v: %+v", err, report)
	}
}

func TestAScriptsFiguresAreReportedAndCompared(t *testing.T) {
	t.Parallel()
	p := prepare(t, withScript(recipe("dial", "random"), "dial", dial), Options{Games: 400})
	if err := p.Versus("x=200"); err != nil {
		t.Fatal(err)
	}
	report := run(t, p)
	for name, truth := range map[string]float64{"triple": 300, "high": 0.25, "odd-half": 0.5, "mean_turns": 1, "dial.mean_turns": 7} {
		if f, ok := report.Figure(Gauge{Name: name}); !ok || !f.covers(truth) || f.Share != (name == "high") {
			t.Errorf("%s is %v, but is given as %+v", name, truth, f)
		}
	}
	if report.Finished != 400 || len(report.FigureFaults) != 1 || !strings.Contains(report.Caveat(), "too low") {
		t.Errorf("%d games finished. %s", report.Finished, report.Caveat())
	}
	changed := slices.DeleteFunc(report.Vs.Changes, func(c Change) bool { return !c.Significant })
	if len(changed) != 3 || changed[1].Name != "triple" || changed[1].Difference.Mean != 300 {
		t.Errorf("the changes are %+v", changed)
	}
}
