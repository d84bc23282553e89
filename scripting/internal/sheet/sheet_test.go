package sheet

import (
	"fmt"
	"strings"
	"testing"

	"houserules/core"
	"houserules/core/text"
)

var testRules = Rules{MaxFields: 5, IsReserved: func(field string) bool { return field == "pile" }}

// summary gives a line for each card, and then the doubts, or else the error.
func summary(content string) string {
	deck, err := Read(content, testRules)
	if err != nil {
		return "error: " + err.Error()
	}
	var lines []string
	for _, card := range deck.Cards {
		line := fmt.Sprintf("%d %s", card.Copies, card.Face)
		for _, field := range deck.Fields[1:] {
			switch value := card.Fields[field]; value.Kind() {
			case core.KindNumber:
				line += fmt.Sprintf(" %s=%d", field, value.Int())
			case core.KindBool:
				line += fmt.Sprintf(" %s=%t", field, value.Truth())
			case core.KindWord:
				line += fmt.Sprintf(" %s=<%s>", field, value.Word())
			default:
			}
		}
		lines = append(lines, line)
	}
	for _, doubt := range deck.Doubts {
		lines = append(lines, "doubt: "+doubt)
	}
	return strings.Join(lines, "\n")
}

func TestEveryWayToSaveASheetGivesOneDeck(t *testing.T) {
	const want = "2 sea-witch power=1200 text=<Draw, then; stop>\n1 éclair power=-3"
	for name, content := range map[string]string{
		"commas":         "Name,Copies,Power,Text\nSea Witch,2,1200,\"Draw, then; stop\"\nÉclair,1,-3,\n",
		"semicolons":     "Name;Qty;Power;Text\nSea Witch;2,0;1 200;\"Draw, then; stop\"\nÉclair;1;−3;",
		"tabs":           "Name\tCount\tPower\tText\nSea Witch\t2\t1.200,00\tDraw, then; stop\nÉclair\t\t-3\n",
		"bars":           "Name | Quantity | Power | Text\nSea Witch | 2 | $1'200 | Draw, then; stop\nÉclair | 1 | -$3 |\n",
		"a sep line":     "sep=:\nName:Copies:Power:Text\nSea Witch:2:1.2E+03:Draw, then; stop\nÉclair:1:-3.0:\n",
		"thousands":      "Name,Copies,Power,Text\nSea Witch,2.0,\"1,200\",\"Draw, then; stop\"\nÉclair,１,-3,\n",
		"a title":        "Reef; a game, by us\n,,,\n,NAME,copies,, Power ,Text,\n\n,Sea  Witch ,2,,1200,\"Draw,\nthen; stop\",\n,,,,,,\n,E\u0301clair,1,,-3,,\n",
		"another order":  "Power,Card Name,Text,Copies\n1200,Sea Witch,\"Draw, then; stop\",2\n-3,Éclair,,1\n",
		"what is left":   "Name,Copies,Power,(Ratio),Text\nSea Witch,2,1200,0.5,\"Draw, then; stop\"\n# to do\nDraft,0,1.5,,\nName,Copies,Power,(Ratio),Text\nÉclair,1,-3,,\n,,0,,FALSE\nTotal,3,,,\n",
		"a bare total":   "Name,Copies,Power,Text\nSea Witch,2,1200,\"Draw, then; stop\"\nÉclair,1,-3,\n,3,,\n",
		"spaces, quotes": "\"Name\", \"Copies\", \"Power\", \"Text\"\n\"Sea Witch\", \"2\", \"+1200\", \"Draw, then; stop\"\n\"Éclair\", \"1\", \"-3\", \"\"\n",
	} {
		if got := summary(content); got != want {
			t.Errorf("with %s, the deck is\n%s", name, got)
		}
	}
}

func TestNamesAndCells(t *testing.T) {
	for content, want := range map[string]string{
		"Name\nWitch’s Brew\n\"Bob, the Bold\"\nAnn, too\n+2\n-2\n7♥\n3.0": "1 witchs-brew\n1 bob-the-bold\n1 ann-too\n1 +2\n1 -2\n1 7♥\n1 3",
		"Name,Victory Points,Coût,End,#\nA,1,2,3,4":                        "1 a victory_points=1 coût=2 end=3 #=4",
		"Name,Ink,Home,Rare,Text\nA,3,sea,TRUE,2.5\nB,,,false,7":           "1 a ink=3 home=<sea> rare=true text=<2.5>\n1 b rare=false text=<7>",
		"Name,Note\nA,1.5\nB,new\nC,2024-03-04":                            "1 a note=<1.5>\n1 b note=<new>\n1 c note=<2024-03-04>",
		"Name,Rank\nA,9\nB,10\nC,J\nD,Q":                                   "1 a rank=9\n1 b rank=10\n1 c rank=<J>\n1 d rank=<Q>",
		"Name,Qty,Text\nCrab,2,\nTotal,7,Add up":                           "2 crab\n7 total text=<Add up>",
		"Name,Qty\nA,\nB,2\nSubtotal,3\nC,4\nSubtotal,4\nTotal:,7":         "1 a\n2 b\n4 c",
		"Name,Qty\nA,1\nTotal Eclipse,1":                                   "1 a\n1 total-eclipse",
		"Name,Size\nNail,6\" long":                                         "1 nail size=<6\" long>",
		"Name\tText\nA\t\"Arr!\" he said\nB\tno":                           "1 a text=<\"Arr!\" he said>\n1 b text=<no>",
		"Card,Name\n1,A":                                                   "1 a card=1",
	} {
		if got := summary(content); got != want {
			t.Errorf("%q gives\n%s", content, got)
		}
	}
}

