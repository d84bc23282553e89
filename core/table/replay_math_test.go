package table_test

import (
	"strings"
	"testing"

	"houserules/core/table"
)

func TestAnOlderSaveThatFailsPointsToItsMath(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		olderFormat int
		points      string
		blamed      bool
	}{
		{1, "g.size ^ 1.5", true},
		{1, "math.exp(g.size)", true},
		{1, "math.sqrt(g.size ^ 2)", false},
		{0, "g.size ^ 1.5", false},
	} {
		files := folder{"tiny": tinyGame["tiny"] + `
			rule "bonus" { on = "play", after = function(g, m) g:score(m.seat, math.ceil(` + c.points + `)) end }`}
		r := recipe("tiny", 1, 1)
		r.Library, r.OlderFormat, r.Deck = files.find, c.olderFormat, []string{"1", "2"}
		played, err := table.New(r)
		must(t, err)
		must(t, played.As("Ann", false).Play("play 1"))
		must(t, played.As("Ann", false).Play("y"))

		saved := played.Journal()
		saved.Entries[2].Hash = saved.Entries[0].Hash
		_, err = table.Replay(saved, "the save", r, nil)
		if err == nil || strings.Contains(err.Error(), "different processors") != c.blamed {
			t.Errorf("with %s and the older format %d: %v", c.points, c.olderFormat, err)
		}
	}
}
