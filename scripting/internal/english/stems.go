package english

import (
	"regexp"
	"slices"
	"strings"
)

// irregular maps the forms of some common words to one of them.
var irregular = func() map[string]string {
	forms := map[string]string{}
	for line := range strings.SplitSeq(`a an|be is are am was were being been|have has had having|do does did doing|go goes going went gone
|your their his her its our|i me myself|yourself themselves himself herself|draw drew drawn|take took taken|give gave given|lose lost|win won|lay laid
|get got|make made|say said|hold held|lead led|choose chose chosen|deal dealt|show shown|break broke broken|catch caught|keep kept|shoot shot
|forget forgot|beat beaten|throw threw thrown|steal stole|run ran|use uses used using|try tries tried|color colour colours coloured
|penalty penalties|person people|clockwise|this|unless|less|plus|minus|during|nothing|anything|everything|always|sometimes|yes`, "|") {
		words := strings.Fields(line)
		for _, word := range words {
			forms[word] = words[0]
		}
	}
	return forms
}()

// Stem gives what all forms of a word share, so that a pattern need name only one.
func Stem(word string) string {
	if base, ok := irregular[word]; ok {
		word = base
	} else if base, found := cutEnding(word, "ing", "ed"); found {
		word = base
		if n := len(word); word[n-1] == word[n-2] && !strings.ContainsRune("sl", rune(word[n-1])) && word != "add" {
			word = word[:n-1] // skipping
		}
	} else if !strings.HasSuffix(word, "ss") {
		word, _ = cutEnding(word, "s")
	}
	word, _ = cutEnding(word, "e")
	return word
}

func cutEnding(word string, endings ...string) (string, bool) {
	for _, ending := range endings {
		if base, found := strings.CutSuffix(word, ending); found && len(base) >= 3 {
			return base, true
		}
	}
	return word, false
}

// Stems gives the stems of some words, as a pattern needs them.
func Stems(said string) (stems []string) {
	if said == "'s" {
		return []string{said}
	}
	if plainWord.MatchString(said) && contractions[said] == "" {
		return newWord(said, said).Stems // most words, without the cost of splitting
	}
	for _, t := range Split(said) {
		stems = append(stems, t.Stems...)
	}
	return stems
}

var plainWord = regexp.MustCompile(`^[a-z]+$`)

var smallWords = Stems(`a the you your is to of on in at and or if when whenever can may must have do it that this for with every each any
	i we they he she them us there then just some someone anyone whoever lets rule get make play card player person now from by as so`)

// IsSmall reports whether a stem is one of those that most rules have, and that say little.
func IsSmall(stem string) bool { return slices.Contains(smallWords, stem) }

var negations = Stems("not no never only unless except without nobody banned illegal")

// IsNegation reports whether a stem turns the meaning of a sentence round.
func IsNegation(stem string) bool { return slices.Contains(negations, stem) }
