package sentence

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/english"
)

// deck is a game's cards, each face once.
type deck struct {
	cards    []*core.CardDecl
	fields   []string
	valuesOf map[string][]core.Value
	onFaces  map[string]bool
	scale    string // the field that "above" and "odd" are about, or ""
}

func newDeck(rules *core.Rules) *deck {
	d, fields := &deck{}, map[string]bool{}
	for _, card := range rules.Cards {
		if !slices.ContainsFunc(d.cards, func(c *core.CardDecl) bool { return c.Face == card.Face }) {
			d.cards = append(d.cards, card.CardDecl)
		}
		for name := range card.Fields {
			fields[name] = true
		}
	}
	d.fields = slices.Sorted(maps.Keys(fields))
	d.valuesOf, d.onFaces = map[string][]core.Value{}, map[string]bool{}
	for _, field := range d.fields {
		d.valuesOf[field] = d.findValues(field)
		d.onFaces[field] = !slices.ContainsFunc(d.cards, func(card *core.CardDecl) bool {
			return !card.Fields[field].IsNil() && !isOnFace(card, card.Fields[field])
		})
	}
	d.scale = d.findScale(rules.Spec.Game.SortBy)
	return d
}

// findScale gives the number that the faces show, or else the one that a hand is
// sorted by, or else one that goes with a word on the faces, as a value does with a rank.
func (d *deck) findScale(sortBy string) string {
	numbers := d.numberFields()
	const fewestRanks = 4
	goesWithWord := func(field string) bool {
		isUnnamed := func(value core.Value) bool { return d.simplestNamed(d.value(field, value)) == nil }
		return len(d.values(field)) >= fewestRanks && !slices.ContainsFunc(d.values(field), isUnnamed)
	}
	for _, fits := range []func(string) bool{d.isOnFaces, func(field string) bool { return field == sortBy }, goesWithWord} {
		if i := slices.IndexFunc(numbers, fits); i >= 0 {
			return numbers[i]
		}
	}
	return ""
}

// numberFields gives the fields that hold only numbers, and more than one.
func (d *deck) numberFields() []string {
	isNoNumber := func(value core.Value) bool { return value.Kind() != core.KindNumber }
	return slices.DeleteFunc(slices.Clone(d.fields), func(field string) bool {
		return len(d.values(field)) < 2 || slices.ContainsFunc(d.values(field), isNoNumber)
	})
}

// measures gives those of them that the faces do not show, such as a cost.
func (d *deck) measures() []string { return slices.DeleteFunc(d.numberFields(), d.isOnFaces) }

// showsNumbers reports whether any face has a number in it, which "above 10" would then be about.
func (d *deck) showsNumbers() bool {
	return slices.ContainsFunc(d.fields, func(field string) bool {
		return d.isOnFaces(field) && slices.ContainsFunc(d.values(field), func(value core.Value) bool {
			_, err := strconv.Atoi(wordsOf(value))
			return err == nil
		})
	})
}

func (d *deck) values(field string) []core.Value { return d.valuesOf[field] }

func (d *deck) findValues(field string) (values []core.Value) {
	for _, card := range d.cards {
		if value := card.Fields[field]; !value.IsNil() && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

func wordsOf(value core.Value) string {
	if value.Kind() == core.KindNumber {
		return strconv.Itoa(value.Int())
	}
	return value.Word()
}

func isOnFace(card *core.CardDecl, value core.Value) bool {
	stems := english.Stems(wordsOf(value))
	return stems != nil && strings.Contains(" "+strings.Join(english.Stems(card.Face), " ")+" ", " "+strings.Join(stems, " ")+" ")
}

// isOnFaces reports whether every card that has a field shows it in its face.
func (d *deck) isOnFaces(field string) bool { return d.onFaces[field] }

func (d *deck) hasNumber(n int) bool {
	return d.isOnFaces(d.scale) && slices.Contains(d.values(d.scale), core.Number(n))
}

func (d *deck) where(test func(*core.CardDecl) bool) *big.Int {
	faces := new(big.Int)
	for i, card := range d.cards {
		if test(card) {
			faces.SetBit(faces, i, 1)
		}
	}
	return faces
}

func (d *deck) members(faces *big.Int) (cards []*core.CardDecl) {
	for i, card := range d.cards {
		if faces.Bit(i) == 1 {
			cards = append(cards, card)
		}
	}
	return cards
}

func (d *deck) isFlag(words string) bool {
	values := d.values(words)
	return len(values) > 0 && values[0].Kind() == core.KindBool
}

// spellOut lists a set's cards by the one field that tells them from the rest.
func (d *deck) spellOut(set cardSet) string {
	members := d.members(set.faces)
	var shortest []string
	for _, card := range members {
		shortest = append(shortest, card.Face)
	}
	for _, field := range d.fields {
		var values []core.Value
		var names []string
		for _, card := range members {
			if value := card.Fields[field]; !slices.Contains(values, value) {
				values, names = append(values, value), append(names, wordsOf(value))
			}
		}
		sharing := d.where(func(c *core.CardDecl) bool { return slices.Contains(values, c.Fields[field]) })
		isNamed := !slices.Contains(names, "") && (values[0].Kind() == core.KindWord || d.isOnFaces(field))
		if isNamed && sharing.Cmp(set.faces) == 0 && len(names) < len(shortest) {
			shortest = names
		}
	}
	if len(shortest) > 2*maxListedFaces {
		return text.Count(len(shortest), "card")
	}
	return text.List(shortest, "or")
}
