package grammar

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unique"

	"houserules/scripting/internal/english"
)

// MaxSlots is how many slots one pattern may have.
const MaxSlots = 6

// symbol is a stem or the name of a category, in a form that is quick to compare.
type symbol = unique.Handle[string]

type kind uint8

const (
	isWord kind = iota
	isSlot
	isClass // a category of words that have no meaning of their own
	isChoice
)

// element is one part of a pattern.
type element struct {
	kind     kind
	optional bool
	slot     int
	symbol   symbol // a word's stem, or a class's name
	choices  [][]element

	written string // the word as it was written, on the first stem of it
	run     string // it, and the words that must follow it in the plain wording
	// A telling word, or a choice of such, says something by itself.
	isTelling, isNegation bool
	isOmissible           bool // see [Parser.Terse]
}

// Pattern is one way to word something. In its text, a/b is either word, [x] is
// optional, {slot} is a part of some category, <class> is any wording of a class of
// words, and _ joins words within a choice. It never changes, so grammars share it.
type Pattern struct {
	Slots []string // as named, in order

	text     string
	elements []element
	telling  []symbol // all its telling words
}

// compiled keeps the patterns, since a grammar is built anew at each change of rules.
var compiled struct {
	sync.Mutex
	byText map[string]*Pattern
}

const maxCompiled = 20_000

// Compile reads a pattern.
func Compile(text string) (*Pattern, error) {
	compiled.Lock()
	defer compiled.Unlock()
	if p := compiled.byText[text]; p != nil {
		return p, nil
	}
	p, err := compile(text)
	if err != nil {
		return nil, err
	}
	if compiled.byText == nil || len(compiled.byText) == maxCompiled {
		compiled.byText = map[string]*Pattern{}
	}
	compiled.byText[text] = p
	return p, nil
}

var patternSigns = strings.NewReplacer("/", " ", "[", " ", "]", " ", "{", " ", "}", " ", "<", " ", ">", " ")

// Literal gives a pattern of just some words, or nil if they are none.
func Literal(words string) *Pattern {
	p, _ := Compile(patternSigns.Replace(words)) // nil on an error
	return p
}

var patternPiece = regexp.MustCompile(`\[|\]|[^\s\[\]]+`)

func compile(text string) (*Pattern, error) {
	p := &Pattern{text: text}
	open := [][]element{nil} // the whole, and then each optional part that is not closed yet
	for _, piece := range patternPiece.FindAllString(text, -1) {
		last := len(open) - 1
		switch {
		case piece == "[":
			open = append(open, nil)
		case piece == "]" && last == 0:
			return nil, fmt.Errorf("%q has a ] with no [ before it", text)
		case piece == "]":
			if open[last] != nil {
				open[last-1] = append(open[last-1], element{kind: isChoice, choices: [][]element{open[last]}, optional: true})
			}
			open = open[:last]
		case piece[0] == '{':
			slot, err := p.addSlot(piece)
			if err != nil {
				return nil, err
			}
			open[last] = append(open[last], slot)
		case strings.ContainsAny(piece, "{}"):
			return nil, p.crowdedSlot()
		default:
			open[last] = append(open[last], p.choice(piece)...)
		}
	}
	if p.elements = open[0]; len(open) > 1 {
		return nil, fmt.Errorf("%q has a [ that is never closed", text)
	}
	if !slices.ContainsFunc(p.elements, func(e element) bool { return !e.optional }) {
		return nil, fmt.Errorf("%q needs at least one word that is not optional", text)
	}
	markRuns(p.elements, "")
	markOmissible(p.elements)
	return p, nil
}

func (p *Pattern) crowdedSlot() error {
	return fmt.Errorf("in %q, a slot must stand alone between spaces, as in {cards}", p.text)
}

func (p *Pattern) addSlot(piece string) (element, error) {
	name, closed := strings.CutSuffix(piece[1:], "}")
	if !closed {
		return element{}, p.crowdedSlot()
	}
	if len(p.Slots) == MaxSlots {
		return element{}, fmt.Errorf("%q has too many slots: the limit is %d", p.text, MaxSlots)
	}
	p.Slots = append(p.Slots, name)
	return element{kind: isSlot, slot: len(p.Slots) - 1}, nil
}

