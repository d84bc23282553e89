package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"

	"houserules/core/text"
)

const gotoHint = "Lua 5.1 has no `goto`; use `if` or `break`"

// foreignSymbols come from other languages. None can occur in valid Lua.
var foreignSymbols = []struct{ spelling, hint string }{
	{"!=", "write `~=` for \"is not equal to\""},
	{"<>", "write `~=` for \"is not equal to\""},
	{"===", "write `==`"},
	{"=>", "write `>=`"},
	{"=<", "write `<=`"},
	{"&&", "write `and`"},
	{"||", "write `or`"},
	{"!", "write `not`"},
	{"//", "start a comment with `--`, or divide with math.floor(a / b)"},
	{"/*", "start a comment with `--`"},
	{"**", "write `^` for a power"},
	{"++", "write `x = x + 1`"},
	{"+=", "write `x = x + 1`"},
	{"-=", "write `x = x - 1`"},
	{"*=", "write `x = x * 2`"},
	{"/=", "write `x = x / 2`"},
	{"..=", "write `x = x .. y`"},
	{"::", "version 5.1 has no labels and no `goto`"},
}

// strayCharacter explains the character at the start of rest, which is not part of Lua.
func strayCharacter(rest string) string {
	r, width := utf8.DecodeRuneInString(rest)
	switch {
	case r == utf8.RuneError && width == 1, r == 0:
		return fmt.Sprintf("unexpected byte 0x%02X; save the file as UTF-8 text", rest[0])
	case strings.ContainsRune("“”„‘’‚", r):
		return fmt.Sprintf("%c is a curly quote; use a straight one, \" or '", r)
	case strings.ContainsRune("–—−", r):
		return fmt.Sprintf("%c is a dash; use a plain -, or -- to start a comment", r)
	case r == '\u00a0' || r == '\u202f':
		return fmt.Sprintf("there is a no-break space (%U) here; use an ordinary space", r)
	case r == '\ufeff':
		return "there is a byte-order mark (U+FEFF) here; delete it"
	case !unicode.IsPrint(r):
		return fmt.Sprintf("there is an invisible character (%U) here; delete it", r)
	case unicode.IsLetter(r):
		return fmt.Sprintf("%c cannot be part of a name; use a to z, digits and _", r)
	}
	return fmt.Sprintf("unexpected character %c", r)
}

func isNearKeyword(word string) bool {
	return len(word) > 2 && slices.ContainsFunc(startingKeywords, func(keyword string) bool { return text.Distance(text.Fold(word), keyword) <= 1 })
}

// startingKeywords are those that start a statement, and may be followed by a name.
var startingKeywords = []string{"if", "elseif", "else", "for", "while", "until", "local", "function", "return"}

// loneExpressionHint explains an expression that stands where a statement should.
func loneExpressionHint(e ast.Expr, next token) string {
	if name, ok := e.(*ast.IdentExpr); ok {
		switch name.Value {
		case "goto":
			return gotoHint
		case "continue":
			return "Lua has no `continue`; put the rest of the loop inside an `if`"
		}
		if next.kind == nameToken && next.line == name.Line() && !isNearKeyword(name.Value) {
			return "this line reads as words, and a script is Lua. Start a note with `--`. Say a rule in plain words at the table, and `rules NAME` shows its Lua"
		}
		if len(name.Value) > 2 && len(name.Value) < 12 {
			if suggestion := text.DidYouMean(name.Value, keywords); suggestion != "" {
				return fmt.Sprintf("`%s` does nothing on its own.%s", name.Value, suggestion)
			}
		}
	}
	if next.kind == "==" {
		return "`==` compares two values; to assign one, write `=`"
	}
	return fmt.Sprintf("expected an assignment with `=` or a call with `()`, but found %s", next)
}
