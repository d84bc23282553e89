package core

import (
	"slices"
	"testing"

	"houserules/core/internal/stable"
)

// Saves depend on these numbers. If one changes, old games no longer replay.
func TestTheGeneratorAndTheHashAreFixed(t *testing.T) {
	// SplitMix64 and FNV-1a have published test values.
	if got := new(Random).Uint64(); got != 0xe220a8397b1dcdaf {
		t.Errorf("the first number from state 0 is %#x", got)
	}
	if got := stable.HashText("a"); got != 0xaf63dc4c8601ec8c {
		t.Errorf(`"a" hashes to %#x`, got)
	}
}

func TestAShuffleIsEven(t *testing.T) {
	const runs = 60_000
	random, seen := NewRandom(1), map[string]int{}
	for range runs {
		cards := []Card{0, 1, 2}
		random.shuffle(cards)
		seen[string(cardBytes(cards))]++
	}
	for order, n := range seen {
		if len(seen) != 6 || n < runs/6*95/100 || n > runs/6*105/100 {
			t.Errorf("%q came %d times in %d, among %d orders", order, n, runs, len(seen))
		}
	}
}

func TestACardSetSpansTheWholeDeck(t *testing.T) {
	cards := []Card{0, 63, 64, 127, 128, 191, 192, 255}
	if got := slices.Collect(setOf(cards).each); !slices.Equal(got, cards) {
		t.Errorf("got %v", got)
	}
	if got := CardsValue(cards).Cards(); !slices.Equal(got, cards) {
		t.Errorf("through a Value, got %v", got)
	}
}

// Saves hold these hashes, so they may not follow the way that a Value keeps its cards.
func TestListsOfCardsKeepTheirHashes(t *testing.T) {
	cards := []Card{200, 0, 7, 255, 3, 90}
	for length, want := range []uint64{
		0x6ef0f0b7aab9a420, 0xa10788565d0d3d28, 0x408a8fcb25f75a8e, 0x9fe2f5fbc3e74893, 0xbc04dd5b2c74b33e, 0x935f4cc88a782a9e, 0x2cf31f015d30f288,
	} {
		if got := new(Rules).hashValue(CardsValue(cards[:length])); got != want {
			t.Errorf("a list of %d cards has the hash %#x, want %#x", length, got, want)
		}
	}
}