func (p *Pattern) choice(piece string) []element {
	choice := element{kind: isChoice}
	for option := range strings.SplitSeq(piece, "/") {
		var elements []element
		for word := range strings.SplitSeq(option, "_") {
			elements = append(elements, p.word(word)...)
		}
		if elements == nil {
			continue // a comma is only for the read-back
		}
		for _, e := range elements {
			choice.isTelling, choice.isNegation = choice.isTelling || e.isTelling, choice.isNegation || e.isNegation
		}
		choice.choices = append(choice.choices, elements)
	}
	if len(choice.choices) <= 1 {
		return slices.Concat(choice.choices...)
	}
	return []element{choice}
}

func (p *Pattern) word(word string) (elements []element) {
	if strings.HasPrefix(word, "<") {
		// A class may be <not>, so it is never taken for granted.
		return []element{{kind: isClass, symbol: unique.Make(word), isNegation: true}}
	}
	for i, stem := range english.Stems(word) {
		e := element{symbol: unique.Make(stem), isTelling: !english.IsSmall(stem), isNegation: english.IsNegation(stem)}
		if i == 0 {
			e.written = strings.Trim(word, ",.")
		}
		if e.isTelling {
			p.telling = append(p.telling, e.symbol)
		}
		elements = append(elements, e)
	}
	return elements
}

// markRuns lets the builder list "the next player" in one piece. It gives the words
// that some elements start with. following are the words that come after them.
func markRuns(elements []element, following string) string {
	for i := range slices.Backward(elements) {
		switch e := &elements[i]; {
		case e.kind == isWord && e.written != "":
			following = strings.ReplaceAll(strings.TrimSpace(e.written+" "+following), " 's", "'s")
			e.run = following
		case e.kind == isChoice && !e.optional:
			following = markRuns(e.choices[0], following)
		case e.kind == isChoice && hasSlot(e.choices[0]):
			markRuns(e.choices[0], "")
			following = ""
		case e.kind == isSlot:
			following = ""
		}
	}
	return following
}

func markOmissible(elements []element) {
	for i := range elements {
		e, word := &elements[i], ""
		if e.kind == isWord || e.kind == isClass {
			word = strings.Trim(e.symbol.Value(), "<>")
		}
		// Without its "is", "reds are 7" would be a card.
		comesBeforeWord := i+1 < len(elements) && !startsWithSlot(elements[i+1:])
		e.isOmissible = word == "the" || word == "'s" || word == "be" && comesBeforeWord
	}
}

func startsWithSlot(elements []element) bool {
	i := slices.IndexFunc(elements, func(e element) bool { return !e.optional })
	return i < 0 || elements[i].kind == isSlot
}

func hasSlot(elements []element) bool {
	return slices.ContainsFunc(elements, func(e element) bool { return e.kind == isSlot })
}

// Plainest gives a pattern's plain wording: the first of each choice, and no optional
// part but those with a slot. fill gives a slot's words, or "" if it is empty.
func (p *Pattern) Plainest(fill func(slot int) string) string {
	open, wanted, slot := [][]string{nil}, []bool{true}, 0
	for _, piece := range patternPiece.FindAllString(p.text, -1) {
		last := len(open) - 1
		switch piece[0] {
		case '[':
			open, wanted = append(open, nil), append(wanted, false)
		case ']':
			if wanted[last] {
				open[last-1] = append(open[last-1], open[last]...)
			}
			open, wanted = open[:last], wanted[:last]
		case '{':
			if words := fill(slot); words != "" {
				open[last], wanted[last] = append(open[last], words), true
			}
			slot++
		case '<':
		default:
			first, _, _ := strings.Cut(piece, "/")
			open[last] = append(open[last], strings.ReplaceAll(first, "_", " "))
		}
	}
	return strings.ReplaceAll(strings.ReplaceAll(strings.Join(open[0], " "), " 's", "'s"), " ,", ",")
}

// Coverage gives the share of a pattern's necessary telling words for which isSaid holds.
func (p *Pattern) Coverage(isSaid func(stem string) bool) float64 {
	var hasSaid func(e element) bool
	hasSaid = func(e element) bool {
		inOption := func(option []element) bool { return slices.ContainsFunc(option, hasSaid) }
		return e.kind == isWord && isSaid(e.symbol.Value()) || slices.ContainsFunc(e.choices, inOption)
	}
	said, needed := 0, 0
	for _, e := range p.elements {
		if e.isTelling && !e.optional {
			if needed++; hasSaid(e) {
				said++
			}
		}
	}
	if needed == 0 {
		return 1
	}
	return float64(said) / float64(needed)
}

// Telling lists the stems of the pattern's words, but for the small ones.
func (p *Pattern) Telling() []string {
	stems := make([]string, len(p.telling))
	for i, stem := range p.telling {
		stems[i] = stem.Value()
	}
	return stems
}
