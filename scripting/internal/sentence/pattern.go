package sentence

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// maxSlots is how many slots one pattern may have.
const maxSlots = 6

// element is one part of a pattern: a word, a slot, or a choice of patterns.
type element struct {
	stem  string // of a word
	shown string // the word as it was written, on the first stem of it
	run   string // it and the words that must follow it in a read-back

	category string // of a slot
	slot     int    // where its meaning is kept, or -1 if it has none

	choices  [][]element
	optional bool
}

// pattern is one way to word something. In its text, a/b is either word, [x] is
// optional, {slot} is a part of some category, <class> is any wording of one of
// the grammar's classes of words, and _ joins words within a choice.
type pattern struct {
	text     string
	elements []element
	slots    []string // as named, in order
}

var patternPiece = regexp.MustCompile(`\[|\]|[^\s\[\]]+`)

// compilePattern reads a pattern. categoryOf gives a slot's category by its name,
// and reports whether there is one.
func compilePattern(text string, categoryOf func(slot string) (string, bool)) (pattern, error) {
	p := pattern{text: text}
	open := [][]element{nil} // the whole, and then each optional part that is not closed yet
	for _, piece := range patternPiece.FindAllString(text, -1) {
		last := len(open) - 1
		switch {
		case piece == "[":
			open = append(open, nil)
		case piece == "]" && last == 0:
			return p, fmt.Errorf("%q has a ] with no [ before it", text)
		case piece == "]":
			open[last-1] = append(open[last-1], element{choices: [][]element{open[last]}, optional: true})
			open = open[:last]
		default:
			elements, err := p.choice(piece, categoryOf)
			if err != nil {
				return p, err
			}
			open[last] = append(open[last], elements...)
		}
	}
	if p.elements = open[0]; len(open) > 1 {
		return p, fmt.Errorf("%q has a [ that is never closed", text)
	}
	if !slices.ContainsFunc(p.elements, func(e element) bool { return !e.optional }) {
		return p, fmt.Errorf("%q needs at least one word that is not optional", text)
	}
	markRuns(p.elements)
	return p, nil
}

// markRuns lets the builder list "the next player" in one piece.
func markRuns(elements []element) { markRunsBefore(elements, "") }

// markRunsBefore gives the words that some elements start with. following are
// the words that come after them.
func markRunsBefore(elements []element, following string) string {
	for i := range slices.Backward(elements) {
		switch e := &elements[i]; {
		case e.stem != "" && e.shown != "":
			following = strings.ReplaceAll(strings.TrimSpace(e.shown+" "+following), " 's", "'s")
			e.run = following
		case e.stem != "":
		case e.choices != nil && !e.optional:
			following = markRunsBefore(e.choices[0], following)
		case e.optional && hasSlot(e.choices[0]):
			markRuns(e.choices[0])
			following = ""
		case e.slot >= 0 && e.category != "":
			following = ""
		}
	}
	return following
}

func (p *pattern) choice(piece string, categoryOf func(string) (string, bool)) ([]element, error) {
	if name, isSlot := strings.CutPrefix(piece, "{"); isSlot {
		name, closed := strings.CutSuffix(name, "}")
		category, known := categoryOf(name)
		switch {
		case !closed:
			return nil, fmt.Errorf("in %q, a slot must stand alone between spaces, as in {cards}", p.text)
		case !known:
			return nil, fmt.Errorf("there is no slot {%s}", name)
		case len(p.slots) == maxSlots:
			return nil, fmt.Errorf("%q has too many slots: the limit is %d", p.text, maxSlots)
		}
		p.slots = append(p.slots, name)
		return []element{{category: category, slot: len(p.slots) - 1}}, nil
	}
	var choices [][]element
	for option := range strings.SplitSeq(piece, "/") {
		var elements []element
		for word := range strings.SplitSeq(option, "_") {
			if strings.HasPrefix(word, "<") {
				elements = append(elements, element{category: word, slot: -1})
			} else {
				elements = append(elements, wordElements(word)...)
			}
		}
		if elements != nil { // a comma is only for the read-back
			choices = append(choices, elements)
		}
	}
	if len(choices) <= 1 {
		return slices.Concat(choices...), nil
	}
	return []element{{choices: choices}}, nil
}

// wordElements gives a pattern of just some words.
func wordElements(words string) (elements []element) {
	for word := range strings.FieldsSeq(words) {
		for i, stem := range stemsOf(word) {
			if elements = append(elements, element{stem: stem}); i == 0 {
				elements[len(elements)-1].shown = strings.Trim(word, ",.")
			}
		}
	}
	return elements
}

// plainest gives a pattern as it is read back: the first of each choice, and no
// optional part but those with a slot. fill gives a slot's words, or "" if it is empty.
func plainest(text string, fill func(slot, wordBefore string) string) string {
	open, wanted := [][]string{nil}, []bool{true}
	for _, piece := range patternPiece.FindAllString(text, -1) {
		last := len(open) - 1
		switch {
		case piece == "[":
			open, wanted = append(open, nil), append(wanted, false)
		case piece == "]":
			if wanted[last] {
				open[last-1] = append(open[last-1], open[last]...)
			}
			open, wanted = open[:last], wanted[:last]
		case strings.HasPrefix(piece, "{"):
			if words := fill(strings.Trim(piece, "{}"), strings.Join(slices.Concat(open...), " ")); words != "" {
				open[last], wanted[last] = append(open[last], words), true
			}
		default:
			first, _, _ := strings.Cut(piece, "/")
			if strings.HasPrefix(first, "<") {
				continue // a test of the place, such as <pause>
			}
			open[last] = append(open[last], strings.ReplaceAll(first, "_", " "))
		}
	}
	return strings.NewReplacer(" 's", "'s", " ,", ",").Replace(strings.Join(open[0], " "))
}
