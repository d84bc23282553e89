package sim

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"houserules/core"
	"houserules/core/table"
	"houserules/core/text"
	"houserules/rulesets"
)

// Rules that spoil some of The Game's deals.
const (
	faultOnFifty = `rule "fifty" { text = "Faults.", on = "play", when = function(g, move) return move.card.value == 50 end,
		effect = function(g) error("not the fifty") end }`
	stuckOnSixty = `rule "sixty" { text = "Blocks.", on = { "play", "end" },
		check = function(g) if g.up1:has { value = 60 } and g.laid >= 2 then return "No." end end }`
	endless = `remove "lose"
		replace "minimum" { check = function() end }
		rule "never" { text = "Never.", on = "play", check = function() return "No." end }`
)

func shippedGames() (names []string) {
	for _, source := range rulesets.Shipped() {
		if kind := lua.Describe(source).Kind; kind == core.GameFile || kind == core.VariantFile {
			names = append(names, source.Name)
		}
	}
	return names
}

// A replay command is only right if both ways of playing give the table's game.
func TestPlayingInPlaceGivesTheGameOfATable(t *testing.T) {
	t.Parallel()
	recipes := []table.Recipe{recipe("thegame", "greedy,random,greedy"), recipe("thegame", "random,random", faultOnFifty, stuckOnSixty)}
	for _, name := range shippedGames() {
		r := recipe(name, "")
		r.Seats, r.Fill = nil, usualSeats
		recipes = append(recipes, r)
	}
	for _, r := range recipes {
		s := prepare(t, r, Options{}).sides[0]
		if s.rules.Spec.Amends {
			continue // it is only ever played at a table
		}
		fast, err := newPlayer(t.Context(), s)
		if _, isFast := fast.(*fastPlayer); !isFast {
			t.Fatalf("%s is played by a %T (%v)", s.label, fast, err)
		}
		seated, err := table.New(s.recipe)
		if err != nil {
			t.Fatal(err)
		}
		slow := newTablePlayer(t.Context(), seated)
		for index, decisions := int64(0), 0; index < 2 || decisions < 500; index++ {
			inPlace, atTable := newGame(s), newGame(s)
			fastErr, slowErr := fast.play(gameSeed(1, index), &inPlace), slow.play(gameSeed(1, index), &atTable)
			decisions += inPlace.decisions
			if fastErr != nil || slowErr != nil {
				if fastErr == nil || slowErr == nil || fastErr.Error() != slowErr.Error() {
					t.Fatalf("%s, game %d: in place it gives %v, at a table %v", s.label, index, fastErr, slowErr)
				}
				continue
			}
			f := fast.(*fastPlayer)
			if f.rules.Hash(f.playout.Position()) != seated.Hash() || !reflect.DeepEqual(inPlace, atTable) {
				t.Fatalf("%s, game %d differs:\nin place   %+v\nat a table %+v", s.label, index, inPlace, atTable)
			}
		}
	}
}

func TestOneSeedGivesOneReportAtAnyJobs(t *testing.T) {
	t.Parallel()
	var reports []string
	for _, jobs := range []int{1, 5} {
		p := prepare(t, recipe("thegame", "random,random", faultOnFifty, stuckOnSixty), Options{Games: 150, Jobs: jobs})
		if err := p.Versus("trick=5"); err != nil {
			t.Fatal(err)
		}
		report := run(t, p)
		report.Seconds = 0
		data, err := json.Marshal(report)
		if err != nil {
			t.Fatal(err)
		}
		if reports = append(reports, string(data)); reports[0] != string(data) {
			t.Fatalf("with %d jobs:\n%s\nwith one:\n%s", jobs, data, reports[0])
		}
	}
}

func TestNeighbouringSeedsShareNoGames(t *testing.T) {
	t.Parallel()
	seen := map[uint64]bool{}
	for seed := range uint64(100) {
		for index := range int64(100) {
			seen[gameSeed(seed, index)] = true
		}
	}
	if len(seen) != 100*100 {
		t.Errorf("10,000 games have %d seeds", len(seen))
	}
}

