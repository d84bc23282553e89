package tokens

import (
	"regexp"
	"slices"
	"strings"
)

var (
	keywords   = strings.Fields("and break do else elseif end false for function if in local nil not or repeat return then true until while")
	identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

// IsKeyword reports whether a word is one of Lua's own.
func IsKeyword(word string) bool { return slices.Contains(keywords, word) }

// IsLuaName reports whether Lua can read a name as it stands, without quotes.
func IsLuaName(name string) bool { return identifier.MatchString(name) && !IsKeyword(name) }

// IsKeyword reports whether the token is one of Lua's own words.
func (t Token) IsKeyword() bool { return t.Is(keywords...) }

// IsArithmetic reports whether the token is a sign that calculates, or joins texts.
func (t Token) IsArithmetic() bool { return t.Is("+", "-", "*", "/", "%", "^", "..") }

// IsOrdering reports whether the token is a sign for "less" or "greater".
func (t Token) IsOrdering() bool { return t.Is("<", ">", "<=", ">=") }

// IsOperand reports whether the value that starts at i belongs to the sign before it.
func IsOperand(code []Token, i int) bool {
	before := At(code, i-1)
	return before.Is("#") || before.IsArithmetic()
}

// StartsPath reports whether the token at i starts a dotted name.
func StartsPath(code []Token, i int) bool {
	t, before := At(code, i), At(code, i-1)
	isTableKey := before.Is("{", ",") && At(code, i+1).Is("=")
	return t.IsName() && !t.IsKeyword() && !isTableKey && !before.Is(".", ":")
}
