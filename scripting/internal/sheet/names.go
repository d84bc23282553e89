package sheet

import (
	"strings"
	"unicode"

	"houserules/core/text"
)

var withoutApostrophes = strings.NewReplacer("'", "", "’", "", "‘", "")

// faceOf gives "witchs-brew" for "Witch's Brew". It keeps the signs that tell cards
// apart, as in "+2", "-2" and "7♥".
func faceOf(name string) string {
	words := wordsOf(name, func(r rune) bool { return r == '+' || r > unicode.MaxASCII && unicode.IsSymbol(r) })
	face := strings.Join(words, "-")
	if face != "" && strings.HasPrefix(name, "-") && unicode.IsDigit(rune(face[0])) {
		return "-" + face
	}
	return face
}

// fieldOf gives "victory_points" for "Victory Points". A heading with no letters or
// digits, such as "#", stays as it is.
func fieldOf(heading string) string {
	if words := wordsOf(heading, func(rune) bool { return false }); len(words) > 0 {
		return strings.Join(words, "_")
	}
	return heading
}

// wordsOf gives the runs of letters, digits and signs that are kept, in lower case.
func wordsOf(s string, isKept func(rune) bool) []string {
	return strings.FieldsFunc(strings.ToLower(withoutApostrophes.Replace(s)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && !isKept(r)
	})
}

// spellingsOf gives the other ways to type a card: by its name, and without accents.
func spellingsOf(name, face string) (spellings []string) {
	typed := strings.ToLower(name)
	if strings.ReplaceAll(typed, " ", "-") != face && !strings.ContainsAny(typed, `,;"`) {
		spellings = append(spellings, strings.ReplaceAll(typed, "’", "'"))
	}
	unaccented := text.Unaccented(face)
	if unaccented != face && unaccented != "" {
		spellings = append(spellings, unaccented)
	}
	return spellings
}
