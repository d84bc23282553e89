// Package tokens splits Lua, as people type it, into words and signs.
//
// Unlike a compiler's scanner it accepts anything and keeps every position, so
// that typed text can be rewritten, and a mistake marked where it was typed.
package tokens

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is the class of a token.
type Kind uint8

// The classes of token. Keywords are names.
const (
	Name Kind = iota
	Number
	String
	Sign
	Unclosed // a string or comment that runs to the end
	Phrase   // a name that Lua would not read as one; see [ScanPhrases]
	None     // what [At] gives outside a list
)

// Token is a piece of text.
type Token struct {
	Kind       Kind
	Text       string
	Start, End int // in bytes
	Line       int
}

// Is reports whether the token is one of the given names or signs.
func (t Token) Is(texts ...string) bool {
	for _, text := range texts {
		if t.Text == text && t.Kind != String && t.Kind != Phrase {
			return true
		}
	}
	return false
}

// IsName reports whether the token is a name, a keyword or a phrase.
func (t Token) IsName() bool { return t.Kind == Name || t.Kind == Phrase }

// At gives the token at i, or one of kind [None] if there is none.
func At(all []Token, i int) Token {
	if i < 0 || i >= len(all) {
		return Token{Kind: None}
	}
	return all[i]
}

// Contains reports whether any token is one of the given names or signs.
func Contains(all []Token, texts ...string) bool {
	return slices.ContainsFunc(all, func(t Token) bool { return t.Is(texts...) })
}

// Unquoted gives a string token's text without its quotes. Escapes stay as written.
func (t Token) Unquoted() string {
	if open := longOpen.FindString(t.Text); open != "" {
		return t.Text[len(open) : len(t.Text)-len(open)]
	}
	_, first := utf8.DecodeRuneInString(t.Text)
	_, last := utf8.DecodeLastRuneInString(t.Text)
	return t.Text[first : len(t.Text)-last]
}

var (
	longOpen = regexp.MustCompile(`^\[=*\[`)
	number   = regexp.MustCompile(`^(0[xX][0-9a-fA-F]+|[0-9]*\.?[0-9]+([eE][-+]?[0-9]+)?)`)
	signs    = []string{"...", "===", "!==", "..", "==", "~=", "!=", "<=", ">=", "<>", "=<", "=>", "&&", "||"}
	closers  = map[rune]string{'"': `"`, '\'': `'`, '“': `”“"`, '”': `”“"`, '„': `”“"`, '‘': `’‘'`, '’': `’‘'`}
)

// usualTokenSize is about how many bytes of a script there are to each token.
const usualTokenSize = 4

// Scan splits text into tokens, leaving out space and comments.
func Scan(text string) []Token { return ScanPhrases(text, 0, nil) }

// ScanPhrases is [Scan] from a byte on, but lets the caller make one token of a
// name such as red-1. phraseAt gets the previous token and the text that is left.
// It gives the phrase that this text starts with, in its proper letter case, or "".
func ScanPhrases(text string, from int, phraseAt func(before Token, rest string) string) []Token {
	all := make([]Token, 0, (len(text)-from)/usualTokenSize)
	for at, line := from, 1; at < len(text); {
		kind, size, skip := next(text[at:])
		piece := text[at : at+size]
		if !skip && phraseAt != nil {
			if phrase := phraseAt(At(all, len(all)-1), text[at:]); phrase != "" {
				kind, size, piece = Phrase, len(phrase), phrase
			} else if dot := (Token{Kind: Sign, Text: "."}); kind == Number && piece[0] == '.' && phraseAt(dot, text[at+1:]) != "" {
				kind, size, piece = Sign, 1, "." // g.2nd does not hold the number .2
			}
		}
		if !skip {
			all = append(all, Token{kind, piece, at, at + size, line})
		}
		at, line = at+size, line+strings.Count(piece, "\n")
	}
	return all
}

// next measures the token, space or comment that s starts with.
func next(s string) (kind Kind, size int, skip bool) {
	r, width := utf8.DecodeRuneInString(s)
	switch {
	case unicode.IsSpace(r):
		return Sign, width, true
	case strings.HasPrefix(s, "--"):
		if kind, size, ok := long(s[2:]); ok {
			return kind, size + 2, kind != Unclosed
		}
		line, _, _ := strings.Cut(s, "\n")
		return Sign, len(line), true
	case closers[r] != "":
		kind, size := quoted(s[width:], closers[r])
		return kind, width + size, false
	case r == '_' || unicode.IsLetter(r):
		rest := strings.TrimLeftFunc(s, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })
		return Name, len(s) - len(rest), false
	case startsNumber(s):
		return Number, len(number.FindString(s)), false
	}
	if kind, size, ok := long(s); ok {
		return kind, size, false
	}
	for _, sign := range signs {
		if s[0] == sign[0] && strings.HasPrefix(s, sign) {
			return Sign, len(sign), false
		}
	}
	return Sign, width, false
}

func startsNumber(s string) bool {
	s = strings.TrimPrefix(s, ".")
	return s != "" && '0' <= s[0] && s[0] <= '9'
}

// long measures a string in long brackets, such as [[text]].
func long(s string) (Kind, int, bool) {
	if !strings.HasPrefix(s, "[") {
		return 0, 0, false
	}
	open := longOpen.FindString(s)
	if open == "" {
		return 0, 0, false
	}
	end := strings.Index(s[len(open):], strings.ReplaceAll(open, "[", "]"))
	if end < 0 {
		return Unclosed, len(s), true
	}
	return String, end + 2*len(open), true
}

// quoted measures the rest of a string, up to any of its closing quotes.
func quoted(s, closers string) (Kind, int) {
	escaped := false
	for i, r := range s {
		switch {
		case escaped:
			escaped = false
		case r == '\\':
			escaped = true
		case r == '\n':
			return Unclosed, i
		case strings.ContainsRune(closers, r):
			return String, i + utf8.RuneLen(r)
		}
	}
	return Unclosed, len(s)
}

// Closing gives the index of the bracket that closes the one at open, or -1.
func Closing(all []Token, open int) int {
	depth := 0
	for i := open; i < len(all); i++ {
		switch all[i].Text { // a string's text has its quotes
		case "(", "{", "[":
			depth++
		case ")", "}", "]":
			depth--
			if depth == 0 {
				return i
			}
		}
	}
	return -1
}

// BlockEnd gives the index of the `end` that closes the `function` at start, or -1.
func BlockEnd(all []Token, start int) int {
	depth := 0
	for i := start; i < len(all); i++ {
		if all[i].Is("function", "do", "if") {
			depth++
		} else if all[i].Is("end") {
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return -1
}

// CallEnd gives the index of the last token of the call that starts with the
// name at start, such as `rule "name" { ... }`.
func CallEnd(all []Token, start int) int {
	end := start
	for end+1 < len(all) {
		next := all[end+1]
		last := -1
		if next.Kind == String {
			last = end + 1
		} else if next.Is("(", "{") {
			last = Closing(all, end+1)
		}
		if last < 0 {
			break
		}
		end = last
	}
	return end
}
