package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const tabAsSpaces = "    "

// Clean makes s safe to print at a terminal. It drops control characters and
// those that reorder text, keeps newlines, turns a tab into spaces, and turns
// invalid UTF-8 into U+FFFD.
func Clean(s string) string {
	if isPrintableASCII(s) || !strings.ContainsFunc(s, needsCleaning) {
		return s
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\u2028', r == '\u2029': // Unicode's own line breaks
			return '\n'
		case isControl(r):
			return -1
		}
		return r
	}, strings.ReplaceAll(s, "\t", tabAsSpaces))
}

// Line is [Clean] on one line: each run of newlines within s becomes a space.
func Line(s string) string {
	s = Clean(s)
	if !strings.Contains(s, "\n") {
		return s
	}
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == '\n' }), " ")
}

// isPrintableASCII is a quick test for the usual case, since every text that a rule makes is cleaned.
func isPrintableASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

func needsCleaning(r rune) bool {
	return isControl(r) || r == utf8.RuneError || r == '\u2028' || r == '\u2029'
}

func isControl(r rune) bool {
	reordersText := r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
	return reordersText || r != '\n' && unicode.IsControl(r)
}

// Fold returns the form in which typed words are compared. Letter case, the
// way that an accent is encoded, the kind of a space and invisible characters
// make no difference to it.
func Fold(s string) string {
	if isASCII(s) {
		return strings.ToLower(s)
	}
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, s)
	// Normalizing can bring out capitals, and folding can undo the normal form.
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(visible)))
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
