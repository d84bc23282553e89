package sentence

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"houserules/scripting/internal/english"
)

// qualifiers would crowd out the words that tell one rule from another.
var qualifiers = english.Stems("once game round turn next time per until else")

// nameFor names a rule after the first words of its sentence that say something.
func nameFor(said []english.Word, taken []string) string {
	const mostWords, mostLetters = 4, 12
	var words []string
	for _, t := range said {
		word := strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, t.Typed)
		if letters := []rune(word); word != "" && word != "s" && !t.IsSmall() && !t.IsAny(qualifiers) && !t.Quoted && len(words) < mostWords {
			words = append(words, string(letters[:min(len(letters), mostLetters)]))
		}
	}
	if len(words) < 2 {
		words = []string{cmp.Or(strings.Join(words, ""), "house"), "rule"} // one word might be a move's
	}
	base := strings.Join(words, "-")
	name := base
	for n := 2; slices.Contains(taken, name); n++ {
		name = base + "-" + itoa(n)
	}
	return name
}
