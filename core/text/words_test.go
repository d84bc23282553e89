package text_test

import (
	"testing"

	"houserules/core/text"
)

func TestListAndCount(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{text.List(nil, "and"), ""},
		{text.List([]string{"a"}, "and"), "a"},
		{text.List([]string{"a", "b"}, "or"), "a or b"},
		{text.List([]string{"a", "b", "c"}, "and"), "a, b and c"},
		{text.Count(0, "card"), "0 cards"},
		{text.Count(1, "card"), "1 card"},
		{text.Count(2, "pass"), "2 passes"},
		{text.Count(2, "entry"), "2 entries"},
		{text.Count(2, "play"), "2 plays"},
	} {
		if c.got != c.want {
			t.Errorf("got %q; want %q", c.got, c.want)
		}
	}
}
