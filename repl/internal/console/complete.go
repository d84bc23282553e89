package console

import (
	"slices"
	"strings"
	"unicode/utf8"

	"houserules/core/text"
)

// completeAt completes the text left of the cursor, for a Tab. That text is to
// be replaced by head and one of the choices.
//
// A pasted tab cannot be told from a typed one. So wherever it could be white
// space (in an indent, after a whole word, or with nothing to complete) it
// becomes a space.
func completeAt(left string, complete func(string) []string) (head string, choices []string) {
	var candidates []string
	if complete != nil && strings.TrimSpace(left) != "" {
		candidates = complete(left)
	}
	// Liner puts the choices' common start in place of the typed word, so each
	// must keep that word exactly as it was typed.
	wordStart := strings.LastIndexByte(left, ' ') + 1
	head, word := left[:wordStart], left[wordStart:]
	for _, candidate := range candidates {
		rest, ok := cutFolded(text.Line(candidate), left)
		if !ok {
			continue
		}
		wordIsWhole := word != "" && (rest == "" || rest[0] == ' ')
		if wordIsWhole {
			return left, []string{" "}
		}
		if !slices.Contains(choices, word+rest) {
			choices = append(choices, word+rest)
		}
	}
	switch {
	case len(candidates) == 1:
		return "", []string{text.Line(candidates[0])}
	case len(choices) == 0:
		return left, []string{" "}
	}
	return head, choices
}

// cutFolded is [strings.CutPrefix] without regard to letter case.
func cutFolded(s, prefix string) (rest string, found bool) {
	letters, n := []rune(s), utf8.RuneCountInString(prefix)
	if len(letters) < n || text.Fold(string(letters[:n])) != text.Fold(prefix) {
		return "", false
	}
	return string(letters[n:]), true
}
