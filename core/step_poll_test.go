package core_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/rulesets"
	"houserules/scripting"
)

// openPolls deals three tables that wait for several seats at once: a pass of
// cards, a vote, and bids.
func openPolls(t *testing.T) map[string]*table.Table {
	t.Helper()
	tables := map[string]*table.Table{}
	for name, c := range map[string]struct {
		game  string
		with  []string
		lines []string
	}{
		"pass": {game: "hearts"},
		"vote": {game: "thegame", with: []string{"nomic"}, lines: []string{"set trick 5"}},
		"bids": {game: "thegame", lines: []string{`rule "bids" { on = "amend", effect = function(g)
			local bids = g:ask_all(g.seats, "Bid?", a_number { min = 1, max = 3 })
			for seat, bid in pairs(bids) do g:score(seat, bid) end
		end }`, "set trick 5"}},
	} {
		recipe := table.Recipe{Language: &scripting.Lua{}, Library: rulesets.Shelf{}.Find}
		recipe.Game, recipe.With, recipe.Seed = c.game, c.with, 1
		recipe.Seats = []journal.Seat{{Name: "Ann"}, {Name: "Bob"}, {Name: "Cat"}, {Name: "Dan"}}
		game, err := table.New(recipe)
		for _, line := range c.lines {
			if err == nil {
				_, err = game.As("Ann", false).Amend(line)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		tables[name] = game
	}
	return tables
}

// pickAnswers gives a random answer for each open question.
func pickAnswers(rules *core.Rules, p core.Position, random *rand.Rand) (answers []core.Move) {
	for _, q := range p.Questions() {
		options := rules.MovesOf(p, q.Seat)
		answers = append(answers, options[random.IntN(len(options))])
	}
	return answers
}

// giveAnswers plays answers until no question is open. It gives the last outcome
// with the events of all.
func giveAnswers(t *testing.T, rules *core.Rules, p core.Position, answers []core.Move) core.Outcome {
	t.Helper()
	all := core.Outcome{Position: p}
	for _, answer := range answers {
		if all.Position.Question() == nil {
			break
		}
		outcome, err := rules.Play(all.Position, answer)
		if err != nil {
			t.Fatal(err)
		}
		outcome.Events = append(all.Events, outcome.Events...)
		all = outcome
	}
	return all
}

func shuffled(answers []core.Move, random *rand.Rand) []core.Move {
	answers = slices.Clone(answers)
	random.Shuffle(len(answers), func(i, j int) { answers[i], answers[j] = answers[j], answers[i] })
	return answers
}

func TestAnyOrderOfTheSameAnswersGivesTheSamePosition(t *testing.T) {
	for name, game := range openPolls(t) {
		random := rand.New(rand.NewPCG(1, 1))
		rules, start := game.Rules(), game.Position()
		for range 12 {
			answers := pickAnswers(rules, start, random)
			want := giveAnswers(t, rules, start, answers)
			other := shuffled(answers, random)
			got := giveAnswers(t, rules, start, other)
			if got.Position.Question() != nil || rules.Hash(got.Position) != rules.Hash(want.Position) || got.Rejection != want.Rejection {
				t.Fatalf("%s: the order %v ends differently from %v", name, other, answers)
			}
		}
	}
}

// known gives all that a seat, or a bot in its place, can get after some answers.
func known(t *testing.T, rules *core.Rules, outcome core.Outcome, seat int) string {
	t.Helper()
	p, view := outcome.Position, rules.View(outcome.Position, seat)
	all := fmt.Sprint(rules.Hash(p), view.Piles(), view.Facts(), view.Random(), rules.MovesOf(p, seat), rules.Trace(outcome))
	for _, event := range outcome.Events {
		all += event.To(seat)
	}
	random := core.NewRandom(1)
	sampler := view.Sampler(func(_ core.View, options []core.Move) (int, error) { return random.IntN(len(options)), nil })
	if sampler == nil {
		return all
	}
	defer sampler.Close()
	for _, move := range rules.MovesOf(p, seat) {
		sampler.Deal(&random)
		playout, err := sampler.Try(move)
		if err != nil {
			t.Fatal(err)
		}
		all += fmt.Sprint(rules.Hash(playout.Position()), random)
	}
	return all
}

func TestNothingShowsAnAnswerWhileOthersAreAwaited(t *testing.T) {
	for name, game := range openPolls(t) {
		random := rand.New(rand.NewPCG(2, 2))
		rules, start := game.Rules(), game.Position()
		for range 12 {
			seat := shuffled(pickAnswers(rules, start, random), random)[0].Seat
			options := rules.MovesOf(start, seat)
			one := giveAnswers(t, rules, start, options[:1])
			other := giveAnswers(t, rules, start, options[1+random.IntN(len(options)-1):][:1])
			for viewer := range rules.Options.Seats {
				if viewer != seat && known(t, rules, one, viewer) != known(t, rules, other, viewer) {
					t.Fatalf("%s: seat %d can tell two answers of seat %d apart", name, viewer, seat)
				}
			}
		}
	}
}

func TestASampledWorldKeepsTheAnswerThatItTries(t *testing.T) {
	const dan, cat = 3, 2
	game := openPolls(t)["bids"]
	rules := game.Rules()
	p := giveAnswers(t, rules, game.Position(), rules.MovesOf(game.Position(), dan)[:1]).Position
	sampler := rules.View(p, cat).Sampler(func(core.View, []core.Move) (int, error) { return 0, nil })
	random := core.NewRandom(1)
	sampler.Deal(&random)
	for _, bid := range rules.MovesOf(p, cat) {
		playout, err := sampler.Try(bid)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := playout.Position().Score(cat), bid.Args[0].Int(); got != want {
			t.Errorf("a bid of %d scored %d", want, got)
		}
	}
}

func TestASaveReplaysAnswersInTheOrderThatTheyCame(t *testing.T) {
	for name, game := range openPolls(t) {
		random := rand.New(rand.NewPCG(3, 3))
		answers := pickAnswers(game.Rules(), game.Position(), random)
		slices.Reverse(answers)
		for _, answer := range answers {
			if game.Position().Question() == nil {
				break
			}
			if err := game.Make(answer, false); err != nil {
				t.Fatal(err)
			}
			replayed, err := table.Replay(game.Journal(), name, table.Recipe{Language: &scripting.Lua{}}, nil)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := replayed.As("Ann", false).Log(0), game.As("Ann", false).Log(0); !slices.Equal(got, want) {
				t.Fatalf("%s: the save tells %q, want %q", name, got, want)
			}
		}
	}
}
