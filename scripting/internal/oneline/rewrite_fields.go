package oneline

import (
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/tokens"
)

// People leave out the field that they mean, as in `hand > 10` and `card is 7`, or
// name one that has no order, as in `rank > 10`. This file finds the field.

// rewriteOrder makes a number of the path at i, which stands beside < or >.
func (s *shorthand) rewriteOrder(code []tokens.Token, i int, p part) []tokens.Token {
	switch next := tokens.At(code, p.last+1); {
	case next.Is(".", ":", "(", "[", "{"):
		return code
	case p.Class == "pile":
		return s.splice(code, p.last+1, p.last+1, ".count")
	case p.Items != "":
		return s.splice(code, i, i, "#")
	case p.Field == "" || p.bracketed || s.holdsNumbers(p):
		return code
	case next.IsOrdering():
		return s.orderByNumber(code, p, p.last+2)
	case tokens.At(code, i-2).Kind == tokens.Number:
		return s.orderByNumber(code, p, i-2)
	}
	return code
}

// orderByNumber compares a field of texts with the token at other, by way of the
// field that numbers those texts.
func (s *shorthand) orderByNumber(code []tokens.Token, p part, other int) []tokens.Token {
	t := tokens.At(code, other)
	word, isWord := s.findValue(t.Text, p)
	isWord = isWord && t.IsName() && !isLocal(code, other) && !tokens.At(code, other+1).Is(".", ":")
	if !isWord && t.Kind != tokens.Number {
		return code
	}
	field, numbers := s.numbering(p.Field)
	if field == "" {
		s.fail(code[p.last].Start, "a card's %s is a text, which is neither higher nor lower. Compare it with == or ~=", p.Field)
		return code
	}
	s.note("A card's %s is a text, so this rule goes by its %s.", p.Field, field)
	code[p.last].Text = field
	if isWord {
		s.respell(&code[other], numbers[word])
	}
	return code
}

// numbering finds the field that has one number for each text of another, and
// agrees with the texts that are digits. It gives "" if there is none.
func (s *shorthand) numbering(textField string) (field string, numbers map[core.Value]core.Value) {
	for _, field := range s.dict.Cards.Declared() {
		numbers, agrees, hasDigits := map[core.Value]core.Value{}, true, false
		for _, card := range s.dict.Spec.Cards {
			word, number := card.Fields[textField], card.Fields[field]
			if word.Kind() != core.KindWord {
				continue
			}
			if known, seen := numbers[word]; seen && known != number || number.Kind() != core.KindNumber {
				agrees = false
			}
			if _, err := strconv.Atoi(word.Word()); err == nil {
				agrees, hasDigits = agrees && word.Word() == s.rules.Show(number), true
			}
			numbers[word] = number
		}
		if agrees && hasDigits {
			return field, numbers
		}
	}
	return "", nil
}

// fieldToCompare gives the field by which an object is compared with a literal.
// For a card that is its face, unless only another field has such a value.
func (s *shorthand) fieldToCompare(object part, literal tokens.Token) string {
	usual, typed := nameFields[object.Class], literalText(literal)
	if s.legacy || object.Class != "card" {
		return usual
	}
	if _, isFace := s.findValue(typed, part{owner: "card", name: usual}); isFace {
		return usual
	}
	for _, field := range s.dict.Cards.Declared() {
		// Only what is printed on a card names it: a 10 is not any card worth 10 points.
		hasValue := func(card core.CardDecl) bool {
			value := card.Fields[field]
			return !value.IsNil() && sameLetters(typed)(s.rules.Show(value))
		}
		isUnprinted := func(card core.CardDecl) bool {
			return hasValue(card) && !strings.Contains(strings.ToLower(card.Face), strings.ToLower(typed))
		}
		if slices.ContainsFunc(s.dict.Spec.Cards, hasValue) && !slices.ContainsFunc(s.dict.Spec.Cards, isUnprinted) {
			return field
		}
	}
	return usual
}

// testForInk gives a condition that holds for just the cards of some ink, or "".
func (s *shorthand) testForInk(ink string) string {
	for _, field := range s.dict.Cards.Declared() {
		var inked, others []string
		for _, card := range s.dict.Spec.Cards {
			test := s.someCard() + "." + field + " == " + tokens.Literal(card.Fields[field])
			if card.Ink != ink {
				others = append(others, test)
			} else if !slices.Contains(inked, test) {
				inked = append(inked, test)
			}
		}
		if !slices.ContainsFunc(inked, func(test string) bool { return slices.Contains(others, test) }) {
			return strings.Join(inked, " or ")
		}
	}
	return ""
}
