// Package parse reads what people type: moves, answers, cards, names and the
// values of settings. It keeps no state and changes nothing.
package parse

import (
	"slices"
	"strings"
	"unicode"

	"houserules/core/text"
	"houserules/core/text/spelling"
)

// smallWords may stand between the arguments of a move, and mean nothing.
var smallWords = strings.Fields("a about an and at card cards for from guess in into my of on onto pile the to with")

// maxPhrase is how many typed words one name may take. A seat's may have that many.
const maxPhrase = 15

// words is a typed line that is being read from the left.
type words struct {
	rest  string
	brief bool // take the shortest run of words that spells a name, not the longest
	// loose also takes names as people write them: see [spelling.Index.Find]. A line is
	// read that way only if it makes no sense otherwise, so that it keeps its
	// meaning when a deck gains a spelling.
	loose bool
}

func isGap(r rune) bool { return unicode.IsSpace(r) || r == ',' }

func newWords(line string) *words { return &words{rest: strings.TrimFunc(line, unicode.IsSpace)} }

func looseWords(line string) *words {
	w := newWords(line)
	w.loose = true
	return w
}

func (w *words) done() bool { return strings.TrimFunc(w.rest, isGap) == "" }

func (w *words) peek() string {
	ahead := *w
	return ahead.take()
}

func (w *words) take() string {
	w.rest = strings.TrimLeftFunc(w.rest, isGap)
	end := strings.IndexFunc(w.rest, isGap)
	if end < 0 {
		end = len(w.rest)
	}
	word := w.rest[:end]
	w.rest = w.rest[end:]
	return word
}

// takeAll gives the rest of the line as it was typed.
func (w *words) takeAll() string {
	rest := strings.TrimSpace(w.rest)
	w.rest = ""
	return rest
}

// plain gives a name without its letter case and its separators, so that "Red 5"
// is "red-5". A leading minus is a sign, and stays.
func plain(name string) string {
	name = text.Fold(name)
	if len(name) < 2 || !strings.ContainsAny(name[1:], "-_ ") {
		return name
	}
	return name[:1] + separators.Replace(name[1:])
}

var separators = strings.NewReplacer("-", "", "_", "", " ", "")

// SameWord reports whether two names differ at most in letter case and separators.
func SameWord(a, b string) bool { return a == b || plain(a) == plain(b) }

// match reads the longest run of words that spells one of names, skipping small
// words that spell none. It gives the name's index.
func (w *words) match(names []string) (int, bool) {
	var index spelling.Index
	if w.loose {
		index = spelling.NewIndex(names)
	}
	for ahead := *w; !ahead.done(); {
		if i, rest := ahead.longest(names, index); i >= 0 {
			*w = rest
			return i, true
		}
		if !slices.Contains(smallWords, text.Fold(ahead.take())) {
			break
		}
		*w = ahead
	}
	return 0, false
}

func (w words) longest(names []string, index spelling.Index) (found int, rest words) {
	found = -1
	var phrase []string
	for joinable := true; len(phrase) < maxPhrase && !w.done() && (found < 0 || !w.brief); {
		word := w.take()
		// "3 7" is not 37.
		joinable = joinable && (phrase == nil || !isDigit(word[0]) || !isDigit(lastByte(phrase)))
		phrase = append(phrase, word)
		typed := strings.Join(phrase, " ")
		i := slices.Index(names, typed)
		if i < 0 && joinable {
			spellings := []string{plain(typed)}
			if len(phrase) == 3 && text.Fold(phrase[1]) == "of" {
				spellings = append(spellings, plain(phrase[2]+phrase[0]))
			}
			i = slices.IndexFunc(names, func(name string) bool { return mayStart(name, spellings) && slices.Contains(spellings, plain(name)) })
		}
		if i < 0 && w.loose {
			i = index.Find(typed)
		}
		if i >= 0 {
			found, rest = i, w
		}
	}
	return found, rest
}

// mayStart cheaply rules out a name whose first letter begins no spelling.
func mayStart(name string, spellings []string) bool {
	return name != "" && slices.ContainsFunc(spellings, func(s string) bool {
		return s != "" && (name[0] >= 0x80 || name[0]|0x20 == s[0]|0x20)
	})
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func lastByte(words []string) byte {
	last := words[len(words)-1]
	return last[len(last)-1]
}

func (w *words) takeNumber() bool {
	if !spelling.IsNumber(w.peek()) {
		return false
	}
	w.take()
	return true
}

// CutWord splits a line after its first word.
func CutWord(line string) (word, rest string) {
	w := newWords(line)
	return w.take(), w.takeAll()
}

// FirstWord gives the word that a line starts with.
func FirstWord(line string) string { return newWords(line).take() }
