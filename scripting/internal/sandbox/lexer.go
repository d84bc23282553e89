package sandbox

import (
	"fmt"
	"slices"
	"strings"
)

// Kinds of token. The kind of a keyword or a symbol is its own text.
const (
	nameToken   = "<name>"
	numberToken = "<number>"
	stringToken = "<string>"
	endToken    = "<end>"
)

var keywords = []string{
	"and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in",
	"local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
}

// symbols lists longer ones first, so that .. is not read as two dots.
var symbols = strings.Fields("... .. == ~= <= >= + - * / % ^ # < > = ( ) { } [ ] ; : , .")

type token struct {
	kind         string
	text         string // of a string, its value
	line, column int
	lastLine     int
}

func (t token) String() string {
	switch t.kind {
	case endToken:
		return "the end of the script"
	case stringToken:
		return fmt.Sprintf("the string %.20q", t.text)
	}
	return fmt.Sprintf("`%.40s`", t.text)
}

func (t token) fault(format string, args ...any) *Error {
	return &Error{Line: t.line, Column: t.column, Message: fmt.Sprintf(format, args...), Incomplete: t.kind == endToken}
}

// unfinished is the fault of an opening token that the text ended without closing.
func (t token) unfinished(format string, args ...any) *Error {
	fault := t.fault(format, args...)
	fault.Incomplete = true
	return fault
}

type lexer struct {
	rest         string
	line, column int
}

func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isLetter(c byte) bool   { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isNameByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }
func isNewline(c byte) bool  { return c == '\n' || c == '\r' }

func isName(s string) bool { return s != "" && !isDigit(s[0]) && span(s, isNameByte) == len(s) }

// span counts the bytes at the start of s that pass the test.
func span(s string, test func(byte) bool) int {
	n := 0
	for n < len(s) && test(s[n]) {
		n++
	}
	return n
}

// peek returns the byte i ahead, or 0 past the end.
func (l *lexer) peek(i int) byte {
	if i < len(l.rest) {
		return l.rest[i]
	}
	return 0
}

// take consumes n bytes of one line.
func (l *lexer) take(n int) string {
	taken := l.rest[:n]
	l.rest = l.rest[n:]
	l.column += n
	return taken
}

// takeByte consumes one byte, or any spelling of a line break as "\n".
func (l *lexer) takeByte() byte {
	c := l.take(1)[0]
	if !isNewline(c) {
		return c
	}
	if next := l.peek(0); isNewline(next) && next != c {
		l.take(1)
	}
	l.line++
	l.column = 1
	return '\n'
}

func (l *lexer) here() token { return token{line: l.line, column: l.column} }

func (l *lexer) next() token {
	l.skipBlanks()
	t := l.here()
	switch c := l.peek(0); {
	case l.rest == "":
		t.kind = endToken
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		t.kind, t.text = numberToken, l.number()
	case isNameByte(c):
		t.kind, t.text = nameToken, l.take(span(l.rest, isNameByte))
		if slices.Contains(keywords, t.text) {
			t.kind = t.text
		}
	case c == '"' || c == '\'':
		t.kind, t.text = stringToken, l.quoted()
	case l.longBracket() > 0:
		t.kind, t.text = stringToken, l.long("string")
	default:
		t.kind = l.symbol()
		t.text = t.kind
	}
	t.lastLine = l.line
	return t
}

func (l *lexer) skipBlanks() {
	for l.rest != "" {
		switch {
		case strings.IndexByte(spaces, l.rest[0]) >= 0:
			l.takeByte()
		case strings.HasPrefix(l.rest, "--"):
			l.take(2)
			if l.longBracket() > 0 {
				l.long("comment")
			} else {
				l.take(span(l.rest, func(c byte) bool { return !isNewline(c) }))
			}
		default:
			return
		}
	}
}

func (l *lexer) symbol() string {
	if l.isLoneSymbol() {
		return l.take(1)
	}
	for _, foreign := range foreignSymbols {
		if strings.HasPrefix(l.rest, foreign.spelling) {
			panic(l.here().fault("Lua has no `%s`; %s", foreign.spelling, foreign.hint))
		}
	}
	for _, symbol := range symbols {
		if strings.HasPrefix(l.rest, symbol) {
			return l.take(len(symbol))
		}
	}
	panic(l.here().fault("%s", strayCharacter(l.rest)))
}

// isLoneSymbol reports whether the next byte is a symbol that is not the start of a longer one.
// It spares most symbols the search through both lists.
func (l *lexer) isLoneSymbol() bool {
	switch next := l.peek(1); l.peek(0) {
	case '(', ')', '{', '}', '[', ']', ',':
		return true
	case '.', ':', '=':
		return next == ' ' || isLetter(next)
	}
	return false
}

// number takes all that could be meant as one number, so that 3x is a fault and not 3 and x.
func (l *lexer) number() string {
	start := l.here()
	n := span(l.rest, func(c byte) bool { return isDigit(c) || c == '.' })
	if l.peek(n)|0x20 == 'e' && (l.peek(n+1) == '+' || l.peek(n+1) == '-') {
		n += 2
	}
	text := l.take(n + span(l.rest[n:], isNameByte))
	if _, ok := parseNumber(text); !ok {
		if strings.Contains(text, "..") {
			panic(start.fault("`%.40s` is not a number; put a space between a number and `..`", text))
		}
		panic(start.fault("`%.40s` is not a number, and a name cannot start with a digit", text))
	}
	return text
}

func (l *lexer) quoted() string {
	start := l.here()
	quote := l.takeByte()
	var value []byte
	for l.rest != "" && !isNewline(l.rest[0]) {
		switch c := l.takeByte(); {
		case c == quote:
			return string(value)
		case c == '\\' && l.rest != "":
			value = append(value, l.escape())
		default:
			value = append(value, c)
		}
	}
	// More lines could not close it, so the fault is not an incomplete one.
	if strings.ContainsAny(string(value), "“”‘’") {
		panic(start.fault("this string is never closed: a curly quote does not count. End it with a straight %c", quote))
	}
	panic(start.fault("this string is never closed; end it with %c on the same line", quote))
}

// escape reads what follows a backslash.
func (l *lexer) escape() byte {
	if !isDigit(l.rest[0]) {
		c := l.takeByte()
		if i := strings.IndexByte("abfnrtv", c); i >= 0 {
			return "\a\b\f\n\r\t\v"[i]
		}
		return c
	}
	start, code := l.here(), 0
	for i := 0; i < 3 && isDigit(l.peek(0)); i++ {
		code = code*10 + int(l.takeByte()-'0')
	}
	if code > 255 {
		panic(start.fault(`the escape \%d is too large; the largest is \255`, code))
	}
	return byte(code)
}

// longBracket returns the length of the [[ or [==[ that comes next, or 0.
func (l *lexer) longBracket() int {
	if l.peek(0) != '[' {
		return 0
	}
	n := 1 + span(l.rest[1:], func(c byte) bool { return c == '=' })
	if l.peek(n) != '[' {
		return 0
	}
	return n + 1
}

// long reads a string or comment in long brackets.
func (l *lexer) long(what string) string {
	start := l.here()
	closer := strings.ReplaceAll(l.take(l.longBracket()), "[", "]")
	if isNewline(l.peek(0)) {
		l.takeByte()
	}
	length := strings.Index(l.rest, closer)
	if length < 0 {
		panic(start.unfinished("this %s is never closed; end it with `%.40s`", what, closer))
	}
	value := make([]byte, 0, length)
	for after := len(l.rest) - length; len(l.rest) > after; {
		value = append(value, l.takeByte())
	}
	l.take(len(closer))
	return string(value)
}
