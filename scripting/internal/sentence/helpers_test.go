package sentence_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"houserules/core"
	"houserules/rulesets"
	"houserules/scripting"
	"houserules/scripting/internal/sentence"
)

var (
	language = &scripting.Lua{}
	shelf    = rulesets.Shelf{Path: []string{"testdata"}}
	atStart  = core.Occasion{Turn: 1, Round: 1, Speaker: "Alice"}
)

// game is some rules, with all that can be said of them.
type game struct {
	*sentence.Vocabulary
	source core.Source
	rules  *core.Rules
}

func newGame(t testing.TB, name string) game {
	t.Helper()
	source, err := shelf.Find(name, core.Source{})
	if err != nil {
		t.Fatal(err)
	}
	g := game{source: source}
	if g.rules, err = g.with(""); err != nil {
		t.Fatal(err)
	}
	vocabulary, faults := language.Vocabulary(g.rules, shelf.Find)
	for _, fault := range faults {
		t.Errorf("a phrase of %s cannot be used: %v", name, fault)
	}
	g.Vocabulary = vocabulary.(*sentence.Vocabulary)
	return g
}

// with gives the game's rules, and some typed ones.
func (g game) with(typed string) (*core.Rules, error) {
	sources := []core.Source{g.source}
	if typed != "" {
		sources = append(sources, core.Source{Name: core.TypedFile, Text: typed})
	}
	spec, err := language.Load(core.Stack{Sources: sources, Library: shelf.Find})
	if err != nil {
		return nil, err
	}
	seats := []string{"Alice", "Bob", "Cat", "Dan"}
	return core.NewRules(spec, core.Options{Seats: seats[:min(len(seats), spec.Game.MaxSeats)]})
}

// inEveryGame runs a test on each shipped game, and on two that declare no phrases.
func inEveryGame(t *testing.T, test func(*testing.T, game, *rand.Rand)) {
	names := []string{"orchard"}
	for _, source := range rulesets.Shipped() {
		if language.Describe(source).Kind == core.GameFile {
			names = append(names, source.Name)
		}
	}
	names = append(names, "potions")
	for i, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newGame(t, name), rand.New(rand.NewPCG(uint64(i), uint64(breadth()))))
		})
	}
}

// breadth multiplies the cases that a property is tried on.
func breadth() int {
	n, _ := strconv.Atoi(os.Getenv("HOUSERULES_TEST_BREADTH"))
	return max(1, n)
}

func cases(n int) int {
	if testing.Short() {
		return n / 10
	}
	return n * breadth()
}

// tryOut brings a sentence's script into a game, and plays some random moves.
func (g game) tryOut(s core.Sentence, random *rand.Rand) error {
	const moves = 30
	rules, err := g.with(s.Script)
	if err != nil || s.Script == "" {
		return err
	}
	if i := slices.IndexFunc(rules.Spec.Doubts, func(doubt *core.Fault) bool { return doubt.File == core.TypedFile }); i >= 0 {
		return rules.Spec.Doubts[i]
	}
	outcome, err := g.rules.Start(random.Uint64(), nil)
	for err == nil && outcome.Position.Question() != nil {
		outcome, err = g.rules.Play(outcome.Position, g.rules.Choices(outcome.Position).Legal[0])
	}
	if err == nil {
		outcome, err = rules.Adopt(g.rules, outcome.Position, core.Amended)
	}
	for i := 0; i < moves && err == nil; i++ {
		choices := rules.Choices(outcome.Position)
		if len(choices.Faults) > 0 {
			return choices.Faults[0]
		}
		if len(choices.Legal) == 0 {
			break
		}
		outcome, err = rules.Play(outcome.Position, choices.Legal[random.IntN(len(choices.Legal))])
	}
	if fault, ok := errors.AsType[*core.Fault](err); ok && isUnplayable(fault, s) {
		return nil // the table refuses such a rule, or warns of it
	}
	return err
}
