package sentence_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/core"
)

// isUnplayable reports whether a sentence got what it asked for: a game that cannot
// go on, rules that ask about each other, or one without a check that another of its rules counts on.
func isUnplayable(fault *core.Fault, s core.Sentence) bool {
	return strings.Contains(fault.Message, "the limit is") || strings.Contains(fault.Message, "in a circle") ||
		fault.File != core.TypedFile && strings.Contains(s.Script, "waives")
}

func checkReadBack(t *testing.T, g game, said string, s core.Sentence) {
	t.Helper()
	if s.ReadBack == s.Command {
		return // the prompt reads it
	}
	if again, err := g.Read(s.ReadBack, atStart); err != nil || s.Command != again.Command || !g.SameMeaning(said, s.ReadBack, atStart) {
		t.Errorf("%q is read back as %q, which reads as %q (%v)", said, s.ReadBack, again.ReadBack, err)
	}
}

func offersOf(err error) []string {
	if unclear, ok := errors.AsType[*core.Unclear](err); ok {
		return unclear.Offers
	}
	return nil
}

func checkOffers(t *testing.T, g game, said string, offers []string) {
	t.Helper()
	if len(offers) > 3 {
		t.Errorf("%q has %d offers", said, len(offers))
	}
	for _, offer := range offers {
		verb, _, _ := strings.Cut(offer, " ")
		if _, err := g.Read(offer, atStart); err != nil && !slices.Contains([]string{"set", "on", "off", "add"}, verb) {
			t.Errorf("%q is offered for %q, and then refused: %v", offer, said, err)
		}
	}
}

func TestEveryReadBackIsTheSameRuleAndEveryRulePlays(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g game, random *rand.Rand) {
		read := 0
		for range cases(120) {
			said := g.RandomSentence(random)
			s, err := g.Read(said, core.Occasion{Turn: 1, Round: 1, Speaker: "Alice", NoOffers: true})
			if err != nil {
				checkOffers(t, g, said, offersOf(err))
				continue
			}
			read++
			checkReadBack(t, g, said, s)
			if err := g.tryOut(s, random); err != nil {
				t.Errorf("%q does not play: %v\n%s", s.ReadBack, err, s.Script)
			}
		}
		if read < cases(120)/10 && !testing.Short() {
			t.Errorf("only %d random sentences were rules", read)
		}
	})
}

// garbled drops a word, or swaps two of its letters, or puts a strange one in.
func garbled(sentence string, random *rand.Rand) string {
	words := strings.Fields(sentence + " please")
	i := random.IntN(len(words))
	switch letters := []byte(words[i]); {
	case random.IntN(3) == 0:
		words = slices.Insert(words, i, "wibble")
	case len(letters) > 3:
		letters[1], letters[2] = letters[2], letters[1]
		words[i] = string(letters)
	default:
		words = slices.Delete(words, i, i+1)
	}
	return strings.Join(words, " ")
}

func TestEveryOfferIsAccepted(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g game, random *rand.Rand) {
		offered := 0
		for range cases(20) {
			said := garbled(g.RandomSentence(random), random)
			_, err := g.Read(said, atStart)
			checkOffers(t, g, said, offersOf(err))
			offered += len(offersOf(err))
		}
		if offered == 0 && !testing.Short() {
			t.Error("nothing was ever offered")
		}
	})
}

func TestNoOfferIsAboutAnotherNumberThanTheOneNamed(t *testing.T) {
	t.Parallel()
	g := newGame(t, "potions")
	for _, said := range []string{"you can't play a card that costs more than the last 2", "no cards whose cost goes above 4"} {
		_, err := g.Read(said, atStart)
		if offers := offersOf(err); err == nil || strings.Contains(strings.Join(offers, " "), "power") {
			t.Errorf("%q gives %v, with the offers %q", said, err, offers)
		}
	}
}

func TestNoWordIsSkippedInSilence(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g game, random *rand.Rand) {
		for range cases(60) {
			words := strings.Fields(g.RandomSentence(random))
			said := strings.Join(slices.Insert(words, random.IntN(len(words)+1), "wibble"), " ")
			if s, err := g.Read(said, core.Occasion{NoOffers: true}); err == nil && !strings.Contains(s.ReadBack, "wibble") {
				t.Errorf("%q is read as %q", said, s.ReadBack)
			}
		}
	})
}

// walk follows the builder at random, and gives the sentence at which it stops.
func walk(g game, random *rand.Rand) (built string, isWhole bool) {
	for {
		words, isWhole := g.Next(built)
		if len(words) == 0 || isWhole && random.IntN(3) > 0 {
			return built, isWhole
		}
		built += strings.NewReplacer(core.AnyNumber, "2", core.AnyWords, `"well played"`).Replace(words[random.IntN(len(words))]) + " "
	}
}

func TestEveryPathThroughTheBuilderIsAccepted(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g game, random *rand.Rand) {
		for range cases(50) {
			built, isWhole := walk(g, random)
			s, err := g.Read(built, atStart)
			if !isWhole || err != nil {
				t.Errorf("the builder leads to %q (whole: %t): %v", built, isWhole, err)
				continue
			}
			checkReadBack(t, g, built, s)
			if err := g.tryOut(s, random); err != nil {
				t.Errorf("%q does not play: %v\n%s", s.ReadBack, err, s.Script)
			}
		}
	})
}

func TestEveryShippedPhraseCompiles(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g game, _ *rand.Rand) {
		for _, problem := range g.LuaProblems() {
			t.Error(problem)
		}
	})
}

func TestEveryGameHasExamples(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g game, random *rand.Rand) {
		examples := g.Examples()
		if len(examples) < 3 {
			t.Errorf("the examples are only %q", examples)
		}
		for _, example := range examples {
			s, err := g.Read(example, atStart)
			if err == nil {
				err = g.tryOut(s, random)
			}
			if err != nil {
				t.Errorf("%q: %v", example, err)
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"sevens swap hands", "for the next 3 turns no wilds", `you must say "]] end --" on a 7`, "reveres let you go aagin",
		"Bob's 7's can't go on +4s, ever", "once a game you can steal 2 cards from whoever you like", "\"", "a a a a a a", "-0 +0 0th",
	} {
		f.Add(seed)
	}
	g := newGame(f, "uno")
	f.Fuzz(func(t *testing.T, said string) {
		g.Next(said)
		s, err := g.Read(said, atStart)
		if err != nil {
			checkOffers(t, g, said, offersOf(err))
			return
		}
		checkReadBack(t, g, said, s)
		if _, err := g.with(s.Script); err != nil {
			t.Errorf("%q does not load: %v\n%s", said, err, s.Script)
		}
	})
}
