package sentence_test

import (
	"strings"
	"testing"
)

func BenchmarkRead(b *testing.B) {
	sentences := []struct{ name, game, said string }{
		{"short", "uno", "sevens swap hands"},
		{"long", "crazy-eights", "for the next 3 turns, when you play a red 7 on a black card, the next player draws 2 and misses a turn unless you have fewer than 4 cards"},
		{"offers", "uno", "reveres let you go aagin"},
		{"long offers", "crazy-eights", "if somebody chucks down a seven or whatever then the person after them has got to pick up like two cards and they lose their go I think"},
		{"hopeless", "crazy-eights", strings.Repeat("7s and 8s draw 2 and ", 6)},
	}
	for _, s := range sentences {
		b.Run(s.name, func(b *testing.B) {
			g := newGame(b, s.game)
			for b.Loop() {
				_, _ = g.Read(s.said, atStart)
			}
		})
	}
}

func BenchmarkTab(b *testing.B) {
	g := newGame(b, "uno")
	for _, start := range []string{"", "when you play a", "when you play a red card on a 7 the next player"} {
		b.Run(start, func(b *testing.B) {
			for b.Loop() {
				g.Next(start)
			}
		})
	}
}

// The first sentence after a change of rules pays for this too.
func BenchmarkVocabulary(b *testing.B) {
	for _, name := range []string{"uno", "thegame"} {
		b.Run(name, func(b *testing.B) {
			g := newGame(b, name)
			for b.Loop() {
				language.Vocabulary(g.rules, shelf.Find)
			}
		})
	}
}
