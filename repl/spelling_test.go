package repl_test

import "testing"

func TestCardsAreReadAsPeopleWriteThem(t *testing.T) {
	inFolder(t, map[string]string{
		"uno.txt":    "wild draw four\nwild\n+2 red\nfive red",
		"french.txt": "TD 5H 6♠ three of clubs\nh3 SQ",
		"bids.lua":   `houserule {} action "bid" { takes = { a_number { name = "n", min = -5, max = 200 } }, tells = "{seat} bids {n}." }`,
	})
	const (
		uno       = "uno --deck uno.txt --seats Ann,Bob"
		eights    = "crazy-eights --deck french.txt --seats Ann,Bob"
		president = "president --deck french.txt --seats Ann,Bob,Cy,Di"
	)
	for _, c := range []struct{ setup, line, want string }{
		{uno, "play wild draw four blue", "plays wild-draw4"},
		{uno, "play wild +4 blue", "plays wild-draw4"},
		{uno, "play wild red", "plays wild."},
		{uno, "play wild draw", `"draw" is not red`},
		{uno, "play red +2", "plays red-draw2"},
		{uno, "play draw two red", "plays red-draw2"},
		{uno, "5r", "plays red-5"},
		{uno, "why play wild draw four", "That move is"},
		{eights, "play Td", "plays diamonds-10"},
		{eights, "play ♠6", "plays spades-6"},
		{eights, "ten of diamonds", "plays diamonds-10"},
		{eights, "play 3 clubs", "plays clubs-3"},
		{president, "why play threes", "That move is"},
		{president, "why play 3 clubs, three hearts", "That move is"},
		{"hearts --deck french.txt", "TD, five hearts, ♠ 6", "passes"},
		{"thegame", "play thirty-seven on up one", "37"},
		{"thegame", "play 3 7 up1", "no 3 "},
		{"thegame --with bids.lua", "bid one hundred and five", "bids 105."},
		{"thegame --with bids.lua", "bid minus two", "bids -2."},
	} {
		s := sit(t, c.setup+" --seed 1")
		s.do("allow play") // so that any card goes
		wantIn(t, s.try(c.line), c.want)
	}
}