func TestStallsAndFaultsAreCountedApartAndReplay(t *testing.T) {
	t.Parallel()
	r := recipe("thegame", "random,random", faultOnFifty, stuckOnSixty)
	report := run(t, prepare(t, r, Options{Games: 500}))
	if report.Stalled == 0 || report.Faulted == 0 || report.Finished+report.Stalled+report.Faulted != 500 || len(report.Problems) != 2 {
		t.Fatalf("%d finished, %d stalled, %d faulted: %+v", report.Finished, report.Stalled, report.Faulted, report.Problems)
	}
	var scored int64
	for _, bin := range report.Scores {
		scored += bin.Count
	}
	if scored != report.Finished {
		t.Errorf("%d games have a score, but %d finished", scored, report.Finished)
	}
	for _, problem := range report.Problems {
		r.Seed = problem.Seed
		replay, err := table.New(r)
		for moved := true; moved && err == nil; {
			_, moved, err = replay.Advance()
		}
		_, faulted := errors.AsType[*core.Fault](err)
		if replay.Position().Result() != nil || faulted != (problem.Kind == Fault) {
			t.Errorf("the replay of %q ends in %v, with the error %v", problem.Message, replay.Position().Result(), err)
		}
	}
}

func TestADealThatFaultsIsCountedLikeAnyFault(t *testing.T) {
	t.Parallel()
	const badDeal = `rule "picky" { text = "Faults.", on = "round_start", after = function(g) if g.draw.top.value > 30 then error("too high") end end }`
	report := run(t, prepare(t, recipe("thegame", "random", badDeal), Options{Games: 100}))
	if report.Faulted < 50 || report.Finished < 10 || report.Faulted+report.Finished != 100 {
		t.Errorf("%d faulted and %d finished", report.Faulted, report.Finished)
	}
}

func TestAGameThatNeverEndsIsGivenUp(t *testing.T) {
	t.Parallel()
	for _, jobs := range []int{1, 3} {
		report := run(t, prepare(t, recipe("thegame", "random", endless), Options{Games: MaxGames, Jobs: jobs}))
		if !report.NeverEnds || !report.StoppedEarly || report.Games != firstCheck || report.Stalled != firstCheck || report.WinRate != nil {
			t.Errorf("with %d jobs: %+v", jobs, report.Summary)
		}
	}
}

func TestTheOtherSidePlaysOnWhenOneNeverEnds(t *testing.T) {
	t.Parallel()
	r := recipe("thegame", "random", endless)
	r.With = nil
	p := prepare(t, r, Options{Games: 300})
	if err := p.Versus("trial"); err != nil {
		t.Fatal(err)
	}
	report := run(t, p)
	if report.Finished != 300 || report.Vs.Games != firstCheck || !strings.HasPrefix(report.Vs.Sentence, "With trial, the game no longer ends") {
		t.Errorf("%d and %d games: %s", report.Finished, report.Vs.Games, report.Vs.Sentence)
	}
}

func TestRulesThatChangeTheRulesArePlayedAtATable(t *testing.T) {
	t.Parallel()
	const amending = `rule "harder" { text = "Amends.", on = "end", after = function(g) g:amend("forbid play if true") end }`
	report := run(t, prepare(t, recipe("thegame", "greedy,greedy", amending), Options{Games: 3}))
	if report.Finished != 3 || *report.MeanTurns != 2 {
		t.Errorf("the second player should never move: %v", strings.Join(report.Lines(), "\n"))
	}
}

func TestAnInterruptedRunReportsTheGamesSoFar(t *testing.T) {
	t.Parallel()
	p := prepare(t, recipe("thegame", "random"), Options{Games: MaxGames})
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		defer interrupt()
		for done, _ := p.Progress(); done < 50 && ctx.Err() == nil; done, _ = p.Progress() {
			time.Sleep(time.Millisecond)
		}
	}()
	report, err := p.Run(ctx)
	if err != nil || !report.Interrupted || report.Games < 50 || report.Finished != report.Games {
		t.Fatalf("%v: %+v", err, report)
	}
}

