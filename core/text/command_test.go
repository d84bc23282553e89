package text

import (
	"path/filepath"
	"testing"
)

func TestQuote(t *testing.T) {
	for _, c := range []struct{ system, word, want string }{
		{"linux", "saves/zoë-1.jsonl", "saves/zoë-1.jsonl"},
		{"linux", "my game.jsonl", "'my game.jsonl'"},
		{"linux", "Ann's $HOME", `'Ann'\''s $HOME'`},
		{"linux", "", "''"},
		{"windows", `C:\games\a.lua`, `C:\games\a.lua`},
		{"windows", "Ann,Bob & Cy", `"Ann,Bob & Cy"`},
	} {
		if got := quoteFor(c.system, c.word); got != c.want {
			t.Errorf("on %s, %q is typed as %s; want %s", c.system, c.word, got, c.want)
		}
	}
}

func TestExpandHome(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for path, want := range map[string]string{
		"~": home, "~/a.lua": filepath.Join(home, "a.lua"), "~ann/a.lua": "~ann/a.lua", "a/~/b": "a/~/b",
	} {
		if got := ExpandHome(path); got != want {
			t.Errorf("%s became %s; want %s", path, got, want)
		}
	}
}