func TestABadCellIsNamedWithWhatItHolds(t *testing.T) {
	for content, want := range map[string]string{
		"":                 "error: it is empty",
		"Title,Power\nA,1": `error: no column has the heading Name. Write Name above the cards' names. Row 1 holds "Title,Power"`,
		"Market, v3;;;\n;;;\nNom;Qté;Coût;Force\nA;1;2;3\nB;1;2;3": `Row 3 holds "Nom;Qté;Coût;Force"`,
		"Name;Qty;Power\nA;20;1\nB;21;2\nTotal;43;":                `error: row 4, column B (Qty): "43" looks like a total, but the rows above add up to 41`,
		"Name,Copies\nA,0":                        "error: it has no cards",
		"Name,Text,Power\n\nA,\"x\ny\",1\nB,,2.5": `error: row 4, column C (Power): "2.5" is not a whole number`,
		"sep=;\nName;Power\nA;1,200":              `error: row 2, column B (Power): "1,200" may mean 1200 or 1.2`,
		"Name\tCopies\nA\t1.000":                  `error: row 2, column B (Copies): "1.000" may mean 1000 or 1`,
		"Name,Copies\nA,lots":                     `error: row 2, column B (Copies): "lots" is not a number of cards`,
		"Name,Copies\nA,-1":                       `error: row 2, column B (Copies): "-1" is not a number of cards`,
		"Name,Copies\nA,1E+300":                   `error: row 2, column B (Copies): "1E+300" is too many cards: the limit is 256`,
		"Name,Copies\nA,200\nB,57":                `error: row 3, column A (Name): "B" makes too many cards`,
		"Name,Copies,Qty\nA,1,2":                  `error: row 1, column C: "Qty" says how many there are of a card, and so does column B (Copies)`,
		"Name,Hit Points,hit-points\nA,1,2":       `error: row 1, column C: "hit-points" names the field hit_points, and so does column B`,
		"Name,Pile\nA,1":                          `error: row 1, column B: "Pile" cannot be a heading`,
		"Name,a,b,c,d,e\nA":                       `error: row 1, column F: "e" is one field too many`,
		"Name,Power\nA,#REF!":                     `error: row 2, column B (Power): "#REF!" comes from a formula that has failed`,
		"Name,Power\nA,99999999999":               `error: row 2, column B (Power): "99999999999" is too large`,
		"Name,Power\nA,1,200":                     `error: row 2, column C: "200" lies beyond the last heading`,
		"Name,Power\n,3":                          `error: row 2, column A (Name): the cell is empty, but the row holds "3"`,
		"Name,Power\n?,3":                         `error: row 2, column A (Name): "?" cannot be typed as a card`,
		"Name,Power\nSea Witch,1\nsea-witch,2":    `error: row 3, column A (Name): "sea-witch" has the face sea-witch, and so has a different card in row 2`,
		"Name,Power\nA,1\n\nName,Cost\nB,2":       `error: row 4, column A (Name): "Name" starts a second table`,
		"Name,Text\nA,\"open\nB,x":                `error: row 2, column B: a quote opens this cell, but none closes it`,
		"Name,Power\nA,-\nB,1O\nC,1\nD,1\nE,1\nF,1\nG,1\nH,1\nI,1\nJ,1\nK,1\nL,1": `row 3, column B (Power): "1O" is text in a column of numbers`,
		"Name,Power\nA,1\nB,2\nC,3o":           `doubt: row 4, column B (Power): "3o" is text in a column of numbers`,
		"Name,,Power\nA,x,1":                   `doubt: row 2, column B: "x" is left out`,
		"Name,Qty,Power\nSpells\nA,1,1\nB,1,1": `doubt: row 2, column A (Name): "Spells" is taken for a card`,

		"Name\n" + strings.Repeat("A\n", MaxRows):               "error: it has too many rows: the limit is 2000",
		"Name\n" + strings.Repeat("A", core.MaxSheet):           "error: it has too much text: the limit is 200 KB",
		"Name\n" + strings.Repeat("A", MaxName+1):               "is too long for a name",
		"Name,Text\nA," + strings.Repeat("word ", core.MaxWord): "is too long: the limit is 1000 bytes",
	} {
		if got := summary(content); !strings.Contains(got, want) {
			t.Errorf("%.60q gives\n%.300s\nwant %s", content, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Name,Copies,Power,Text\nSea Witch,2,\"1,200\",\"a \"\"b\"\"\nc\"\nTotal,2,,\n")
	f.Add("sep=;\nTitle\n;Card;Qty;(x);é\n;L'été;1,0;3;TRUE\n")
	f.Add("Name\tText\n-1\t\"Arr\" x\n")
	f.Fuzz(func(t *testing.T, saved string) {
		content, err := text.Decode([]byte(saved))
		if err != nil {
			return
		}
		deck, err := Read(content, testRules)
		if err != nil {
			if message := err.Error(); message != text.Line(message) {
				t.Errorf("the error is not safe to print: %q", message)
			}
			return
		}
		total := 0
		for _, card := range deck.Cards {
			total += card.Copies
			if card.Face == "" || strings.ContainsAny(card.Face, " ,;") || card.Copies < 1 || len(card.Fields) > testRules.MaxFields {
				t.Errorf("there is a card %+v", card)
			}
		}
		if total < 1 || total > core.MaxCards {
			t.Errorf("there are %d cards", total)
		}
	})
}
