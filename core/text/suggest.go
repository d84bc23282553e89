package text

import (
	"strings"
	"unicode/utf8"
)

const (
	longestTypo    = 200 // bytes; a longer word is not taken for a typo
	shortestPrefix = 2   // letters
	mostEdits      = 3
)

// Suggest returns the known word that was most likely meant, or "" when none
// is close. It ignores letter case, counts a swap of two neighbours as one
// edit, completes a unique prefix, and looks at the part after a dot too. The
// order of known makes no difference.
func Suggest(word string, known []string) string {
	if word == "" || len(word) > longestTypo {
		return ""
	}
	word = Fold(word)
	typed := []rune(word)
	var best match
	completion, ambiguous := "", false
	for _, candidate := range known {
		if len(candidate) > longestTypo {
			continue
		}
		whole := Fold(candidate)
		for _, form := range []string{whole, whole[strings.LastIndexByte(whole, '.')+1:]} {
			if m, ok := compare(typed, form, candidate); ok && (best.word == "" || m.beats(best)) {
				best = m
			}
			if len(typed) >= shortestPrefix && strings.HasPrefix(form, word) {
				ambiguous = ambiguous || completion != "" && completion != candidate
				completion = candidate
			}
		}
	}
	hasCloseMatch := best.word != "" && best.edits <= 1
	if completion != "" && !ambiguous && !hasCloseMatch {
		return completion
	}
	return best.word
}

// DidYouMean returns a sentence that offers [Suggest]'s word, with a leading
// space so that it can end a message, or "" when there is nothing to offer.
// It never offers the very word that was typed.
func DidYouMean(word string, known []string) string {
	if s := Suggest(word, known); s != "" && Line(s) != Line(word) {
		return ` Did you mean "` + Line(s) + `"?`
	}
	return ""
}

// A match is a known word that is close to the typed one.
type match struct {
	word      string
	edits     int
	sameStart bool // people seldom get the first letter wrong
}

func (m match) beats(other match) bool {
	switch {
	case m.edits != other.edits:
		return m.edits < other.edits
	case m.sameStart != other.sameStart:
		return m.sameStart
	case len(m.word) != len(other.word):
		return len(m.word) < len(other.word)
	}
	return m.word < other.word
}

// compare measures typed against one form of a known word. It allows one edit
// in a word of three letters or more, two from seven letters and three from ten.
func compare(typed []rune, form, word string) (match, bool) {
	length := utf8.RuneCountInString(form)
	longer := max(len(typed), length)
	allowed := min((longer-1)/3, mostEdits)
	if longer == 3 {
		allowed = 1
	}
	if length == 0 || len(typed) == 0 || longer-min(len(typed), length) > allowed {
		return match{}, false
	}
	letters := []rune(form)
	m := match{word: word, edits: editDistance(typed, letters), sameStart: typed[0] == letters[0]}
	return m, m.edits <= allowed
}

// Distance counts the letters that must be added, dropped, changed or swapped to turn one word into another.
func Distance(a, b string) int { return editDistance([]rune(a), []rune(b)) }

// editDistance counts the insertions, deletions, changes and swaps of
// neighbours that turn a into b.
func editDistance(a, b []rune) int {
	twoBack, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range previous {
		previous[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			change := previous[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], twoBack[j-1]+1)
			}
		}
		twoBack, previous, row = previous, row, twoBack
	}
	return previous[len(b)]
}
