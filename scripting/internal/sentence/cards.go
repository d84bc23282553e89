package sentence

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
)

// The ops of terms that name cards.
const (
	opAnyCard   = "any-card"
	opCardWord  = "card-word" // one value of a field, one face, or a phrase's group
	opCardsAnd  = "cards-and"
	opCardsOr   = "cards-or"
	opCardsLike = "cards-like" // as opCardsOr, but only of values of one field
	opCardsNot  = "cards-not"
	opAbove     = "above"
	opBelow     = "below"
	opAtLeast   = "at-least"
	opUpTo      = "up-to"
	opBetween   = "between"
	opMultiple  = "multiple"
	opEnding    = "ending"
	opOdd       = "odd"
	opEven      = "even"
	opMeasured  = "measured" // a comparison of a field that the faces do not show
	opExactly   = "exactly"
)

var comparisons = []string{opAbove, opBelow, opAtLeast, opUpTo, opBetween, opMultiple, opEnding, opOdd, opEven}

// cardSet is some of a deck's faces, with its words and its test in Lua.
type cardSet struct {
	faces *big.Int
	// adjectives and noun make "a red 7", and tail follows them. Without a noun it is "card".
	adjectives, noun, tail string
	whole                  string // all its words, where those do not fit
	field                  string // the one that it is about, if one
	// test is a Lua condition, in which @ stands for the card.
	test     string
	isChoice bool // test is joined by "or"
	isGroup  bool // its words do not show which cards it has
}

// term gives the term for a set, or nil if it has no cards. Two ways to name the
// same cards have one key.
func (d *deck) term(op string, set cardSet) *term {
	if set.faces.Sign() == 0 {
		return nil
	}
	if members := d.members(set.faces); len(members) == 1 && op != opCardWord {
		set = d.faceSet(set.faces, members[0].Face)
	}
	return &term{op: op, cards: set, key: "cards:" + set.faces.Text(62)}
}

// plainFace tells a face from a field of the same name, which more cards have.
const plainFace = "plain "

func (d *deck) faceSet(faces *big.Int, face string) cardSet {
	name := face
	if d.isFlag(face) {
		name = plainFace + face
	}
	set := cardSet{faces: faces, whole: name, noun: name, test: "@.face == " + quote(face)}
	if _, err := strconv.Atoi(face); err == nil {
		set.whole = "" // "a 50", since "play 50" may seem to count cards
	}
	return set
}

func (d *deck) face(face string) *term {
	return d.term(opCardWord, d.faceSet(d.where(func(c *core.CardDecl) bool { return c.Face == face }), face))
}

// value gives the cards that have one value in a field.
func (d *deck) value(field string, value core.Value) *term {
	set := cardSet{faces: d.where(func(c *core.CardDecl) bool { return c.Fields[field] == value }), field: field}
	words, members := wordsOf(value), d.members(set.faces)
	set.test = "@" + index(field) + " == " + literal(value)
	switch {
	case value.Kind() == core.KindBool:
		set.adjectives, set.test = field, "@"+index(field)
	case len(members) == 0:
	case value.Kind() == core.KindNumber && !d.isOnFaces(field):
		set.tail = havingNumber(field, words)
	case value.Kind() == core.KindNumber || isOnFace(members[0], value) && !strings.HasPrefix(members[0].Face, words+"-"):
		set.noun = words
	case strings.HasSuffix(words, "s") && !strings.HasSuffix(words, "ss"):
		set.noun = strings.TrimSuffix(words, "s") // a heart
	default:
		set.adjectives = words
	}
	return d.term(opCardWord, set)
}

// havingNumber gives "worth 5 points", or "with cost 5".
func havingNumber(field, number string) string {
	if strings.HasSuffix(field, "s") {
		return "worth " + number + " " + literalWords(field)
	}
	return "with " + literalWords(field) + " " + number
}

// group gives the cards that have any of some values in each of some fields.
func (d *deck) group(name string, where map[string][]core.Value) *term {
	var tests []string
	faces := d.where(func(*core.CardDecl) bool { return true })
	for _, field := range slices.Sorted(maps.Keys(where)) {
		matching, choices := new(big.Int), []string(nil)
		for _, value := range where[field] {
			one := d.value(field, value)
			if field == "face" {
				one = d.face(wordsOf(value))
			}
			if one != nil {
				matching.Or(matching, one.cards.faces)
				choices = append(choices, one.cards.test)
			}
		}
		faces.And(faces, matching)
		tests = append(tests, bracketed(cardSet{test: strings.Join(choices, " or "), isChoice: len(choices) > 1 && len(where) > 1}))
	}
	test := strings.Join(tests, " and ")
	return d.term(opCardWord, cardSet{faces: faces, adjectives: name, test: test, isChoice: len(where) == 1 && strings.Contains(test, " or "), isGroup: true})
}

func bracketed(set cardSet) string {
	if set.isChoice {
		return "(" + set.test + ")"
	}
	return set.test
}

// words gives "a red 7", or a face.
func (s cardSet) words() string {
	if s.whole != "" {
		return s.whole
	}
	words := strings.Join(strings.Fields(s.adjectives+" "+cmp.Or(s.noun, "card")+" "+s.tail), " ")
	if strings.ContainsAny(words[:1], "aeiouAEIOU8") || strings.HasPrefix(words+" ", "11 ") || strings.HasPrefix(words+" ", "18 ") {
		return "an " + words
	}
	return "a " + words
}

