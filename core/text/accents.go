package text

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// plainLetters spells out the letters that are no plain letter with an accent on it.
var plainLetters = strings.NewReplacer("œ", "oe", "æ", "ae", "ß", "ss", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i")

// Unaccented gives a word in lower case as it is typed on a keyboard without accents.
func Unaccented(word string) string {
	if isASCII(word) {
		return word
	}
	const firstAccent, lastAccent = '\u0300', '\u036f'
	bare := strings.Map(func(r rune) rune {
		if firstAccent <= r && r <= lastAccent {
			return -1
		}
		return r
	}, norm.NFD.String(word))
	return plainLetters.Replace(norm.NFC.String(bare))
}