// slowLua calls wait before each load.
type slowLua struct {
	core.Language
	wait func()
}

func (s *slowLua) Load(stack core.Stack) (*core.Spec, error) {
	s.wait()
	return s.Language.Load(stack)
}

func TestAnInterruptedRunDoesNotWaitForSlowWork(t *testing.T) {
	t.Parallel()
	r, language := recipe("thegame", "random"), &slowLua{&lua, func() {}}
	r.Language = language
	p := prepare(t, r, Options{Games: 100, Jobs: 1})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	language.wait = func() {
		interrupt()
		<-t.Context().Done()
	}
	if report, err := p.Run(ctx); err != nil || !report.Interrupted || report.Games != 0 {
		t.Errorf("%v: %+v", err, report)
	}
}

func TestAReportOfNoGamesCanStillBeRead(t *testing.T) {
	t.Parallel()
	p := prepare(t, recipe("thegame", "random"), Options{Games: MaxGames})
	if err := p.Sweep("trick=1..20"); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	report, err := p.Run(ctx)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := json.Marshal(report); err != nil || report.Games != 0 || !strings.Contains(strings.Join(report.Lines(), " "), "interrupted") {
		t.Errorf("%v: %q", err, report.Lines())
	}
}

// toss is a game with known figures: three turns, of which only the first
// offers a choice, and that choice decides who wins.
const toss = `
game { title = "Toss", text = "Pick a side.", seats = 2 }
cards { value = range(1, 4), face = "{value}" }
var "shared" { text = "The call.", default = false }
action "keep" { text = "Win alone." }
action "share" { text = "Win together." }
action "nod" { text = "Go on." }
rule "first" { text = "First.", on = { "keep", "share" }, check = function(g) if g.turns > 1 then return "Late." end end }
rule "later" { text = "Later.", on = "nod", check = function(g) if g.turns == 1 then return "Early." end end }
rule "call" { text = "Call.", on = "share", effect = function(g) g.shared = true end }
rule "idle" { text = "Idle.", on = "nod", when = function(g) return g.turns > 9 end, effect = function(g) g.shared = true end }
rule "sane" { text = "Sane.", on = "validate", check = function() end }
rule "go" { text = "Go.", on = "move", after = function(g)
  if g.turns < 3 then return g:end_turn() end
  g:score(g.seats[1], 10)
  g:end_game { winners = g.shared and g.seats or { g.seats[1] } }
end }`

func TestTheFiguresOfAGameThatCanBeWorkedOut(t *testing.T) {
	t.Parallel()
	r := recipe("toss", "random,random")
	find := r.Library
	r.Library = func(ref string, from core.Source) (core.Source, error) {
		if ref == "toss" {
			return core.Source{Name: ref, Text: toss}, nil
		}
		return find(ref, from)
	}
	report := run(t, prepare(t, r, Options{Games: 4000}))
	if report.Decisions != 3*4000 || report.WinRate != nil || math.Abs(report.SeatWins[0]+report.SeatWins[1]-1) > 1e-9 {
		t.Errorf("%+v", report.Summary)
	}
	want := map[string]float64{"seat1_wins": 0.75, "seat2_wins": 0.25, "mean_turns": 3, "mean_score": 5, "mean_rounds": 1, "choice_share": 1.0 / 3}
	for _, f := range report.Figures {
		if truth := want[f.Name]; truth < f.Low-1e-9 || truth > f.High+1e-9 || f.High-f.Low > 0.03 {
			t.Errorf("%s is %v, but is given as %+v", f.Name, truth, f.Estimate)
		}
	}
	if len(report.Figures) != len(want) || !slices.Equal(report.NeverApplied, []string{"toss.idle"}) {
		t.Errorf("there are %d figures, and %q never applied", len(report.Figures), report.NeverApplied)
	}
	if i := slices.IndexFunc(report.Rules, func(use RuleUse) bool { return use.ID == "toss.first" }); i < 0 || report.Rules[i].Refused.Mean != 4 {
		t.Errorf("toss.first refuses two moves on each of two turns: %+v", report.Rules)
	}
}

