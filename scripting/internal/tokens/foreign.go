package tokens

import "strings"

// RewriteSigns turns the signs and quotes of other languages, and of word
// processors, into those of Lua. It keeps the layout.
func RewriteSigns(typed string) string {
	var rewritten strings.Builder
	at := 0
	for _, t := range Scan(typed) {
		rewritten.WriteString(strings.ReplaceAll(typed[at:t.Start], "\u00a0", " "))
		sign := t.AsLua().Text
		if sign != t.Text && IsKeyword(sign) {
			sign = " " + sign + " "
		}
		rewritten.WriteString(sign)
		at = t.End
	}
	return rewritten.String() + strings.ReplaceAll(typed[at:], "\u00a0", " ")
}

var foreignSigns = map[string]string{
	"!=": "~=", "!==": "~=", "<>": "~=", "≠": "~=", "===": "==", "=<": "<=", "≤": "<=", "=>": ">=", "≥": ">=",
	"&&": "and", "||": "or", "!": "not", "−": "-", "×": "*",
}

// AsLua gives a sign or a quoted text as Lua writes it.
func (t Token) AsLua() Token {
	switch {
	case t.Kind == String && t.Text[0] >= 0x80:
		t.Text = Quote(t.Unquoted())
	case t.Kind == Sign && foreignSigns[t.Text] != "":
		if t.Text = foreignSigns[t.Text]; IsKeyword(t.Text) {
			t.Kind = Name
		}
	}
	return t
}
