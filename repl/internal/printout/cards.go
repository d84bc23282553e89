package printout

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"houserules/core/snapshot"
	"houserules/core/table"
)

// The fields that a card shows in places of their own.
const (
	nameField = "name"
	textField = "text"
)

// card is one card to cut out.
type card struct {
	Name, Text string
	Corner     string // see [table.PrintedCard]
	Facts      []fact
	Owner      int    // see [table.PrintedCard]
	Color      string // of a plain card's name
	IsShort    bool   // its name fits in a corner
	Art        string // an [art] as JSON, or "" for a plain card
}

// fact is a field as it is printed. A field that is true has no value.
type fact struct{ Name, Value string }

// art is what the script needs to draw a card as the page does.
type art struct {
	Card  snapshot.Card `json:"card"`
	Place float64       `json:"place"` // in the sorted deck, from 0 to just under 1
	// IsNamed is set for a card with a name or a text of its own.
	IsNamed bool `json:"named"`
}

const longestInCorner = 3

func describeCards(printed []table.PrintedCard, sorted []snapshot.Card) (cards []card) {
	for _, p := range printed {
		c := card{
			Name: cmp.Or(p.Fields[nameField], spaced(p.Screen.Face)), Text: cmp.Or(p.Fields[textField], p.Screen.Look.Caption),
			Corner: p.Corner, Facts: factsOf(p), Owner: p.Owner, Color: cmp.Or(p.Screen.Look.Color, p.Screen.Ink, "black"),
		}
		c.IsShort = len([]rune(c.Name)) <= longestInCorner
		if !p.Plain {
			order := slices.IndexFunc(sorted, func(other snapshot.Card) bool { return other.Face == p.Screen.Face })
			isNamed := p.Fields[nameField] != "" || p.Fields[textField] != ""
			encoded, _ := json.Marshal(art{p.Screen, float64(order) / float64(len(sorted)+1), isNamed}) // it is plain data
			c.Art = string(encoded)
		}
		cards = append(cards, c)
	}
	return cards
}

// factsOf gives the fields that a card has no other place for.
func factsOf(p table.PrintedCard) (facts []fact) {
	for _, field := range slices.Sorted(maps.Keys(p.Fields)) {
		switch value := p.Fields[field]; {
		case field == nameField || field == textField || isToldByFace(p, field):
		case value == "true":
			facts = append(facts, fact{Name: spaced(field)})
		default:
			facts = append(facts, fact{spaced(field), value})
		}
	}
	return facts
}

// isToldByFace reports whether a card goes by a face that gives a field away: red-5 need not
// say that its color is red. If two of its fields are 5, nobody can tell which the face means.
func isToldByFace(p table.PrintedCard, field string) bool {
	isInFace := func(words string) bool { return strings.Contains(" "+spaced(p.Screen.Face)+" ", " "+spaced(words)+" ") }
	value := p.Fields[field]
	if p.Fields[nameField] != "" {
		return false
	}
	if value == "true" {
		return isInFace(field)
	}
	for other, otherValue := range p.Fields {
		if other != field && otherValue == value {
			return false
		}
	}
	return isInFace(value)
}

var betweenWords = regexp.MustCompile(`(.)[-_]`)

// spaced gives "hand size" for "hand_size", and "red 5" for "red-5". It keeps a leading minus.
func spaced(name string) string { return betweenWords.ReplaceAllString(name, "$1 ") }
