package scripting_test

import (
	"testing"

	"houserules/core"
)

const sky = `game { title = "Sky" }
cards { suit = { "sun", "moon" }, value = range(1, 3), face = "{suit}-{value}" }
pile "east" { group = "row", fields = { step = 1 } }
pile "west" { group = "row", fields = { step = -1 } }
`

func TestLaterLooksOverruleEarlierOnes(t *testing.T) {
	looks := mustSeat(t, "sky", map[string]string{"comet": `cards { face = "comet" }`, "sky": sky + `
		use "comet"
		look { title = "{value}", symbol = "{suit}", color = "blue" }
		look { where = { suit = "sun", value = { 1, 2 } }, color = "orange" }
		look { where = { face = "moon-3" }, caption = function(card) return "worth " .. 2 * card.value end }
		look { pile = "row", place = "side" }
		look { pile = { "row", "north?" }, where = { step = 1 }, symbol = "up" }`}).Rules().Spec.Looks
	for name, c := range map[string]struct{ got, want core.Look }{
		"narrowed":            {looks.Cards["sun-2"], core.Look{Title: "2", Symbol: "sun", Color: "orange"}},
		"left alone":          {looks.Cards["sun-3"], core.Look{Title: "3", Symbol: "sun", Color: "blue"}},
		"by its face":         {looks.Cards["moon-3"], core.Look{Title: "3", Symbol: "moon", Color: "blue", Caption: "worth 6"}},
		"another file's card": {looks.Cards["comet"], core.Look{}},
		"a pile with a field": {looks.Piles["east"], core.Look{Symbol: "up", Place: "side"}},
		"a pile of the group": {looks.Piles["west"], core.Look{Place: "side"}},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, c.got, c.want)
		}
	}
}

func TestMistakesInALookAreFoundAtLoad(t *testing.T) {
	for look, says := range map[string]string{
		`look { symbol = "stra" }`:                 `"star"`,
		`look { color = "chartreuse" }`:            "Use one of: red, green",
		`look { titel = "x" }`:                     `"title"`,
		`look { title = "{valeu}" }`:               `"value"`,
		`look { place = "side" }`:                  `a look for cards has no "place"`,
		`look { where = { suit = "star" } }`:       "fits no card",
		`look { where = "sun" }`:                   "where must be some fields",
		`look { where = { "sun" } }`:               "must name its fields",
		`look { pile = "eats" }`:                   `"east"`,
		`look { pile = "east", style = "solid" }`:  "stack, spread",
		`look { title = function() return {} end}`: "must be a short text",
	} {
		_, err := seat("sky", map[string]string{"sky": sky + look})
		wantFault(t, err, "sky.lua:5", says)
	}
}

func TestAUsersOwnLookWins(t *testing.T) {
	spec := mustSeat(t, "uno", map[string]string{"mine": `
		function look(word) return word .. "!" end
		cards { face = look("boo"), look = "scary" }`}, "mine").Rules().Spec
	if card := spec.Cards[len(spec.Cards)-1]; card.Face != "boo!" || card.Fields["look"].Word() != "scary" {
		t.Errorf("the user's card is %+v", card)
	}
	if got := spec.Looks.Cards["red-5"].Title; got != "5" {
		t.Errorf("the shipped card's title is %q", got)
	}
}
