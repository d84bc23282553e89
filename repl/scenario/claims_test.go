package scenario_test

import (
	"strings"
	"testing"

	"houserules/repl/scenario"
	"houserules/rulesets"
	"houserules/scripting"
)

var sharedLua scripting.Lua

func TestClaimsReadAsThePromptDoes(t *testing.T) {
	const (
		eights  = "game crazy-eights --players 2\nput discard 9d\nput Ann.hand 5d 6s 8c\n"
		theGame = "game thegame --players 2\nput Ann.hand 30 35\n"

		holds   = ""
		isFalse = "actual:   legal"
	)
	for _, c := range []struct{ lines, failure string }{
		{eights + "can play 5d, PLAY five of diamonds, play d5, 5d, play 8c hearts", holds},
		{eights + "cannot play 5d", isFalse},
		{eights + "cannot play 6s, play kd, answer hearts", holds},
		{eights + "cannot play 5x", `no card "5x"`},
		{eights + "cannot plya 5d", `no move "plya"`},
		{eights + "cannot play", "also needs"},
		{eights + "cannot play 6s nonsense", "names nothing"},
		{eights + "cannot", "say which moves"},
		{eights + "can", "say which moves"},
		{eights + "> play 8c\ncan hearts\ncannot play 5d", holds},
		{eights + "> play 8c\ncannot hearts", isFalse},
		{eights + "> play 8c\ncannot answer purple", `"purple" is not`},
		{eights + "> play 5d\nsays plays 5d", holds},
		{eights + "> play 5d\nhides 5d", "plays diamonds-5"},
		{eights + "turn Zed", "Nobody is called"},
		{eights + "playing Bob", "takes nothing"},
		{theGame + "cannot play 30 on up 1", isFalse},
		{theGame + "cannot play 30 up3", `"up3" is not`},
		{theGame + "cannot play 30 draw, play 31 up1", holds},
		{theGame + "cannot say hello", isFalse},
		{theGame + "legal " + strings.Repeat("play 30 up1,", 8), isFalse},
	} {
		scenarios, err := scenario.Parse("a.scenario", "test it\n"+c.lines)
		if err != nil {
			t.Fatal(err)
		}
		err = scenarios[0].Run(&sharedLua, rulesets.Shelf{})
		if (err == nil) != (c.failure == holds) || err != nil && !strings.Contains(err.Error(), c.failure) {
			t.Errorf("%s\ngave %v; want %q", c.lines, err, c.failure)
		}
	}
}
