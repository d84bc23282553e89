package sentence

import (
	"regexp"
	"slices"
	"strings"

	"houserules/core"
	"houserules/core/text"
	"houserules/scripting/internal/grammar"
)

// shortCode matches spellings such as "as" and "10s", which are words in a sentence.
var shortCode = regexp.MustCompile(`^[\pL\d ]{1,3}$|^\pL |^[\pL\d]+ \pL$`)

// safeCode matches those of them that are no words of English, such as "qs".
var safeCode = regexp.MustCompile(`^[b-df-hj-np-tv-xz]{2}$`)

// startsWithCount matches a spelling such as "2 spade", which is also two spades.
var startsWithCount = regexp.MustCompile(`^\d+ `)

// addCards gives words to each face, and to each value that the cards' fields have.
func (v *Vocabulary) addCards() {
	d := v.deck
	for _, field := range d.fields {
		values := d.values(field)
		if len(values) > 1 {
			v.addWords("field", literalWords(field), leaf("field", field), d.isOnFaces(field))
		}
		for _, value := range values {
			words := wordsOf(value)
			switch {
			case value.Kind() == core.KindBool && value.Truth():
				v.addWords("card-word", field, d.value(field, value), true)
				continue
			case value.Kind() == core.KindNumber && !d.isOnFaces(field):
				v.addWords("described", "card worth "+words+" "+field, d.value(field, value), false)
				v.addWords("described", "card "+havingNumber(field, words), d.value(field, value), false)
			case !d.isFlag(words): // "wild" is all the wild cards, and not one kind of them
				v.addWords("card-word", words, d.value(field, value), len(values) <= maxListedValues)
			}
			meaning := leaf("value", literal(value))
			meaning.cards.whole = words
			v.addWords("field:"+field, words, meaning, true)
		}
	}
	v.addScale()
	v.addMeasures()
	spellings, faces := v.rules.Spellings()
	for i, spelling := range spellings {
		isFace := spelling == faces[i]
		if isFace && d.isFlag(spelling) {
			v.addWords("face", plainFace+spelling, d.face(spelling), true)
		}
		if !d.isFlag(spelling) && (isFace || safeCode.MatchString(spelling) || !shortCode.MatchString(spelling) && !startsWithCount.MatchString(spelling)) {
			v.addWords("face", spelling, d.face(faces[i]), isFace)
			v.addWords("card-word", spelling, d.face(faces[i]), false)
		}
	}
	v.addPartialNames()
	for _, ink := range d.inks() {
		v.addWords("card-word", ink.cards.adjectives, ink, true)
	}
}

// maxListedValues is how many values of one field the builder lists after "a".
const maxListedValues = 30

// inks gives a group for each color of ink that no field has as a value.
func (d *deck) inks() (groups []*term) {
	var seen []string
	for _, card := range d.cards {
		isValue := func(field string) bool { return slices.Contains(d.values(field), core.Word(card.Ink)) }
		if card.Ink == "" || slices.Contains(seen, card.Ink) || slices.ContainsFunc(d.fields, isValue) {
			continue
		}
		seen = append(seen, card.Ink)
		faces := d.where(func(c *core.CardDecl) bool { return c.Ink == card.Ink })
		for _, field := range d.fields {
			var values []core.Value
			for _, member := range d.members(faces) {
				if !slices.Contains(values, member.Fields[field]) {
					values = append(values, member.Fields[field])
				}
			}
			if group := d.group(card.Ink, map[string][]core.Value{field: values}); group != nil && group.cards.faces.Cmp(faces) == 0 {
				groups = append(groups, group)
				break
			}
		}
	}
	return groups
}

// addPartialNames lets a spelling such as "red +2" be said without its first word.
func (v *Vocabulary) addPartialNames() {
	spellings, faces := v.rules.Spellings()
	byRest, order := map[string]*term{}, []string(nil)
	for i, spelling := range spellings {
		if _, rest, ok := strings.Cut(spelling, " "); ok && strings.HasPrefix(rest, "+") {
			if byRest[rest] == nil {
				byRest[rest], order = v.deck.face(faces[i]), append(order, rest)
			} else {
				byRest[rest] = v.deck.combine(opCardsOr, []*term{byRest[rest], v.deck.face(faces[i])})
			}
		}
	}
	for _, rest := range order {
		v.addWords("card-word", rest, v.deck.simplest(byRest[rest]), false)
	}
}

// simplest gives one field's value in place of a list of faces, if one has just those.
func (d *deck) simplest(cards *term) *term {
	for _, field := range d.fields {
		for _, value := range d.values(field) {
			if same := d.value(field, value); same != nil && same.key == cards.key {
				return same
			}
		}
	}
	return cards
}

// withValue gives the cards of a group that is just one value of one field, and is named after it.
func (d *deck) withValue(where map[string][]core.Value, name string) *term {
	for field, values := range where {
		if len(where) == 1 && len(values) == 1 && wordsOf(values[0]) == name {
			return d.value(field, values[0])
		}
	}
	return nil
}

// addScale gives the marks that a card can be above or below. The builder leaves
// the two ends out, since nothing is beyond them.
func (v *Vocabulary) addScale() {
	d := v.deck
	places := slices.Clone(d.values(d.scale))
	slices.SortFunc(places, func(a, b core.Value) int { return a.Int() - b.Int() })
	goesByNumber := d.isOnFaces(d.scale) || !d.showsNumbers()
	if goesByNumber {
		number, _ := grammar.Compile("{number}") // it is well formed
		v.grammar.Add("mark", &production{Pattern: number, Build: func(filled slots) *term { return filled[0] }})
	}
	for _, place := range places[min(1, len(places)):max(min(1, len(places)), len(places)-1)] {
		if goesByNumber {
			v.addWords("mark", wordsOf(place), leaf("number", wordsOf(place)), true)
		} else if cards := d.simplestNamed(d.value(d.scale, place)); cards != nil {
			v.addWords("mark", cards.cards.noun+cards.cards.adjectives, cards, true)
		}
	}
}

func (v *Vocabulary) addMeasures() {
	for _, field := range v.deck.measures() {
		words := literalWords(field)
		v.addWords("measure", words, leaf("field", field), false)
		if plain := text.Unaccented(words); plain != words {
			v.addWords("measure", plain, leaf("field", field), false)
		}
	}
}

// simplestNamed gives the same cards by a field that has words, or nil.
func (d *deck) simplestNamed(cards *term) *term {
	for _, field := range d.fields {
		if value := d.members(cards.cards.faces)[0].Fields[field]; value.Kind() == core.KindWord {
			if same := d.value(field, value); same.key == cards.key {
				return same
			}
		}
	}
	return nil
}

// listKindsOfCard makes the builder say "a red card" and "a heart", as read-backs do.
func (v *Vocabulary) listKindsOfCard() {
	for _, prod := range v.grammar.Productions("card-word") {
		if cards := prod.Build(slots{}); prod.Plain && cards != nil {
			prod.Plain = false
			if article, words, _ := strings.Cut(cards.cards.words(), " "); article == "a" || article == "an" {
				v.addWords("listed-kind", words, cards, true)
			}
		}
	}
}