func TestComparisonsTellChangeFromChance(t *testing.T) {
	t.Parallel()
	for versus, want := range map[string]string{
		"min_play=4":  "With min_play=4, the mean score",
		"trick=10":    "With trick=10, nothing changes: every figure is the same on all 150 deals.",
		"first=2":     "With first=2, nothing changes by more than chance in 150 deals: the mean score",
		"off minimum": "With minimum switched off, the ",
		"minimum=off": "With minimum switched off, the ",
		"small-hands": "which is more than chance.",
		"thegame-pro": "From thegame to thegame-pro, ",
	} {
		p := prepare(t, recipe("thegame", "random,random"), Options{Games: 150})
		if err := p.Versus(versus); err != nil {
			t.Fatal(err)
		}
		if got := run(t, p).Vs.Sentence; !strings.Contains(got, want) {
			t.Errorf("--vs %s says %q, want %q", versus, got, want)
		}
	}
}

func TestASweepsStepsAreTheRunsOfTheirValues(t *testing.T) {
	t.Parallel()
	p := prepare(t, recipe("thegame", "random,random"), Options{Games: 12})
	if err := p.Sweep("trick=2..24:2"); err != nil { // more than one batch
		t.Fatal(err)
	}
	steps := run(t, p).Sweep.Steps
	if len(steps) != 12 {
		t.Fatalf("there are %d steps", len(steps))
	}
	for _, i := range []int{0, 4, 11} {
		r := recipe("thegame", "random,random")
		r.Set = []string{"trick=" + Whole(int64(2+2*i))}
		alone := run(t, prepare(t, r, Options{Games: 12}))
		if steps[i].Value != 2+2*i || steps[i].Decisions != alone.Decisions || (steps[i].Sentence == "") != (steps[i].Value == 10) {
			t.Errorf("step %d is %+v, but alone it takes %d decisions", i, steps[i], alone.Decisions)
		}
	}
}

func TestASuggestedSweepIsAccepted(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"size=8..4": "size=4..8", "size=500..100:50": "size=100..500:50", "size=5000..0": "size=0..5000:500",
		"size=0..5000:0": "size=0..5000:500", "my rule.size=8..4": "my rule.size=4..8",
	} {
		if _, err := readSpan("--sweep", typed, maxSweep); err == nil || !strings.HasSuffix(err.Error(), "--sweep "+text.Quote(want)) {
			t.Errorf("%s gives: %v", typed, err)
		}
		if _, err := readSpan("--sweep", want, maxSweep); err != nil {
			t.Error(err)
		}
	}
}

func TestAReplayDoesNotPassAFileForAFlag(t *testing.T) {
	t.Parallel()
	s := prepare(t, recipe("thegame", "random"), Options{Command: []string{"houserules", "play"}}).sides[0]
	s.asked.Game = "-mine.lua"
	if got, want := s.replay(7), "houserules play ./-mine.lua --seed 7 --seats bot:random"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAReplayIsQuotedForAShell(t *testing.T) {
	t.Parallel()
	r := recipe("thegame", "random,greedy", `setting "motto" { text = "Words.", default = "go" }`)
	r.Seats[1].Name, r.Set = "Ann", []string{"first=Ann", "motto=it's $5"}
	got := prepare(t, r, Options{Command: []string{"houserules", "play"}}).sides[0].replay(7)
	if want := `houserules play thegame --with trial --set first=2 --set 'motto=it'\''s $5' --seed 7 --seats bot:random,bot:greedy`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
