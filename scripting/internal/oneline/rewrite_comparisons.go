package oneline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/core"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/tokens"
	"houserules/scripting/internal/wording"
)

// Lua lets a comparison be false for ever: a pile never equals a text, the text
// "2" never equals the number 2, and no color equals a misspelt one. This file
// makes such a comparison work, or else says what is wrong with it.

// nameFields gives the field by which each kind of object is compared with a text.
var nameFields = map[string]string{"card": "face", "pile": "name", "seat": "name"}

// isLiteral reports whether a number or a text stands alone at i.
func (s *shorthand) isLiteral(code []tokens.Token, i int) bool {
	t, calculated := tokens.At(code, i), tokens.At(code, i+1).IsArithmetic()
	return t.Kind == tokens.Number && !calculated || t.Kind == tokens.String && (!calculated || s.legacy)
}

func literalText(t tokens.Token) string {
	if t.Kind == tokens.String {
		return t.Unquoted()
	}
	return t.Text
}

// putLiteralLast turns `2 == card.rank` around. It gives the path's new place.
func (s *shorthand) putLiteralLast(code []tokens.Token, i int) ([]tokens.Token, int) {
	sign, literal := i-1, i-2
	isArgument := tokens.At(code, literal-1).IsName() && !tokens.At(code, literal-1).IsKeyword() // as in g:has "x"
	if !tokens.At(code, sign).Is("==", "~=") || !s.isLiteral(code, literal) || tokens.IsOperand(code, literal) || isArgument {
		return code, i
	}
	parts := s.path(code, i)
	if len(parts) == 0 {
		return code, i
	}
	end := parts[len(parts)-1].last + 1
	if after := tokens.At(code, end); after.IsArithmetic() || after.Is("(", "{", "[", ".", ":") || after.Kind == tokens.String {
		return code, i
	}
	return slices.Concat(code[:literal], code[i:end], code[sign:i], code[literal:sign], code[end:]), literal
}

// rewriteComparison looks at `PATH == LITERAL`, where the path starts at i.
func (s *shorthand) rewriteComparison(code []tokens.Token, i int) []tokens.Token {
	parts := s.path(code, i)
	if len(parts) == 0 {
		return code
	}
	left := parts[len(parts)-1]
	sign, right := tokens.At(code, left.last+1), left.last+2
	if left.Class == "card" && (sign.IsOrdering() || sign.Is("+", "-", "%")) {
		s.fail(code[left.last].Start, "a card is not a number. Name one of its fields: card.%s", strings.Join(s.dict.Cards.Declared(), ", card."))
	}
	if !s.legacy && !tokens.IsOperand(code, i) && (sign.IsOrdering() || tokens.At(code, i-1).IsOrdering()) {
		code = s.rewriteOrder(code, i, left)
	}
	if !sign.Is("==", "~=") || right >= len(code) {
		return code
	}
	if !s.legacy {
		if tokens.IsOperand(code, i) && !s.holdsNumbers(left) {
			return code
		}
		code = s.quoteName(code, right, left)
	}
	if tokens.StartsPath(code, right) && !isLocal(code, right) {
		code = s.completeName(code, right)
	}
	if !s.isLiteral(code, right) {
		s.readFalseAsMissing(code, right, left)
		return code
	}
	switch {
	case !s.legacy && tokens.At(code, i-1).Is("not"):
		// Lua reads `not a == b` as `(not a) == b`. The caller comes to the path again.
		return s.splice(s.splice(code, right+1, right+1, ")"), i, i, "(")
	case nameFields[left.Class] != "":
		return s.rewriteComparison(s.splice(code, left.last+1, left.last+1, "."+s.fieldToCompare(left, code[right])), i)
	case s.matchValue(&code[right], left) || s.legacy:
		return code
	case left.Items != "":
		s.fail(code[i].Start, "a list never equals %s. %s", code[right].Text, listAdvice(code[i:left.last+1], left))
	case left.Kind != core.KindNil:
		s.matchKind(&code[right], left)
	case s.mayDifferInKind(code[right], parts):
		code[right].Kind, code[right].Text = tokens.String, tokens.Quote(literalText(code[right]))
		return s.splice(s.splice(code, left.last+1, left.last+1, ")"), i, i, "tostring(")
	}
	return code
}

