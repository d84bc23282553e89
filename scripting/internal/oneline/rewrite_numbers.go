package oneline

import (
	"slices"

	"houserules/core"
	"houserules/scripting/internal/meaning"
	"houserules/scripting/internal/tokens"
)

// rewriteCalculations makes `#cards == "2"` and `card.value % 2 == "1"` work: what
// is counted or calculated is a number, and so never equals a text.
func (s *shorthand) rewriteCalculations(code []tokens.Token) {
	number := part{Meaning: meaning.Meaning{Kind: core.KindNumber}}
	for i, t := range code {
		isText := tokens.At(code, i+1).Kind == tokens.String && s.isLiteral(code, i+1)
		if t.Is("==", "~=") && isText && endsInCalculation(code[:i]) {
			s.matchKind(&code[i+1], number)
		}
	}
}

// endsInCalculation reports whether the last operand of some code counts or calculates.
func endsInCalculation(code []tokens.Token) (found bool) {
	depth := 0
	for _, t := range slices.Backward(code) {
		switch {
		case t.Is(")", "]", "}"):
			depth++
		case depth > 0 && t.Is("(", "[", "{"):
			depth--
		case depth > 0:
		case t.Is(".."):
			return false
		case t.IsKeyword(), t.IsOrdering(), t.Is("(", "[", "{", ",", ";", "=", "==", "~="):
			return found
		case t.Is("#"), t.IsArithmetic():
			found = true
		}
	}
	return found
}

// refuseZeroIndex catches `cards[0]`, which is nil in Lua.
func (s *shorthand) refuseZeroIndex(code []tokens.Token) {
	for i, t := range code {
		if t.Is("cards", "seats") && tokens.At(code, i+1).Is("[") && tokens.At(code, i+2).Text == "0" && tokens.At(code, i+3).Is("]") {
			s.fail(code[i+2].Start, "lists start at 1, so the first is %s[1]", t.Text)
		}
	}
}
