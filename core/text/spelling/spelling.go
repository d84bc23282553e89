// Package spelling finds the name that a person means, however they write it.
// Moves, deck files, scenarios and one-line rules all read names through it.
package spelling

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"houserules/core/text"
)

// Index is a list of names, ready for looking up.
type Index map[string]int

// Find finds the name that a phrase spells the way people write: with
// numbers in words, and with its two halves in either order. It gives -1 if
// there is none.
func (index Index) Find(phrase string) int {
	typed := parts(phrase)
	if i, ok := index[joinParts(typed)]; ok {
		return i
	}
	if n := len(typed); n == 1 {
		if letters := []rune(typed[0]); len(letters) == 2 && unicode.IsLetter(letters[0]) {
			typed = []string{string(letters[0]), string(letters[1])} // two initials
		}
	}
	for cut := 1; cut < len(typed); cut++ {
		first, second := typed[:cut], typed[cut:]
		if second[0] == "of" && len(second) > 1 {
			second = second[1:]
		}
		for _, order := range [][]string{slices.Concat(first, second), slices.Concat(second, first)} {
			if i, ok := index[joinParts(order)]; ok {
				return i
			}
		}
	}
	return -1
}

// NewIndex notes each name's place in names. Of two that are spelled alike, the
// first wins.
func NewIndex(names []string) Index {
	index := make(Index, len(names))
	for i, name := range slices.Backward(names) {
		index[joinParts(parts(name))] = i
	}
	delete(index, "")
	return index
}

// parts splits a name into runs of letters, runs of digits and single signs,
// with each number in digits.
func parts(name string) []string {
	var found []string
	var previous rune
	for i, r := range text.Fold(name) {
		isSeparator := r == ' ' || r == '_' || r == '-' && i > 0 // a leading minus is a sign
		continues := unicode.IsLetter(r) && unicode.IsLetter(previous) || unicode.IsDigit(r) && unicode.IsDigit(previous)
		if continues {
			found[len(found)-1] += string(r)
		} else if !isSeparator {
			found = append(found, string(r))
		}
		previous = r
	}
	return inDigits(found)
}

// joinParts runs parts together, but keeps two numbers apart: "3 7" is not 37.
func joinParts(parts []string) string {
	var joined strings.Builder
	for i, part := range parts {
		if i > 0 && isDigit(part[0]) && isDigit(parts[i-1][0]) {
			joined.WriteByte(' ')
		}
		joined.WriteString(part)
	}
	return joined.String()
}

var (
	belowTwenty = strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tensFromTwenty = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	signs          = map[string]string{"plus": "+", "minus": "-"}
)

// inDigits rewrites the English numbers below a thousand among some words.
func inDigits(words []string) (rewritten []string) {
	for len(words) > 0 {
		word := words[0]
		n, used := readHundreds(words)
		if used > 0 {
			word = strconv.Itoa(n)
		} else if sign, ok := signs[word]; ok {
			word = sign
		}
		rewritten, words = append(rewritten, word), words[max(1, used):]
	}
	return rewritten
}

// readHundreds reads a number below a thousand, and says how many words it took.
func readHundreds(words []string) (n, used int) {
	n, used = readTens(words)
	if used == len(words) || words[used] != "hundred" {
		return n, used
	}
	n, used = 100*max(1, n), used+1
	next := used
	if next < len(words) && words[next] == "and" {
		next++
	}
	if rest, more := readTens(words[next:]); more > 0 {
		return n + rest, next + more
	}
	return n, used
}

// readTens reads a number below a hundred, and says how many words it took.
func readTens(words []string) (n, used int) {
	if len(words) == 0 {
		return 0, 0
	}
	if n := slices.Index(belowTwenty, words[0]); n >= 0 {
		return n, 1
	}
	i := slices.Index(tensFromTwenty, words[0])
	if i < 0 {
		return 0, 0
	}
	n = 20 + 10*i
	if len(words) > 1 {
		if ones := slices.Index(belowTwenty[:10], words[1]); ones > 0 {
			return n + ones, 2
		}
	}
	return n, 1
}

// IsNumber reports whether a text is a whole number, in digits or in words.
func IsNumber(typed string) bool {
	_, err := strconv.Atoi(joinParts(parts(typed)))
	return err == nil
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// NumberInDigits gives "6" for "six" and "6s" for "sixes", and any other word as it is.
func NumberInDigits(word string) string {
	for _, plural := range []string{"", "s", "es"} {
		if stem, ok := strings.CutSuffix(word, plural); ok {
			if n, used := readTens([]string{stem}); used > 0 {
				return strconv.Itoa(n) + plural[max(0, len(plural)-1):]
			}
		}
	}
	return word
}