// values lists all that a part can hold, or nothing if that is not known.
func (s *shorthand) values(p part) (values []core.Value) {
	if p.Field != "" {
		return s.dict.FieldValues(p.Field)
	}
	var words []string
	switch path := p.owner + "." + p.name; {
	case path == "card.face":
		for _, card := range s.dict.Spec.Cards {
			words = append(words, card.Face)
		}
	case path == "pile.name":
		for _, pile := range s.rules.Piles {
			words = append(words, pile.Name)
		}
	case path == "seat.name":
		words = s.rules.Options.Seats
	case s.legacy:
	case path == "move.action":
		words = s.dict.TriggerNames()
	case p.Param != nil:
		words = p.Param.Words
	case p.Setting != nil:
		words = p.Setting.Choices
	}
	for _, word := range words {
		if v := core.Word(word); !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	return values
}

func (s *shorthand) holdsNumbers(p part) bool {
	return p.Kind == core.KindNumber || slices.ContainsFunc(s.values(p), func(v core.Value) bool { return v.Kind() == core.KindNumber })
}

// findValue finds the value of a part that a text or a number stands for.
func (s *shorthand) findValue(typed string, p part) (core.Value, bool) {
	values := s.values(p)
	i := slices.IndexFunc(s.shown(values), sameLetters(typed))
	if i < 0 && !s.legacy {
		if face, ok := s.face(typed); ok && p.owner == "card" && p.name == "face" {
			return core.Word(face), true
		}
		i = findName(typed, s.shown(values))
	}
	if i < 0 {
		return core.Value{}, false
	}
	return values[i], true
}

func (s *shorthand) shown(values []core.Value) (words []string) {
	for _, v := range values {
		words = append(words, s.rules.Show(v))
	}
	return words
}

// matchValue respells a literal as the value of p that it stands for, or fails
// if there is none. It reports false if the values of p are not known.
func (s *shorthand) matchValue(literal *tokens.Token, p part) bool {
	values, typed := s.values(p), literalText(*literal)
	value, found := s.findValue(typed, p)
	switch {
	case found:
		s.respell(literal, value)
	case values == nil || p.guessed:
		return false
	case literal.Kind == tokens.Number && values[0].Kind() != core.KindWord:
		// A later change of rules may bring such a card.
		s.note("No card has the %s %s.", p.name, typed)
	case p.Param != nil || p.Setting != nil:
		s.fail(literal.Start, "the %s is never %s.%s", p.name, literal.Text, wording.Hint(typed, s.shown(values)))
	default:
		s.fail(literal.Start, "no %s has that %s.%s", p.owner, p.name, wording.Hint(typed, s.shown(values)))
	}
	return true
}

// matchKind respells a literal as the number or the text that p always is.
func (s *shorthand) matchKind(literal *tokens.Token, p part) {
	typed := literalText(*literal)
	n, err := strconv.Atoi(typed)
	switch {
	case p.Kind == core.KindWord && literal.Kind == tokens.Number:
		s.respell(literal, core.Word(typed))
	case p.Kind == core.KindNumber && literal.Kind == tokens.String && err == nil && 0 <= n && n <= core.MaxNumber:
		s.respell(literal, core.Number(n))
	case p.Kind == core.KindNumber && literal.Kind == tokens.String:
		s.fail(literal.Start, "this is compared with a number, so write a number here")
	case p.Kind == core.KindBool:
		s.fail(literal.Start, "this is compared with true or false, so write one of those here")
	}
}

func (s *shorthand) respell(literal *tokens.Token, v core.Value) {
	literal.Text = tokens.Literal(v)
	literal.Kind = map[core.Kind]tokens.Kind{core.KindWord: tokens.String, core.KindNumber: tokens.Number, core.KindBool: tokens.Name}[v.Kind()]
}

// readFalseAsMissing rewrites `card.wild == false`, where other cards just lack the field.
func (s *shorthand) readFalseAsMissing(code []tokens.Token, right int, left part) {
	if !s.legacy && code[right].Is("false") && left.Field != "" && !slices.Contains(s.values(left), core.Bool(false)) {
		code[right].Text = "nil"
	}
}

// mayDifferInKind reports whether a value of unknown type, such as a variable,
// might print as a literal and yet not equal it. It is then compared as text.
func (s *shorthand) mayDifferInKind(literal tokens.Token, parts []part) bool {
	left, typed := parts[len(parts)-1], literalText(literal)
	_, isFace := s.face(typed)
	if literal.Kind == tokens.Number {
		isCounter := left.Initial == core.KindNumber || len(parts) == 1 && left.owner == ""
		return !isCounter && (isFace || slices.Contains(s.dict.FieldWords(""), typed))
	}
	_, err := strconv.Atoi(typed)
	isPile := slices.ContainsFunc(s.rules.Piles, func(p core.Pile) bool { return p.Name == typed })
	return left.Initial != core.KindWord && (err == nil || isFace || isPile || slices.Contains(s.rules.Options.Seats, typed))
}

// quoteName puts quotes around the words from i on, if they name a value of
// left: `card == red 5`, `action == draw`.
func (s *shorthand) quoteName(code []tokens.Token, i int, left part) []tokens.Token {
	const mostTokens = 8
	isObject := nameFields[left.Class] != ""
	if isObject {
		left = part{owner: left.Class, name: nameFields[left.Class]}
	}
	for end := min(i+mostTokens, len(code)); end > i; end-- {
		after := tokens.At(code, end)
		goesOn := after.Is(".", ":", "(", "[", "{") || after.IsArithmetic()
		typed, ok := s.asTyped(code[i:end])
		if goesOn || !ok {
			continue
		}
		value, ok := s.findValue(typed, left)
		isMisspelt := !ok && end == i+3 && s.isHyphenated(code[i:end]) && s.values(left) != nil
		if isMisspelt {
			return s.splice(code, i, end, tokens.Quote(typed)) // so that the message is about the name
		}
		if !ok || value.Kind() != core.KindWord {
			continue
		}
		// One word may be a variable too, so it must be spelt exactly.
		_, inScope := s.scope(typed)
		isPlainWord := tokens.StartsPath(code, i) && !isObject && !inScope && !isLocal(code, i) && typed == value.Word()
		if end > i+1 || isPlainWord {
			return s.splice(code, i, end, tokens.Quote(value.Word()))
		}
	}
	return code
}

// asTyped gives the text of some tokens, unless a rewrite added or moved any of them.
func (s *shorthand) asTyped(run []tokens.Token) (string, bool) {
	for i := 1; i < len(run); i++ {
		if run[i].Start < run[i-1].End {
			return "", false
		}
	}
	return s.typed[run[0].Start:run[len(run)-1].End], true
}

// isHyphenated reports whether three tokens are a name such as red-10, and no subtraction.
func (s *shorthand) isHyphenated(run []tokens.Token) bool {
	isWord := slices.ContainsFunc(s.dict.FieldWords(""), sameLetters(run[0].Text))
	return isWord && !s.mayBeNumber(run[0].Text) && run[1].Is("-")
}

// rewriteFilters respells the values in filters, such as `has { rank = 2 }`.
func (s *shorthand) rewriteFilters(code []tokens.Token) {
	for open := range code {
		if !code[open].Is("{") || !meaning.IsFilter(code, open) {
			continue
		}
		var key part
		for i := open + 1; i < tokens.Closing(code, open); i++ {
			t, before, after := &code[i], code[i-1], code[i+1]
			switch {
			case t.Is("(", "["):
				i = max(i, tokens.Closing(code, i))
			case after.Is("=") && t.Is("face"):
				key = part{owner: "card", name: "face"}
			case after.Is("="):
				key = part{Meaning: meaning.Meaning{Field: t.Text}, owner: "card", name: t.Text}
			case !before.Is("=", "{", ",") || !after.Is(",", "}"):
			case s.isLiteral(code, i):
				s.matchValue(t, key)
			case t.IsName() && !before.Is("=") && !isLocal(code, i):
				if value, ok := s.findValue(t.Text, key); ok {
					s.respell(t, value)
				}
			}
		}
	}
}

// noteLoneLiterals warns of `card.value == 2 or 3`, which always holds.
func (s *shorthand) noteLoneLiterals(condition []tokens.Token) {
	for i := range condition {
		followsComparison := tokens.At(condition, i-3).Is("==", "~=") && tokens.At(condition, i-1).Is("or")
		standsAlone := i == len(condition)-1 || condition[i+1].Is("and", "or", ")")
		if followsComparison && standsAlone && s.isLiteral(condition, i) {
			s.note(`%q is always true. Write the whole comparison again after "or".`, "or "+condition[i].Text)
		}
	}
}

// note tells the author something about a rule that is accepted.
func (s *shorthand) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(s.notes, note) {
		s.notes = append(s.notes, note)
	}
}
