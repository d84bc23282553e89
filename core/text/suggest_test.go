package text_test

import (
	"slices"
	"strings"
	"testing"

	"houserules/core/text"
)

func TestSuggest(t *testing.T) {
	known := []string{"play", "players", "end", "undo", "redo", "reload", "on", "handSize", "up1", "up2", "thegame.direction"}
	reversed := slices.Clone(known)
	slices.Reverse(reversed)
	for word, want := range map[string]string{
		"paly":                        "play",
		"PALY":                        "play",
		"edn":                         "end",
		"player":                      "players",
		"hand_size":                   "handSize",
		"rel":                         "reload",
		"up3":                         "up1",
		"direction":                   "thegame.direction",
		"directoin":                   "thegame.direction",
		"dir":                         "thegame.direction",
		"re":                          "",
		"x":                           "",
		"ox":                          "",
		"":                            "",
		"\u200b":                      "",
		"banana":                      "",
		strings.Repeat("play", 1<<18): "",
	} {
		for _, words := range [][]string{known, reversed} {
			if got := text.Suggest(word, words); got != want {
				t.Errorf("Suggest(%.20q) = %q; want %q", word, got, want)
			}
		}
	}
}

func TestDidYouMean(t *testing.T) {
	if got := text.DidYouMean("paly", []string{"play"}); got != ` Did you mean "play"?` {
		t.Errorf("got %q", got)
	}
	if got := text.DidYouMean("play", []string{"play", "plan"}); got != "" {
		t.Errorf("got %q for a word that is known", got)
	}
	if got := text.DidYouMean("paly", nil); got != "" {
		t.Errorf("got %q with nothing known", got)
	}
}
