package text_test

import (
	"testing"

	"houserules/core/text"
)

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		in           string
		width        int
		indent, want string
	}{
		{"", 10, "  ", ""},
		{"one two three four", 7, "", "one two\nthree\nfour"},
		{"one two three a b", 7, "  ", "one two\n  three\n  a b"},
		{"  go   on now ", 9, "", "  go   on\nnow"},
		{"a\n\nb\n", 10, "  ", "a\n\n  b\n"},
		{"a unbreakable b", 4, "", "a\nunbreakable\nb"},
		{"日本語 日本語", 12, "", "日本語\n日本語"},
		{"e\u0301e\u0301 e\u0301e\u0301", 5, "", "e\u0301e\u0301 e\u0301e\u0301"},
		{"no limit at all", 0, "", "no limit at all"},
	} {
		if got := text.Wrap(c.in, c.width, c.indent); got != c.want {
			t.Errorf("Wrap(%q, %d, %q) = %q; want %q", c.in, c.width, c.indent, got, c.want)
		}
	}
}
