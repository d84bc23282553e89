package sentence

import (
	"math/rand/v2"
	"strings"

	"houserules/core"
)

// RandomSentence strings words together as the grammar allows, in any of its wordings.
func (v *Vocabulary) RandomSentence(random *rand.Rand) string {
	return strings.Join(v.randomWords(random, "sentence", 0), " ")
}

func (v *Vocabulary) randomWords(random *rand.Rand, category string, depth int) []string {
	const deepest = 14
	switch category {
	case "number", "integer":
		return []string{itoa(1 + random.IntN(4))}
	case "ordinal":
		return []string{"third"}
	case "text", "words":
		return []string{`"well played"`}
	case "<pause>":
		return []string{","}
	}
	list := v.grammar[category]
	if list == nil || depth > deepest {
		return nil
	}
	return v.randomElements(random, list.all[random.IntN(len(list.all))].elements, depth)
}

func (v *Vocabulary) randomElements(random *rand.Rand, elements []element, depth int) (words []string) {
	for _, e := range elements {
		switch {
		case e.optional && random.IntN(3) > 0:
		case e.choices != nil:
			words = append(words, v.randomElements(random, e.choices[random.IntN(len(e.choices))], depth)...)
		case e.category != "":
			words = append(words, v.randomWords(random, e.category, depth+1)...)
		case e.shown != "":
			words = append(words, e.shown)
		}
	}
	return words
}

// SameMeaning reports whether two sentences come to one tree.
func (v *Vocabulary) SameMeaning(a, b string, at core.Occasion) bool {
	key := func(sentence string) string {
		_, meanings := v.parse(sentence, occasion{Occasion: at})
		if len(meanings) != 1 {
			return sentence
		}
		t, _ := v.resolve(meanings[0])
		if t == nil || isChange(t) {
			return "" // commands are compared by their lines
		}
		return t.key
	}
	return key(a) == key(b)
}
