// Package english splits a sentence into words, and knows their forms. It knows no game.
package english

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"houserules/core/text"
)

// Word is one word of a sentence, or one quoted text.
type Word struct {
	Typed  string
	Stems  []string // the words of a pattern that it can stand for
	Quoted bool

	IsNumber bool
	Number   int
	Plural   bool // "sevens", which names cards and counts nothing
	Ordinal  bool // "5th"

	BeforePause bool // a comma or the like follows it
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

var possessive = Word{Typed: "'s", Stems: []string{"'s", "be"}}

// Split splits a sentence. Commas and full stops are no words, since people
// put them anywhere.
func Split(sentence string) (words []Word) {
	for _, word := range wordPattern.FindAllString(OutsideQuotes(straightQuotes.Replace(sentence), plainSigns.Replace), -1) {
		if word == "'s" {
			words = append(words, possessive)
			continue
		}
		if len(word) > 1 && (word[0] == '"' || word[0] == '\'') {
			words = append(words, Word{Typed: strings.TrimSpace(word[1 : len(word)-1]), Quoted: true})
			continue
		}
		if len(word) == 1 && strings.ContainsAny(word, ",.;:?") {
			if len(words) > 0 {
				words[len(words)-1].BeforePause = true
			}
			continue
		}
		folded := text.Fold(word)
		if long, ok := contractions[folded]; ok {
			words = append(words, Split(long)...)
		} else if owner, ok := cutPossessive(folded); ok {
			words = append(words, newWord(owner, owner), possessive)
		} else {
			words = append(words, newWord(word, folded))
		}
	}
	return joinTens(words)
}

func cutPossessive(word string) (owner string, ok bool) {
	if owner, ok = strings.CutSuffix(word, "'s"); !ok {
		owner, ok = strings.CutSuffix(word, "'")
	}
	_, _, isNumber := readNumber(owner)
	return owner, ok && owner != "" && !isNumber
}

func newWord(typed, folded string) Word {
	t := Word{Typed: typed, Stems: []string{Stem(folded)}}
	var ending string
	if t.Number, ending, t.IsNumber = readNumber(folded); t.IsNumber {
		t.Plural, t.Ordinal = ending == "s", ending == "th"
		digits := strconv.Itoa(t.Number)
		switch {
		case folded[0] == '+':
			t.Stems = []string{"+" + digits}
		case !t.Ordinal:
			t.Stems = []string{digits}
		}
	}
	return t
}

// Is reports whether the word can stand for a stem.
func (w Word) Is(stem string) bool { return slices.Contains(w.Stems, stem) }

// IsAny reports whether the word can stand for any of some stems.
func (w Word) IsAny(stems []string) bool { return slices.ContainsFunc(stems, w.Is) }

// IsSmall reports whether the word says little.
func (w Word) IsSmall() bool { return !w.Quoted && IsSmall(w.Stems[0]) }

// Same reports whether two sentences differ only in their forms of words, and in their stops.
func Same(a, b []Word) bool {
	return slices.EqualFunc(a, b, func(x, y Word) bool {
		if x.Quoted || y.Quoted {
			return x.Quoted == y.Quoted && x.Typed == y.Typed
		}
		return x.Stems[0] == y.Stems[0]
	})
}

// OutsideQuotes changes all of a text but what is in double quotes.
func OutsideQuotes(s string, change func(string) string) string {
	parts := strings.Split(s, `"`)
	for i := 0; i < len(parts); i += 2 {
		parts[i] = change(parts[i])
	}
	return strings.Join(parts, `"`)
}
