package text_test

import (
	"testing"

	"houserules/core/text"
)

func TestCleanAndLine(t *testing.T) {
	for _, c := range []struct{ in, clean, line string }{
		{"Zoë 👩\u200d🚀", "Zoë 👩\u200d🚀", "Zoë 👩\u200d🚀"},
		{"\x1b[2Ja\a\x7f\u009b\x00", "[2Ja", "[2Ja"},
		{"a\u202eb\u2066c", "abc", "abc"},
		{"a\x9bb", "a\uFFFDb", "a\uFFFDb"},
		{"a\tb", "a    b", "a    b"},
		{"a\r\n\nb\u2028c\n", "a\n\nb\nc\n", "a b c"},
	} {
		if got := text.Clean(c.in); got != c.clean {
			t.Errorf("Clean(%q) = %q; want %q", c.in, got, c.clean)
		}
		if got := text.Line(c.in); got != c.line {
			t.Errorf("Line(%q) = %q; want %q", c.in, got, c.line)
		}
	}
}

func TestFoldMakesSpellingsEqual(t *testing.T) {
	for typed, want := range map[string]string{
		"PLAY":             "play",
		"ZOE\u0308":        "zoë",
		"Straße":           "strasse",
		"ΟΔΥΣΣΕΥΣ":         text.Fold("οδυσσευς"),
		"red\u00a05":       "red 5",
		"ｐｌａｙ　３７":          "play 37",
		"\uFEFFpl\u200bay": "play",
		"Q♠\uFE0F":         "q♠",
	} {
		if got := text.Fold(typed); got != want {
			t.Errorf("Fold(%q) = %q; want %q", typed, got, want)
		}
	}
}

func TestTextThatNeedsNoWorkIsNotCopied(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { text.Line("Zoë plays 37."); text.Fold("play 37 up1") }); n != 0 {
		t.Errorf("got %v allocations", n)
	}
}