func (d *deck) combine(op string, args []*term) *term {
	switch op {
	case opAnyCard:
		return &term{op: op, key: op, cards: cardSet{faces: d.where(func(*core.CardDecl) bool { return true }), test: "true"}}
	case opCardsAnd:
		return d.intersect(args[0], args[1])
	case opCardsOr, opCardsLike:
		a, b := args[0].cards, args[1].cards
		if op == opCardsLike && (a.field == "" || a.field != b.field) || args[0].is(opAnyCard) || args[1].is(opAnyCard) || args[0].is(opCardsNot) {
			return nil
		}
		if args[0].key == args[1].key {
			return args[0]
		}
		either := cardSet{faces: new(big.Int).Or(a.faces, b.faces), test: a.test + " or " + b.test, isChoice: true, isGroup: a.isGroup || b.isGroup}
		if either.whole = a.words() + " or " + b.words(); a.field == b.field {
			either.field = a.field
		}
		return d.term(opCardsOr, either)
	case opCardsNot:
		if args[0].is(opCardsNot) {
			return nil // no read-back of that could be followed
		}
		set := args[0].cards
		others := d.where(func(*core.CardDecl) bool { return true })
		return d.term(op, cardSet{faces: others.AndNot(others, set.faces), tail: "other than " + set.words(), test: "not (" + set.test + ")", isGroup: set.isGroup})
	}
	if args[0].is("number") && !d.isOnFaces(d.scale) && slices.Contains([]string{opAbove, opBelow, opAtLeast, opUpTo, opBetween}, op) {
		return d.measured(op, d.scale, args)
	}
	return d.compare(op, d.scale, args)
}

// measured gives the cards whose number in a field passes a test, in words that name the field.
func (d *deck) measured(op, field string, numbers []*term) *term {
	if op == opExactly {
		return d.value(field, core.Number(numbers[0].number()))
	}
	cards := d.compare(op, field, numbers)
	if cards != nil && cards.cards.tail != "" {
		cards.cards.tail = "with " + literalWords(field) + " " + cards.cards.tail
	}
	return cards
}

func (d *deck) intersect(first, second *term) *term {
	if first == nil || second == nil || first.is(opAnyCard) {
		return firstOf(second, first)
	}
	a, b := first.cards, second.cards
	both := cardSet{faces: new(big.Int).And(a.faces, b.faces), test: bracketed(a) + " and " + bracketed(b), isGroup: a.isGroup || b.isGroup}
	if first.key == second.key {
		return nil // "skips skip" does not name the Skips twice
	}
	if first.is(opCardsOr) || second.is(opCardsOr) { // red 7s or 8s
		members := d.members(both.faces)
		if len(members) == 0 || len(members) > maxListedFaces {
			return nil
		}
		listed := d.face(members[0].Face)
		for _, card := range members[1:] {
			listed = d.combine(opCardsOr, []*term{listed, d.face(card.Face)})
		}
		return listed
	}
	both.adjectives, both.noun, both.tail = a.adjectives+" "+b.adjectives, strings.TrimSpace(a.noun+" "+b.noun), a.tail+" "+b.tail
	return d.term(opCardsAnd, both)
}

const maxListedFaces = 8

// compare gives the cards whose place on a scale passes a test. Its arguments
// are numbers, or cards that share one place.
func (d *deck) compare(op, scale string, args []*term) *term {
	var n [2]int
	var shown [2]string
	for i, arg := range args {
		if arg == nil {
			break
		}
		n[i], shown[i] = arg.number(), arg.text
		if arg.cards.faces != nil {
			members := d.members(arg.cards.faces)
			place := members[0].Fields[scale]
			if place.IsNil() || slices.ContainsFunc(members, func(c *core.CardDecl) bool { return c.Fields[scale] != place }) {
				return nil
			}
			n[i], shown[i] = place.Int(), cmp.Or(arg.cards.noun, arg.cards.adjectives)
		}
	}
	type comparison struct {
		adjective, tail, lua string
		holds                func(int) bool
	}
	c := map[string]comparison{
		opAbove:    {"", "above " + shown[0], fmt.Sprint("# > ", n[0]), func(x int) bool { return x > n[0] }},
		opBelow:    {"", "below " + shown[0], fmt.Sprint("# < ", n[0]), func(x int) bool { return x < n[0] }},
		opAtLeast:  {"", "of at least " + shown[0], fmt.Sprint("# >= ", n[0]), func(x int) bool { return x >= n[0] }},
		opUpTo:     {"", "of at most " + shown[0], fmt.Sprint("# <= ", n[0]), func(x int) bool { return x <= n[0] }},
		opBetween:  {"", "from " + shown[0] + " to " + shown[1], fmt.Sprint("# >= ", n[0], " and # <= ", n[1]), func(x int) bool { return x >= n[0] && x <= n[1] }},
		opMultiple: {"", "divisible by " + shown[0], fmt.Sprint("# % ", n[0], " == 0"), func(x int) bool { return n[0] > 0 && x%n[0] == 0 }},
		opEnding:   {"", "ending in " + shown[0], fmt.Sprint("# % 10 == ", n[0]), func(x int) bool { return x%10 == n[0] }},
		opOdd:      {"odd", "", "# % 2 == 1", func(x int) bool { return x%2 != 0 }},
		opEven:     {"even", "", "# % 2 == 0", func(x int) bool { return x%2 == 0 }},
	}[op]
	set := cardSet{adjectives: c.adjective, tail: c.tail, test: strings.ReplaceAll(c.lua, "#", "@"+index(scale)), isGroup: !d.isOnFaces(scale)}
	set.faces = d.where(func(card *core.CardDecl) bool {
		return !card.Fields[scale].IsNil() && c.holds(card.Fields[scale].Int())
	})
	// Another house rule may bring cards that have no number.
	set.test = "@" + index(scale) + " and " + set.test
	return d.term(op, set)
}
