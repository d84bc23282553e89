package english

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var numberWords = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
	fifteen sixteen seventeen eighteen nineteen twenty`)

var largeNumbers = map[string]int{"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "hundred": 100}

var ordinalWords = strings.Fields("- - second third fourth fifth sixth seventh eighth ninth tenth")

var digitsPattern = regexp.MustCompile(`^([-+]?\d{1,9})('?s|st|nd|rd|th)?$`)

// readNumber reads digits or a number's name. ending is "s" for a plural, and
// "th" for an ordinal.
func readNumber(word string) (n int, ending string, ok bool) {
	if parts := digitsPattern.FindStringSubmatch(word); parts != nil {
		n, _ = strconv.Atoi(parts[1])
		if ending = strings.TrimPrefix(parts[2], "'"); len(ending) == 2 {
			ending = "th"
		}
		return n, ending, true
	}
	if n = slices.Index(ordinalWords, word); n > 1 {
		return n, "th", true
	}
	for _, ending := range []string{"", "s", "'s", "es"} {
		name, found := strings.CutSuffix(word, ending)
		if n = slices.Index(numberWords, name); n < 0 && largeNumbers[name] > 0 {
			n = largeNumbers[name]
		}
		if found && n >= 0 {
			return n, ending[max(0, len(ending)-1):], true
		}
	}
	return 0, "", false
}

// joinTens makes one number of "twenty five" and of "two hundred".
func joinTens(words []Word) (joined []Word) {
	inWords := func(t Word) bool { return t.IsNumber && !t.Ordinal && !digitsPattern.MatchString(t.Typed) }
	for _, t := range words {
		if n := len(joined) - 1; n >= 0 && inWords(joined[n]) && !joined[n].Plural && inWords(t) {
			first, sum := joined[n].Number, 0
			if first >= 20 && first%10 == 0 && t.Number > 0 && t.Number < 10 {
				sum = first + t.Number
			} else if t.Number == 100 && first > 0 && first < 10 {
				sum = first * 100
			}
			if sum > 0 {
				t.Typed, t.Number, t.Stems = joined[n].Typed+" "+t.Typed, sum, []string{strconv.Itoa(sum)}
				joined = joined[:n]
			}
		}
		joined = append(joined, t)
	}
	return joined
}

// NumberNames lists the names of the numbers from zero to twenty.
func NumberNames() []string { return slices.Clone(numberWords) }
