package scripting

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// The words of a look are listed in Go, drawn by the page, and described twice.
func TestEveryWordOfALookIsDrawnAndDescribed(t *testing.T) {
	read := func(name string) string {
		content, err := os.ReadFile("../repl/internal/web/static/cards/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
	words := func(pattern, s string) (found []string) {
		for _, match := range matches(pattern, s) {
			found = append(found, match[1])
		}
		return slices.Sorted(slices.Values(found))
	}
	for _, c := range []struct {
		alias       string
		want, drawn []string
	}{
		{"LookSymbol", lookSymbols, words(`^  (\w+): "M`, read("symbols.js"))},
		{"LookColor", lookColors, words(`^\[data-color="(\w+)"\]`, read("card.css"))},
	} {
		if !slices.Equal(c.drawn, slices.Sorted(slices.Values(c.want))) {
			t.Errorf("the page draws %q, and scripts may name %q", c.drawn, c.want)
		}
		if !strings.Contains(Annotations, c.alias+` "`+strings.Join(c.want, `"|"`)+`"`) {
			t.Errorf("the annotations' %s is not %q", c.alias, c.want)
		}
		last := len(c.want) - 1
		if listed := strings.Join(c.want[:last], ", ") + " and " + c.want[last]; !strings.Contains(reference(t), listed) {
			t.Errorf("README.md does not list: %s", listed)
		}
	}
}
