package sentence

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"houserules/core/text"
)

// token is one word of a sentence, or one quoted text.
type token struct {
	typed  string
	stems  []string // the words of a pattern that it can stand for
	quoted bool

	isNumber bool
	number   int
	plural   bool // "sevens", which names cards and counts nothing
	ordinal  bool // "5th"

	beforePause bool // a comma or the like follows it
}

var wordPattern = regexp.MustCompile(`"[^"]*"|\B's\b|\B'[^']*'\B|\B[-+]\d+(?:'?s\b)?|\d+(?:'?s|st|nd|rd|th)\b|\d+|\pL[\pL\pM]*(?:'\pL*)?|[^\s!()\-_]`)

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'")

var plainSigns = strings.NewReplacer("−", "-", "–", " ", "—", " ", "\ufe0f", "", "&", " and ", "->", " = ", "=>", " = ", "→", " = ", "w/", "with ", "/", " or ")

var contractions = map[string]string{
	"can't": "can not", "cant": "can not", "cannot": "can not", "don't": "do not", "dont": "do not", "doesn't": "does not", "doesnt": "does not",
	"isn't": "is not", "isnt": "is not", "aren't": "are not", "arent": "are not", "mustn't": "must not", "won't": "will not", "wont": "will not",
	"haven't": "have not", "hasn't": "has not", "shouldn't": "should not", "you're": "you are", "youre": "you are", "they're": "they are",
	"you've": "you have", "who's": "who is", "whos": "who is", "whoever's": "whoever is", "it's": "it is", "there's": "there is", "that's": "that is",
	"let's": "lets", "gotta": "have to", "u": "you", "r": "are", "i'm": "i am", "im": "i am", "i've": "i have", "we're": "we are", "you'll": "you will", "they've": "they have",
	"didn't": "did not", "didnt": "did not", "pts": "points", "pt": "point", "ppl": "people", "gonna": "going to", "hafta": "have to",
	"noone": "nobody", "pickup": "pick up", "anytime": "any time", "everytime": "every time", "anymore": "any more", "ur": "your",
}

var possessive = token{typed: "'s", stems: []string{"'s", "be"}}

// tokenize splits a sentence. Commas and full stops are no words, since people
// put them anywhere.
func tokenize(sentence string) (tokens []token) {
	for _, word := range wordPattern.FindAllString(outsideQuotes(straightQuotes.Replace(sentence), plainSigns.Replace), -1) {
		if word == "'s" {
			tokens = append(tokens, possessive)
			continue
		}
		if len(word) > 1 && (word[0] == '"' || word[0] == '\'') {
			tokens = append(tokens, token{typed: strings.TrimSpace(word[1 : len(word)-1]), quoted: true})
			continue
		}
		if strings.Contains(",.;:?", word) {
			if len(tokens) > 0 {
				tokens[len(tokens)-1].beforePause = true
			}
			continue
		}
		folded := text.Fold(word)
		if long, ok := contractions[folded]; ok {
			tokens = append(tokens, tokenize(long)...)
		} else if owner, ok := cutPossessive(folded); ok {
			tokens = append(tokens, newToken(owner, owner), possessive)
		} else {
			tokens = append(tokens, newToken(word, folded))
		}
	}
	return joinTens(tokens)
}

func cutPossessive(word string) (owner string, ok bool) {
	if owner, ok = strings.CutSuffix(word, "'s"); !ok {
		owner, ok = strings.CutSuffix(word, "'")
	}
	_, _, isNumber := readNumber(owner)
	return owner, ok && owner != "" && !isNumber
}

func newToken(typed, folded string) token {
	t := token{typed: typed, stems: []string{stem(folded)}}
	var ending string
	if t.number, ending, t.isNumber = readNumber(folded); t.isNumber {
		t.plural, t.ordinal = ending == "s", ending == "th"
		digits := strconv.Itoa(t.number)
		switch {
		case folded[0] == '+':
			t.stems = []string{"+" + digits}
		case !t.ordinal:
			t.stems = []string{digits}
		}
	}
	return t
}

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
func joinTens(tokens []token) (joined []token) {
	inWords := func(t token) bool { return t.isNumber && !t.ordinal && !digitsPattern.MatchString(t.typed) }
	for _, t := range tokens {
		if n := len(joined) - 1; n >= 0 && inWords(joined[n]) && !joined[n].plural && inWords(t) {
			first, sum := joined[n].number, 0
			if first >= 20 && first%10 == 0 && t.number > 0 && t.number < 10 {
				sum = first + t.number
			} else if t.number == 100 && first > 0 && first < 10 {
				sum = first * 100
			}
			if sum > 0 {
				t.typed, t.number, t.stems = joined[n].typed+" "+t.typed, sum, []string{strconv.Itoa(sum)}
				joined = joined[:n]
			}
		}
		joined = append(joined, t)
	}
	return joined
}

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

// stem gives what all forms of a word share, so that a pattern need name only one.
func stem(word string) string {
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

// stemsOf gives the stems of some words, as a pattern needs them.
func stemsOf(words string) (stems []string) {
	if words == "'s" {
		return []string{words}
	}
	if plainWord.MatchString(words) && contractions[words] == "" {
		return newToken(words, words).stems // most words, without the cost of splitting
	}
	for _, t := range tokenize(words) {
		stems = append(stems, t.stems...)
	}
	return stems
}

var plainWord = regexp.MustCompile(`^[a-z]+$`)
