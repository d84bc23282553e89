package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// List joins words as a sentence does: "a, b and c".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Capitalized gives some words with a capital first letter.
func Capitalized(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + words[size:]
}

// Count puts a number before a regular English noun: "1 card", "2 cards",
// "3 passes".
func Count(n int, noun string) string {
	if n != 1 && n != -1 {
		noun = plural(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

func plural(noun string) string {
	for _, ending := range []string{"s", "x", "z", "ch", "sh"} {
		if strings.HasSuffix(noun, ending) {
			return noun + "es"
		}
	}
	stem, endsInY := strings.CutSuffix(noun, "y")
	afterConsonant := strings.TrimRight(stem, "aeiou") == stem
	if endsInY && afterConsonant {
		return stem + "ies"
	}
	return noun + "s"
}

// FirstSentence gives a text as far as its first full stop.
func FirstSentence(s string) string {
	first, _, _ := strings.Cut(s, ". ")
	return strings.TrimSuffix(first, ".") + "."
}
